#include "app/gui/pages/compare/summary_picture.hpp"

#include <algorithm>
#include <memory>

#include "app/gui/text/text.hpp"
#include "app/gui/views/bars.hpp"

namespace warpscope::gui {

namespace {

class SummaryPainter {
public:
    // At a theme scale of 1.
    static constexpr int title_width = 160;
    static constexpr int least_column = 148;
    static constexpr int headline_height = 48;
    static constexpr int heading_height = 62;
    static constexpr int least_row = 45;
    static constexpr int ai_tops_height = 36;

    SummaryPainter(const Canvas& canvas, const Summary& summary, std::optional<std::size_t> baseline)
        : painter_(*canvas.painter, canvas.theme),
          theme_(&canvas.theme),
          view_(canvas.in_view()),
          summary_(&summary),
          baseline_(baseline),
          column_width_((canvas.box.width() - painter_.px(title_width)) /
                        static_cast<double>(std::max<std::size_t>(1, summary.gpus.size()))) {}

    static bool has_ai_tops(const Summary& summary) {
        return std::ranges::any_of(summary.gpus,
                                   [](const SummaryGpu& gpu) { return gpu.ai_tops.has_value(); });
    }

    std::vector<Spot> paint(QRectF box, bool with_headline) {
        if (with_headline && summary_->gpus.size() > 1) {
            const QRectF room = cut_top(box, px(headline_height))
                                    .adjusted(px(2), 0, 0, -px(6))
                                    .intersected({box.left(), -1e6, view_.width(), 2e6});
            const QString headline = translated(summary_->headline);
            painter_.paragraph(room, headline,
                               painter_.fitted(headline, {theme_->text, 17, QFont::Bold}, room.size()),
                               Qt::AlignLeft | Qt::AlignVCenter);
        }
        const QRectF heading = cut_top(box, px(heading_height));
        for (std::size_t gpu = 0; gpu < summary_->gpus.size(); ++gpu) {
            paint_gpu(cell_in(heading, gpu), gpu);
        }
        const double last = has_ai_tops(*summary_) ? px(ai_tops_height) : 0;
        const double pitch =
            std::min(px(62), (box.height() - last) /
                                 static_cast<double>(std::max<std::size_t>(1, summary_->rows.size())));
        for (std::size_t row = 0; row < summary_->rows.size(); ++row) {
            paint_row(cut_top(box, pitch), row);
        }
        if (last > 0) {
            paint_ai_tops(cut_top(box, last));
        }
        return std::move(spots_);
    }

private:
    [[nodiscard]] double px(double size) const { return painter_.px(size); }
    [[nodiscard]] QRectF cell_in(const QRectF& line, std::size_t gpu) const {
        return {line.left() + px(title_width) + column_width_ * static_cast<double>(gpu), line.top(),
                column_width_ - px(10), line.height()};
    }
    /// The first of these that fits, or else the last.
    void write_one_of(const QRectF& line, const QStringList& texts, const TextStyle& style) const {
        const auto fitting = std::ranges::find_if(
            texts, [&](const QString& text) { return painter_.width_of(text, style) <= line.width(); });
        const QString text = fitting == texts.end() ? texts.back() : *fitting;
        TextStyle smaller = style;
        while (smaller.size > 9 && painter_.width_of(text, smaller) > line.width()) {
            smaller.size -= 0.5;
        }
        painter_.text(line, text, smaller);
    }

    void paint_gpu(QRectF cell, std::size_t place) const {
        const SummaryGpu& gpu = summary_->gpus[place];
        painter_.box(cut_top(cell, px(4)), theme_->nth_colour(place), {}, 2);
        cut_top(cell, px(3));
        write_one_of(cut_top(cell, px(20)), {translated(gpu.name)}, {theme_->text, 14, QFont::Bold});
        const QString chip = translated(gpu.chip);
        write_one_of(cut_top(cell, px(15)), {chip, chip.section(" · ", 1)}, painter_.note(11));
        write_one_of(cut_top(cell, px(15)), {translated(gpu.memory_and_power())},
                     {theme_->text, 11, QFont::Medium});
    }

    /// Returns the part of the line that its text takes.
    [[nodiscard]] QRectF paint_title(const QRectF& line, double height, const Message& title,
                                     const Message& detail) const {
        painter_.line(line.topLeft(), line.topRight(), theme_->grid);
        const QRectF used(line.left(), line.center().y() - px(height) / 2, line.width(), px(height));
        QRectF words(used.left() + px(2), line.center().y() - px(16), px(title_width - 8), px(32));
        write_one_of(cut_top(words, px(18)), {translated(title)}, {theme_->text, 13, QFont::Bold});
        write_one_of(words, {translated(detail)}, painter_.note(10.5));
        return used;
    }

