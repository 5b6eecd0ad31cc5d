#include "app/gui/explore/selection.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/catalog/element_type.hpp"

namespace warpscope::gui {
namespace {

/// Higher is nearer, here and below.
auto instruction_likeness(const Probe& probe, const Probe& wanted) {
    return std::tuple(probe.instruction == wanted.instruction, probe.is_matrix() == wanted.is_matrix(),
                      probe.sparse == wanted.sparse, probe.multiply_add == wanted.multiply_add);
}

auto type_likeness(const Probe& probe, const Probe& wanted) {
    const ElementType& input = element_type(probe.input);
    const ElementType& wanted_input = element_type(wanted.input);
    return std::tuple(probe.type_label == wanted.type_label, input.name == wanted_input.name,
                      input.is_float() == wanted_input.is_float(), -std::abs(input.bits - wanted_input.bits),
                      probe.accumulator == wanted.accumulator);
}

/// Failing a like shape, the largest: it shows the instruction at its best.
auto shape_likeness(const Probe& probe, const Probe& wanted) {
    const Shape shape = probe.shape.value_or(Shape{});
    const Shape other = wanted.shape.value_or(Shape{});
    // K is counted in elements, so the same instruction on a type half as wide has twice the K.
    const bool same_depth =
        shape.k * element_type(probe.input).bits == other.k * element_type(wanted.input).bits;
    return std::tuple(probe.family == wanted.family, probe.family == Family::mma,
                      shape.m == other.m && shape.n == other.n, same_depth && probe.sparse == wanted.sparse,
                      shape.m * shape.n * shape.k);
}

}  // namespace

Selection::Selection(const Probe& probe, Offers offers)
    : offers_(std::move(offers)),
      probe_(&probe),
      wanted_instruction_(&probe),
      wanted_type_(&probe),
      wanted_shape_(&probe) {}

std::string Selection::key(Facet facet, const Probe& probe) {
    if (facet == Facet::shape) {
        return probe.shape ? probe.shape->text() : std::string();
    }
    return facet == Facet::instruction ? probe.instruction : probe.type_label;
}

std::vector<Choice> Selection::choices(Facet facet) const {
    std::vector<Choice> choices;
    std::map<std::string, std::vector<const Probe*>> candidates;
    for (const Probe& probe : catalog()) {
        const bool in_scope =
            (facet == Facet::instruction || probe.instruction == probe_->instruction) &&
            (facet != Facet::shape || (probe.shape && probe.type_label == probe_->type_label));
        if (in_scope) {
            const auto [entry, is_new] = candidates.try_emplace(key(facet, probe));
            entry->second.push_back(&probe);
            if (is_new) {
                choices.push_back({.key = entry->first});
            }
        }
    }
    for (Choice& choice : choices) {
        choice.probe = &nearest(candidates[choice.key]);
        choice.availability = offers_(*choice.probe);
    }
    return choices;
}

void Selection::choose(Facet facet, const std::string& key) {
    const std::vector<Choice> all = choices(facet);
    const auto choice = std::ranges::find(all, key, &Choice::key);
    if (choice == all.end() || !choice->availability.available) {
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
    probe_ = wanted_instruction_ = wanted_type_ = wanted_shape_ = &probe;
}

void Selection::set_device(Offers offers) {
    offers_ = std::move(offers);
    std::vector<const Probe*> all;
    std::ranges::transform(catalog(), std::back_inserter(all), [](const Probe& probe) { return &probe; });
    probe_ = &nearest(all);
}

const Probe& Selection::nearest(const std::vector<const Probe*>& candidates) const {
    const auto likeness = [this](const Probe& probe) {
        return std::tuple(offers_(probe).available, instruction_likeness(probe, *wanted_instruction_),
                          type_likeness(probe, *wanted_type_), shape_likeness(probe, *wanted_shape_));
    };
    const Probe* best = candidates.front();
    auto best_likeness = likeness(*best);
    for (const Probe* candidate : candidates) {
        if (const auto next = likeness(*candidate); next > best_likeness) {
            best = candidate;
            best_likeness = next;
        }
    }
    return *best;
}

}  // namespace warpscope::gui
