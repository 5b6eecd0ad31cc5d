#include "core/probes/catalog/built_in_probes.hpp"

#include <algorithm>
#include <bit>
#include <regex>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/base/text/user_text.hpp"
#include "core/probes/catalog/instruction_names.hpp"
#include "core/probes/catalog/probe_defaults.hpp"

namespace warpscope {
namespace {

Probe scalar_probe(const TableRow& row) {
    using enum ScalarOperands;
    const ScalarDetails scalar{
        .packed_lanes = row.integer("lanes"),
        .step = row.text("step"),
        .ring = row.integer("ring"),
        .operands = row.choice<ScalarOperands>(
            "operands",
            {{"fraction", fraction}, {"sign", sign}, {"bits", bits}, {"shift", shift}, {"large", large}}),
        .reference = row.words("reference"),
        .opcodes = row.words("opcodes")};
    Probe probe{.id = row.text("id"),
                .family = Family::scalar,
                .instruction = row.text("instruction"),
                .type_label = row.text("label"),
                .input = row.text("input"),
                .accumulator = row.text("result"),
                .multiply_add = row.text("multiply_add") == "yes",
                .work_per_instruction = 1.0 * lanes_per_warp * scalar.packed_lanes,
                .registers_per_chain = scalar.ring * std::max(1, element_type(row.text("result")).bits / 32),
                .peak_key = row.text("peak_key"),
                .details = scalar};
    for (const std::string& opcode : scalar.opcodes) {
        probe.keywords.insert(normalised(opcode));
    }
    if (probe.input == "f16x2") {
        probe.keywords.insert({"half2", "fp16x2"});
    } else if (probe.input == "bf16x2") {
        probe.keywords.insert("bfloat162");
    }
    return completed(std::move(probe), row, row.integer("max_chains"));
}

/// Each word of n is "64" or "8-256/8".
std::vector<Shape> shapes_of(const TableRow& row) {
    static const std::regex pattern(R"(m(\d+)n(\d+|N)k(\d+))");
    std::vector<Shape> shapes;
    for (const std::string& word : row.words("shapes")) {
        std::smatch parts;
        std::regex_match(word, parts, pattern);
        for (const std::string& values : parts[2] == "N" ? row.words("n") : std::vector{parts[2].str()}) {
            const std::vector<std::string> range = words_in(values);
            for (int n = std::stoi(range[0]); n <= std::stoi(range[range.size() / 2]);
                 n += std::stoi(range.back())) {
                shapes.push_back({std::stoi(parts[1]), n, std::stoi(parts[3])});
            }
        }
    }
    return shapes;
}

/// The ids follow PTX, which says nvf4 where NVIDIA's other documents say NVFP4.
std::set<std::string> scaling_keywords(BlockScaling scaling, const ElementType& input) {
    if (scaling == BlockScaling::none) {
        return {};
    }
    return {"block",        "scale",
            "scaled",       "block_scale",
            "block-scaled", (scaling == BlockScaling::nvf4 ? "nvfp" : "mxfp") + std::to_string(input.bits)};
}

Probe matrix_probe(const TableRow& row, const std::string& variant, const ElementType& input,
                   const ElementType& accumulator, Shape shape) {
    constexpr int tensor_memory_columns = 512;
    constexpr int columns_for_scale_factors = 32;
    static const std::map<std::string, Family> families{
        {"wmma", Family::wmma}, {"mma", Family::mma}, {"wgmma", Family::wgmma}, {"tcgen05", Family::tcgen05}};
    static const std::map<std::string, BlockScaling> scalings{
        {"mxf8f6f4", BlockScaling::mxf8f6f4}, {"mxf4", BlockScaling::mxf4}, {"nvf4", BlockScaling::nvf4}};
    const std::string& instruction = row.text("instruction");
    const Family family = families.at(instruction.substr(0, instruction.find('.')));
    const bool scaled = scalings.contains(variant);
    const MatrixDetails matrix{shape,
                               instruction.ends_with(".sp"),
                               family == Family::mma || variant == "rs",
                               variant == "xor",
                               scaled ? scalings.at(variant) : BlockScaling::none,
                               row.integer("products", 1)};
    const int warps = family == Family::wgmma || family == Family::tcgen05 ? 4 : 1;
    const std::string bit_operation = matrix.uses_xor ? " XOR" : " AND";
    const std::string qualifier = scaled            ? ' ' + boost::to_upper_copy(variant)
                                  : input.bits == 1 ? bit_operation
                                                    : "";
    auto keywords = scaling_keywords(matrix.scaling, input);
    keywords.insert({"tensor", matrix.sparse ? "sparse" : "dense", "n" + std::to_string(shape.n),
                     fmt::format("{}x{}x{}", shape.m, shape.n, shape.k)});
    return completed({.id = fmt::format("{}.{}.{}.{}{}{}", instruction, shape.text(), input.name,
                                        accumulator.name, variant.empty() ? "" : ".", variant),
                      .family = family,
                      .instruction = family == Family::wgmma ? instruction + '.' + variant : instruction,
                      .type_label = input.label + qualifier + " → " + accumulator.label,
                      .input = input.name,
                      .accumulator = accumulator.name,
                      .multiply_add = true,
                      .work_per_instruction = 1.0 * matrix.products * shape.m * shape.n * shape.k,
                      .warps_per_instruction = warps,
                      .registers_per_chain = matrix.products * shape.m * shape.n * accumulator.bits /
                                             (32 * lanes_per_warp * warps),
                      // Where narrow values are padded to bytes, FP4 is no faster than FP6.
                      .peak_key = (variant == "mxf8f6f4" && input.bits < 8 ? "fp6" : input.peak_key) +
                                  (scaled ? "_block/" : "/") + accumulator.name,
                      .in_suite = std::has_single_bit(static_cast<unsigned>(shape.n)),
                      .keywords = std::move(keywords),
                      .details = matrix},
                     row,
                     family == Family::tcgen05
                         ? (tensor_memory_columns - (scaled ? columns_for_scale_factors : 0)) / shape.n
                         : 0);
}

}  // namespace

Probe completed(Probe probe, const TableRow& row, int most_chains) {
    // A thread has 255 registers; the rest go to operands, addresses and the clocks.
    constexpr int registers_for_chains = 192;
    static const std::vector<TableRow> instructions = embedded_table("instructions");
    const TableRow& about = *std::ranges::find_if(
        instructions, [&](const TableRow& one) { return one.text("instruction") == probe.instruction; });
    probe.name = about.text("name").empty() ? probe.instruction : about.text("name");
    probe.summary = Message::tr(about.text("summary"));
    probe.floating_point = probe.input_type().is_float();
    probe.targets = TargetSet(row.words("targets"));
    probe.emulated_on = TargetSet(row.words("emulated_on"));
    probe.ptx = parse_ptx_version(row.text("ptx"));
    const bool by_warpgroup = probe.warps_per_instruction > 1;
    // The fifth warp is the first to share a sub-partition.
    probe.warps = {by_warpgroup ? std::vector{4, 8, 12, 16} : std::vector{1, 2, 3, 4, 5, 8, 16, 32},
                   probe.warps_per_instruction,
                   probe.family == Family::tcgen05 ? probe.warps_per_instruction : max_warps};
    probe.chains = {by_warpgroup ? std::vector{1, 2} : std::vector{1, 2, 4, 8}, 1,
                    most_chains > 0
                        ? most_chains
                        : std::clamp(registers_for_chains / probe.registers_per_chain, 1, max_chains)};
    for (SweepRange* range : {&probe.warps, &probe.chains}) {
        std::erase_if(range->defaults, [&](int value) { return value > range->highest; });
    }
    const std::vector<std::string> words =
        words_in(fmt::format("{} {} {} {}", probe.id, probe.name, probe.type_label, about.text("keywords")));
    probe.keywords.insert(words.begin(), words.end());
    if (probe.on_tensor_cores()) {
        probe.keywords.insert(tensor_opcode_stem(probe));
    }
    if (probe.metric == Metric::operations) {
        probe.keywords.insert(probe.input_type().keywords.begin(), probe.input_type().keywords.end());
    }
    return probe;
}

std::vector<Probe> built_in_probes() {
    std::vector<Probe> probes;
    std::ranges::transform(embedded_table("scalar_probes"), std::back_inserter(probes), scalar_probe);
    for (const TableRow& row : embedded_table("matrix_probes")) {
        const std::vector<Shape> shapes = shapes_of(row);
        for (const std::string& variant :
             row.text("variants").empty() ? std::vector<std::string>(1) : row.words("variants")) {
            for (const std::string& input : row.words("inputs")) {
                for (const std::string& accumulator : row.words("accumulators")) {
                    for (const Shape shape : shapes) {
                        probes.push_back(matrix_probe(row, variant, element_type(input),
                                                      element_type(accumulator), shape));
                    }
                }
            }
        }
    }
    std::ranges::move(feeding_probes(), std::back_inserter(probes));
    return probes;
}

}  // namespace warpscope
