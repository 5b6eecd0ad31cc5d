// The left side of the Compare page: the GPUs and the unit, or in their place the evidence of a cell.
#pragma once

#include <QStackedWidget>

#include "app/gui/compare/cell_text.hpp"
#include "app/gui/explore/fact_panes.hpp"

class QPushButton;

namespace warpscope::gui {

class Picker;
class Roster;

class CompareSidebar : public QStackedWidget {
    Q_OBJECT
public:
    explicit CompareSidebar(Roster& roster);

    void show_gpus(const Comparison& comparison);
    [[nodiscard]] Picker& unit() const { return *unit_; }
    /// Offered while a live GPU is among those compared.
    [[nodiscard]] QPushButton& measure() const { return *measure_; }

    void show_evidence(const Facts& facts, bool opens_in_explore);
    void close_evidence() { setCurrentIndex(0); }
    [[nodiscard]] bool shows_evidence() const { return currentIndex() == 1; }

signals:
    void explore_clicked();

private:
    QWidget* make_roster_side();
    QWidget* make_evidence_side();
    QWidget* make_entry(const ComparedGpu& gpu, std::size_t place);

    Roster* roster_;
    QScrollArea* list_;
    /// What the list says now, so that a running suite does not remake it with each result.
    QStringList listed_;
    Picker* add_;
    Picker* baseline_;
    Picker* unit_;
    QPushButton* measure_;
    QScrollArea* evidence_;
    Facts facts_;
    QPushButton* explore_;
};

}  // namespace warpscope::gui
