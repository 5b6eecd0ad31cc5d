// A fragment map that answers the mouse and the arrow keys, over a line that says what is pointed at.
#pragma once

#include <QWidget>

#include "app/gui/learn/fragment_picture.hpp"

class QLabel;
class QScrollArea;

namespace warpscope::gui {

class FragmentCanvas : public QWidget {
public:
    FragmentCanvas();

    void show_probe(const Probe& probe, int product = 0);
    /// Scrolls, where otherwise it would shrink to fit.
    void set_large_cells(bool large);
    void choose(std::optional<Cell> result);
    [[nodiscard]] const FragmentMap& map() const { return map_; }
    [[nodiscard]] const FragmentFocus& focus() const { return focus_; }
    /// In the coordinates of sheet().
    [[nodiscard]] QPoint position_of(MapSpot spot) const;
    [[nodiscard]] QWidget& sheet() const { return *sheet_; }
    [[nodiscard]] QString readout() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] FragmentPicture picture() const;
    void paint_sheet();
    void point_at(std::optional<MapSpot> spot);
    void choose_pointed();
    bool take_key(int key);

    FragmentMap map_;
    FragmentFocus focus_;
    bool large_ = false;
    QScrollArea* scroll_;
    QWidget* sheet_;
    QLabel* readout_;
};

QString unspecified_layout_text();

}  // namespace warpscope::gui
