// Any number of GPUs side by side: as bars, as a table and as device cards.
#pragma once

#include <QTimer>

#include "app/gui/compare/cell_text.hpp"
#include "app/gui/compare/compare_card.hpp"
#include "app/gui/compare/roster.hpp"
#include "app/gui/widgets/page.hpp"

class QLabel;
class QLineEdit;
class QStackedWidget;
class QTabBar;
class QTableView;

namespace warpscope::gui {

class CompareSidebar;
class ComparisonModel;
class ElidedLabel;
class PictureView;
class RunController;

class ComparePage : public Page {
    Q_OBJECT
public:
    ComparePage(const Workspace& workspace, RunController& controller);

    void restore(const QSettings& settings) override;
    void save(QSettings& settings) const override;
    void set_presenting(bool presenting) override;
    [[nodiscard]] std::optional<Card> card() const override;

    [[nodiscard]] Roster& roster() const { return *roster_; }
    /// The rows that pass the filter, as last drawn.
    [[nodiscard]] const Comparison& shown() const { return *shown_; }

signals:
    void probe_opened(const warpscope::Probe* probe, warpscope::gui::DeviceId device);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct ChosenCell {
        std::string row;
        Roster::Member gpu;
    };

    QWidget* make_main_card();
    void set_up_table();
    void size_table();
    [[nodiscard]] CompareView view() const;
    [[nodiscard]] Comparison compare_now() const;
    [[nodiscard]] Comparison filtered(const Comparison& all) const;
    /// Null with no live GPU among those compared.
    [[nodiscard]] const Device* live_member() const;
    void refresh();
    void show_rows();
    void open_evidence(std::size_t row, std::size_t column);
    void refresh_evidence();

    Roster* roster_;
    CompareSidebar* sidebar_;
    ElidedLabel* title_;
    QTabBar* tabs_;
    Picker* scope_;
    QLineEdit* filter_;
    QStackedWidget* views_;
    PictureView* bars_;
    ComparisonModel* model_;
    QTableView* table_;
    PictureView* devices_;
    QLabel* empty_;
    QLabel* notes_;
    /// Gathers a burst of changes, such as many files opening, into one refresh.
    QTimer pending_;
    Comparison all_;
    SharedComparison shown_ = std::make_shared<const Comparison>();
    /// The bars and the table each keep their own choice of rows.
    std::array<QString, 2> scopes_{"headline", "all"};
    std::optional<ChosenCell> chosen_;
    /// What "Open in Explore" opens.
    std::optional<std::pair<const Probe*, DeviceId>> explorable_;
};

}  // namespace warpscope::gui
