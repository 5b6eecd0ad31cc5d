#include "app/gui/suite/suite_page.hpp"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QVBoxLayout>

#include "app/gui/export/result_cards.hpp"
#include "app/gui/model/run_controller.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/suite/suite_table.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "app/gui/widgets/picker.hpp"

namespace warpscope::gui {

SuitePage::SuitePage(Workspace& workspace, RunController& controller)
    : workspace_(&workspace),
      controller_(&controller),
      quick_(make_button("quick_suite", tr("Run quick suite"), "primary")),
      full_(make_button("full_suite", tr("Run full suite"))),
      stop_(make_button("stop_suite", tr("Stop"))),
      summary_(new ElidedLabel("title")),
      origin_(new Pill),
      context_(new ElidedLabel("note")),
      results_(new SuiteTable(this)),
      filtered_(new QSortFilterProxyModel(this)),
      table_(make_table("results", tr("Results"))),
      empty_(make_label("note")) {
    setObjectName("suite");
    setWindowTitle(tr("Suite"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gutter);
    column->addWidget(make_toolbar());
    column->addWidget(make_results_card(), 1);

    connect(quick_, &QPushButton::clicked, this, [this] { run(Suite::quick); });
    connect(full_, &QPushButton::clicked, this, [this] { run(Suite::full); });
    connect(stop_, &QPushButton::clicked, &controller, &RunController::stop);
    connect(&controller, &RunController::state_changed, this, &SuitePage::show_run_state);
    connect(&workspace, &Workspace::current_changed, this, &SuitePage::show_device);
    connect(&workspace, &Workspace::result_stored, this, [this](DeviceId id, const ProbeResult& result) {
        if (!stale_ && id == workspace_->current().id) {
            results_->show_result(workspace_->current(), *workspace_->current().result(result.probe));
            show_summary();
        }
    });
    connect(table_, &QTableView::activated, this, [this](const QModelIndex& cell) {
        if (const Probe* probe =
                find_probe(cell.siblingAtColumn(SuiteTable::probe).data().toString().toStdString())) {
            emit probe_opened(probe);
        }
    });
}

QWidget* SuitePage::make_toolbar() {
    QFrame* card = make_card();
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(18, 10, 14, 10);
    row->setSpacing(8);
    Picker* device = make_device_picker("suite_device", *workspace_);
    device->setMinimumContentsLength(28);
    QLabel* label = make_label("label", tr("&Device"));
    label->setBuddy(device);
    auto* filter = new QLineEdit;
    filter->setObjectName("filter");
    filter->setAccessibleName(tr("Filter"));
    filter->setPlaceholderText(tr("Filter: wgmma, f64, emulated…"));
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        QString every_word = "^";
        for (const QString& word : text.simplified().split(' ')) {
            every_word += "(?=.*" + QRegularExpression::escape(word) + ')';
        }
        filtered_->setFilterRegularExpression(every_word);
        show_summary();
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{label, device, quick_, full_, stop_}) {
        row->addWidget(widget);
    }
    row->addStretch(2);
    row->addWidget(filter, 3);
    return card;
}

QWidget* SuitePage::make_results_card() {
    filtered_->setSourceModel(results_);
    filtered_->setSortRole(SuiteTable::sort_role);
    filtered_->setFilterRole(SuiteTable::search_role);
    filtered_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    table_->setModel(filtered_);
    table_->setItemDelegate(SuiteTable::make_delegate(table_));
    QHeaderView* header = table_->horizontalHeader();
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setStretchLastSection(true);
    table_->setSortingEnabled(true);
    fit_columns();
    summary_->setObjectName("summary");
    empty_->setAlignment(Qt::AlignCenter);

    QFrame* card = make_card();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(18, 14, 14, 10);
    column->addWidget(summary_);
    auto* provenance = new QHBoxLayout;
    column->addLayout(provenance);
    provenance->addWidget(origin_);
    provenance->addWidget(context_, 1);
    column->addWidget(table_, 1);
    column->addWidget(empty_, 1);
    auto* legend = new ElidedLabel("note");
    legend->show_text(
        tr("Measured and theoretical are per clock per SM with an FMA as 1 op; per second counts it as 2. "
           "Latency is in cycles. Double-click a row, or press Enter, to open it in Explore."));
    column->addWidget(legend);
    return card;
}

void SuitePage::run(Suite suite) {
    if (can_run()) {
        const Device& device = workspace_->current();
        controller_->start(RunKind::suite, device, suite_plans(suite, device.info().cc));
    }
}

bool SuitePage::can_run() const {
    const auto& run = controller_->run();
    return workspace_->current().origin() == Origin::live && !(run && run->kind == RunKind::suite);
}

std::optional<Card> SuitePage::card() const {
    std::vector<std::string> probes(filtered_->rowCount());
    for (int row = 0; row < filtered_->rowCount(); ++row) {
        probes[row] = filtered_->index(row, SuiteTable::probe).data().toString().toStdString();
    }
    return suite_card(workspace_->current(), probes);
}

void SuitePage::set_presenting(bool presenting) {
    table_->setColumnHidden(SuiteTable::per_second, presenting);
    table_->setColumnHidden(SuiteTable::latency, presenting);
}

void SuitePage::showEvent(QShowEvent* /*event*/) {
    if (stale_) {
        show_device();
    }
}

void SuitePage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        fit_columns();
    }
    Page::changeEvent(event);
}

