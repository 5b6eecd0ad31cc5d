// Carries out --screenshot and --export.
#pragma once

#include "app/gui/shell/main_window.hpp"

namespace warpscope::gui {

/// Starts the window, waits for the selected run and its checks, and writes the files.
/// Returns what went wrong. They are written even so, since they show the cause.
QStringList run_unattended(MainWindow& window, const CommandLine& line);

}  // namespace warpscope::gui
