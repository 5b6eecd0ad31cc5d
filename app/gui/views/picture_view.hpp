// Shows a Picture, and scrolls where it does not fit.
#pragma once

#include <QAbstractScrollArea>

#include "app/gui/views/spot_cursor.hpp"

namespace warpscope::gui {

class PictureView : public QAbstractScrollArea {
public:
    PictureView(const char* name, const QString& accessible_name);

    void show_picture(Picture picture);
    /// For a picture that has the same size and spots, among which the cursor keeps its place.
    void redraw(Picture picture) {
        picture_ = std::move(picture);
        viewport()->update();
    }
    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] SpotCursor& cursor() const { return *cursor_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] QSize whole_size() const;
    [[nodiscard]] QPoint scrolled_corner() const;
    /// With the parts that are scrolled out of view. Null if there is no picture.
    [[nodiscard]] QImage whole_image() const;
    void fit_scroll_bars();

    Picture picture_;
    SpotCursor* cursor_;
};

}  // namespace warpscope::gui
