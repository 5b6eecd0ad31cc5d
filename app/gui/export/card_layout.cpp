#include "app/gui/export/card_layout.hpp"

#include <QDateTime>
#include <QPainter>
#include <QPicture>
#include <QSvgRenderer>
#include <QTextLayout>

#include "app/gui/export/axis_lock.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

constexpr int card_margin = 40;
/// A name from a file can be megabytes long.
constexpr int longest_card_text = 700;

struct Lettering {
    double size = 13;
    QFont::Weight weight = QFont::Normal;
    QColor colour;
};

/// A table or a diagram has no axis to lock, and must not claim one.
AxisLock locks_in_effect(const Card& card, const AxisLock& axes, const Theme& look) {
    if (axes == AxisLock{} || !card.paint_body) {
        return {};
    }
    const auto drawing = [&](const AxisLock& lock) {
        QPicture picture;
        QPainter painter(&picture);
        card.paint_body({&painter, {0, 0, card_body_width, card.body_height}, look, lock});
        painter.end();
        return std::string(picture.data(), picture.size());
    };
    const std::string locked = drawing(axes);
    return {axes.x && drawing({.y = axes.y}) != locked ? axes.x : std::nullopt,
            axes.y && drawing({.x = axes.x}) != locked ? axes.y : std::nullopt};
}

/// Goes down the card once. With no painter it only measures.
class CardPass {
public:
    CardPass(QPainter* painter, const Card& card, const AxisLock& axes) : painter_(painter), look_(theme()) {
        look_.scale = 1;
        heading(card);
        figures(card.figures);
        if (card.paint_body) {
            body(card, axes);
        }
        notes(card.notes);
        facts(card.facts, locks_in_effect(card, axes, look_));
        sources(card.sources);
        y_ += 22;
    }
    [[nodiscard]] int height() const { return y_; }

private:
    [[nodiscard]] QFont font_of(const Lettering& lettering) const {
        QFont font = look_.font(lettering.size, lettering.weight);
        // Hinted widths would not hold at 2x, nor in a vector format.
        font.setHintingPreference(QFont::PreferNoHinting);
        return font;
    }

    [[nodiscard]] int width_of(const QString& text, const Lettering& lettering) const {
        return QFontMetrics(font_of(lettering)).horizontalAdvance(text.left(longest_card_text));
    }

    /// Wraps `text` to `width`, and returns the y below it.
    int write(QPoint at, int width, const QString& text, const Lettering& lettering) const {
        QString plain = qt(printable(text.left(longest_card_text).toStdString())).simplified();
        plain += text.size() > longest_card_text ? "…" : "";
        const QFont font = font_of(lettering);
        QTextLayout layout(plain, font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid() && !plain.isEmpty();
             line = layout.createLine()) {
            line.setLineWidth(width);
            if (painter_ != nullptr) {
                painter_->setFont(font);
                painter_->setPen(lettering.colour);
                painter_->drawText(at.x(), at.y() + qRound(lettering.size),
                                   plain.mid(line.textStart(), line.textLength()));
            }
            at.ry() += qRound(lettering.size * 1.38);
        }
        layout.endLayout();
        return at.y();
    }

    [[nodiscard]] Lettering shrunk_to_fit(Lettering lettering, const QString& text, int width,
                                          double smallest) const {
        while (lettering.size > smallest && width_of(text, lettering) > width - 1) {
            --lettering.size;
        }
        return lettering;
    }

    void fill(const QRect& box, const QColor& colour) const {
        if (painter_ != nullptr) {
            painter_->fillRect(box, colour);
        }
    }

    void rule() {
        fill({card_margin, y_ + 10, card_body_width, 1}, look_.border);
        y_ += 24;
    }

    void heading(const Card& card) {
        constexpr int brand_width = 124;
        constexpr int width = card_body_width - brand_width - 24;
        constexpr int brand_left = card_margin + card_body_width - brand_width;
        if (painter_ != nullptr) {
            QSvgRenderer(QStringLiteral(":/icons/warpscope.svg"))
                .render(painter_, QRect(brand_left, y_ + 4, 26, 26));
        }
        write({brand_left + 33, y_ + 6}, brand_width, "WarpScope", {16, QFont::Bold, look_.text});
        // Each line keeps its height when it shrinks, so that the bodies of two images line up.
        const auto line = [&](const QString& text, const Lettering& lettering, double smallest, int height) {
            y_ = std::max(y_ + height, write({card_margin, y_}, width, text,
                                             shrunk_to_fit(lettering, text, width, smallest)));
        };
        line(card.title, {27, QFont::Bold, look_.text}, 18, 39);
        line(card.subtitle, {16, QFont::Normal, look_.muted}, 13, card.subtitle.isEmpty() ? 0 : 23);
        y_ += 16;
    }

