#include "core/model/views/names.hpp"

#include <array>

namespace warpscope {
namespace {

struct TermWords {
    Message name;
    Message meaning;
    Message phrase;
};

TermWords words_of(Unit unit, FmaPipe fma) {
    static const TermWords whole_fma{
        "FMA", Message::tr("The pipe for FP32 arithmetic and, from Volta on, integer multiplication."),
        Message::tr("the FMA pipe")};
    static const std::array<TermWords, unit_count> all{
        {{Message::tr("Issue slot"),
          Message::tr("A sub-partition's warp scheduler can issue one instruction per cycle."),
          Message::tr("the issue slot")},
         {Message::tr("Register banks"),
          Message::tr("The cycles that are lost because instructions read several registers from one bank."),
          Message::tr("the register file")},
         {"ALU", Message::tr("The pipe for integer addition, logic, shifts and comparisons."),
          Message::tr("the ALU")},
         {Message::tr("FMA heavy"),
          Message::tr("The half of the FMA pipe that multiplies integers as well as doing FP32 arithmetic."),
          Message::tr("the FMA heavy pipe")},
         {Message::tr("FMA lite"), Message::tr("The half of the FMA pipe that does only FP32 arithmetic."),
          Message::tr("the FMA lite pipe")},
         {"FP16", Message::tr("The pipe for arithmetic on pairs of 16-bit floating-point numbers."),
          Message::tr("the FP16 pipe")},
         {"FP64", Message::tr("The pipe for double-precision arithmetic."), Message::tr("the FP64 pipe")},
         {Message::tr("Tensor"),
          Message::tr("The tensor cores, which multiply and accumulate whole matrices."),
          Message::tr("the tensor pipe")},
         {"XU",
          Message::tr(
              "The pipe for transcendental functions, most conversions and bit counts, also called the SFU."),
          Message::tr("the XU pipe")},
         {Message::tr("Uniform"),
          Message::tr("The pipe that computes one value for a whole warp, such as a loop counter."),
          Message::tr("the uniform pipe")},
         {"CBU", Message::tr("The convergence barrier unit, which handles branches and calls."),
          Message::tr("the branch unit")},
         {"ADU",
          Message::tr("The address divergence unit, which also handles barriers, constant loads and special "
                      "registers."),
          Message::tr("the ADU")},
         {"LSU",
          Message::tr("The path by which a sub-partition passes loads and stores to the load-store unit."),
          Message::tr("the LSU pipe")},
         {Message::tr("Shared, L1"),
          Message::tr("The SM's one array for shared memory and L1, which serves a wavefront of up to 128 "
                      "bytes per cycle."),
          Message::tr("the data array of shared memory and L1")},
         {"L2", Message::tr("The part of the L2 cache's bandwidth that this SM can get."),
          Message::tr("the L2 cache")},
         {"DRAM", Message::tr("The part of the device memory's bandwidth that this SM can get."), "DRAM"}}};
    return unit == Unit::fma_heavy && fma == FmaPipe::whole ? whole_fma
                                                            : all.at(static_cast<std::size_t>(unit));
}

const TermWords& words_of(StallReason reason) {
    static const std::array<TermWords, stall_reason_count> all{
        {{Message::tr("Not selected"),
          Message::tr("The warp was ready, but the scheduler issued from another one.")},
         {Message::tr("Wait"), Message::tr("The warp waited for a fixed number of cycles that the compiler "
                                           "set, usually until a result was ready.")},
         {Message::tr("Math pipe throttle"),
          Message::tr("The pipe for the warp's next instruction was still busy.")},
         {Message::tr("Dispatch stall"),
          Message::tr(
              "The whole sub-partition was held up, for example by a conflict between register banks.")},
         {Message::tr("Short scoreboard"),
          Message::tr(
              "The warp waited for a result from within the SM, such as from shared memory or the XU.")},
         {Message::tr("Long scoreboard"),
          Message::tr("The warp waited for data from global or local memory.")},
         {Message::tr("MIO throttle"),
          Message::tr("The queue for memory and XU instructions had no room for the warp's next one.")},
         {Message::tr("Barrier"), Message::tr("The warp waited at a barrier for the other warps.")},
         {Message::tr("Branch resolving"),
          Message::tr("The warp had taken a branch, and waited for the instruction at its target.")},
         {"GMMA",
          Message::tr(
              "The warp waited for the tensor cores to accept or finish an asynchronous matrix product.")},
         {Message::tr("No block"),
          Message::tr("The warp's block had ended, and the next block had not started yet.")}}};
    return all.at(static_cast<std::size_t>(reason));
}

Message scoreboard_names(unsigned mask) {
    std::vector<Message> names;
    for (int scoreboard = 0; scoreboard < scoreboard_count; ++scoreboard) {
        if (((mask >> scoreboard) & 1U) != 0) {
            names.emplace_back("SB" + std::to_string(scoreboard));
        }
    }
    return Message::joined(std::move(names), " ");
}

unsigned mask_of(std::optional<int> scoreboard) {
    return scoreboard ? 1U << *scoreboard : 0;
}

Message with_scoreboards(const Message& pattern, unsigned mask) {
    return mask == 0 ? Message() : pattern.with(scoreboard_names(mask));
}

}  // namespace

Message unit_name(Unit unit, FmaPipe fma) {
    return words_of(unit, fma).name;
}

Message unit_phrase(Unit unit, FmaPipe fma) {
    return words_of(unit, fma).phrase;
}

Message unit_meaning(Unit unit, FmaPipe fma) {
    return words_of(unit, fma).meaning;
}

Message stall_name(StallReason reason) {
    return words_of(reason).name;
}

Message stall_meaning(StallReason reason) {
    return words_of(reason).meaning;
}

Message control_words(const ControlBits& control) {
    return listed({with_scoreboards(Message::tr("waits for %1"), control.wait_mask),
                   with_scoreboards(Message::tr("sets %1"),
                                    mask_of(control.write_scoreboard) | mask_of(control.read_scoreboard)),
                   Message::tr("stall %1").with(control.stall),
                   control.yields ? Message::tr("yield") : Message()});
}

Message control_meaning(const ControlBits& control) {
    return spaced(
        {with_scoreboards(Message::tr("It waits until these scoreboards are clear: %1."), control.wait_mask),
         with_scoreboards(Message::tr("It holds scoreboard %1 until its result is written."),
                          mask_of(control.write_scoreboard)),
         with_scoreboards(Message::tr("It holds scoreboard %1 until its sources are read."),
                          mask_of(control.read_scoreboard)),
         control.stall > 1 ? Message::tr("Its warp may issue again %1 cycles later.").with(control.stall)
         : control.yields  ? Message()
                           : Message::tr("Its warp may go on at once."),
         control.yields ? Message::tr("It yields, so the scheduler turns to another warp.") : Message()});
}

}  // namespace warpscope
