// Runs the quick or the full suite, and lists all of a GPU's results.
#pragma once

#include "app/gui/model/run_controller.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/pages/page.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/table_view.hpp"

namespace warpscope::gui {

class SuitePage : public Page {
    Q_OBJECT

public:
    SuitePage(Workspace& workspace, RunController& controller);

    void run() override { run_suite(Suite::quick); }
    void run_suite(Suite suite);
    [[nodiscard]] bool can_run() const override {
        return workspace_->current().backend && !controller_->suite_is_running();
    }

    /// The rows as they are filtered and sorted.
    [[nodiscard]] std::optional<Card> card() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void show_source();
    void show_result(const Probe& probe);
    void show_summary();
    void show_run_state();

    Workspace* workspace_;
    RunController* controller_;
    QPushButton* quick_;
    QPushButton* full_;
    QPushButton* stop_;
    ElidedLabel* summary_;
    SourceLine* source_;
    TableView* table_;
    QLabel* empty_;
    /// One for each row of the table.
    std::vector<Assessment> assessments_;
    /// The table is filled only when it is looked at, which keeps start-up and changes of GPU quick.
    bool stale_ = true;
};

}  // namespace warpscope::gui
