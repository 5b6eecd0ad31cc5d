// The values in the lanes of one warp, each known or unknown, and what operations do to them.
#pragma once

#include "core/model/kernel/program.hpp"
#include "core/probes/catalog/probe.hpp"

namespace warpscope {

/// A bit for each lane.
using LaneSet = std::uint32_t;
inline constexpr LaneSet every_lane = ~0U;

inline bool has_lane(LaneSet mask, std::uint32_t lane) {
    return (mask >> lane & 1U) != 0;
}

template <typename Value>
struct PerLane {
    std::array<Value, lanes_per_warp> lanes{};
    LaneSet known = 0;
    /// Set only where all lanes are alike, so that one can be computed for all.
    bool is_uniform = true;
};

/// The lanes in which something is true, and those in which it depends on data.
struct LaneCondition {
    LaneSet holds = 0;
    LaneSet unknown = 0;
};

/// LaneOutputs::margin in the lanes that executed an instruction.
struct Margins {
    std::size_t instruction = 0;
    MarginKind kind = MarginKind::none;
    PerLane<std::uint64_t> values;
};

struct WarpPlace {
    BlockIndex block{};
    std::uint32_t warp = 0;
};

class WarpValues {
public:
    /// All is unknown but the special registers. The program must outlive it.
    WarpValues(const KernelProgram& program, const WarpPlace& place);

    [[nodiscard]] PerLane<std::uint64_t> read(const OperandSource& source) const;
    [[nodiscard]] PerLane<std::uint64_t> read(const AddressSource& address) const;
    [[nodiscard]] LaneCondition condition_of(const KernelInstruction& instruction, LaneSet active) const;

    /// Returns the margins of its comparison or carry, if it has one and they are known.
    std::optional<Margins> execute(std::size_t instruction, LaneCondition lanes);

    /// The values after so many more periods of a loop, given those one and two periods ago. What did not
    /// grow by the same amount in both periods keeps its value.
    [[nodiscard]] WarpValues extrapolated(const WarpValues& two_ago, const WarpValues& one_ago,
                                          std::uint64_t periods) const;

private:
    void write(const Destination& destination, const PerLane<std::uint64_t>& value, LaneCondition lanes);
    PerLane<std::uint64_t> compute(const Operation& operation, LaneCondition lanes);
    void load_constant(std::size_t instruction, const Operation& operation, LaneCondition lanes);
    void use_stack(const MemoryAccess& access, const Operation& operation, LaneCondition lanes);
    void shuffle(const SassInstruction& instruction, const Operation& operation, LaneCondition lanes);
    void vote(const SassInstruction& instruction, const Operation& operation, LaneCondition lanes);

    const KernelProgram* program_;
    std::vector<PerLane<std::uint32_t>> cells_;
};

}  // namespace warpscope
