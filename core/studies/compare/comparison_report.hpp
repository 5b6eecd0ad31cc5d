// A comparison as tables and text.
#pragma once

#include "core/base/display/table_text.hpp"
#include "core/studies/compare/comparison.hpp"
#include "core/studies/compare/summary.hpp"

namespace warpscope {

/// A row for each of its rows, and a column for each GPU. The text formats give each GPU further columns for
/// what the others paint inside the cell.
Table comparison_table(const Comparison& comparison);
/// The same, after a row for each matrix product of the summary.
Table comparison_table(const Comparison& comparison, const Summary& summary);
/// One column for each GPU, which fits in a forum post.
Table brief_comparison_table(const Comparison& comparison);

/// What the GPUs are made of, with what differs from the baseline marked.
Table devices_table(const Comparison& comparison);
/// All that stands behind one cell: its origin, its value, its checks and its peak.
Facts cell_facts(const Comparison& comparison, const ComparedRow& row, std::size_t column);
/// The GPUs, the table and the notes. A CSV has a line for each cell instead.
std::string comparison_report(const Comparison& comparison, TableFormat format);
std::string comparison_json(const Comparison& comparison);

}  // namespace warpscope
