#include "core/catalog/catalog.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <regex>
#include <utility>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/catalog/element_type.hpp"
#include "core/tables/table.hpp"

namespace warpscope {
namespace {

Probe scalar_probe(const TableRow& row) {
    return {.id = row.text("id"),
            .instruction = row.text("instruction"),
            .type_label = row.text("label"),
            .input = row.text("input"),
            .accumulator = row.text("result"),
            .multiply_add = row.text("multiply_add") == "yes",
            .packed_lanes = row.integer("lanes"),
            .rate_key = row.text("rate_key"),
            .targets = TargetSet(row.words("targets")),
            .emulated_on = TargetSet(row.words("emulated_on")),
            .ptx = parse_ptx_version(row.text("ptx")),
            .recipe = {.step = row.text("step"),
                       .ring = row.integer("ring"),
                       .operands = row.text("operands"),
                       .reference = row.words("reference"),
                       .opcodes = row.words("opcodes"),
                       .max_chains = row.integer("max_chains")}};
}

/// Each word is "64" or "8-256/8".
std::vector<int> values_of_n(const std::vector<std::string>& words) {
    std::vector<int> values;
    for (const std::string& word : words) {
        std::vector<std::string> parts;
        boost::split(parts, word, boost::is_any_of("-/"));
        const bool is_range = parts.size() == 3;
        for (int n = std::stoi(parts[0]); n <= std::stoi(parts[is_range ? 1 : 0]);
             n += std::stoi(parts.back())) {
            values.push_back(n);
        }
    }
    return values;
}

std::vector<Shape> shapes_of(const TableRow& row) {
    static const std::regex form(R"(m(\d+)n(\d+|N)k(\d+))");
    std::vector<Shape> shapes;
    for (const std::string& word : row.words("shapes")) {
        std::smatch parts;
        std::regex_match(word, parts, form);
        for (const int n : values_of_n(parts[2] == "N" ? row.words("n") : std::vector{parts[2].str()})) {
            shapes.push_back({std::stoi(parts[1]), n, std::stoi(parts[3])});
        }
    }
    return shapes;
}

/// Fills in all that follows from a matrix probe's instruction, shape, types and variant.
Probe named(Probe probe, Shape shape) {
    const ElementType& input = element_type(probe.input);
    const bool block_scaled = probe.variant.starts_with("mx") || probe.variant.starts_with("nv");
    probe.shape = shape;
    probe.in_suite = std::has_single_bit(static_cast<unsigned>(shape.n));
    probe.rate_key = input.rate_key + (block_scaled ? "_block" : "");
    probe.id = fmt::format("{}.{}.{}.{}{}{}", probe.instruction, shape.text(), probe.input, probe.accumulator,
                           probe.variant.empty() ? "" : ".", probe.variant);
    std::string qualifier;
    if (block_scaled || (input.bits == 1 && probe.family != Family::wgmma)) {
        qualifier = ' ' + boost::to_upper_copy(probe.variant);
    } else if (input.bits == 1) {
        qualifier = " AND";
    }
    probe.type_label = input.label + qualifier + " → " + element_type(probe.accumulator).label;
    if (probe.family == Family::wgmma) {
        probe.instruction += '.' + probe.variant;
    }
    return probe;
}

void add_matrix_probes(const TableRow& row, std::vector<Probe>& probes) {
    static const std::map<std::string, Family> families{
        {"wmma", Family::wmma}, {"mma", Family::mma}, {"wgmma", Family::wgmma}, {"tcgen05", Family::tcgen05}};
    const std::string& instruction = row.text("instruction");
    Probe probe{.family = families.at(instruction.substr(0, instruction.find('.'))),
                .instruction = instruction,
                .sparse = instruction.ends_with(".sp"),
                .multiply_add = true,
                .products = row.integer("products", 1),
                .targets = TargetSet(row.words("targets")),
                .emulated_on = TargetSet(row.words("emulated_on")),
                .ptx = parse_ptx_version(row.text("ptx"))};
    std::vector<std::string> variants = row.words("variants");
    variants.resize(std::max<std::size_t>(variants.size(), 1));
    const std::vector<Shape> shapes = shapes_of(row);
    for (const std::string& variant : variants) {
        for (const std::string& input : row.words("inputs")) {
            for (const std::string& accumulator : row.words("accumulators")) {
                probe.variant = variant;
                probe.input = input;
                probe.accumulator = accumulator;
                for (const Shape shape : shapes) {
                    probes.push_back(named(probe, shape));
                }
            }
        }
    }
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

std::string normal_id(std::string_view id) {
    return boost::to_lower_copy(boost::trim_copy(std::string(id)), std::locale::classic());
}

}  // namespace

std::span<const Probe> catalog() {
    static const std::vector<Probe> all = [] {
        std::vector<Probe> probes;
        std::ranges::transform(embedded_table("scalar_probes"), std::back_inserter(probes), scalar_probe);
        for (const TableRow& row : embedded_table("matrix_probes")) {
            add_matrix_probes(row, probes);
        }
        return probes;
    }();
    return all;
}

const Probe* find_probe(std::string_view id) {
    static const auto by_id = [] {
        std::map<std::string, const Probe*> index;
        for (const Probe& probe : catalog()) {
            index.emplace(probe.id, &probe);
        }
        return index;
    }();
    const auto found = by_id.find(normal_id(id));
    return found == by_id.end() ? nullptr : found->second;
}

const Probe& probe_by_id(std::string_view id) {
    if (const Probe* probe = find_probe(id)) {
        return *probe;
    }
    constexpr std::size_t longest_id = 64;
    const std::string wanted = normal_id(id).substr(0, longest_id);
    std::multimap<std::size_t, std::string> by_distance;
    for (const Probe& probe : catalog()) {
        // An id that was cut short is nearest to those that it begins.
        by_distance.emplace(probe.id.starts_with(wanted) ? 0 : edit_distance(wanted, probe.id), probe.id);
    }
    auto nearest = by_distance.begin();
    throw Error(Message::tr("There is no probe \"%1\". The nearest are %2, %3 and %4.")
                    .arg(std::string(id))
                    .arg(nearest->second)
                    .arg(std::next(nearest)->second)
                    .arg(std::next(nearest, 2)->second));
}

Availability availability(const Probe& probe, ComputeCapability cc) {
    if (probe.targets.contains(cc)) {
        return {};
    }
    if (const auto first = probe.targets.open_from()) {
        return {false, Message::tr("Needs compute capability %1 or later; this GPU has %2")
                           .arg(first->text())
                           .arg(cc.text())};
    }
    return {false,
            Message::tr("Exists on %1 only; this GPU is %2").arg(probe.targets.text()).arg(sm_name(cc))};
}

}  // namespace warpscope
