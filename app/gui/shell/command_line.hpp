// Reads the command line of `warpscope`.
#pragma once

#include <optional>

#include <QSize>
#include <QStringList>

#include "app/gui/style/theme.hpp"
#include "core/catalog/probe.hpp"

namespace warpscope::gui {

struct CommandLine {
    /// Help or the version: print it and exit.
    QString reply;
    QStringList files;
    const Probe* probe = nullptr;
    QString page;
    QString screenshot;
    std::optional<ThemeChoice> theme;
    std::optional<QSize> size;
};

/// `arguments` starts with the program's name. Throws Error on bad usage.
CommandLine parse_command_line(const QStringList& arguments);

}  // namespace warpscope::gui
