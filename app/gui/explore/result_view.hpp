// The right side of the Explore page: headline figures, the chart with its evidence, and the proof.
#pragma once

#include <QWidget>

#include "app/gui/chart/chart.hpp"
#include "app/gui/model/reading.hpp"
#include "app/gui/model/services.hpp"

class QStackedWidget;
class QTabBar;
class QTableView;

namespace warpscope::gui {

class Banner;
class ChartView;
class CodePane;
class ElidedLabel;
class FactSheet;
class FindingBar;
class Pill;
class PinBar;
class ProofBadge;
class Switch;
class Tile;

class ResultView : public QWidget {
    Q_OBJECT
public:
    enum class Pane { chart, code, points, peak, device };

    explicit ResultView(const KernelTexts& kernels);
    void show_reading(const Reading& reading, const Device& device, const std::vector<int>& planned_warps);
    void show_pane(Pane pane);
    /// Leaves the small print to the tooltips, and keeps the axes steady.
    void set_presenting(bool presenting);
    [[nodiscard]] ChartView& chart() const { return *chart_; }
    [[nodiscard]] PinBar& pins() const { return *pins_; }
    /// With the model's curves, if the user has asked for them.
    [[nodiscard]] Chart chart_of(const Reading& reading, const std::vector<int>& planned_warps) const;

signals:
    /// Only the pane in view is kept up to date, so the new one needs a reading.
    void pane_changed();
    void next_step_taken(const warpscope::Probe* probe);

private:
    QWidget* make_main_card();

    std::vector<Tile*> tiles_;
    ElidedLabel* title_;
    Pill* origin_;
    ElidedLabel* context_;
    PinBar* pins_;
    QTabBar* tabs_;
    QStackedWidget* panes_;
    ChartView* chart_;
    CodePane* code_;
    QTableView* points_;
    FactSheet* peak_;
    FactSheet* device_;
    Banner* remark_;
    FindingBar* finding_;
    Switch* model_;
    ProofBadge* count_;
    ProofBadge* native_;
    ProofBadge* output_;
    bool presenting_ = false;
};

}  // namespace warpscope::gui
