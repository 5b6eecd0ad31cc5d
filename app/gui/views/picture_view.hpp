// Shows a Picture, and scrolls where it does not fit.
#pragma once

#include <QAbstractScrollArea>

#include "app/gui/views/spot_cursor.hpp"

namespace warpscope::gui {

class PictureView : public QAbstractScrollArea {
public:
    PictureView(const char* name, const QString& accessible_name);

    void show_picture(Picture picture);
    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] SpotCursor& cursor() const { return *cursor_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fit_scroll_bars();

    Picture picture_;
    SpotCursor* cursor_;
};

}  // namespace warpscope::gui
