// A set of probes, and finding one by its id or by what people call it.
#pragma once

#include <map>

#include "core/probes/catalog/probe.hpp"

namespace warpscope {

class Catalog {
public:
    explicit Catalog(std::vector<Probe> probes);
    static const Catalog& built_in();

    /// In the order in which lists show them.
    [[nodiscard]] std::span<const ProbeRef> probes() const { return probes_; }
    /// Ignores letter case and surrounding space. Null for an unknown id.
    [[nodiscard]] ProbeRef find(std::string_view id) const;
    /// The first of the ids that the GPU runs natively, or null.
    [[nodiscard]] ProbeRef first_native(const std::vector<std::string>& ids, ComputeCapability cc) const;
    /// The probes that fit every word: part of an id, a keyword such as fp8, or a name in PTX or SASS. A
    /// whole line of code is taken too.
    [[nodiscard]] std::vector<ProbeRef> search(std::string_view text) const;
    /// The probes that the text stands for as a name, in which only whole words count.
    [[nodiscard]] std::vector<ProbeRef> meant_by(std::string_view text) const;
    /// The one probe that an id or a name such as FFMA stands for. Throws Error, listing the candidates.
    [[nodiscard]] const Probe& named(std::string_view text) const;

private:
    std::vector<ProbeRef> probes_;
    std::map<std::string, ProbeRef> by_id_;
};

/// A built-in probe, for ids in our own code and tables, and for what users type. Throws Error.
inline const Probe& probe_named(std::string_view text) {
    return Catalog::built_in().named(text);
}

}  // namespace warpscope
