// Small pieces that every page is built from. Their roles are styled in style/widgets.qss.
#pragma once

#include <QCheckBox>
#include <QFrame>
#include <QLabel>

#include "app/gui/style/theme.hpp"

class QPushButton;
class QStyleOption;
class QTableView;

namespace warpscope::gui {

/// Between cards, and around them.
inline constexpr int gutter = 12;

QFrame* make_card();
/// Never reads its text as markup.
QLabel* make_label(const char* role, const QString& text = {});
QPushButton* make_button(const char* name, const QString& text, const char* role = "");
/// Read-only, selected by row.
QTableView* make_table(const char* name, const QString& accessible_name);

/// One line, cut short with an ellipsis where `box` is too narrow.
void draw_line(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);
/// The background of a card, for widgets that paint themselves.
void draw_card(QPainter& painter, const QRect& box, const QColor& fill, const QColor& edge);
/// The background of a table's cell, for delegates that paint it themselves.
void draw_cell_ground(QPainter& painter, const QStyleOption& cell);
/// A disc with a tick, a dash or the like, so that a tone is not told by colour alone.
void draw_tone_mark(QPainter& painter, const QRectF& box, Tone tone);

/// One line of plain text that gives way to its neighbours, with the whole of it in a tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role);
    void show_text(const QString& text);
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A few words on a tinted ground.
class Pill : public QLabel {
public:
    Pill();
    void show_text(const QString& text, Tone tone);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::neutral;
};

class Switch : public QCheckBox {
public:
    using QCheckBox::QCheckBox;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] bool hitButton(const QPoint& position) const override { return rect().contains(position); }
};

/// A message in the flow of the page. Hidden while it has none.
class Banner : public QWidget {
public:
    enum class Closable { no, yes };
    Banner(const char* name, Closable closable);
    void show_text(const QString& text, Tone tone);
    [[nodiscard]] QString text() const { return label_->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* label_;
    Tone tone_ = Tone::neutral;
};

}  // namespace warpscope::gui
