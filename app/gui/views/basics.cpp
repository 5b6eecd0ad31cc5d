#include "app/gui/views/basics.hpp"

#include <QDialog>
#include <QHBoxLayout>
#include <QPlainTextEdit>

#include "app/gui/style/theme.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

QBoxLayout* make_box(QBoxLayout::Direction direction, std::initializer_list<Stretched> parts, int spacing,
                     QMargins margins) {
    auto* box = new QBoxLayout(direction);
    box->setSpacing(spacing);
    box->setContentsMargins(margins);
    for (const Stretched& part : parts) {
        part.widget != nullptr   ? box->addWidget(part.widget, part.stretch)
        : part.layout != nullptr ? box->addLayout(part.layout, part.stretch)
                                 : box->addStretch(part.stretch);
    }
    return box;
}

}  // namespace

QBoxLayout* make_row(std::initializer_list<Stretched> parts, int spacing, QMargins margins) {
    return make_box(QBoxLayout::LeftToRight, parts, spacing, margins);
}

QBoxLayout* make_column(std::initializer_list<Stretched> parts, int spacing, QMargins margins) {
    return make_box(QBoxLayout::TopToBottom, parts, spacing, margins);
}

QFrame* make_card(QLayout* contents) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setLayout(contents);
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

QTabBar* make_tabs(const char* name, const QStringList& titles) {
    auto* tabs = new QTabBar;
    tabs->setObjectName(name);
    tabs->setAccessibleName(Text::tr("View"));
    tabs->setUsesScrollButtons(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    for (const QString& title : titles) {
        tabs->addTab(title);
    }
    return tabs;
}

QLabel* make_buddy(const QString& text, QWidget* field) {
    QLabel* label = make_label("label", text);
    label->setBuddy(field);
    return label;
}

QScrollArea* make_scrolling(QLayout* contents) {
    auto* sheet = new QWidget;
    sheet->setProperty("role", "sheet");
    sheet->setLayout(contents);
    auto* scroll = new QScrollArea;
    scroll->setWidget(sheet);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroll;
}

void draw_line(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    const QFontMetricsF metrics(font, painter.device());
    const QString line =
        metrics.elidedText(QString(text).replace('\n', ' '), Qt::ElideRight, box.width() + 1);
    const double spare = box.width() - metrics.horizontalAdvance(line);
    // On the font's own baseline. Centred in the box, a line would sink wherever a taller Chinese font joins
    // in.
    painter.drawText(QPointF(box.left() + (alignment.testFlag(Qt::AlignRight)     ? spare
                                           : alignment.testFlag(Qt::AlignHCenter) ? spare / 2
                                                                                  : 0),
                             box.center().y() + (metrics.ascent() - metrics.descent()) / 2),
                     line);
}

void draw_card(QPainter& painter, const QRect& box, const QColor& fill, const QColor& edge) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 9.5, 9.5);
}

void draw_tone_mark(QPainter& painter, const QRectF& box, Tone tone) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(box.height() / 20, box.height() / 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tone == Tone::neutral ? current_theme().disabled : current_theme().colour(tone));
    painter.drawEllipse(QPointF(), 10, 10);
    painter.setPen(QPen(current_theme().card, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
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
    return {QFontMetrics(current_theme().font(12, QFont::DemiBold)).horizontalAdvance(text()) +
                current_theme().px(20),
            current_theme().px(22)};
}

void Pill::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor colour = current_theme().colour(tone_);
    draw_card(painter, rect(), current_theme().tint(colour), current_theme().tint(colour));
    draw_line(painter, rect(), text(), current_theme().font(12, QFont::DemiBold), colour, Qt::AlignHCenter);
}

Switch::Switch(const char* name, const QString& text, bool on) : QCheckBox(text) {
    setObjectName(name);
    setChecked(on);
    setFocusPolicy(Qt::TabFocus);
}

QSize Switch::sizeHint() const {
    return {fontMetrics().horizontalAdvance(text()) + current_theme().px(42), current_theme().px(24)};
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = current_theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = theme.px(8);
    const QRectF track(2, height() / 2.0 - radius, theme.px(28), 2 * radius);
    painter.setPen(hasFocus() ? QPen(theme.text, 1.5) : QPen(Qt::NoPen));
    const QColor on = isChecked() ? theme.accent : theme.disabled;
    painter.setBrush(isEnabled() ? on : theme.border);
    painter.drawRoundedRect(track, radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.card);
    const double knob = isChecked() ? track.right() - radius : track.left() + radius;
    painter.drawEllipse(QPointF(knob, track.center().y()), radius - 2, radius - 2);
    draw_line(painter, rect().adjusted(theme.px(38), 0, 0, 0), text(), font(),
              isEnabled() ? theme.text : theme.disabled);
}

SourceLine::SourceLine(const char* name) : origin_(new Pill), context_(new ElidedLabel("note")) {
    origin_->setObjectName(name);
    context_->setObjectName("context");
    setLayout(make_row({origin_, {context_, 1}}));
}

void SourceLine::show_source(const Source& source, const Message& context) {
    show_origin(source.origin_text(), origin_tone(source.origin), context);
}

void SourceLine::show_origin(const Message& origin, Tone tone, const Message& context) {
    origin_->show_text(translated(origin), tone);
    context_->show_text(translated(context));
}

void show_run_button(QPushButton& button, Origin origin, bool can_run, bool running) {
    const QString idle = origin == Origin::live       ? Text::tr("Run")
                         : origin == Origin::recorded ? Text::tr("Replay the recording")
                                                      : Text::tr("Estimated: nothing to run");
    button.setText(running ? Text::tr("Stop") : idle);
    button.setToolTip(running ? Text::tr("Esc") : Text::tr("Ctrl+R"));
    button.setEnabled(running || can_run);
}

Tone origin_tone(Origin origin) {
    return origin == Origin::live       ? Tone::good
           : origin == Origin::recorded ? Tone::accent
           : origin == Origin::theory   ? Tone::warning
                                        : Tone::neutral;
}

Banner::Banner(const char* name, Closable closable)
    : rest_(make_button("show_all", Text::tr("Show all"), "quiet")), label_(make_label("")) {
    setObjectName(name);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(38, 6, 8, 6);
    row->addWidget(label_, 1);
    row->addStrut(22);
    row->addWidget(rest_);
    connect(rest_, &QPushButton::clicked, this, [this] {
        auto* dialog = new QDialog(window());
        auto* all = new QPlainTextEdit(text_);
        all->setReadOnly(true);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setLayout(make_column({all}, 0, {gutter, gutter, gutter, gutter}));
        dialog->resize(window()->size() * 0.8);
        dialog->show();
    });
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
    constexpr qsizetype most_lines = 5;
    tone_ = tone;
    text_ = text;
    const QString start = text.left(longest).section('\n', 0, most_lines - 1);
    label_->setText(start == text ? text : start + u'…');
    rest_->setVisible(start != text);
    setAccessibleName(label_->text());
    setVisible(!text.isEmpty());
    update();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor colour = current_theme().colour(tone_);
    draw_card(painter, rect(), current_theme().tint(colour, 0.09F), current_theme().tint(colour, 0.28F));
    draw_tone_mark(painter, QRectF(13, height() / 2.0 - 8, 16, 16), tone_);
}

}  // namespace warpscope::gui
