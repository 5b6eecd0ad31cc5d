#include "app/gui/explore/proof_badge.hpp"

#include <QPainter>

#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {

ProofBadge::ProofBadge(const char* name) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void ProofBadge::show_proof(Proof proof) {
    proof_ = std::move(proof);
    setAccessibleName(Text::tr("%1: %2").arg(proof_.name, proof_.verdict));
    setAccessibleDescription(proof_.evidence);
    setToolTip(plain_tooltip(proof_.evidence));
    update();
}

void ProofBadge::set_brief(bool brief) {
    brief_ = brief;
    updateGeometry();
}

void ProofBadge::paintEvent(QPaintEvent* /*event*/) {
    const Theme& look = theme();
    QPainter painter(this);
    const QColor edge = proof_.tone == Tone::bad ? look.bad : look.border;
    draw_card(painter, rect(), look.card, hasFocus() || underMouse() ? look.accent : edge);
    draw_tone_mark(painter, QRectF(look.px(14), height() / 2.0 - look.px(11), look.px(22), look.px(22)),
                   proof_.tone);
    QRectF line(look.px(46), look.px(9), width() - look.px(56), look.px(18));
    if (!brief_) {
        draw_line(painter, line.translated(0, look.px(18)), proof_.evidence, look.font(12), look.muted);
    }
    draw_line(painter, line, proof_.name, look.font(13, QFont::DemiBold), look.text);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(proof_.name) + look.px(7));
    draw_line(painter, line, proof_.verdict, look.font(13, QFont::DemiBold), look.colour(proof_.tone));
}

}  // namespace warpscope::gui
