// Carries out --screenshot.
#pragma once

#include <QStringList>

#include "app/gui/shell/command_line.hpp"

namespace warpscope::gui {

class MainWindow;

/// Starts the window, waits for the selected run and its checks, and writes the picture.
/// Returns what went wrong. The picture is written even so, since it shows the cause.
QStringList take_screenshot(MainWindow& window, const CommandLine& line);

}  // namespace warpscope::gui