    void paint_row(const QRectF& line, std::size_t index) {
        const SummaryRow& row = summary_->rows[index];
        const QRectF used = paint_title(line, std::min(50.0, line.height() / theme_->scale - 4), row.title,
                                        dotted({row.unit, row.detail}));
        for (std::size_t gpu = 0; gpu < row.bars.size(); ++gpu) {
            const SummaryBar& bar = row.bars[gpu];
            const std::size_t over = baseline_.value_or(gpu);
            if (cell_in(line, gpu).intersects(view_)) {
                paint_value(cell_in(used, gpu), row, gpu);
            }
            spots_.push_back({cell_in(line, gpu),
                              lines({summary_->gpus[gpu].name, row.title,
                                     listed({bar.value ? spaced({bar.text(), row.unit}) : Message(),
                                             bar.note(), bar.instruction}),
                                     row.explanation(gpu, over), bar.limit}),
                              static_cast<int>(index), static_cast<int>(gpu)});
        }
    }

    void paint_value(QRectF cell, const SummaryRow& row, std::size_t gpu) const {
        const SummaryBar& bar = row.bars[gpu];
        if (!bar.value) {
            return painter_.text(cell, translated(bar.why_blank), painter_.note(11));
        }
        const std::size_t over = baseline_.value_or(gpu);
        const std::optional<double> ratio = row.ratio(gpu, over);
        QRectF line = cut_top(cell, px(19));
        painter_.run(line, ratio ? translated(ratio_text(*ratio)) : QString(),
                     {theme_->text, 13, QFont::DemiBold}, Qt::AlignRight);
        painter_.run(line, translated(bar.text()), {theme_->text, 15, QFont::Bold});
        // The bar itself shows that a value is published. The asterisk stands for remarks that only the
        // tooltip has room for.
        const QString brief = translated(bar.origin_word()) + (bar.remarks.empty() ? "" : "*");
        write_one_of(
            line.translated(0, px(1.5)),
            {translated(bar.note()),
             bar.origin == Origin::published && !bar.remarks.empty() ? translated(listed(bar.remarks))
                                                                     : brief,
             brief},
            {bar.origin == Origin::theory || !bar.is_trusted ? theme_->warning : theme_->muted, 10});
        QStringList factors;
        for (const double factor : row.factors(gpu, over)) {
            factors << translated(Number{factor, 2});
        }
        write_one_of(cut_bottom(cell, px(14)), {translated(row.explanation(gpu, over)), factors.join(" × ")},
                     painter_.note(10));
        Bar{theme_->nth_colour(gpu), fill_for(bar.origin)}.paint_along(
            painter_, cell.adjusted(0, px(1), 0, -px(1)), *bar.value / row.highest());
    }

    void paint_ai_tops(const QRectF& line) {
        const QRectF used =
            paint_title(line, 32, Message::tr("“AI TOPS”"), Message::tr("counted as advertised"));
        for (std::size_t gpu = 0; gpu < summary_->gpus.size(); ++gpu) {
            if (const std::optional<AiTops>& tops = summary_->gpus[gpu].ai_tops) {
                QRectF cell = cell_in(used, gpu);
                const QString whole = translated(tops->decoded);
                if (painter_.height_of(whole, painter_.note(10.5), cell.width()) <= cell.height()) {
                    painter_.paragraph(cell, whole, painter_.note(10.5), Qt::AlignLeft | Qt::AlignVCenter);
                } else {
                    painter_.run(cell, translated(Number{tops->tera_ops}), {theme_->muted, 15, QFont::Bold});
                    write_one_of(cell, {translated(tops->type)}, painter_.note(10));
                }
                spots_.push_back({cell_in(line, gpu), tops->decoded, static_cast<int>(summary_->rows.size()),
                                  static_cast<int>(gpu)});
            }
        }
    }

    Painter painter_;
    const Theme* theme_;
    QRectF view_;
    const Summary* summary_;
    std::optional<std::size_t> baseline_;
    double column_width_;
    std::vector<Spot> spots_;
};

}  // namespace

Picture summary_picture(Summary summary, std::optional<std::size_t> baseline, bool with_headline) {
    const auto kept = std::make_shared<const Summary>(std::move(summary));
    using Sizes = SummaryPainter;
    const QSize least(Sizes::title_width + Sizes::least_column * static_cast<int>(kept->gpus.size()),
                      (with_headline ? Sizes::headline_height : 0) + Sizes::heading_height +
                          Sizes::least_row * static_cast<int>(kept->rows.size()) +
                          (Sizes::has_ai_tops(*kept) ? Sizes::ai_tops_height : 0));
    return {.least_size =
                [least](int width, const Theme& theme) {
                    return (least * theme.scale).expandedTo({width, 0});
                },
            .paint =
                [kept, baseline, with_headline](const Canvas& canvas) {
                    return SummaryPainter(canvas, *kept, baseline).paint(canvas.box, with_headline);
                }};
}

}  // namespace warpscope::gui
