#include "core/peaks/peak.hpp"

#include <algorithm>

#include "core/catalog/catalog.hpp"
#include "core/peaks/rate_tables.hpp"

namespace warpscope {
namespace {

std::optional<PerClkPerSm> rate_from(const RateRow* row, const Probe& probe) {
    if (row == nullptr || !row->rate || (probe.sparse && !row->sparse_factor)) {
        return std::nullopt;
    }
    return PerClkPerSm{*row->rate * probe.packed_lanes * (probe.sparse ? row->sparse_factor.value_or(1) : 1)};
}

Message arithmetic_of(const Probe& probe, const Architecture& architecture, double rate,
                      double sparse_factor) {
    if (!probe.is_matrix()) {
        return probe.packed_lanes == 1
                   ? Message::tr("%1 results a clock").arg(rate)
                   : Message::tr("%1 results × %2 lanes").arg(rate).arg(probe.packed_lanes);
    }
    const Message pattern = probe.sparse ? Message::tr("%1 tensor cores × %2 × %3 for sparsity")
                                         : Message::tr("%1 tensor cores × %2");
    const Message dense = pattern.arg(architecture.tensor_cores).arg(rate / architecture.tensor_cores);
    return probe.sparse ? dense.arg(sparse_factor) : dense;
}

Peak peak_of_class(const Probe& probe, const Architecture& architecture, const ProductClass& product_class) {
    if (probe.is_matrix() && product_class.tensor == TensorCores::absent) {
        return {.arithmetic = Message::tr("This GPU has no tensor cores"), .source = product_class.source};
    }
    const RateRow* row = find_rate(probe, architecture.cc, product_class);
    if (row == nullptr) {
        return {.arithmetic = Message::tr("No published rate was found for this GPU")};
    }
    Peak peak{.rate = rate_from(row, probe), .source = row->source, .note = row->note};
    if (!peak.rate) {
        peak.arithmetic = row->rate
                              ? Message::tr("No sparse rate was found for this GPU")
                              : Message::tr("This product is cut down, by an amount that is not published");
        return peak;
    }
    peak.standing = row->standing;
    peak.brief_source = row->brief_source;
    peak.arithmetic =
        arithmetic_of(probe, architecture, row->rate.value_or(0), row->sparse_factor.value_or(1));
    for (const ProductClass* sibling : possible_classes({.cc = architecture.cc})) {
        const auto rate = rate_from(find_rate(probe, architecture.cc, *sibling), probe);
        if (rate > std::max(peak.rate, peak.uncut_rate)) {
            peak.uncut_rate = rate;
        }
    }
    return peak;
}

}  // namespace

Peak theoretical_peak(const Probe& probe, const DeviceInfo& device) {
    if (const Availability offered = availability(probe, device.cc); !offered.available) {
        return {.arithmetic = offered.reason};
    }
    const Architecture* architecture = find_architecture(device.cc);
    if (architecture == nullptr) {
        return {.arithmetic =
                    Message::tr("Compute capability %1 is not in the tables").arg(device.cc.text())};
    }
    if (probe.emulated_on.contains(device.cc)) {
        return {.arithmetic = Message::tr("Emulated with other instructions on this GPU, so it has no peak")};
    }
    const std::vector<const ProductClass*> classes = possible_classes(device);
    Peak peak = peak_of_class(probe, *architecture, *classes.front());
    for (const ProductClass* other : std::span(classes).subspan(1)) {
        if (peak_of_class(probe, *architecture, *other).rate != peak.rate) {
            return {.arithmetic = Message::tr(
                        "The rate depends on the product, and this GPU's name is not recognised")};
        }
    }
    return peak;
}

std::optional<int> tensor_cores_per_sm(const DeviceInfo& device) {
    const Architecture* architecture = find_architecture(device.cc);
    const auto lacks_them = [](const ProductClass* product) {
        return product->tensor == TensorCores::absent;
    };
    if (architecture == nullptr || architecture->tensor_cores == 0 ||
        std::ranges::any_of(possible_classes(device), lacks_them)) {
        return std::nullopt;
    }
    return architecture->tensor_cores;
}

Message describe(PeakStanding standing) {
    switch (standing) {
        case PeakStanding::inferred:
            return Message::tr("inferred");
        case PeakStanding::measured_by_others:
            return Message::tr("measured by others");
        case PeakStanding::unverified:
            return Message::tr("unverified");
        case PeakStanding::sources_conflict:
            return Message::tr("sources conflict");
        case PeakStanding::documented:
            break;
    }
    return Message::tr("documented");
}

}  // namespace warpscope
