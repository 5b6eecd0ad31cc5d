#include "core/compare/generations.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "core/catalog/catalog.hpp"
#include "core/peaks/products.hpp"
#include "core/tables/table.hpp"

namespace warpscope {
namespace {

std::vector<const DeviceInfo*> products_of_line(ProductLine line) {
    constexpr std::array names{"datacenter", "geforce", "workstation"};
    std::vector<const DeviceInfo*> products;
    for (const TableRow& row : embedded_table("generations")) {
        for (const DeviceInfo& product : listed_products()) {
            if (row.text("line") == names.at(static_cast<int>(line)) && product.name == row.text("product")) {
                products.push_back(&product);
            }
        }
    }
    return products;
}

GenerationRate generation_rate(const WorkType& type, const DeviceInfo& product, RateBasis basis) {
    GenerationRate rate{.probe = best_way_in_theory(type, product)};
    if (rate.probe == nullptr) {
        rate.why_blank = Message::tr("No such instruction");
        return rate;
    }
    rate.peak = theoretical_peak(*rate.probe, product);
    if (!rate.peak.rate) {
        rate.why_blank = rate.peak.arithmetic;
        return rate;
    }
    rate.value = in_unit(*rate.peak.rate, {basis}, *rate.probe, product, std::nullopt);
    rate.why_blank = why_not_basis(basis, *rate.probe, product);
    return rate;
}

Support support_on(const Probe& probe, ComputeCapability cc) {
    if (!probe.targets.contains(cc)) {
        return Support::absent;
    }
    return probe.emulated_on.contains(cc) ? Support::emulated : Support::native;
}

/// "FP8" from "FP8 E4M3 → FP32". What changes a form's history stays: "B1 XOR", and "FP4 scaled".
std::string input_kind(const Probe& probe) {
    const std::string& label = probe.type_label;
    const std::string kind = label.substr(0, label.find(probe.input == "b1" ? " →" : " "));
    return (kind.starts_with('U') ? kind.substr(1) : kind) + (probe.is_block_scaled() ? " scaled" : "");
}

}  // namespace

GenerationTable generation_table(ProductLine line, RateBasis basis) {
    GenerationTable table{line, basis, products_of_line(line)};
    for (const WorkType& type : work_types()) {
        if (type.ways.front()->sparse) {
            continue;
        }
        GenerationRow row{&type};
        for (const DeviceInfo* product : table.products) {
            row.rates.push_back(generation_rate(type, *product, basis));
        }
        if (std::ranges::any_of(row.rates,
                                [](const GenerationRate& rate) { return rate.value.has_value(); })) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

ShapeGrid shape_grid(std::optional<Family> family) {
    ShapeGrid grid;
    for (const DeviceInfo& product : listed_products()) {
        if (grid.architectures.empty() || grid.architectures.back()->cc != product.cc) {
            grid.architectures.push_back(&product);
        }
    }
    std::map<std::tuple<std::string, std::string, bool, std::vector<Support>>, std::size_t> places;
    for (const Probe& probe : catalog()) {
        if (!probe.shape || !probe.in_suite || family.value_or(probe.family) != probe.family) {
            continue;
        }
        const Shape shape = *probe.shape;
        ShapeRow row{
            probe.id.substr(0, probe.id.find('.' + shape.text())),
            probe.warps_per_instruction() > 1 ? fmt::format("m{}nNk{}", shape.m, shape.k) : shape.text(),
            {},
            &probe};
        for (const DeviceInfo* product : grid.architectures) {
            row.support.push_back(support_on(probe, product->cc));
        }
        const auto [place, is_new] = places.try_emplace(
            {row.instruction, row.shape, probe.is_block_scaled(), row.support}, grid.rows.size());
        ShapeRow& kept = is_new ? grid.rows.emplace_back(std::move(row)) : grid.rows[place->second];
        if (const std::string kind = input_kind(probe); std::ranges::count(kept.inputs, kind) == 0) {
            kept.inputs.push_back(kind);
        }
        if (probe.work_per_instruction() > kept.probe->work_per_instruction()) {
            kept.probe = &probe;
        }
    }
    return grid;
}

}  // namespace warpscope
