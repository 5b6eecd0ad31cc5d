// What is shown of a kernel's study, in the window, in exports and on the command line.
#pragma once

#include "core/base/display/chart.hpp"
#include "core/studies/code/kernel_study.hpp"

namespace warpscope {

/// "12.3 µs" or "4.56 ms"
Message duration_text(Microseconds time);

/// "64x64 blocks of 32x8 threads"
Message launch_text(const KernelLaunch& launch);

/// How the estimate compares: "The estimate is 4% higher."
Message deviation_text(Microseconds estimated, Microseconds measured);

/// Its launch, resources, occupancy, traffic and times. Every study has the same names in the same order.
Facts kernel_facts(const KernelStudy& study);

/// A column for each study.
Table side_by_side_table(std::span<const KernelStudy> studies);

/// "padded takes 2.60× less time than plain." Empty unless both have a time.
Message side_by_side_sentence(const KernelStudy& one, const KernelStudy& other);

Table loops_table(const KernelStudy& study);

/// Unrolled code repeats an access many times, so those of one line that cost the same share a row.
Table accesses_table(const KernelStudy& study);

/// The access that wastes the most wavefronts or sectors, in a sentence. Empty if none wastes any.
Message worst_access_sentence(const KernelStudy& study);

struct LineCost {
    double share = 0;
    StallReason main_stall = StallReason::wait;
};

/// By line of the source. Line 0 has the instructions with none.
std::map<int, LineCost> line_costs(const KernelStudy& study);

/// The lines that take the most cycles, with their text. It has no rows without line information.
Table lines_table(const KernelStudy& study, std::size_t most_rows);

/// What an instruction does, in plain words.
Message opcode_meaning(const SassInstruction& instruction);

}  // namespace warpscope
