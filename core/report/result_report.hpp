// One GPU's results as a table that stands alone, in English.
#pragma once

#include <string>

#include "core/report/text_table.hpp"
#include "core/results/records.hpp"

namespace warpscope {

/// A row for each probe: measured, peak, percent, latency, clock, the three checks and any marks.
/// The GPU and the counting convention stand above and below it; in CSV, the GPU is in every row.
std::string results_report(const ResultSet& set, TableFormat format);

/// The same rows alone, under headings that give the units.
TextTable results_table_with_units(const ResultSet& set);

/// A row for each number of warps and a column for each number of chains.
TextTable sweep_table(const ProbeResult& result);

/// "1,361.2 of 2,048 (66.5%)" and any marks, or why there is no figure.
std::string result_summary(const ProbeResult& result, const DeviceInfo& device);

}  // namespace warpscope
