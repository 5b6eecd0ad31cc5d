// Links the instruction, data type and shape pickers. No Qt.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/catalog/catalog.hpp"

namespace warpscope::gui {

/// Each one narrows the next.
enum class Facet { instruction, type, shape };

struct Choice {
    std::string key;
    /// Where choosing it leads.
    const Probe* probe = nullptr;
    Availability availability;
};

/// Remembers what the user last asked for in each facet, and stays as near to it as the device allows.
/// So a detour through an instruction or a GPU that lacks a type or a shape does not lose it.
class Selection {
public:
    using Offers = std::function<Availability(const Probe&)>;

    Selection(const Probe& probe, Offers offers);

    [[nodiscard]] const Probe& probe() const { return *probe_; }
    [[nodiscard]] static std::string key(Facet facet, const Probe& probe);
    /// In the catalog's order. A scalar instruction has no shapes.
    [[nodiscard]] std::vector<Choice> choices(Facet facet) const;

    /// Does nothing for a key that is unknown or not available.
    void choose(Facet facet, const std::string& key);
    /// Exactly this probe, whether the device has it or not.
    void set_probe(const Probe& probe);
    void set_device(Offers offers);

private:
    [[nodiscard]] const Probe& nearest(const std::vector<const Probe*>& candidates) const;

    Offers offers_;
    const Probe* probe_;
    const Probe* wanted_instruction_;
    const Probe* wanted_type_;
    const Probe* wanted_shape_;
};

}  // namespace warpscope::gui
