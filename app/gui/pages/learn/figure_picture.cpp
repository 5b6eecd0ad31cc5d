#include "app/gui/pages/learn/figure_picture.hpp"

#include "app/gui/pages/learn/code_picture.hpp"
#include "app/gui/pages/learn/fragment_picture.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/animation/animation_drawing.hpp"
#include "app/gui/views/bit_picture.hpp"
#include "app/gui/views/chart_view.hpp"
#include "app/gui/views/table_picture.hpp"
#include "app/gui/views/timeline/timeline_picture.hpp"

namespace warpscope::gui {
namespace {

Picture picture_of(const Chart& chart) {
    return chart_picture(chart, 0);
}

Picture picture_of(const Table& table) {
    return table_picture(table);
}

Picture picture_of(const BitRows& bits) {
    return bit_picture(bits);
}

Picture picture_of(const FragmentFigure& fragments) {
    return fragment_picture(fragments.map, focus_on(fragments.map, fragments.thread, fragments.result));
}

Picture picture_of(const CodeExcerpt& code) {
    return code_picture(code);
}

Picture picture_of(const KeptAnimation& kept) {
    if (!kept.animation) {
        return picture_of(Chart{.notice = kept.why_none});
    }
    return {[](int width, const Theme& /*theme*/) { return QSize(width, 0); },
            animation_picture(kept.animation, kept.moment).paint};
}

Picture picture_of(const TimelineFigure& timeline) {
    const std::optional<TimelineScene> scene = timeline.scene();
    // It fits itself to any height.
    return scene ? Picture{[](int width, const Theme& /*theme*/) { return QSize(width, 0); },
                           timeline_picture(*scene).paint}
                 : picture_of(Chart{.notice = timeline.simulated.why_none});
}

}  // namespace

Picture figure_picture(const LessonFigure& figure, int height) {
    const Picture whole = std::visit([](const auto& body) { return picture_of(body); }, figure.body);
    const auto paint = [whole](Canvas canvas) {
        constexpr double smallest_scale = 0.4;
        while (canvas.theme.scale > smallest_scale &&
               whole.least_size(canvas.box.width(), canvas.theme).height() > canvas.box.height()) {
            canvas.theme.scale *= 0.95;
        }
        return whole.paint(canvas);
    };
    return {[height](int width, const Theme& /*theme*/) { return QSize(width, height); }, paint,
            whole.locks_x, whole.locks_y};
}

void paint_figure(const Painter& painter, QRectF box, const LessonFigure& figure) {
    QRectF line = cut_top(box, painter.px(22));
    painter.run(line, translated(figure.origin), painter.strong());
    painter.text(line, translated(dotted({figure.basis, figure.subject})), painter.note());
    for (const auto& [text, colour] :
         {std::pair(figure.warning.text, painter.theme().colour(figure.warning.tone)),
          {figure.caption, painter.theme().text}}) {
        // A key frame is explained by its sentence alone.
        const TextStyle style{colour, std::holds_alternative<KeptAnimation>(figure.body) ? 14.0 : 12.0};
        painter.paragraph(cut_bottom(box, painter.height_of(translated(text), style, box.width())),
                          translated(text), style);
    }
    painter.qt_painter().save();
    painter.qt_painter().setBrush(Qt::NoBrush);
    figure_picture(figure).paint({&painter.qt_painter(), box.toRect(), painter.theme()});
    painter.qt_painter().restore();
}

}  // namespace warpscope::gui
