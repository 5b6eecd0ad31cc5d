// GPUs side by side: a column for each, and a row for each type of work and each probe.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/compare/contender.hpp"
#include "core/compare/work_type.hpp"
#include "core/peaks/peak.hpp"
#include "core/results/units.hpp"

namespace warpscope {

struct ComparedGpu {
    /// The name without the maker's, numbered where several GPUs share it.
    std::string label;
    DeviceInfo device;
    Provenance provenance = Provenance::theory;
    std::string from;
    std::string citation;
    std::string created;
    /// The slowest and the fastest clock of its measurements.
    std::optional<std::pair<Megahertz, Megahertz>> clocks;
};

struct ComparedCell {
    /// The instruction used. Null for an id that this version does not know, and where the GPU has no way.
    const Probe* probe = nullptr;
    /// The place of the evidence in the contender's results.
    std::optional<std::size_t> result;
    /// In the comparison's unit. For a theory-only GPU both are the peak.
    std::optional<double> value;
    std::optional<double> peak;
    PeakStanding standing = PeakStanding::documented;
    /// Empty for a theory-only GPU.
    std::optional<PeakShare> share;
    /// The measured clock, or for a theory-only GPU the datasheet's.
    std::optional<Megahertz> clock;
    /// Over the baseline's value. Empty in the baseline's own column, and where either is blank, invalid or
    /// disturbed.
    std::optional<double> ratio;
    /// In a "best way" row, how many results it was chosen from.
    int ways_measured = 0;
    bool invalid = false;
    bool emulated = false;
    bool partial = false;
    bool zero_operands = false;
    /// Set exactly where there is no value.
    Message why_blank;
    bool disturbed = false;
    bool narrowed = false;
    /// In a "best way" row: the GPU's fastest form has no result, and this is well under that form's peak.
    bool lacks_fastest_form = false;
    /// Per second only: measured far below the clock that the GPU is sold with.
    bool low_clock = false;

    /// "invalid", "emulated" and the like, the gravest first.
    [[nodiscard]] std::vector<Message> marks() const;
};

struct ComparedRow {
    /// A probe's id, or "best." and the key of a type.
    std::string id;
    /// Set in a "best way" row, whose cells may each be of another instruction.
    const WorkType* type = nullptr;
    /// Set in a row of a probe that this version knows.
    const Probe* probe = nullptr;
    Message unit;
    /// One for each GPU.
    std::vector<ComparedCell> cells;

    /// "Best way to do FP16 → FP32", or the probe's id.
    [[nodiscard]] Message title() const;
};

struct Comparison {
    RateUnit unit;
    std::optional<std::size_t> baseline;
    std::vector<ComparedGpu> gpus;
    /// The types that any GPU has a figure for; then probes in the catalog's order; then unknown ids.
    std::vector<ComparedRow> rows;

    /// What a reader must know besides the figures: the counting, the baseline, the credits.
    [[nodiscard]] std::vector<Message> notes() const;
};

/// Takes time in proportion to the number of cells. `baseline` is a place in `contenders`.
Comparison compare(std::span<const Contender> contenders, RateUnit unit, std::optional<std::size_t> baseline);

}  // namespace warpscope
