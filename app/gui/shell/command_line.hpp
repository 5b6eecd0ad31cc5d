// Reads the command line of `warpscope`.
#pragma once

#include "app/gui/export/poster_image.hpp"
#include "app/gui/pages/learn/learn_page.hpp"
#include "app/gui/views/picture.hpp"
#include "core/base/platform/files.hpp"
#include "core/studies/experiments/experiment.hpp"

namespace warpscope::gui {

struct CommandLine {
    /// Help or the version: print it and exit.
    QString reply;
    QStringList files;
    ProbeRef probe;
    QString page;
    QString screenshot;
    std::optional<ThemeChoice> theme;
    std::optional<QSize> size;
    /// Each ends in the extension of an ExportFormat.
    QStringList exports;
    /// Export the current GPU's report card in place of the page.
    bool report_card = false;
    bool png_at_2x = false;
    AxisLock axes;
    const Experiment* experiment = nullptr;
    /// --experiment gemm
    bool shows_product = false;
    /// The second instruction of co-issue.
    ProbeRef partner;
    QString lesson;
    bool present = false;
    /// One of language_codes(), or empty.
    QString language;
    /// From listed_products(). The first becomes the device, and all go on Compare.
    std::vector<const DeviceInfo*> gpus;
    /// Says which of `gpus` were taken for names that leave the edition open.
    Message editions_taken;
    /// The PDFs to write of `lesson`.
    std::map<Handout, QString> handouts;
    /// Export a poster in place of the page.
    std::optional<PosterShape> poster;
    QString headline;
    /// Compare's unit, and a poster's.
    std::optional<bool> per_second;
    /// The key of a poster's data type, or empty.
    std::string poster_type;
    /// The point whose timeline Explore opens: "best", or warps and chains as in "8x4". Otherwise empty.
    QString timeline;
    /// The files that have been read since the command line was.
    InputFiles inputs;

    /// Throws Error if an output would replace one of `inputs`, or another output.
    void check_outputs() const;
    /// The program writes its files and exits, with no display.
    [[nodiscard]] bool unattended() const {
        return !screenshot.isEmpty() || !exports.isEmpty() || !handouts.empty();
    }
};

/// `arguments` starts with the program's name. Throws Error on bad usage.
CommandLine parse_command_line(const QStringList& arguments);

}  // namespace warpscope::gui
