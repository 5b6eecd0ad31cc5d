// A comparison as text that stands alone, in English.
#pragma once

#include "core/compare/comparison.hpp"
#include "core/report/text_table.hpp"

namespace warpscope {

/// A line for each row, and for each GPU its figure, share of peak, ratio and note. The note holds the
/// instruction that a best way used, any marks, or the reason for a blank.
TextTable comparison_table(const Comparison& comparison);
TextTable device_text_table(const Comparison& comparison);

/// The GPUs, the table and the notes. CSV has a line for each cell instead, with all that it needs.
std::string comparison_report(const Comparison& comparison, TableFormat format);
std::string comparison_json(const Comparison& comparison);

}  // namespace warpscope
