// Shows a Picture, with scrolling, tooltips and keyboard access to its spots.
#pragma once

#include <QAbstractScrollArea>

#include "app/gui/picture/picture.hpp"

namespace warpscope::gui {

class PictureView : public QAbstractScrollArea {
    Q_OBJECT
public:
    PictureView(const char* name, const QString& accessible_name);

    void show_picture(Picture picture);
    [[nodiscard]] const Picture& picture() const { return picture_; }
    /// As last painted, in the viewport's coordinates.
    [[nodiscard]] const std::vector<Spot>& spots() const { return spots_; }

signals:
    /// By a click, Enter or Space.
    void activated(int row, int column);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fit_scroll_bar();
    [[nodiscard]] std::optional<std::size_t> spot_at(QPointF position) const;
    void step(QPointF direction);
    void mark(std::optional<std::size_t> spot);

    Picture picture_;
    std::vector<Spot> spots_;
    /// Under the pointer, or reached by the arrow keys.
    std::optional<std::size_t> marked_;
};

}  // namespace warpscope::gui
