// An experiment as a card for export, and the words on its count audit.
#pragma once

#include "app/gui/experiments/experiment_figure.hpp"
#include "app/gui/model/proof.hpp"

namespace warpscope::gui {

/// Its verdict is empty until a kernel has finished.
Proof audit_proof(const ExperimentResult& experiment);

/// Empty where the figure has nothing to draw.
std::optional<Card> experiment_card(const ExperimentFigure& figure, const Device& device);

}  // namespace warpscope::gui
