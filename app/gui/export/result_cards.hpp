// The cards that show one GPU's results: a sweep, an experiment, a list of probes, and the report card.
#pragma once

#include "app/gui/export/card.hpp"
#include "app/gui/model/experiment_session.hpp"

namespace warpscope::gui {

Card sweep_card(const Assessment& assessment, const Source& source, const Chart& chart);
/// Empty where there is nothing to draw.
std::optional<Card> experiment_card(const ExperimentSession& session);
/// A row for each assessment. Empty where there are none.
std::optional<Card> suite_card(const Source& source, const std::vector<Assessment>& assessments);
/// The quick suite on one page. Empty where the source has none of its results.
std::optional<Card> report_card(const Source& source);

}  // namespace warpscope::gui
