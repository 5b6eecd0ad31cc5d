// GPUs side by side: a column for each, and a row for each data type and each probe.
#pragma once

#include <map>

#include "core/probes/peaks/work_type.hpp"
#include "core/results/measure/source.hpp"
#include "core/studies/assessment/assessment.hpp"

namespace warpscope {

/// The clocks that the user gave to listed GPUs, by the GPUs' names.
using OwnClocks = std::map<std::string, Megahertz>;

/// Empty for a GPU that is not a listed one.
std::optional<Megahertz> own_clock_of(const Source& gpu, const OwnClocks& clocks);

struct ComparedGpu {
    /// The run's label and the GPU's name without the maker's, numbered where several GPUs share them.
    std::string label;
    /// Without its results.
    Source source;
    Facts facts;
    /// Set where it takes the place of the datasheet's in a value per second. The label then names it.
    std::optional<Megahertz> own_clock;
};

struct ComparedCell {
    /// Without its points and its SASS. Empty where the GPU has no instruction for a data type.
    std::optional<Assessment> assessment;
    /// In the comparison's unit. For a listed GPU, it is an estimate.
    std::optional<double> value;
    /// Set exactly where there is no value.
    Message why_blank;
    /// Over the baseline's value. Empty in the baseline's own column, and where either is blank or
    /// untrustworthy.
    std::optional<double> ratio;
    /// In a data type's row, how many results it was chosen from.
    int candidates = 0;
    /// In a data type's row, the instructions that reach the value: "wgmma, N ≥ 64 (SS) or 32 (RS)".
    Message reached_by;
    /// In a data type's row, its estimates are deferred.
    bool is_awaited = false;

    [[nodiscard]] bool has(FlagKind kind) const { return assessment && assessment->has(kind); }
    [[nodiscard]] bool is_burst() const { return value && assessment.value().is_burst(); }
    [[nodiscard]] std::optional<double> peak() const {
        return value ? assessment.value().theoretical() : std::nullopt;
    }

    [[nodiscard]] std::optional<double> percent_of_peak() const {
        // An estimate is often the peak itself, so its percentage would pass for an achievement.
        return value && !assessment.value().is_estimate() ? assessment.value().percent_of_peak()
                                                          : std::nullopt;
    }

    [[nodiscard]] Message marks() const { return assessment ? assessment->flag_labels() : Message(); }
};

struct ComparedRow {
    /// A probe's id, or "best." and the key of a data type.
    std::string id;
    /// Set in a data type's row, whose cells may each be of another instruction.
    const WorkType* type = nullptr;
    /// The row's probe, or one of the data type's.
    ProbeRef probe;
    /// One for each GPU.
    std::vector<ComparedCell> cells;

    [[nodiscard]] Message title() const { return type != nullptr ? type->label : id; }
};

struct Comparison {
    ThroughputUnit unit;
    std::optional<std::size_t> baseline;
    std::vector<ComparedGpu> gpus;
    /// The data types that any GPU has a value for; then probes in the catalog's order; then unknown probes.
    std::vector<ComparedRow> rows;

    /// What a reader must know besides the values: the counting, the baseline, the credits.
    [[nodiscard]] std::vector<Message> notes() const;
    /// `whole`, the source of a column, with only the results that the rows show.
    [[nodiscard]] Source shown_part_of(const Source& whole, std::size_t column) const;
};

/// The cell that a comparison would have for this GPU in a data type's row.
ComparedCell best_of_type(const Source& gpu, const WorkType& type, ThroughputUnit unit);

/// Asks for the estimates of these rows, in their order, so that a DeferredEstimates has those first.
void ask_for_estimates(std::span<const Source* const> sources, std::span<const ComparedRow> rows);

/// What the id of every data type's row starts with.
inline constexpr std::string_view type_rows = "best.";
/// Stands for the rows of the main data types alone.
inline constexpr std::string_view headline_rows = "best.headline";

inline std::string type_row_id(const std::string& type_key) {
    return std::string(type_rows) + type_key;
}

/// Takes time and memory in proportion to the number of cells. `baseline` is a place in `sources`. With
/// `only_row`, it has at most the row of that id or, for `type_rows` and `headline_rows`, those rows.
Comparison compare(std::span<const Source* const> sources, ThroughputUnit unit,
                   std::optional<std::size_t> baseline, std::string_view only_row = {},
                   const OwnClocks& clocks = {});

}  // namespace warpscope
