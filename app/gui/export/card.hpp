// What a page gives to be exported: plain values, from which every format is made.
#pragma once

#include "app/gui/export/image_view.hpp"
#include "app/gui/views/picture.hpp"
#include "app/gui/views/tile.hpp"
#include "core/results/measure/source.hpp"
#include "core/studies/assessment/assessment.hpp"

namespace warpscope::gui {

/// The width of every card's body, in pixels at 1x.
inline constexpr int card_body_width = 1120;

/// From the top: title, subtitle, values, body, notes, facts, and a line for each source. Text may be of any
/// length, and is wrapped or shrunk by the exporter. Any part may be left empty.
struct Card {
    Message title;
    Message subtitle;
    /// Up to five, in a row.
    std::vector<TileContent> values;
    /// Captures values, not widgets.
    Picture body;
    /// A finding, a warning, a credit.
    std::vector<Remark> notes;
    /// What else the image needs to stand alone: full instruction, unit, counting rule, clock, operands.
    Facts facts;
    /// The GPUs that it shows, with only the results that it shows. Those travel in the PNG.
    std::vector<Source> sources;
    /// The body's numbers, for CSV and Markdown. With no columns, those two formats are refused.
    Table table;
    /// Stands for the table in Markdown, where that would not fit in a forum post.
    Table brief_table;
    /// Otherwise the table is of the first source alone.
    bool table_names_its_gpus = false;
    /// A snippet's or a short kernel's text, which stands under the notes.
    std::string code;
    /// The window fills this in, but for any GPUs that the page has put there.
    ImageView view;
};

}  // namespace warpscope::gui
