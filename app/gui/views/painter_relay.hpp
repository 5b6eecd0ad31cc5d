// A paint device that hands all that is drawn on it to another painter.
#pragma once

#include <QPaintEngine>
#include <QPainterPath>

namespace warpscope::gui {

/// A QPicture would do, but in playing back it sets the Chinese parts of a line lower than the Latin ones.
class PainterRelay : public QPaintDevice, private QPaintEngine {
public:
    PainterRelay(QPainter& target, QSize size) : QPaintEngine(AllFeatures), target_(&target), size_(size) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }

private:
    [[nodiscard]] int metric(PaintDeviceMetric asked) const override;
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* device) override;
    bool end() override;
    void updateState(const QPaintEngineState& changed) override;

    void drawPath(const QPainterPath& path) override { target_->drawPath(path); }
    void drawPixmap(const QRectF& to, const QPixmap& pixmap, const QRectF& from) override {
        target_->drawPixmap(to, pixmap, from);
    }
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override;
    void drawTextItem(const QPointF& at, const QTextItem& item) override;

    QPaintEngine* engine_ = this;
    QPainter* target_;
    QSize size_;
    QTransform origin_;
};

}  // namespace warpscope::gui
