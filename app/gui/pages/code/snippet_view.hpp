// The right side of the Your code page: a snippet's values, its chart, its timeline and its SASS.
#pragma once

#include "app/gui/views/animation/timeline_pane.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/chart_view.hpp"
#include "app/gui/views/check_badge.hpp"
#include "app/gui/views/listing.hpp"
#include "app/gui/views/pin_bar.hpp"
#include "app/gui/views/table_view.hpp"
#include "app/gui/views/tile.hpp"

namespace warpscope::gui {

class SnippetView : public QWidget {
    Q_OBJECT

public:
    explicit SnippetView(const KernelTexts& kernels);

    /// `is_stale` says that the editor's text is no longer the one that was measured.
    void show_assessment(const Assessment& assessment, const Source& source, bool is_stale);
    void set_presenting(bool presenting);
    /// The page places this row, since its evidence needs the whole width.
    [[nodiscard]] QWidget& checks() const { return *checks_; }
    [[nodiscard]] PinBar& pins() const { return *pins_; }
    [[nodiscard]] const Chart& chart() const { return chart_->chart(); }
    [[nodiscard]] TimelinePane& timeline() const { return *timeline_; }
    [[nodiscard]] bool shows_timeline() const { return tabs_->currentIndex() == timeline_tab; }
    void show_timeline() { tabs_->setCurrentIndex(timeline_tab); }

signals:
    /// The timeline is kept up to date only while it is in view, so it needs an assessment.
    void pane_changed();

private:
    static constexpr int timeline_tab = 1;
    static constexpr int sass_tab = 2;

    ProbeRef probe_;
    std::vector<Tile*> tiles_;
    std::vector<CheckBadge*> badges_;
    ElidedLabel* title_;
    Pill* stale_;
    SourceLine* source_;
    PinBar* pins_;
    QTabBar* tabs_;
    ChartView* chart_;
    TimelinePane* timeline_;
    TableView* opcodes_;
    Listing* sass_;
    Banner* finding_;
    QWidget* checks_;
};

}  // namespace warpscope::gui
