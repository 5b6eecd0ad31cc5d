// Any number of GPUs side by side: as bars, as a table and as device cards.
#pragma once

#include <QLineEdit>

#include "app/gui/model/estimate_job.hpp"
#include "app/gui/model/run_controller.hpp"
#include "app/gui/pages/compare/compare_card.hpp"
#include "app/gui/pages/compare/compare_sidebar.hpp"
#include "app/gui/pages/page.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/picture_view.hpp"
#include "core/studies/compare/summary.hpp"

namespace warpscope::gui {

class ComparePage : public Page {
    Q_OBJECT

public:
    ComparePage(const Workspace& workspace, RunController& controller);

    [[nodiscard]] QVariantMap view() const override;
    void show_view(const QVariantMap& state, const Gpus& gpus) override;
    [[nodiscard]] std::vector<Source> shown_gpus() const override;
    [[nodiscard]] std::optional<PosterSubject> poster_subject() const override;
    [[nodiscard]] QVariantMap settings() const override { return view(); }
    void restore(const QVariantMap& stored) override;
    void set_presenting(bool presenting) override {
        filter_->setVisible(!presenting || !filter_->text().isEmpty());
    }

    /// Runs the quick suite on the first live GPU among those compared.
    void run() override;
    [[nodiscard]] bool can_run() const override { return live_member() != nullptr && !controller_->run(); }
    [[nodiscard]] std::optional<Card> card() const override;

    [[nodiscard]] ComparedGpus& gpus() const { return *gpus_; }
    /// The rows that pass the filter, as last drawn.
    [[nodiscard]] const Comparison& shown() const { return shown_; }
    [[nodiscard]] const Summary& summary() const { return summary_; }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QWidget* make_main_card();
    [[nodiscard]] CompareView pane() const { return static_cast<CompareView>(tabs_->currentIndex()); }
    [[nodiscard]] bool shows_summary() const;
    [[nodiscard]] Comparison compare_rows(std::string_view rows) const;
    /// As compare() takes them. The others would cost most of the time and memory.
    [[nodiscard]] std::string_view needed_rows() const;
    [[nodiscard]] Comparison compare_now() const { return compare_rows(needed_rows()); }
    [[nodiscard]] Comparison filtered(const Comparison& all) const;
    [[nodiscard]] const Source* live_member() const;
    void refresh();
    void show_rows();
    void take_comparison(Comparison all);
    void draw_rows();
    void open_evidence(std::size_t row, std::size_t column);
    void refresh_evidence();

    RunController* controller_;
    ComparedGpus* gpus_;
    CompareSidebar* sidebar_;
    ElidedLabel* title_;
    QTabBar* tabs_;
    Picker* scope_;
    QLineEdit* filter_;
    QStackedWidget* views_;
    PictureView* bars_;
    TableView* table_;
    PictureView* devices_;
    QLabel* empty_;
    QLabel* notes_;
    /// Gathers a burst of changes, such as many files opening, into one refresh.
    QTimer pending_;
    Comparison all_;
    std::string_view rows_of_all_ = headline_rows;
    bool is_outdated_ = false;
    Comparison shown_;
    /// Empty unless it is on show.
    Summary summary_;
    /// The bars and the table each keep their own choice of rows.
    std::array<QString, 2> scopes_{"summary", "all"};
    /// The cell whose details are on show.
    std::string chosen_row_;
    const Source* chosen_gpu_ = nullptr;
    ProbeRef chosen_probe_;
    EstimateJob estimates_{views_};
    EstimateJob evidence_;
};

}  // namespace warpscope::gui
