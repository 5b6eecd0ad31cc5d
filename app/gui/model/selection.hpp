// Links the instruction, data type and shape pickers. No Qt.
#pragma once

#include <functional>

#include "core/probes/catalog/probe.hpp"

namespace warpscope::gui {

/// Each one narrows the next.
enum class Facet { instruction, type, shape };

struct FacetChoice {
    std::string key;
    /// Where choosing it leads.
    ProbeRef probe;
    Reason why_unavailable;
    std::string label;
};

/// Remembers what the user last asked for in each facet, and stays as near to it as the device allows.
/// So a detour through an instruction or a GPU that lacks a type or a shape does not lose it.
class Selection {
public:
    /// Says why a probe cannot be picked, or nothing if it can.
    using Offers = std::function<Reason(const Probe&)>;

    Selection(const Probe& probe, Offers offers);

    [[nodiscard]] const Probe& probe() const { return *probe_; }
    [[nodiscard]] static std::string key(Facet facet, const Probe& probe);
    /// In the catalog's order. A scalar instruction has no shapes.
    [[nodiscard]] std::vector<FacetChoice> choices(Facet facet) const;

    /// Up to `most` probes that one change of a picker leads to, those a step away first.
    [[nodiscard]] std::vector<ProbeRef> neighbours(std::size_t most) const;

    /// Does nothing for a key that is unknown or not available.
    void choose(Facet facet, const std::string& key);
    /// Exactly this probe, whether the device has it or not.
    void set_probe(const Probe& probe);
    void set_device(Offers offers);

private:
    [[nodiscard]] ProbeRef nearest(std::span<const ProbeRef> candidates) const;

    Offers offers_;
    ProbeRef probe_;
    ProbeRef wanted_instruction_;
    ProbeRef wanted_type_;
    ProbeRef wanted_shape_;
};

}  // namespace warpscope::gui