    void figures(const std::vector<CardFigure>& all) {
        if (all.empty()) {
            return;
        }
        constexpr int padding = 14;
        const int step = (card_body_width + gutter) / static_cast<int>(all.size());
        const int width = step - gutter - 2 * padding;
        const auto tile = [&](int left, const CardFigure& figure) {
            const QColor colour = figure.tone == Tone::neutral ? look_.text : look_.colour(figure.tone);
            int y = write({left, y_ + 11}, width, figure.name, {12, QFont::DemiBold, look_.muted});
            y = std::max(y + 40, write({left, y}, width, figure.value,
                                       shrunk_to_fit({29, QFont::Bold, colour}, figure.value, width, 14)));
            for (const QString& line : figure.detail.split('\n')) {
                y = write({left, y}, width, line, {12, QFont::Normal, look_.muted});
            }
            return y;
        };
        // Room for two lines of detail whether or not they are used.
        int bottom = y_ + 102;
        QPainter* const painter = std::exchange(painter_, nullptr);
        for (const CardFigure& figure : all) {
            bottom = std::max(bottom, tile(0, figure));
        }
        painter_ = painter;
        for (int left = card_margin; const CardFigure& figure : all) {
            if (painter_ != nullptr) {
                draw_card(*painter_, {left, y_, step - gutter, bottom + 10 - y_}, look_.window, look_.window);
            }
            tile(left + padding, figure);
            left += step;
        }
        y_ = bottom + 26;
    }

    void body(const Card& card, const AxisLock& axes) {
        if (painter_ != nullptr) {
            painter_->save();
            painter_->setBrush(Qt::NoBrush);
            card.paint_body({painter_, {card_margin, y_, card_body_width, card.body_height}, look_, axes});
            painter_->restore();
        }
        y_ += card.body_height + 10;
    }

    void notes(const std::vector<CardNote>& all) {
        for (const CardNote& note : all) {
            if (!note.text.isEmpty()) {
                const bool urgent = note.tone == Tone::warning || note.tone == Tone::bad;
                const int bottom = write({card_margin + 13, y_}, card_body_width - 13, note.text,
                                         {14, QFont::Normal, urgent ? look_.colour(note.tone) : look_.text});
                fill({card_margin, y_ + 1, 3, bottom - y_ - 2}, look_.colour(note.tone));
                y_ = bottom + 7;
            }
        }
    }

    void facts(std::vector<CardFact> all, const AxisLock& axes) {
        all.push_back(
            {Text::tr("Locked axes"), dotted({axes.x ? "x " + axis_range_text(axes.x, QLocale()) : "",
                                              axes.y ? "y " + axis_range_text(axes.y, QLocale()) : ""})});
        std::erase_if(all, [](const CardFact& fact) { return fact.value.isEmpty(); });
        if (all.empty()) {
            return;
        }
        rule();
        constexpr int columns = 4;
        constexpr int step = card_body_width / columns;
        const Lettering value{13, QFont::Normal, look_.text};
        int column = 0;
        int bottom = y_;
        for (const CardFact& fact : all) {
            // A value takes as many columns as keep it to about two lines.
            const int span = std::clamp(width_of(fact.value, value) / (2 * step - 80) + 1, 1, columns);
            if (column + span > columns) {
                column = 0;
                y_ = bottom + 9;
            }
            const int left = card_margin + column * step;
            const int width = span * step - 18;
            const int below_name = write({left, y_}, width, fact.name, {11, QFont::DemiBold, look_.muted});
            bottom = std::max(bottom, write({left, below_name + 1}, width, fact.value, value));
            column += span;
        }
        y_ = bottom;
    }

    void sources(const std::vector<CardSource>& all) {
        rule();
        constexpr int name_left = 92;
        constexpr int details_left = 372;
        for (const CardSource& source : all) {
            const QString name = qt(source.results.device.name);
            const Lettering bold{12, QFont::DemiBold, look_.text};
            write({card_margin, y_}, name_left - 6, source_origin(source),
                  {bold.size, bold.weight, look_.colour(origin_tone(source.origin))});
            const int below_name =
                write({card_margin + name_left, y_}, card_body_width - name_left, name, bold);
            const bool beside = width_of(name, bold) < details_left - name_left - 16;
            const int left = beside ? details_left : name_left;
            y_ = 5 + write({card_margin + left, beside ? y_ : below_name}, card_body_width - left,
                           source_details(source), {12, QFont::Normal, look_.muted});
        }
        y_ = write({card_margin, y_}, card_body_width,
                   Text::tr("Drawn by WarpScope %1 on %2")
                       .arg(WARPSCOPE_VERSION, QDate::currentDate().toString(Qt::ISODate)),
                   {11, QFont::Normal, look_.muted});
    }

    QPainter* painter_;
    Theme look_;
    int y_ = 30;
};

}  // namespace

QSize card_size(const Card& card, const AxisLock& axes) {
    return {card_body_width + 2 * card_margin, CardPass(nullptr, card, axes).height()};
}

void paint_card(QPainter& painter, const Card& card, const AxisLock& axes) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(QRect(QPoint(), card_size(card, axes)), theme().card);
    const CardPass pass(&painter, card, axes);
}

QString source_origin(const CardSource& source) {
    return std::array{Text::tr("Live"), Text::tr("Recorded"), Text::tr("Theory only")}.at(
        static_cast<int>(source.origin));
}

QString source_details(const CardSource& source) {
    const ResultSet& set = source.results;
    const auto if_given = [](const QString& pattern, const std::string& text) {
        return text.empty() ? QString() : pattern.arg(qt(text));
    };
    const QDateTime time = QDateTime::fromString(qt(set.created), Qt::ISODate);
    return dotted({Text::tr("compute capability %1").arg(qt(set.device.cc.text())),
                   set.device.sms > 0 ? Text::tr("%1 SMs").arg(number(set.device.sms)) : QString(),
                   if_given(Text::tr("driver %1"), set.device.driver), if_given("CUDA %1", set.device.cuda),
                   if_given("WarpScope %1", set.app_version),
                   time.toUTC().toString("yyyy-MM-dd HH:mm 'UTC'")});
}

}  // namespace warpscope::gui
