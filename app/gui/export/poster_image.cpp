#include "app/gui/export/poster_image.hpp"

#include "app/gui/export/painted_text.hpp"
#include "app/gui/export/poster_painter.hpp"
#include "app/gui/model/own_clocks.hpp"
#include "app/gui/text/text.hpp"
#include "core/base/text/user_text.hpp"

namespace warpscope::gui {
namespace {

Comparison rows_for_poster(const PosterChoices& choices) {
    const auto rows = [&](std::string_view id) {
        return compare(choices.gpus, choices.unit(), 0, id, choices.clocks);
    };
    if (!choices.row.empty() || choices.is_of_cards()) {
        return rows(choices.is_of_cards() ? headline_rows : choices.row);
    }
    // Before Volta, no instruction multiplies FP16 and accumulates in FP32.
    Comparison fp16 = rows(type_row_id("f16"));
    return fp16.rows.empty() ? rows(type_row_id("f32")) : std::move(fp16);
}

}  // namespace

QStringList poster_shape_names() {
    return {"16:9", "1:1", "4:5"};
}

PosterImage::PosterImage(const PosterChoices& choices)
    : choices_(choices),
      comparison_(rows_for_poster(choices)),
      poster_(comparison_, choices.is_of_cards(), choices.shape) {
    // The image carries only the results that it shows.
    std::erase_if(comparison_.rows, [this](const ComparedRow& row) {
        return std::ranges::count(poster_.rows, row.id, &SummaryRow::id) == 0;
    });
    if (const QString typed = choices.headline.simplified(); !typed.isEmpty()) {
        poster_.headline = typed.toStdString();
    }
}

QSize PosterImage::size(int width) const {
    return {width, qRound(width * std::array{9.0 / 16, 1.0, 1.25}.at(static_cast<int>(choices_.shape)))};
}

void PosterImage::paint(QPainter& painter, int width) const {
    Theme theme = current_theme();
    theme.scale = width / phone_width;
    paint_poster(Painter(painter, theme), QRect(QPoint(), size(width)), poster_);
}

QImage PosterImage::image(int width) const {
    QImage drawn(size(width), QImage::Format_RGB32);
    drawn.fill(current_theme().card);
    QPainter on_image(&drawn);
    paint(on_image, width);
    return drawn;
}

std::string PosterImage::png(int scale) const {
    ImageView view{"compare",
                   {{"per_second", choices_.per_second},
                    {"rows", poster_.is_of_cards ? "summary" : "all"},
                    {"filter", poster_.is_of_cards ? QString() : qt(poster_.rows.front().id)},
                    {"clocks", clocks_as_text(choices_.clocks)}}};
    std::vector<Source> sources;
    for (const Source* gpu : choices_.gpus) {
        sources.push_back(comparison_.shown_part_of(*gpu, sources.size()));
        view.gpus.push_back(gpu->without_results());
    }
    const int width = scale * (choices_.shape == PosterShape::wide ? 1600 : 1200);
    const ShownText shown(painted_text(size(width), [&](QPainter& painter) { paint(painter, width); }));
    // A name may have been cut short, and with it the label that it starts with.
    Poster as_drawn = poster_;
    for (SummaryGpu& gpu : as_drawn.gpus) {
        gpu.name = shown.part_of(gpu.name.text(english_data));
    }
    QImage drawn = image(width);
    drawn.setText("Description", translated(as_drawn.alt_text()));
    return png_with_view(std::move(drawn), shown, view, sources);
}

std::string PosterImage::markdown() const {
    return poster_.markdown(user_language);
}

}  // namespace warpscope::gui
