#include "app/gui/pages/compare/compare_page.hpp"

#include <QHeaderView>

#include "app/gui/pages/compare/comparison_bars.hpp"
#include "app/gui/pages/compare/summary_picture.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/table_picture.hpp"
#include "core/studies/compare/comparison_report.hpp"

namespace warpscope::gui {
namespace {

bool is_in_scope(const ComparedRow& row, const QString& scope) {
    if (scope == "shared") {
        return row.type == nullptr && std::ranges::all_of(row.cells, [](const ComparedCell& cell) {
                   return cell.value.has_value();
               });
    }
    return scope == "all" || (row.type != nullptr && (scope == "types" || row.type->headline));
}

bool row_passes(const ComparedRow& row, const QString& filter) {
    std::vector<Message> texts{row.id, row.title(), row.type == nullptr ? row.probe->type_label : ""};
    for (const ComparedCell& cell : row.cells) {
        texts.insert(texts.end(), {cell.value ? cell.assessment.value().probe->name : "", cell.marks()});
    }
    return passes_filter(filter, translated(spaced(texts)), row.type == nullptr ? *row.probe : Probe());
}

}  // namespace

ComparePage::ComparePage(const Workspace& workspace, RunController& controller)
    : controller_(&controller),
      gpus_(new ComparedGpus(workspace, this)),
      sidebar_(new CompareSidebar(*gpus_)),
      title_(new ElidedLabel("title")),
      tabs_(make_tabs("compare_views", {tr("Bars"), tr("Table"), tr("Devices")})),
      scope_(new Picker("compare_rows", tr("Rows"))),
      filter_(new QLineEdit),
      views_(new QStackedWidget),
      bars_(new PictureView("compare_bars", tr("Bars"))),
      table_(new TableView("compare_table", tr("Comparison"))),
      devices_(new PictureView("compare_devices", tr("Devices"))),
      empty_(make_label("note")),
      notes_(make_label("note")) {
    setObjectName("compare");
    setWindowTitle(tr("Compare"));
    setLayout(make_row({sidebar_, {make_main_card(), 1}}, gutter));
    pending_.setSingleShot(true);
    connect(&pending_, &QTimer::timeout, this, &ComparePage::refresh);
    connect(gpus_, &ComparedGpus::changed, this, [this] {
        if (isVisible()) {
            pending_.start();
        }
    });
    connect(&sidebar_->unit(), &QTabBar::currentChanged, this, &ComparePage::refresh);
    connect(tabs_, &QTabBar::currentChanged, this, &ComparePage::show_rows);
    connect(filter_, &QLineEdit::textChanged, this, &ComparePage::show_rows);
    connect(scope_, &Picker::picked, this, [this](const QString& scope) {
        scopes_.at(tabs_->currentIndex()) = scope;
        show_rows();
    });
    connect(&bars_->cursor(), &SpotCursor::activated, this, &ComparePage::open_evidence);
    for (const auto opened : {&QTableView::clicked, &QTableView::activated}) {
        connect(table_, opened, this, [this](const QModelIndex& cell) {
            if (cell.column() > 0) {
                open_evidence(table_->row_of(cell), cell.column() - 1);
            }
        });
    }
    connect(sidebar_, &CompareSidebar::explore_clicked, this,
            [this] { emit probe_opened(chosen_probe_, chosen_gpu_); });
    connect(&sidebar_->measure(), &QPushButton::clicked, this, &ComparePage::run);
    connect(&controller, &RunController::state_changed, this,
            [this] { sidebar_->measure().setEnabled(!controller_->run()); });
}

QWidget* ComparePage::make_main_card() {
    for (QWidget* one : std::initializer_list<QWidget*>{bars_, table_, devices_, empty_}) {
        views_->addWidget(one);
    }
    table_->setSelectionBehavior(QAbstractItemView::SelectItems);
    empty_->setObjectName("compare_empty");
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
    scope_->show_entries({{"summary", tr("Summary"), tr("matrix products, peaks and memory")},
                          {"headline", tr("Main types"), tr("the fastest instruction for each")},
                          {"types", tr("All types"), tr("the fastest instruction for each")},
                          {"shared", tr("Shared probes"), tr("those that every GPU has a value for")},
                          {"all", tr("Everything")}},
                         scopes_.front());
    scope_->setMinimumContentsLength(10);
    filter_->setObjectName("compare_filter");
    filter_->setAccessibleName(tr("Filter"));
    filter_->setPlaceholderText(tr("Filter: fp8…"));
    filter_->setMaximumWidth(150);
    notes_->setObjectName("compare_notes");
    notes_->setWordWrap(true);
    notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return make_card(make_column({make_row({{title_, 1}, scope_, filter_, tabs_}, 6, {2, 0, 6, 0}),
                                  {views_, 1},
                                  make_row({{notes_, 1}, make_poster_button()}, gutter, {0, 0, 8, 0})},
                                 6, {16, 10, 8, 8}));
}

QVariantMap ComparePage::view() const {
    const std::optional<std::size_t> baseline = gpus_->baseline();
    const QHeaderView& header = *table_->horizontalHeader();
    return {{"per_second", sidebar_->is_per_second()},
            {"clocks", clocks_as_text(gpus_->clocks())},
            {"view", tabs_->currentIndex()},
            {"rows", scope_->key()},
            {"filter", filter_->text()},
            {"baseline", baseline ? static_cast<int>(*baseline) : -1},
            {"sort_column", header.sortIndicatorSection()},
            {"descending", header.sortIndicatorOrder() == Qt::DescendingOrder}};
}

std::vector<Source> ComparePage::shown_gpus() const {
    std::vector<Source> gpus;
    std::ranges::transform(gpus_->members(), std::back_inserter(gpus), &Source::without_results);
    return gpus;
}

void ComparePage::show_view(const QVariantMap& state, const Gpus& gpus) {
    if (!gpus.empty()) {
        gpus_->choose(gpus);
        const auto baseline = static_cast<std::size_t>(state["baseline"].toInt());
        gpus_->set_baseline(baseline < gpus_->members().size() ? std::optional(baseline) : std::nullopt);
    }
    gpus_->set_clocks(clocks_in_text(state["clocks"].toString()));
    {
        const QSignalBlocker quiet(sidebar_->unit());
        sidebar_->unit().setCurrentIndex(state.value("per_second", true).toBool() ? 0 : 1);
    }
    tabs_->setCurrentIndex(state["view"].toInt());
    if (pane() != CompareView::devices && scope_->show_key_if_listed(state["rows"].toString())) {
        scopes_.at(tabs_->currentIndex()) = scope_->key();
    }
    filter_->setText(state["filter"].toString());
    table_->sortByColumn(state.value("sort_column", -1).toInt(),
                         state["descending"].toBool() ? Qt::DescendingOrder : Qt::AscendingOrder);
    if (isVisible()) {
        refresh();
    }
}

std::optional<PosterSubject> ComparePage::poster_subject() const {
    const std::vector<ComparedRow> rows =
        filter_->text().trimmed().isEmpty() ? std::vector<ComparedRow>() : filtered(compare_now()).rows;
    return PosterSubject{sidebar_->shows_evidence() && !chosen_row_.starts_with(product_rows) ? chosen_row_
                         : rows.empty()                                                       ? ""
                                        : rows.front().id,
                         sidebar_->is_per_second()};
}

void ComparePage::restore(const QVariantMap& stored) {
    QVariantMap state = stored;
    // Rows that were hidden last time would seem to be missing.
    state.remove("filter");
    state.remove("sort_column");
    show_view(state, {});
}

void ComparePage::run() {
    if (can_run()) {
        controller_->start_suite(*live_member(), Suite::quick);
    }
}

std::optional<Card> ComparePage::card() const {
    // Made afresh: a refresh may still be pending.
    Comparison now = filtered(compare_now());
    if (now.gpus.empty() || (now.rows.empty() && pane() != CompareView::devices)) {
        return std::nullopt;
    }
    if (pane() == CompareView::table) {
        TableView sorted("", {});
        sorted.show_table(comparison_table(now));
        sorted.sortByColumn(table_->horizontalHeader()->sortIndicatorSection(),
                            table_->horizontalHeader()->sortIndicatorOrder());
        std::ranges::transform(sorted.shown_rows(), now.rows.begin(),
                               [unsorted = now.rows](int row) { return unsorted[row]; });
    }
    return shows_summary() ? summary_card(now, gpus_->members())
                           : comparison_card(std::move(now), gpus_->members(), pane());
}

std::string_view ComparePage::needed_rows() const {
    if (pane() == CompareView::devices) {
        return headline_rows;
    }
    const QString& scope = scopes_.at(tabs_->currentIndex());
    return scope == "all" || scope == "shared" || !filter_->text().trimmed().isEmpty() ? ""
           : scope == "types"                                                          ? type_rows
                                                                                       : headline_rows;
}

bool ComparePage::shows_summary() const {
    return pane() == CompareView::bars && scopes_.front() == "summary" && sidebar_->is_per_second() &&
           filter_->text().trimmed().isEmpty();
}

Comparison ComparePage::compare_rows(std::string_view rows) const {
    return compare(gpus_->members(), sidebar_->is_per_second() ? tera_ops : ThroughputUnit{},
                   gpus_->baseline(), rows, gpus_->clocks());
}

Comparison ComparePage::filtered(const Comparison& all) const {
    const bool devices = pane() == CompareView::devices;
    const QString words = devices ? QString() : filter_->text().trimmed();
    QString scope = devices ? "headline" : scopes_.at(tabs_->currentIndex());
    // Nobody searches six rows: a filter looks past them.
    scope = (scope == "headline" || scope == "summary") && !words.isEmpty() ? "all" : scope;
    Comparison kept{all.unit, all.baseline, all.gpus};
    // A row's whole id means that row alone, although other ids may start with it.
    const std::string id = words.toLower().toStdString();
    if (std::ranges::count(all.rows, id, &ComparedRow::id) > 0 || Catalog::built_in().find(id)) {
        return compare_rows(id);
    }
    std::ranges::copy_if(all.rows, std::back_inserter(kept.rows), [&](const ComparedRow& row) {
        return is_in_scope(row, scope) && (words.isEmpty() || row_passes(row, words));
    });
    return kept;
}

const Source* ComparePage::live_member() const {
    const auto found = std::ranges::find(gpus_->members(), Origin::live, &Source::origin);
    return found == gpus_->members().end() ? nullptr : *found;
}

void ComparePage::refresh() {
    gpus_->join_chosen();
    pending_.stop();
    is_outdated_ = true;
    show_rows();
}

void ComparePage::show_rows() {
    is_outdated_ |= isVisible() && !rows_of_all_.empty() && needed_rows() != rows_of_all_;
    const auto ask_for_main_types = [this] {
        for (const WorkType& type : work_types()) {
            if (type.headline) {
                ask_for_estimates(gpus_->members(), std::array{ComparedRow{.type = &type}});
            }
        }
        if (shows_summary()) {
            ask_for_products(gpus_->members(), gpus_->clocks());
        }
    };
    // The other rows take seconds, so they fill in from the top, and those that pass the filter come first.
    estimates_.redraw(ask_for_main_types, [this] {
        DeferredEstimates::Tasks missing;
        if (is_outdated_) {
            const DeferredEstimates for_all_rows;
            take_comparison(compare_now());
            missing = for_all_rows.tasks();
        }
        is_outdated_ = !missing.empty();
        shown_ = filtered(all_);
        summary_ = shows_summary() ? summary_of_cards(shown_) : Summary();
        if (is_outdated_) {
            ask_for_estimates(gpus_->members(), shown_.rows);
            DeferredEstimates::defer(std::move(missing));
        }
        draw_rows();
    });
}

void ComparePage::take_comparison(Comparison all) {
    all_ = std::move(all);
    rows_of_all_ = needed_rows();
    sidebar_->show_gpus(all_);
    const Source* live = live_member();
    sidebar_->measure().setVisible(live != nullptr);
    sidebar_->measure().setToolTip(live != nullptr ? plain_tooltip(translated(live->device().name))
                                                   : QString());
    if (sidebar_->shows_evidence()) {
        evidence_.redraw([] {}, [this] { refresh_evidence(); });
    }
    emit run_state_changed();
}

void ComparePage::draw_rows() {
    const bool has_rows = pane() != CompareView::devices;
    title_->show_text(shows_summary() ? tr("The whole GPU, per second")
                                      : translated(comparison_title(shown_, pane())));
    scope_->setEnabled(has_rows);
    filter_->setEnabled(has_rows);
    notes_->setText(translated(shows_summary() ? summary_notes() : spaced(shown_.notes())));
    notes_->setVisible(has_rows);
    if (has_rows) {
        scope_->show_key(scopes_.at(tabs_->currentIndex()));
    }
    switch (pane()) {
        case CompareView::bars:
            bars_->show_picture(shows_summary() ? summary_picture(summary_, shown_.baseline)
                                                : comparison_bars(shown_));
            break;
        case CompareView::table:
            table_->show_table(comparison_table(shown_));
            break;
        case CompareView::devices:
            devices_->show_picture(table_picture(devices_table(shown_)));
    }
    empty_->setText(shown_.gpus.empty() ? tr("Add a GPU on the left, or open a result file.")
                                        : tr("No row matches. Choose other rows, or clear the filter."));
    views_->setCurrentWidget(shown_.gpus.empty() || (has_rows && shown_.rows.empty())
                                 ? empty_
                                 : views_->widget(tabs_->currentIndex()));
}

void ComparePage::open_evidence(std::size_t row, std::size_t column) {
    // While a refresh is pending, the place that was clicked may no longer be a member's.
    if (!pending_.isActive() && !estimates_.holds_view() &&
        (!shows_summary() || row < summary_.rows.size())) {
        chosen_row_ = shows_summary() ? summary_.rows[row].id : shown_.rows.at(row).id;
        chosen_gpu_ = gpus_->members().at(column);
        evidence_.redraw([] {}, [this] { refresh_evidence(); });
    }
}

void ComparePage::refresh_evidence() {
    const Comparison chosen = compare_rows(chosen_row_);
    const auto row = chosen.rows.begin();
    const std::size_t column = std::ranges::find(gpus_->members(), chosen_gpu_) - gpus_->members().begin();
    const bool is_product = chosen_row_.starts_with(product_rows) && sidebar_->is_per_second();
    if (column == gpus_->members().size() || (row == chosen.rows.end() && !is_product)) {
        return sidebar_->close_evidence();
    }
    if (is_product) {
        return sidebar_->show_evidence(product_facts(chosen, chosen_row_, column), false);
    }
    const std::optional<Assessment>& shown = row->cells[column].assessment;
    chosen_probe_ = shown ? shown->probe : ProbeRef();
    sidebar_->show_evidence(cell_facts(chosen, *row, column), shown &&
                                                                  shown->probe->family != Family::unknown &&
                                                                  chosen_gpu_->origin != Origin::published);
}

}  // namespace warpscope::gui
