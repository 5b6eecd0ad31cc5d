// Carries out --screenshot and --export.
#pragma once

#include <QStringList>

#include "app/gui/shell/command_line.hpp"

namespace warpscope::gui {

class MainWindow;

/// Starts the window, waits for the selected run and its checks, and writes the files.
/// Returns what went wrong. They are written even so, since they show the cause.
QStringList run_unattended(MainWindow& window, const CommandLine& line);

}  // namespace warpscope::gui
