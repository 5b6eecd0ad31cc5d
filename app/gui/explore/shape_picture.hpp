// Draws one instruction's work: its matrices to scale, or a warp's lanes.
#pragma once

#include <QWidget>

#include "core/catalog/probe.hpp"

namespace warpscope::gui {

class ShapePicture : public QWidget {
public:
    ShapePicture();
    void show_probe(const Probe& probe);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Probe* probe_ = nullptr;
};

}  // namespace warpscope::gui
