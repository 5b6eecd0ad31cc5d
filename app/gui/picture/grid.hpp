// A table of short texts as a Picture. Columns that do not fit across continue in a band below.
#pragma once

#include <QStringList>

#include "app/gui/picture/picture.hpp"

namespace warpscope::gui {

struct GridColumn {
    /// Wraps onto a second line.
    QString title;
    QString detail;
    QString note;
    Tone note_tone = Tone::neutral;
    /// Draws the column as a card, topped with nth_colour() of this.
    std::optional<std::size_t> card_colour;
};

struct GridCell {
    QString text;
    /// Under the text where rows have two lines, and otherwise after it.
    QString detail;
    /// Of the text; a bad one is struck through.
    std::optional<Tone> tone;
    /// A wash behind the cell, and its strength.
    Tone ground = Tone::accent;
    float ground_strength = 0;
    bool bold = false;
    /// A cell with none is no spot.
    QString description;
};

struct GridRow {
    QString label;
    QString detail;
    std::vector<GridCell> cells;
};

/// Sizes are at a theme scale of 1.
struct Grid {
    std::vector<GridColumn> columns;
    std::vector<GridRow> rows;
    int label_width = 180;
    int least_column_width = 96;
    int least_row_height = 22;
    bool two_lines = false;
    /// Under the last row, each wrapped to the width.
    QStringList footnotes;
};

Picture grid_picture(Grid grid);

}  // namespace warpscope::gui
