// The list of the experiments, each with the question that it answers.
#pragma once

class QListWidget;

namespace warpscope::gui {

/// A row's number is its ExperimentKind.
QListWidget* make_experiment_list();

}  // namespace warpscope::gui
