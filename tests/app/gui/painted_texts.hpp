// The texts that a picture draws, after any shortening.
#pragma once

#include <QImage>
#include <QPaintEngine>

#include "app/gui/views/picture.hpp"

namespace warpscope::gui {

class TextCollector : public QPaintEngine {
public:
    TextCollector() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override {
        texts += item.text().toStdString();
    }
    [[nodiscard]] Type type() const override { return User; }

    /// Run together, because Qt splits a line wherever its script changes.
    std::string texts;
};

inline std::string painted_texts(const Picture& picture, QSize size) {
    struct Sheet : QImage {
        using QImage::QImage;
        [[nodiscard]] QPaintEngine* paintEngine() const override { return collector; }
        TextCollector* collector = nullptr;
    };
    TextCollector collector;
    Sheet sheet(size, QImage::Format_RGB32);
    sheet.collector = &collector;
    QPainter painter(&sheet);
    picture.paint({&painter, sheet.rect(), current_theme()});
    return collector.texts;
}

}  // namespace warpscope::gui
