// Runs the quick or the full suite, and lists all of a device's results.
#pragma once

#include "app/gui/model/device.hpp"
#include "app/gui/widgets/page.hpp"

class QLabel;
class QPushButton;
class QSortFilterProxyModel;
class QTableView;

namespace warpscope::gui {

class ElidedLabel;
class Pill;
class RunController;
class SuiteTable;
class Workspace;

class SuitePage : public Page {
    Q_OBJECT
public:
    SuitePage(Workspace& workspace, RunController& controller);
    void run(Suite suite);
    [[nodiscard]] bool can_run() const;
    /// The rows as they are filtered and sorted.
    [[nodiscard]] std::optional<Card> card() const override;
    void set_presenting(bool presenting) override;

signals:
    void probe_opened(const warpscope::Probe* probe);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* make_toolbar();
    QWidget* make_results_card();
    void fit_columns();
    void show_device();
    void show_summary();
    void show_run_state();

    Workspace* workspace_;
    RunController* controller_;
    QPushButton* quick_;
    QPushButton* full_;
    QPushButton* stop_;
    ElidedLabel* summary_;
    Pill* origin_;
    ElidedLabel* context_;
    SuiteTable* results_;
    QSortFilterProxyModel* filtered_;
    QTableView* table_;
    QLabel* empty_;
    /// The table is filled only when it is looked at, which keeps start-up and device changes quick.
    bool stale_ = true;
};

}  // namespace warpscope::gui