void SuitePage::fit_columns() {
    int section = 0;
    for (const int width : {256, 84, 90, 124, 116, 72, 120, 120, 104, 50}) {
        table_->horizontalHeader()->resizeSection(section++, theme().px(width));
    }
}

void SuitePage::show_device() {
    stale_ = !isVisible();
    if (!stale_) {
        results_->show_device(workspace_->current());
        show_summary();
    }
    show_run_state();
}

void SuitePage::show_summary() {
    const Device& device = workspace_->current();
    const std::vector<ProbeResult>& results = device.results.results;
    const auto tally = [&](const QString& pattern, auto counts) {
        const auto count = std::ranges::count_if(
            results, [&](const ProbeResult& one) { return counts(one) && device.result(one.probe) == &one; });
        return count > 0 ? pattern.arg(number(static_cast<double>(count))) : QString();
    };
    const QString summary = dotted(
        {tally(tr("%1 measured"), [](const ProbeResult& one) { return one.status == Status::measured; }),
         tally(tr("%1 emulated"), [](const ProbeResult& one) { return one.emulated.value_or(false); }),
         tally(tr("%1 invalid"), [](const ProbeResult& one) { return !one.valid; }),
         tally(tr("%1 failed"), [](const ProbeResult& one) { return one.status == Status::failed; }),
         filtered_->rowCount() < results_->rowCount() ? tr("%1 shown").arg(number(filtered_->rowCount()))
                                                      : QString()});
    summary_->show_text(summary.isEmpty() ? tr("Nothing measured") : summary);
    origin_->show_text(origin_text(device), origin_tone(device.origin()));
    context_->show_text(device_summary(device.info()));
    if (!results.empty()) {
        empty_->setText(tr("No result matches the filter."));
    } else if (device.origin() == Origin::live) {
        empty_->setText(
            tr("The quick suite measures a headline set; the full suite, all that this GPU supports."));
    } else {
        empty_->setText(tr("This device has no results. Pick a live GPU or a recording."));
    }
    table_->setVisible(filtered_->rowCount() > 0);
    empty_->setVisible(filtered_->rowCount() == 0);
}

void SuitePage::show_run_state() {
    const bool live = workspace_->current().origin() == Origin::live;
    for (QPushButton* button : {quick_, full_}) {
        button->setEnabled(can_run());
        button->setToolTip(live ? QString() : tr("Needs a live GPU"));
    }
    stop_->setEnabled(controller_->run().has_value());
}

}  // namespace warpscope::gui
