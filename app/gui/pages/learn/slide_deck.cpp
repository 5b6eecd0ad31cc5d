#include <numeric>

#include "app/gui/export/formats.hpp"
#include "app/gui/pages/learn/course_places.hpp"
#include "app/gui/pages/learn/figure_picture.hpp"
#include "app/gui/pages/learn/handouts.hpp"
#include "app/gui/pages/learn/prose_pane.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

constexpr QSize slide_size(1280, 720);

class SlideWriter {
public:
    /// Without pages, each slide is drawn over the last.
    SlideWriter(QPainter& painter, QPagedPaintDevice* pages)
        : theme_(current_theme()), painter_(painter, theme_), pages_(pages) {
        theme_.scale = 1;
    }

    void opening(const Opening& shown) {
        const auto& [footer, title, lead, items] = shown;
        constexpr qsizetype most_in_a_column = 7;
        QRectF box = begin_slide(footer).adjusted(40, 50, -40, -20);
        painter_.box(cut_top(box, 26).adjusted(0, 0, 84 - box.width(), -20), theme_.accent);
        write(box, title, {theme_.text, 48, QFont::Bold}, 130, 26);
        write(box, lead, painter_.note(24), 40, 22);
        const qsizetype rows = items.size() > most_in_a_column ? (items.size() + 1) / 2 : items.size();
        for (qsizetype first = 0; first < items.size(); first += rows) {
            QRectF column = cut_left(box, first + rows < items.size() ? box.width() / 2 : box.width())
                                .adjusted(0, 0, -20, 0);
            const double pitch = column.height() / static_cast<double>(rows);
            for (const QString& item : items.mid(first, rows)) {
                write(column, item, {theme_.text, rows == items.size() ? 28.0 : 22.0}, 0.75 * pitch,
                      std::min(20.0, 0.25 * pitch));
            }
        }
    }

    void question(const QString& footer, const WorkedQuestion& worked) {
        QRectF box = begin_slide(footer).adjusted(40, 30, -40, -10);
        write(box, worked.text, {theme_.text, 36, QFont::DemiBold}, 150, 20);
        write(box, worked.background.join(' '), painter_.note(22), 150, 30);
        const int rows = static_cast<int>(worked.choices.size() + 1) / 2;
        const QSizeF pitch(box.width() / 2 + 8, std::min(112.0, box.height() / rows));
        for (int index = 0; index < worked.choices.size(); ++index) {
            const auto [row, column] = std::div(index, 2);
            QRectF card(box.topLeft() + QPointF(column * pitch.width(), row * pitch.height()),
                        pitch - QSizeF(16, 16));
            painter_.box(card, theme_.window, theme_.border, 12);
            painter_.text(cut_left(card, 70), number(index + 1), {theme_.accent, 26, QFont::Bold},
                          Qt::AlignHCenter);
            centre(card.adjusted(0, 4, -14, -4), worked.choices[index], {theme_.text, 25, QFont::Medium});
        }
    }

    void answer(const QString& footer, const WorkedQuestion& worked, const LessonFigure& figure) {
        constexpr double answer_width = 290;
        constexpr double padding = 14;
        QRectF box = begin_slide(footer);
        write(box, worked.text, {theme_.text, 24, QFont::DemiBold}, 64, 6);
        const TextStyle prose{theme_.text, 19};
        const QString explanation = worked.explanation.join(' ');
        const double needed =
            painter_.height_of(explanation, prose, box.width() - answer_width - 3 * padding);
        QRectF pane = cut_bottom(box, std::clamp(needed, 62.0, 150.0) + 2 * padding);
        painter_.box(pane, theme_.tint(theme_.accent), {}, 12);
        pane.adjust(padding + 4, padding - 2, -padding, 2 - padding);
        centre(cut_left(pane, answer_width - 4).adjusted(0, 0, -padding, 0), worked.answer,
               {theme_.accent, 23, QFont::Bold});
        centre(pane, explanation, prose);
        draw(box.adjusted(0, 0, 0, -10), figure);
    }

    /// An idea, a recap, or an exercise before or with its solution.
    void prose(const QString& footer, const WorkedQuestion& worked, const LessonFigure& figure,
               bool is_solved) {
        QRectF box = begin_slide(footer);
        const bool is_exercise = worked.kind == SlideKind::exercise;
        write(box, worked.text, {theme_.text, is_exercise ? 27.0 : 34.0, QFont::DemiBold},
              is_exercise ? 110 : 84, 14);
        std::vector<Paragraph> paragraphs = paragraphs_of(worked.kind, worked.background, worked.tries);
        if (is_solved) {
            add_solution(paragraphs, worked.explanation, worked.answer);
        }
        if (!worked.has_figure) {
            set(box.adjusted(60, 0, -60, 0), paragraphs, 30);
            return;
        }
        const bool is_wide = std::holds_alternative<CodeExcerpt>(figure.body) ||
                             std::holds_alternative<KeptAnimation>(figure.body);
        set(is_wide ? cut_top(box, (is_solved ? 0.38 : 0.24) * box.height())
                    : cut_left(box, 0.3 * box.width()).adjusted(0, 0, -24, 0),
            paragraphs, 24);
        draw(box, figure);
    }

    /// The pages of one step. Of an animation they are its key frames, or only the first.
    void step(const QString& lesson, const WorkedQuestion& worked, LessonStage stage) {
        const QString footer = worked.place.isEmpty() ? lesson : lesson + " · " + worked.place;
        if (worked.kind == SlideKind::question && stage == LessonStage::asked) {
            return question(footer, worked);
        }
        std::vector<LessonFigure> frames =
            still_frames(stage == LessonStage::asked ? worked.plain : worked.highlighted);
        frames.resize(pages_ == nullptr || stage == LessonStage::asked ? 1 : frames.size());
        for (const LessonFigure& frame : frames) {
            worked.kind == SlideKind::question
                ? answer(footer, worked, frame)
                : prose(footer, worked, frame, stage == LessonStage::explained);
        }
    }

private:
    void draw(const QRectF& box, const LessonFigure& figure) const {
        Theme large = theme_;
        large.scale = 1.3;
        paint_figure({painter_.qt_painter(), large}, box, figure);
    }

