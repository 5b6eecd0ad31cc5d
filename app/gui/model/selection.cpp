#include "app/gui/model/selection.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/probes/catalog/catalog.hpp"

namespace warpscope::gui {
namespace {

/// Higher is nearer, here and below.
auto instruction_likeness(const Probe& probe, const Probe& wanted) {
    return std::tuple(probe.instruction == wanted.instruction, probe.metric == wanted.metric, !probe.is_case,
                      probe.on_tensor_cores() == wanted.on_tensor_cores(),
                      probe.is_sparse() == wanted.is_sparse(), probe.multiply_add == wanted.multiply_add);
}

auto type_likeness(const Probe& probe, const Probe& wanted) {
    const ElementType& input = probe.input_type();
    const ElementType& wanted_input = element_type(wanted.input);
    // Without tensor cores, FP32 is what a matrix product runs in. FP16 may be 64 times slower.
    const bool stands_in = wanted.on_tensor_cores() && !probe.on_tensor_cores() && probe.id == "fma.f32";
    return std::tuple(stands_in, has_same_types(probe, wanted), input.name == wanted_input.name,
                      input.is_float() == wanted_input.is_float(), -std::abs(input.bits - wanted_input.bits),
                      probe.accumulator == wanted.accumulator);
}

/// Failing a like shape, the largest: it shows the instruction at its best.
auto shape_likeness(const Probe& probe, const Probe& wanted) {
    const Shape shape = probe.on_tensor_cores() ? probe.matrix()->shape : Shape{};
    const Shape other = wanted.on_tensor_cores() ? wanted.matrix()->shape : Shape{};
    // K is counted in elements, so the same instruction on a type half as wide has twice the K.
    const bool same_depth = shape.k * probe.input_type().bits == other.k * element_type(wanted.input).bits;
    return std::tuple(probe.family == wanted.family, probe.family == Family::mma,
                      shape.m == other.m && shape.n == other.n,
                      same_depth && probe.is_sparse() == wanted.is_sparse(), shape.m * shape.n * shape.k);
}

}  // namespace

Selection::Selection(const Probe& probe, Offers offers)
    : offers_(std::move(offers)),
      probe_(probe),
      wanted_instruction_(probe),
      wanted_type_(probe),
      wanted_shape_(probe) {}

std::string Selection::key(Facet facet, const Probe& probe) {
    if (facet == Facet::shape) {
        return probe.on_tensor_cores() ? probe.matrix()->shape.text() : std::string();
    }
    return facet == Facet::instruction ? probe.instruction : probe.type_label;
}

std::vector<FacetChoice> Selection::choices(Facet facet) const {
    std::vector<FacetChoice> choices;
    std::map<std::string, std::vector<ProbeRef>> candidates;
    for (const ProbeRef& candidate : Catalog::built_in().probes()) {
        const Probe& probe = *candidate;
        const bool in_scope =
            (!probe.is_case || candidate == probe_) &&
            (facet == Facet::instruction || probe.instruction == probe_->instruction) &&
            (facet != Facet::shape || (probe.on_tensor_cores() && has_same_types(probe, *probe_)));
        if (in_scope) {
            const auto [entry, is_new] = candidates.try_emplace(key(facet, probe));
            entry->second.push_back(candidate);
            if (is_new) {
                choices.push_back({.key = entry->first});
            }
        }
    }
    for (FacetChoice& choice : choices) {
        choice.probe = nearest(candidates[choice.key]);
        choice.why_unavailable = offers_(*choice.probe);
        choice.label = facet == Facet::instruction && choice.probe->family != Family::wgmma
                           ? choice.probe->name
                           : choice.key;
    }
    return choices;
}

std::vector<ProbeRef> Selection::neighbours(std::size_t most) const {
    std::multimap<std::ptrdiff_t, ProbeRef> by_steps;
    for (const Facet facet : {Facet::shape, Facet::type, Facet::instruction}) {
        std::vector<FacetChoice> all = choices(facet);
        std::erase_if(all, [](const FacetChoice& choice) { return !choice.why_unavailable.empty(); });
        const auto current = std::ranges::find(all, key(facet, *probe_), &FacetChoice::key);
        for (auto choice = all.begin(); choice != all.end(); ++choice) {
            if (choice != current) {
                by_steps.emplace(std::abs(choice - current), choice->probe);
            }
        }
    }
    std::vector<ProbeRef> probes;
    for (auto next = by_steps.begin(); next != by_steps.end() && probes.size() < most; ++next) {
        probes.push_back(next->second);
    }
    return probes;
}

void Selection::choose(Facet facet, const std::string& key) {
    const std::vector<FacetChoice> all = choices(facet);
    const auto choice = std::ranges::find(all, key, &FacetChoice::key);
    if (choice == all.end() || !choice->why_unavailable.empty()) {
        return;
    }
    probe_ = choice->probe;
    wanted_instruction_ = probe_;
    if (facet != Facet::instruction) {
        wanted_type_ = probe_;
    }
    if (facet == Facet::shape) {
        wanted_shape_ = probe_;
    }
}

void Selection::set_probe(const Probe& probe) {
    probe_ = wanted_instruction_ = wanted_type_ = wanted_shape_ = probe;
}

void Selection::set_device(Offers offers) {
    offers_ = std::move(offers);
    probe_ = nearest(Catalog::built_in().probes());
}

ProbeRef Selection::nearest(std::span<const ProbeRef> candidates) const {
    const auto likeness = [this](const Probe& probe) {
        return std::tuple(offers_(probe).empty(), instruction_likeness(probe, *wanted_instruction_),
                          type_likeness(probe, *wanted_type_), shape_likeness(probe, *wanted_shape_));
    };
    ProbeRef best = candidates.front();
    auto best_likeness = likeness(*best);
    for (const ProbeRef& candidate : candidates) {
        if (const auto next = likeness(*candidate); next > best_likeness) {
            best = candidate;
            best_likeness = next;
        }
    }
    return best;
}

}  // namespace warpscope::gui
