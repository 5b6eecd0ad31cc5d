// How the count audit went over all the kernels of an experiment.
#pragma once

#include "core/results/records.hpp"

namespace warpscope {

struct CountAudit {
    /// Sweeps and mixes that have finished, and how many of them passed or failed.
    int checks = 0;
    int passed = 0;
    int failed = 0;
    /// Why the first one failed, or else why the first was not checked.
    std::string detail;

    [[nodiscard]] Verdict verdict() const;
};

CountAudit count_audit(const ExperimentResult& experiment);

/// Whether it ran to its end, and no part of it failed or is invalid.
bool is_sound(const ExperimentResult& experiment);
/// Whether anything at all was measured.
bool holds_data(const ExperimentResult& experiment);

}  // namespace warpscope
