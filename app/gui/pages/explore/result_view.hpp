// The right side of the Explore page: the headline values, the chart with what lies behind it, and the
// checks.
#pragma once

#include "app/gui/pages/explore/code_pane.hpp"
#include "app/gui/pages/explore/disclosure.hpp"
#include "app/gui/pages/explore/scrubber.hpp"
#include "app/gui/views/animation/timeline_pane.hpp"
#include "app/gui/views/chart_view.hpp"
#include "app/gui/views/check_badge.hpp"
#include "app/gui/views/pin_bar.hpp"
#include "app/gui/views/table_view.hpp"
#include "app/gui/views/tile.hpp"

namespace warpscope::gui {

class ResultView : public QWidget {
    Q_OBJECT

public:
    enum class Pane { chart, timeline, code, points, peak, device };

    ResultView(const KernelTexts& kernels, Scrubber& scrubber, QWidget* poster_button);

    void show_assessment(const Assessment& assessment, const Source& source,
                         const std::vector<int>& planned_warps);
    void show_pane(Pane pane) { tabs_->setCurrentIndex(static_cast<int>(pane)); }
    [[nodiscard]] Pane pane() const { return static_cast<Pane>(tabs_->currentIndex()); }
    void show_timeline(const ProbeRef& probe, int warps, int chains);
    /// Leaves the small print to the tooltips, and keeps the axes steady.
    void set_presenting(bool presenting);
    /// Whether the selection has just left a matrix instruction, because the new GPU has none.
    void set_missed_tensor_cores(bool missed) { missed_tensor_cores_ = missed; }
    /// For another unit, in which the old ranges mean nothing.
    void reset_axes() {
        chart_->reset_zoom();
        chart_->show_chart({});
    }

    [[nodiscard]] ChartView& chart() const { return *chart_; }
    [[nodiscard]] TimelinePane& timeline() const { return *timeline_; }
    [[nodiscard]] Disclosure& details() const { return *details_; }
    [[nodiscard]] PinBar& pins() const { return *pins_; }
    [[nodiscard]] Switch& model_switch() const { return *model_; }
    [[nodiscard]] Switch& widths_switch() const { return *widths_; }
    /// Whether the chart of this probe has N on its x axis.
    [[nodiscard]] bool shows_widths(const Probe& probe) const {
        // A sweep over one number of warps would be a single point.
        return (widths_->isChecked() || probe.warps.defaults.size() == 1) && probe.is_asynchronous() &&
               !scrubber_->is_on();
    }

    /// With the pins, and with the model's curves if the user has asked for them.
    [[nodiscard]] Chart chart_of(const Assessment& assessment, const Source& source,
                                 const std::vector<int>& planned_warps) const;

signals:
    /// Only the pane in view is kept up to date, so the new one needs an assessment.
    void pane_changed();
    void next_step_taken(const warpscope::ProbeRef& probe);
    void x_axis_changed();
    void edit_wanted();
    /// A point of the chart against N.
    void width_picked(const warpscope::ProbeRef& probe);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit_small_print(); }

private:
    void connect_details(QWidget* poster_button);
    void connect_points();
    void show_checks(const Assessment& assessment);
    /// In a low window, the chart comes first.
    void fit_small_print();
    void show_finding(const Assessment& assessment, const Source& source);

    std::vector<Tile*> tiles_;
    std::vector<CheckBadge*> badges_;
    ElidedLabel* title_;
    SourceLine* source_;
    PinBar* pins_;
    Disclosure* details_;
    /// Stands for the badges while the details are hidden.
    Pill* checks_;
    QTabBar* tabs_;
    ChartView* chart_;
    TimelinePane* timeline_;
    CodePane* code_;
    TableView* points_;
    FactSheet* peak_;
    FactSheet* device_;
    Banner* finding_;
    QPushButton* next_;
    ProbeRef next_probe_;
    Switch* model_;
    Switch* widths_;
    QWidget* chart_controls_;
    Scrubber* scrubber_;
    ProbeRef probe_;
    /// The rows of the Points table.
    std::vector<Point> listed_points_;
    bool presenting_ = false;
    bool missed_tensor_cores_ = false;
};

}  // namespace warpscope::gui
