#include "app/gui/learn/fragment_canvas.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QVBoxLayout>

#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {

FragmentCanvas::FragmentCanvas()
    : scroll_(new QScrollArea), sheet_(new QWidget), readout_(make_label("readout")) {
    sheet_->setProperty("role", "sheet");
    sheet_->setAccessibleName(Text::tr("Fragment map"));
    sheet_->setMouseTracking(true);
    sheet_->setFocusPolicy(Qt::StrongFocus);
    scroll_->setWidget(sheet_);
    scroll_->setWidgetResizable(true);
    scroll_->setFocusPolicy(Qt::NoFocus);
    readout_->setAlignment(Qt::AlignCenter);
    readout_->setWordWrap(true);
    readout_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(scroll_, 1);
    column->addWidget(readout_);
    sheet_->installEventFilter(this);
}

void FragmentCanvas::show_probe(const Probe& probe, int product) {
    map_ = fragment_map(probe, product);
    focus_ = {};
    set_large_cells(large_);
    point_at({});
}

void FragmentCanvas::set_large_cells(bool large) {
    large_ = large;
    sheet_->setMinimumSize(large && !map_.operands.empty() ? FragmentPicture::legible_size(map_, theme())
                                                           : QSize(0, 0));
}

void FragmentCanvas::choose(std::optional<Cell> result) {
    focus_.chosen = map_.operands.empty() ? std::nullopt : result;
    point_at(focus_.pointed);
}

QPoint FragmentCanvas::position_of(MapSpot spot) const {
    return picture().panels().at(spot.panel).cell(spot.row, spot.column).center().toPoint();
}

QString FragmentCanvas::readout() const {
    return readout_->text();
}

bool FragmentCanvas::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        paint_sheet();
        return true;
    }
    if (map_.operands.empty()) {
        return false;
    }
    switch (event->type()) {
        case QEvent::MouseMove:
        case QEvent::MouseButtonPress:
            point_at(picture().spot_at(dynamic_cast<QMouseEvent&>(*event).position()));
            if (event->type() == QEvent::MouseButtonPress) {
                choose_pointed();
            }
            return true;
        case QEvent::FocusIn:
            point_at(focus_.pointed.value_or(MapSpot{}));
            return false;
        case QEvent::Leave:
        case QEvent::FocusOut:
            point_at({});
            return false;
        case QEvent::KeyPress:
            return take_key(dynamic_cast<QKeyEvent&>(*event).key());
        default:
            return false;
    }
}

FragmentPicture FragmentCanvas::picture() const {
    return {map_, QRectF(sheet_->rect()).adjusted(2, 0, -2, -2), theme()};
}

void FragmentCanvas::paint_sheet() {
    QPainter painter(sheet_);
    if (!map_.operands.empty()) {
        picture().paint(painter, focus_);
    } else {
        painter.setFont(theme().font(16));
        painter.setPen(theme().muted);
        painter.drawText(sheet_->rect().adjusted(width() / 6, 0, -width() / 6, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, unspecified_layout_text());
    }
}

void FragmentCanvas::point_at(std::optional<MapSpot> spot) {
    focus_.pointed = spot;
    QString text = Text::tr("Point at a cell or a lane. Choose a cell of D to see what feeds it.");
    if (map_.operands.empty()) {
        text.clear();
    } else if (spot) {
        text = describe_spot(map_, *spot);
    } else if (focus_.chosen) {
        text = Text::tr("D[%1][%2] adds up the products of row %1 of A and column %2 of B.")
                   .arg(focus_.chosen->row)
                   .arg(focus_.chosen->column);
    }
    readout_->setText(text);
    sheet_->setAccessibleDescription(map_.operands.empty() ? unspecified_layout_text() : text);
    sheet_->update();
}

void FragmentCanvas::choose_pointed() {
    const std::optional<MapSpot> spot = focus_.pointed;
    const bool is_new_result = spot && spot->panel == std::ssize(map_.operands) - 1 &&
                               focus_.chosen != Cell{spot->row, spot->column};
    choose(is_new_result ? std::optional(Cell{spot->row, spot->column}) : std::nullopt);
}

bool FragmentCanvas::take_key(int key) {
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        choose_pointed();
        return true;
    }
    const int across = static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left);
    const int down = static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up);
    if (across == 0 && down == 0) {
        return false;
    }
    const std::vector<FragmentPicture::Panel> panels = picture().panels();
    const auto count = static_cast<int>(panels.size());
    MapSpot spot = focus_.pointed.value_or(MapSpot{});
    spot.column += across;
    if (spot.column < 0 || spot.column >= panels[spot.panel].columns) {
        spot.panel = (spot.panel + across + count) % count;
        spot.column = across > 0 ? 0 : panels[spot.panel].columns - 1;
    }
    spot.row = std::clamp(spot.row + down, 0, panels[spot.panel].rows - 1);
    point_at(spot);
    scroll_->ensureVisible(position_of(spot).x(), position_of(spot).y());
    return true;
}

QString unspecified_layout_text() {
    return Text::tr(
        "wmma does not specify which lane holds which element, and the layout may differ between "
        "architectures. Pick mma to see a layout that a program can rely on.");
}

}  // namespace warpscope::gui
