// The left side of the Compare page: the GPUs and the unit, or in their place the evidence of a cell.
#pragma once

#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QWidget>

#include "app/gui/pages/compare/compared_gpus.hpp"
#include "app/gui/views/table_view.hpp"
#include "core/studies/compare/comparison.hpp"

namespace warpscope::gui {

class CompareSidebar : public QStackedWidget {
    Q_OBJECT
public:
    explicit CompareSidebar(ComparedGpus& gpus);

    void show_gpus(const Comparison& comparison);
    [[nodiscard]] QTabBar& unit() const { return *unit_; }
    [[nodiscard]] bool is_per_second() const { return unit_->currentIndex() == 0; }
    /// Offered while a live GPU is among those compared.
    [[nodiscard]] QPushButton& measure() const { return *measure_; }

    void show_evidence(const Facts& facts, bool opens_in_explore);
    void close_evidence() { setCurrentIndex(0); }
    [[nodiscard]] bool shows_evidence() const { return currentIndex() == 1; }

signals:
    void explore_clicked();

private:
    QWidget* make_entry(const ComparedGpu& gpu, std::size_t place);
    QPushButton* make_clock_button(const ComparedGpu& gpu);

    ComparedGpus* gpus_;
    QScrollArea* list_;
    /// What the list says now, so that a running suite does not remake it with each result.
    QStringList listed_;
    Picker* add_;
    Picker* baseline_;
    QTabBar* unit_;
    QPushButton* measure_;
    FactSheet* evidence_;
    QPushButton* explore_;
};

}  // namespace warpscope::gui
