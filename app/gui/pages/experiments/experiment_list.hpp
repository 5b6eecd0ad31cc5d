// The list of the experiments, each with the question that it answers.
#pragma once

#include <QListWidget>

namespace warpscope::gui {

/// A row's number is its place in all_experiments().
QListWidget* make_experiment_list();

}  // namespace warpscope::gui
