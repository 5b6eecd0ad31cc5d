// The list of the experiments, each by the question that it answers.
#pragma once

#include <QListWidget>

namespace warpscope::gui {

/// A row's number is its place in all_experiments().
QListWidget* make_experiment_list();

/// The row of the matrix product.
int product_row();

}  // namespace warpscope::gui
