// Experiments and findings as text that stands alone, in English.
#pragma once

#include <string>

#include "core/report/text_table.hpp"
#include "core/results/records.hpp"

namespace warpscope {

/// "Co-issue: mad.u32 with fma.f32"
std::string experiment_heading(const ExperimentResult& experiment);
/// The figures that the experiment's view draws. A waterfall ends on `end_point`, or on the best.
TextTable experiment_table(const ExperimentResult& experiment, const DeviceInfo& device,
                           const std::optional<Point>& end_point = {});
/// The heading, the table, its units, the count audit and the conclusion. CSV is the table alone.
std::string experiment_report(const ExperimentResult& experiment, const DeviceInfo& device,
                              TableFormat format);

/// What limits each measured probe, a row for each.
TextTable findings_table(const ResultSet& set);

}  // namespace warpscope
