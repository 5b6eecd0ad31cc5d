// One measurable instruction form: a row of the catalog.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/catalog/architecture.hpp"

namespace warpscope {

inline constexpr int lanes_per_warp = 32;

enum class Family { scalar, wmma, mma, wgmma, tcgen05 };

/// D (m x n) += A (m x k) * B (k x n). A sparse shape gives its logical k.
struct Shape {
    int m = 0;
    int n = 0;
    int k = 0;

    /// "m16n8k16"
    [[nodiscard]] std::string text() const;
    friend auto operator<=>(const Shape&, const Shape&) = default;
};

/// How a scalar instruction is chained so that the assembler can remove none of it.
/// resources/tables/scalar_probes.csv explains each field.
struct ScalarRecipe {
    std::string step;
    int ring = 1;
    std::string operands;
    std::vector<std::string> reference;
    std::vector<std::string> opcodes;
    /// 0 where only the registers set a limit.
    int max_chains = 0;
};

struct Probe {
    std::string id;
    Family family = Family::scalar;
    /// What the Instruction picker chooses: "fma", "mad.hi", "mma", "mma.sp", "wgmma.ss", "wgmma.sp.rs".
    std::string instruction;
    /// What the Data type picker chooses, ready to show: "FP32", "FP16 → FP32", "B1 AND → INT32".
    std::string type_label;
    /// What the Shape picker chooses. Empty for scalar probes.
    std::optional<Shape> shape;

    /// PTX type names. A scalar probe's accumulator is the type of its result.
    std::string input;
    std::string accumulator;
    /// The last part of the id, if any: "ss", "rs", "and", "xor", "mxf8f6f4", "mxf4", "nvf4".
    std::string variant;
    bool sparse = false;

    /// Whether an operation is a multiply-add, which a display may count as two.
    bool multiply_add = false;
    /// Operations that one thread's share of a scalar instruction does: 2 for f16x2, 4 for dp4a.
    int packed_lanes = 1;
    /// Independent m x n x k products in one instruction: 4 for f16 m8n8k4, otherwise 1.
    int products = 1;
    /// The row of the peak tables: an operation of alu_rates.csv, or an input of tensor_rates.csv.
    /// Empty where no source gives a rate.
    std::string rate_key;

    TargetSet targets;
    /// Where the assembler is known to build the form from other instructions. The audit has the last word.
    TargetSet emulated_on;
    PtxVersion ptx;
    /// False for the values of N between the powers of two.
    bool in_suite = true;
    ScalarRecipe recipe;

    [[nodiscard]] bool is_matrix() const { return family != Family::scalar; }
    [[nodiscard]] bool is_block_scaled() const { return rate_key.ends_with("_block"); }
    [[nodiscard]] bool is_native_on(ComputeCapability cc) const {
        return targets.contains(cc) && !emulated_on.contains(cc);
    }
    /// Integer and bit work is counted in OPS, the rest in FLOPS.
    [[nodiscard]] bool is_floating_point() const;
    /// Warps that issue one instruction together: 4 for a warpgroup.
    [[nodiscard]] int warps_per_instruction() const;
    /// 32-bit registers that one chain takes in each thread.
    [[nodiscard]] int registers_per_chain() const;
    /// Operations in one instruction, over all the threads that issue it.
    [[nodiscard]] double work_per_instruction() const;
};

}  // namespace warpscope
