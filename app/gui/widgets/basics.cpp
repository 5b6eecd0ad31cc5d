#include "app/gui/widgets/basics.hpp"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>
#include <QTableView>

#include "app/gui/text/text.hpp"

namespace warpscope::gui {

QFrame* make_card() {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    return card;
}

QLabel* make_label(const char* role, const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setText(text);
    return label;
}

QPushButton* make_button(const char* name, const QString& text, const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QTableView* make_table(const char* name, const QString& accessible_name) {
    auto* table = new QTableView;
    table->setObjectName(name);
    table->setProperty("role", "table");
    table->setAccessibleName(accessible_name);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setHighlightSections(false);
    return table;
}

void draw_line(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
}

void draw_card(QPainter& painter, const QRect& box, const QColor& fill, const QColor& edge) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 9.5, 9.5);
}

void draw_cell_ground(QPainter& painter, const QStyleOption& cell) {
    const Theme& look = theme();
    painter.fillRect(cell.rect,
                     cell.state.testFlag(QStyle::State_Selected) ? look.tint(look.accent) : look.card);
    painter.fillRect(QRect(cell.rect.bottomLeft(), cell.rect.bottomRight()), look.grid);
}

void draw_tone_mark(QPainter& painter, const QRectF& box, Tone tone) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(box.height() / 20, box.height() / 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tone == Tone::neutral ? theme().disabled : theme().colour(tone));
    painter.drawEllipse(QPointF(), 10, 10);
    painter.setPen(QPen(theme().card, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (tone) {
        case Tone::good:
            painter.drawPolyline(QPolygonF({{-4.5, 0.3}, {-1.4, 3.5}, {4.5, -3.3}}));
            break;
        case Tone::bad:
            painter.drawLines(QList<QLineF>{{-3.6, -3.6, 3.6, 3.6}, {-3.6, 3.6, 3.6, -3.6}});
            break;
        case Tone::warning:
            painter.drawLines(QList<QLineF>{{0, -5, 0, 1}, {0, 4.9, 0, 5}});
            break;
        case Tone::accent:
            painter.drawLines(QList<QLineF>{{0, 5, 0, -1}, {0, -4.9, 0, -5}});
            break;
        case Tone::neutral:
            painter.drawLine(QLineF(-4, 0, 4, 0));
            break;
    }
    painter.restore();
}

ElidedLabel::ElidedLabel(const char* role) {
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
}

void ElidedLabel::show_text(const QString& text) {
    setText(text.simplified());
    setToolTip(plain_tooltip(text));
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    draw_line(painter, contentsRect(), text(), font(), palette().windowText().color(),
              alignment() & Qt::AlignHorizontal_Mask);
}

Pill::Pill() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Pill::show_text(const QString& text, Tone tone) {
    tone_ = tone;
    setText(text);
    update();
}

QSize Pill::sizeHint() const {
    return {QFontMetrics(theme().font(12, QFont::DemiBold)).horizontalAdvance(text()) + theme().px(20),
            theme().px(22)};
}

void Pill::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor colour = theme().colour(tone_);
    draw_card(painter, rect(), theme().tint(colour), theme().tint(colour));
    draw_line(painter, rect(), text(), theme().font(12, QFont::DemiBold), colour, Qt::AlignHCenter);
}

QSize Switch::sizeHint() const {
    return {fontMetrics().horizontalAdvance(text()) + theme().px(42), theme().px(24)};
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
    const Theme& look = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = look.px(8);
    const QRectF track(2, height() / 2.0 - radius, look.px(28), 2 * radius);
    painter.setPen(hasFocus() ? QPen(look.text, 1.5) : QPen(Qt::NoPen));
    const QColor on = isChecked() ? look.accent : look.disabled;
    painter.setBrush(isEnabled() ? on : look.border);
    painter.drawRoundedRect(track, radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.card);
    const double knob = isChecked() ? track.right() - radius : track.left() + radius;
    painter.drawEllipse(QPointF(knob, track.center().y()), radius - 2, radius - 2);
    draw_line(painter, rect().adjusted(look.px(38), 0, 0, 0), text(), font(),
              isEnabled() ? look.text : look.disabled);
}

Banner::Banner(const char* name, Closable closable) : label_(make_label("")) {
    setObjectName(name);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(38, 6, 8, 6);
    row->addWidget(label_, 1);
    row->addStrut(22);
    if (closable == Closable::yes) {
        QPushButton* dismiss = make_button("dismiss", Text::tr("Dismiss"), "quiet");
        connect(dismiss, &QPushButton::clicked, this, [this] { show_text({}, tone_); });
        row->addWidget(dismiss);
    }
    hide();
}

void Banner::show_text(const QString& text, Tone tone) {
    // A file can make a message of any length.
    constexpr qsizetype longest = 600;
    tone_ = tone;
    label_->setText(text.size() > longest ? text.left(longest) + u'…' : text);
    setAccessibleName(label_->text());
    setVisible(!text.isEmpty());
    update();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor colour = theme().colour(tone_);
    draw_card(painter, rect(), theme().tint(colour, 0.09F), theme().tint(colour, 0.28F));
    draw_tone_mark(painter, QRectF(13, height() / 2.0 - 8, 16, 16), tone_);
}

}  // namespace warpscope::gui
