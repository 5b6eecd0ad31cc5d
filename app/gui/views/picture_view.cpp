#include "app/gui/views/picture_view.hpp"

#include <algorithm>
#include <tuple>

#include <QScrollBar>
#include <Qt>

#include "app/gui/views/copying.hpp"

namespace warpscope::gui {

PictureView::PictureView(const char* name, const QString& accessible_name)
    : cursor_(new SpotCursor(this, viewport())) {
    setObjectName(name);
    setAccessibleName(accessible_name);
    setFrameShape(NoFrame);
    offer_as_image(this, [this] { return whole_image(); });
    // A bar that came and went would change the width, and with it the height that made it come.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setStyleSheet("QScrollBar::handle:disabled { background: transparent; }");
    connect(cursor_, &SpotCursor::moved, this, [this](bool by_key) {
        if (by_key && cursor_->current() != nullptr) {
            // A table's heading stays in view, over the first rows.
            const QRect box = cursor_->geometry().adjusted(-4, -current_theme().px(72), 4, 4);
            verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                          std::max(0, box.bottom() - viewport()->height()) +
                                          std::min(0, box.top()));
            horizontalScrollBar()->setValue(horizontalScrollBar()->value() +
                                            std::max(0, box.right() - viewport()->width()) +
                                            std::min(0, box.left()));
        }
    });
}

void PictureView::show_picture(Picture picture) {
    picture_ = std::move(picture);
    cursor_->set_spots({});
    fit_scroll_bars();
}

QSize PictureView::whole_size() const {
    return viewport()->size() + QSize(horizontalScrollBar()->maximum(), verticalScrollBar()->maximum());
}

QImage PictureView::whole_image() const {
    // QPainter cannot address more than 32,767 pixels, so of a longer picture the part in view is taken.
    constexpr int longest = 16'000;
    const bool fits = whole_size().boundedTo({longest, longest}) == whole_size();
    QImage image(picture_.paint ? (fits ? whole_size() : viewport()->size()) * copied_image_scale : QSize(),
                 QImage::Format_RGB32);
    if (!image.isNull()) {
        image.fill(current_theme().card);
        QPainter painter(&image);
        painter.scale(copied_image_scale, copied_image_scale);
        picture_.paint({&painter, QRect(fits ? QPoint() : scrolled_corner(), whole_size()), current_theme()});
    }
    return image;
}

QPoint PictureView::scrolled_corner() const {
    return {-horizontalScrollBar()->value(), -verticalScrollBar()->value()};
}

void PictureView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), current_theme().card);
    painter.setClipRect(viewport()->rect());
    if (picture_.paint) {
        const QRect box(scrolled_corner(), whole_size());
        cursor_->set_spots(picture_.paint({&painter, box, current_theme()}));
    }
}

bool PictureView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange) {
        fit_scroll_bars();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void PictureView::fit_scroll_bars() {
    const QSize room = viewport()->size();
    const QSize beyond =
        picture_.least_size ? picture_.least_size(room.width(), current_theme()) - room : QSize();
    for (const auto& [bar, range, page] : {std::tuple(horizontalScrollBar(), beyond.width(), room.width()),
                                           {verticalScrollBar(), beyond.height(), room.height()}}) {
        bar->setRange(0, std::max(0, range));
        bar->setPageStep(page);
        bar->setSingleStep(current_theme().px(24));
        bar->setEnabled(range > 0);
    }
    viewport()->update();
}

}  // namespace warpscope::gui
