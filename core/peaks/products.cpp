#include "core/peaks/products.hpp"

#include <algorithm>

#include "core/peaks/device_name.hpp"
#include "core/peaks/rate_tables.hpp"
#include "core/tables/table.hpp"

namespace warpscope {
namespace {

std::optional<Megahertz> clock_cell(const TableRow& row, std::string_view column) {
    const std::optional<double> mhz = row.number(column);
    return mhz ? std::optional(Megahertz{*mhz}) : std::nullopt;
}

const TableRow* product_row(const DeviceInfo& device) {
    static const std::vector<TableRow> rows = embedded_table("products");
    const std::string name = read_device_name(device.name, device.cc).listed_product;
    const auto found =
        std::ranges::find_if(rows, [&](const TableRow& row) { return row.text("name") == name; });
    // Cards with different numbers of SMs can share a name. 0 says that the number is not known.
    const bool is_listed = found != rows.end() && (device.sms == 0 || device.sms == found->integer("sms"));
    return is_listed ? &*found : nullptr;
}

}  // namespace

std::span<const DeviceInfo> listed_products() {
    static const std::vector<DeviceInfo> all = [] {
        std::vector<DeviceInfo> devices;
        for (const TableRow& row : embedded_table("products")) {
            devices.push_back({.name = row.text("name"),
                               .cc = parse_compute_capability(row.text("cc")),
                               .sms = row.integer("sms"),
                               .max_sm_mhz = clock_cell(row, "boost_mhz")});
        }
        return devices;
    }();
    return all;
}

std::optional<ComputeCapability> compute_capability_from_name(std::string_view name) {
    return read_device_name(name, std::nullopt).cc;
}

std::optional<Megahertz> datasheet_clock(const Probe& probe, const DeviceInfo& device) {
    const TableRow* product = product_row(device);
    if (product == nullptr) {
        return std::nullopt;
    }
    const bool has_own_clock = probe.is_matrix() && probe.input != "f64" && product->number("tensor_mhz");
    return clock_cell(*product, has_own_clock ? "tensor_mhz" : "boost_mhz");
}

std::optional<DatasheetFigure> datasheet_figure(const Probe& probe, const DeviceInfo& device) {
    static const std::vector<TableRow> rows = embedded_table("datasheets");
    const TableRow* product = product_row(device);
    if (product == nullptr || !probe.targets.contains(device.cc) || probe.emulated_on.contains(device.cc)) {
        return std::nullopt;
    }
    const std::string key = probe.is_matrix() ? table_key(probe) : probe.id;
    const auto found = std::ranges::find_if(rows, [&](const TableRow& row) {
        return row.text("key") == key && row.text("product") == product->text("name");
    });
    if (found == rows.end()) {
        return std::nullopt;
    }
    DatasheetFigure figure{.product = product->text("name"),
                           .dense_tera = found->number("dense"),
                           .sparse_tera = found->number("sparse"),
                           .clock = datasheet_clock(probe, device),
                           .source = citation(found->text("source"))};
    if (const RateRow* rate = find_rate(probe, device.cc, *possible_classes(device).front())) {
        figure.sparse_factor = rate->sparse_factor.value_or(1);
    }
    figure.headline_tera = figure.sparse_tera.value_or(figure.dense_tera.value_or(0) * figure.sparse_factor);
    return figure;
}

}  // namespace warpscope