    /// In the largest type, up to `size`, at which they all fit.
    void set(QRectF box, const std::vector<Paragraph>& paragraphs, double size) const {
        using enum Paragraph::Role;
        const auto style_of = [&](const Paragraph& one) {
            return one.role == result ? TextStyle{theme_.accent, size, QFont::DemiBold}
                                      : TextStyle{theme_.text, size};
        };
        const auto margins_of = [&](const Paragraph& one) {
            const double pad = one.role == action ? size / 2 : 0;
            return QMarginsF(one.role == point ? 1.25 * size : pad, pad, pad, pad + 0.6 * size);
        };
        const auto height_of = [&](const Paragraph& one) {
            return painter_.height_of(one.text, style_of(one), (box - margins_of(one)).width()) +
                   margins_of(one).top() + margins_of(one).bottom();
        };
        const auto whole_height = [&] {
            return std::transform_reduce(paragraphs.begin(), paragraphs.end(), 0.0, std::plus(), height_of);
        };
        while (size > 6 && whole_height() > box.height()) {
            --size;
        }
        cut_top(box, 0.35 * (box.height() - whole_height()));
        for (const Paragraph& one : paragraphs) {
            const QRectF own = cut_top(box, height_of(one));
            if (one.role == action) {
                painter_.box(own.adjusted(0, 0, 0, -0.6 * size), theme_.tint(theme_.accent), {}, 8);
            } else if (one.role == point) {
                painter_.box({own.left() + size / 4, own.top() + 0.42 * size, 0.4 * size, 0.4 * size},
                             theme_.accent);
            }
            painter_.paragraph((own - margins_of(one)).adjusted(0, 0, 0, size / 2), one.text, style_of(one),
                               Qt::AlignLeft);
        }
    }

    /// Returns the room inside the margins.
    QRectF begin_slide(const QString& footer) {
        if (slides_++ > 0 && pages_ != nullptr) {
            pages_->newPage();
        }
        QRectF box({}, slide_size);
        painter_.qt_painter().fillRect(box, theme_.card);
        box.adjust(48, 30, -48, -10);
        QRectF foot = cut_bottom(box, 34).adjusted(0, 8, 0, 0);
        painter_.run(foot, pages_ == nullptr ? QString() : "WarpScope · " + number(slides_),
                     painter_.note(14), Qt::AlignRight);
        painter_.text(foot, footer, painter_.note(14));
        return box;
    }

    /// Takes its room off the top of `box`, and shrinks to stay within `most`.
    void write(QRectF& box, const QString& text, const TextStyle& wanted, double most, double gap) const {
        const TextStyle style = painter_.fitted(text, wanted, {box.width(), most});
        painter_.paragraph(
            cut_top(box, text.isEmpty() ? 0 : painter_.height_of(text, style, box.width()) + gap), text,
            style, Qt::AlignLeft);
    }

    void centre(const QRectF& box, const QString& text, const TextStyle& wanted) const {
        painter_.paragraph(box, text, painter_.fitted(text, wanted, box.size()),
                           Qt::AlignLeft | Qt::AlignVCenter);
    }

    Theme theme_;
    Painter painter_;
    QPagedPaintDevice* pages_;
    int slides_ = 0;
};

}  // namespace

std::string slide_deck(const Course& course, const std::vector<WorkedLesson>& lessons) {
    return pdf_document(course.title, slide_size, [&](QPainter& painter, QPagedPaintDevice& pages) {
        SlideWriter slides(painter, &pages);
        if (!course.key.isEmpty()) {
            slides.opening(opening_at(course, start_of_course));
        }
        for (int index = 0; const WorkedLesson& lesson : lessons) {
            slides.opening(opening_at(course, {index, 0, LessonStage::goals}));
            for (const WorkedQuestion& worked : lesson.questions) {
                const bool has_answer =
                    worked.kind == SlideKind::question || worked.kind == SlideKind::exercise;
                if (has_answer) {
                    slides.step(lesson.title, worked, LessonStage::asked);
                }
                slides.step(lesson.title, worked, has_answer ? LessonStage::explained : LessonStage::shown);
            }
            if (course.lessons.at(index).break_minutes > 0) {
                slides.opening(opening_at(course, {index, 0, LessonStage::pause}));
            }
            ++index;
        }
    });
}

Picture slide_picture(const Course& course, LessonPlace place, const std::optional<WorkedQuestion>& worked) {
    const auto paint = [opening = opening_at(course, place), place, worked](const Canvas& canvas) {
        const double scale =
            QSizeF(slide_size).scaled(canvas.box.size(), Qt::KeepAspectRatio).width() / slide_size.width();
        canvas.painter->save();
        canvas.painter->translate(canvas.box.topLeft());
        canvas.painter->scale(scale, scale);
        SlideWriter slides(*canvas.painter, nullptr);
        worked ? slides.step(opening.title, *worked, place.stage) : slides.opening(opening);
        Painter(*canvas.painter, canvas.theme)
            .box(QRectF({}, slide_size).adjusted(2, 2, -2, -2), {}, canvas.theme.border, 8, 3);
        canvas.painter->restore();
        return std::vector<Spot>();
    };
    return {[](int width, const Theme& /*theme*/) { return QSize(width, 0); }, paint};
}

}  // namespace warpscope::gui
