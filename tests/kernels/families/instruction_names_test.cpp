// Holds the names that the catalog finds against the probes' own kernels and compiled loops.
#include "core/probes/catalog/instruction_names.hpp"

#include <map>
#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "core/machine/architecture.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/probes/loops/bundle.hpp"
#include "kernels/families/family.hpp"
#include "kernels/kernel_source.hpp"

namespace warpscope {
namespace {

const std::vector<ComputeCapability> named_targets{{5, 0}, {6, 1}, {7, 0},  {7, 5},  {8, 0},
                                                   {8, 9}, {9, 0}, {10, 0}, {10, 3}, {12, 0}};

bool is_found_by(const Probe& probe, const std::string& name) {
    static const InstructionNames names(Catalog::built_in().probes());
    const NameMatches found = names.find(name);
    return std::ranges::count(found.exact, ProbeRef(probe)) +
               std::ranges::count(found.related, ProbeRef(probe)) >
           0;
}

/// The names of the statements of its kernel that are its instruction. DPX is written as its parts.
std::set<std::string> ptx_names_of(const Probe& probe, ComputeCapability cc) {
    const std::string stem = probe.tile() != nullptr ? "mma"
                             : probe.instruction.starts_with("vi")
                                 ? "max"
                                 : probe.instruction.substr(0, probe.instruction.find('.'));
    std::set<std::string> names;
    std::istringstream words(kernel_ptx(probe, cc, 1));
    for (std::string word; words >> word;) {
        if (word.starts_with(stem + '.')) {
            names.insert(word);
        }
    }
    return names;
}

TEST(InstructionNames, EveryProbeIsFoundByThePtxOfItsKernel) {
    for (const ProbeRef& probe : Catalog::built_in().probes()) {
        const auto cc = std::ranges::find_if(
            named_targets, [&](ComputeCapability one) { return probe->targets.contains(one); });
        ASSERT_NE(cc, named_targets.end()) << probe->id;
        const std::set<std::string> names = ptx_names_of(*probe, *cc);
        const auto name =
            std::ranges::find_if(names, [&](const std::string& one) { return is_found_by(*probe, one); });
        ASSERT_NE(name, names.end()) << probe->id << testing::PrintToString(names);
        // The whole lookup is slower, and the values of N differ in nothing else.
        if (!probe->is_case && !probe->instruction.starts_with("vi") &&
            (probe->family != Family::wgmma || probe->matrix()->shape.n == 256)) {
            EXPECT_TRUE(std::ranges::any_of(names,
                                            [&](const std::string& one) {
                                                return is_found_by(*probe, one) &&
                                                       std::ranges::count(Catalog::built_in().meant_by(one),
                                                                          probe) == 1;
                                            }))
                << probe->id << " by " << *name;
        }
    }
}

TEST(InstructionNames, EveryNativeProbeIsFoundByTheOpcodesOfItsLoop) {
    std::set<std::string> checked;
    std::size_t native = 0;
    for (const ProbeRef& probe : Catalog::built_in().probes()) {
        bool is_native = false;
        for (const ComputeCapability cc : named_targets) {
            const LoopRef loop =
                probe->is_native_on(cc) ? bundled_loop(*probe, probe->chains.defaults.front(), cc) : nullptr;
            is_native = is_native || probe->is_native_on(cc);
            if (loop != nullptr) {
                std::set<std::string> opcodes;
                for (const SassInstruction& instruction : loop->code) {
                    opcodes.insert(instruction.opcode);
                }
                std::erase_if(opcodes, [&](const std::string& opcode) {
                    return kernels_of(*probe).weigh(*probe, opcode).native == 0;
                });
                EXPECT_TRUE(std::ranges::any_of(
                    opcodes, [&](const std::string& opcode) { return is_found_by(*probe, opcode); }))
                    << probe->id << " on " << cc.text() << testing::PrintToString(opcodes);
                checked.insert(probe->id);
            }
        }
        native += is_native ? 1 : 0;
    }
    EXPECT_EQ(checked.size(), native);
}

}  // namespace
}  // namespace warpscope
