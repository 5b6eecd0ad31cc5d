#include "app/gui/pages/suite/suite_page.hpp"

#include <QLineEdit>

#include "app/gui/export/result_cards.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/picker.hpp"
#include "core/assessment/result_tables.hpp"
#include "core/report/facts.hpp"

namespace warpscope::gui {

SuitePage::SuitePage(Workspace& workspace, RunController& controller)
    : workspace_(&workspace),
      controller_(&controller),
      quick_(make_button("quick_suite", tr("Run quick suite"), "primary")),
      full_(make_button("full_suite", tr("Run full suite"))),
      stop_(make_button("stop_suite", tr("Stop"))),
      summary_(new ElidedLabel("title")),
      source_(new SourceLine("suite_origin")),
      table_(new TableView("results", tr("Results"))),
      empty_(make_label("note")) {
    setObjectName("suite");
    setWindowTitle(tr("Suite"));
    Picker* device = make_device_picker("suite_device", workspace);
    device->setMinimumContentsLength(28);
    auto* filter = new QLineEdit;
    filter->setObjectName("filter");
    filter->setAccessibleName(tr("Filter"));
    filter->setPlaceholderText(tr("Filter: wgmma, fp8, IMAD, emulated…"));
    summary_->setObjectName("summary");
    empty_->setAlignment(Qt::AlignCenter);
    auto* legend = new ElidedLabel("note");
    legend->show_text(translated(
        spaced({results_table({}).notes.front(), Message::tr("Double-click a row to open it in Explore.")})));
    QFrame* toolbar = make_card(make_row(
        {make_buddy(tr("&Device"), device), device, quick_, full_, stop_, free_space(2), {filter, 3}}, 8,
        {18, 10, 14, 10}));
    setLayout(make_column(
        {toolbar,
         {make_card(make_column({summary_, source_, {table_, 1}, {empty_, 1}, legend}, 8, {18, 14, 14, 10})),
          1}},
        gutter));
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& words) {
        table_->filter().set_filter([this, words](int row) {
            const Assessment& one = assessments_.at(row);
            QString text = qt(one.probe->type_label);
            for (int column = 0; column < table_->contents().columnCount(); ++column) {
                text += ' ' + table_->contents().index(row, column).data().toString();
            }
            return passes_filter(words, text, *one.probe);
        });
        show_summary();
    });
    connect(quick_, &QPushButton::clicked, this, &SuitePage::run);
    connect(full_, &QPushButton::clicked, this, [this] { run_suite(Suite::full); });
    connect(stop_, &QPushButton::clicked, &controller, &RunController::stop);
    connect(&controller, &RunController::state_changed, this, &SuitePage::show_run_state);
    connect(&workspace, &Workspace::current_changed, this, &SuitePage::show_source);
    connect(&workspace, &Workspace::result_stored, this,
            [this](const Source* source, const ProbeResult& result) {
                if (!stale_ && source == &workspace_->current()) {
                    show_result(*result.probe);
                }
            });
    connect(table_, &QTableView::activated, this, [this](const QModelIndex& cell) {
        emit probe_opened(assessments_.at(table_->row_of(cell)).probe, nullptr);
    });
}

void SuitePage::run_suite(Suite suite) {
    if (can_run()) {
        controller_->start_suite(workspace_->current(), suite);
    }
}

std::optional<Card> SuitePage::card() const {
    std::vector<Assessment> shown;
    for (const int row : table_->shown_rows()) {
        shown.push_back(assessments_.at(row));
    }
    return suite_card(workspace_->current(), shown);
}

void SuitePage::showEvent(QShowEvent* /*event*/) {
    if (stale_) {
        show_source();
    }
}

void SuitePage::show_source() {
    stale_ = !isVisible();
    if (!stale_) {
        assessments_.clear();
        for (const ProbeResult* result : workspace_->current().current_results()) {
            assessments_.emplace_back(*result, workspace_->current().device());
        }
        table_->show_table(results_table(assessments_));
        show_summary();
    }
    show_run_state();
}

void SuitePage::show_result(const Probe& probe) {
    const Assessment now(*workspace_->current().result(probe), workspace_->current().device());
    const auto row = std::ranges::find(assessments_, now.probe, &Assessment::probe) - assessments_.begin();
    (row < std::ssize(assessments_) ? assessments_[row] : assessments_.emplace_back(now)) = now;
    table_->contents().set_row(static_cast<int>(row), results_table({&now, 1}).rows.front());
    show_summary();
}

void SuitePage::show_summary() {
    const Source& source = workspace_->current();
    const auto tally = [](const Message& pattern, std::ptrdiff_t count) {
        return count > 0 ? pattern.with(count) : Message();
    };
    const auto flagged = [this](FlagKind kind) {
        return std::ranges::count_if(assessments_, [kind](const Assessment& one) { return one.has(kind); });
    };
    const int shown = table_->model()->rowCount();
    const Message summary =
        dotted({tally(Message::tr("%1 measured"), std::ranges::count_if(assessments_, &Assessment::finished)),
                tally(Message::tr("%1 emulated"), flagged(FlagKind::emulated)),
                tally(Message::tr("%1 invalid"), flagged(FlagKind::invalid)),
                tally(Message::tr("%1 failed"), flagged(FlagKind::failed)),
                shown < std::ssize(assessments_) ? Message::tr("%1 shown").with(shown) : Message()});
    summary_->show_text(summary.empty() ? tr("Nothing measured") : translated(summary));
    source_->show_source(source, device_summary(source.device()));
    empty_->setText(!assessments_.empty() ? tr("No result matches the filter.")
                    : source.backend ? tr("The quick suite measures one probe per data type. The full suite "
                                          "measures all that this GPU supports.")
                                     : tr("This GPU has no results. Pick a live GPU or a recording."));
    table_->setVisible(shown > 0);
    empty_->setVisible(shown == 0);
}

void SuitePage::show_run_state() {
    for (QPushButton* button : {quick_, full_}) {
        button->setEnabled(can_run());
        button->setToolTip(workspace_->current().backend ? QString() : tr("Needs a live GPU"));
    }
    stop_->setEnabled(controller_->run().has_value());
    emit run_state_changed();
}

}  // namespace warpscope::gui
