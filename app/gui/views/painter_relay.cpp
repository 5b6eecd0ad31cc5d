#include "app/gui/views/painter_relay.hpp"

#include <QImage>

namespace warpscope::gui {

int PainterRelay::metric(PaintDeviceMetric asked) const {
    switch (asked) {
        case PdmWidth:
            return size_.width();
        case PdmHeight:
            return size_.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return QImage(1, 1, QImage::Format_RGB32).logicalDpiX();
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        case PdmDepth:
            return 32;
        default:
            return 1;
    }
}

bool PainterRelay::begin(QPaintDevice* /*device*/) {
    origin_ = target_->transform();
    target_->save();
    return true;
}

bool PainterRelay::end() {
    target_->restore();
    return true;
}

void PainterRelay::updateState(const QPaintEngineState& changed) {
    const QPainter& own = *painter();
    if (changed.state().testAnyFlags(DirtyClipRegion | DirtyClipPath | DirtyClipEnabled)) {
        // This keeps the target's own clip.
        target_->restore();
        target_->save();
        if (own.hasClipping()) {
            target_->setClipRect(own.transform().mapRect(own.clipBoundingRect()), Qt::IntersectClip);
        }
    }
    target_->setTransform(own.transform() * origin_);
    target_->setRenderHint(QPainter::Antialiasing, own.testRenderHint(QPainter::Antialiasing));
    target_->setOpacity(own.opacity());
    target_->setPen(changed.pen());
    target_->setBrush(changed.brush());
}

void PainterRelay::drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) {
    mode == PolylineMode ? target_->drawPolyline(points, count) : target_->drawPolygon(points, count);
}

void PainterRelay::drawTextItem(const QPointF& at, const QTextItem& item) {
    target_->setFont(item.font());
    target_->drawText(at, item.text());
}

}  // namespace warpscope::gui
