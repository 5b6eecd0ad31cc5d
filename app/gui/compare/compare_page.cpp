#include "app/gui/compare/compare_page.hpp"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QVBoxLayout>

#include "app/gui/compare/compare_sidebar.hpp"
#include "app/gui/compare/comparison_model.hpp"
#include "app/gui/compare/comparison_pictures.hpp"
#include "app/gui/compare/evidence.hpp"
#include "app/gui/model/run_controller.hpp"
#include "app/gui/picture/picture_view.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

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

bool holds_words(const ComparedRow& row, const QStringList& words) {
    QString text = qt(row.id) + ' ' + translated(row.title()) + ' ' +
                   qt(row.probe != nullptr ? row.probe->type_label : "");
    for (const ComparedCell& cell : row.cells) {
        text += ' ' + way_text(row, cell) + ' ' + marks_text(cell);
    }
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

}  // namespace

ComparePage::ComparePage(const Workspace& workspace, RunController& controller)
    : roster_(new Roster(workspace, this)),
      sidebar_(new CompareSidebar(*roster_)),
      title_(new ElidedLabel("title")),
      tabs_(new QTabBar),
      scope_(new Picker("compare_rows", tr("Rows"))),
      filter_(new QLineEdit),
      views_(new QStackedWidget),
      bars_(new PictureView("compare_bars", tr("Bars"))),
      model_(new ComparisonModel(this)),
      table_(make_table("compare_table", tr("Comparison"))),
      devices_(new PictureView("compare_devices", tr("Devices"))),
      empty_(make_label("note")),
      notes_(make_label("note")) {
    setObjectName("compare");
    setWindowTitle(tr("Compare"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gutter);
    row->addWidget(sidebar_);
    row->addWidget(make_main_card(), 1);
    set_up_table();

    pending_.setSingleShot(true);
    connect(&pending_, &QTimer::timeout, this, &ComparePage::refresh);
    connect(roster_, &Roster::changed, this, [this] {
        if (isVisible()) {
            pending_.start();
        }
    });
    connect(&sidebar_->unit(), &Picker::picked, this, &ComparePage::refresh);
    connect(tabs_, &QTabBar::currentChanged, this, &ComparePage::show_rows);
    connect(filter_, &QLineEdit::textChanged, this, &ComparePage::show_rows);
    connect(scope_, &Picker::picked, this, [this](const QString& scope) {
        scopes_.at(tabs_->currentIndex()) = scope;
        show_rows();
    });
    connect(bars_, &PictureView::activated, this, &ComparePage::open_evidence);
    connect(sidebar_, &CompareSidebar::explore_clicked, this, [this] {
        if (explorable_) {
            emit probe_opened(explorable_->first, explorable_->second);
        }
    });
    connect(&sidebar_->measure(), &QPushButton::clicked, this, [this, &controller] {
        if (const Device* gpu = live_member()) {
            controller.start(RunKind::suite, *gpu, suite_plans(Suite::quick, gpu->info().cc));
        }
    });
    connect(&controller, &RunController::state_changed, this,
            [this, &controller] { sidebar_->measure().setEnabled(!controller.run()); });
}

void ComparePage::set_presenting(bool presenting) {
    filter_->setVisible(!presenting || !filter_->text().isEmpty());
}

QWidget* ComparePage::make_main_card() {
    tabs_->setObjectName("compare_views");
    tabs_->setAccessibleName(tr("View"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    for (QWidget* view : std::initializer_list<QWidget*>{bars_, table_, devices_}) {
        tabs_->addTab(view == table_ ? tr("Table") : view->accessibleName());
        views_->addWidget(view);
    }
    empty_->setObjectName("compare_empty");
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
    views_->addWidget(empty_);
    scope_->show_entries({{"headline", tr("Main types"), tr("the best way to do each")},
                          {"types", tr("All types"), tr("the best way to do each")},
                          {"shared", tr("Shared probes"), tr("those that every GPU has a figure for")},
                          {"all", tr("Everything")}},
                         scopes_.front());
    scope_->setMinimumContentsLength(10);
    filter_->setObjectName("compare_filter");
    filter_->setAccessibleName(tr("Filter"));
    filter_->setPlaceholderText(tr("Filter: mma fp16…"));
    filter_->setMaximumWidth(150);
    notes_->setObjectName("compare_notes");
    notes_->setWordWrap(true);
    notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QFrame* sheet = make_card();
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(16, 10, 8, 8);
    column->setSpacing(6);
    auto* heading = new QHBoxLayout;
    column->addLayout(heading);
    heading->setContentsMargins(2, 0, 6, 0);
    heading->addWidget(title_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{scope_, filter_, tabs_}) {
        heading->addWidget(control);
    }
    column->addWidget(views_, 1);
    column->addWidget(notes_);
    return sheet;
}

void ComparePage::set_up_table() {
    table_->setModel(model_);
    table_->setItemDelegate(model_->make_delegate());
    table_->setSelectionBehavior(QAbstractItemView::SelectItems);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    QHeaderView* header = table_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter | Qt::Alignment::fromInt(Qt::TextWordWrap));
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setSectionResizeMode(QHeaderView::Stretch);
    table_->setSortingEnabled(true);
    for (const auto opened : {&QTableView::clicked, &QTableView::activated}) {
        connect(table_, opened, this, [this](const QModelIndex& cell) {
            if (cell.column() > 0) {
                open_evidence(model_->order().at(cell.row()), cell.column() - 1);
            }
        });
    }
}

void ComparePage::size_table() {
    table_->verticalHeader()->setDefaultSectionSize(theme().px(40));
    QHeaderView* header = table_->horizontalHeader();
    header->setFixedHeight(theme().px(44));
    header->setMinimumSectionSize(theme().px(136));
    header->setSectionResizeMode(0, QHeaderView::Interactive);
    header->resizeSection(0, theme().px(240));
}

void ComparePage::restore(const QSettings& settings) {
    sidebar_->unit().show_key(settings.value("per_second").toBool() ? "second" : "clock");
    tabs_->setCurrentIndex(settings.value("view").toInt());
}

void ComparePage::save(QSettings& settings) const {
    settings.setValue("per_second", sidebar_->unit().key() == "second");
    settings.setValue("view", tabs_->currentIndex());
}

std::optional<Card> ComparePage::card() const {
    // Made afresh: a refresh may still be pending.
    Comparison now = filtered(compare_now());
    if (now.gpus.empty() || (now.rows.empty() && view() != CompareView::devices)) {
        return std::nullopt;
    }
    if (view() == CompareView::table) {
        ComparisonModel sorted;
        const QHeaderView* header = table_->horizontalHeader();
        const auto unsorted = std::make_shared<const Comparison>(now);
        sorted.show_comparison(unsorted);
        sorted.sort(header->sortIndicatorSection(), header->sortIndicatorOrder());
        std::ranges::transform(sorted.order(), now.rows.begin(),
                               [&](std::size_t row) { return unsorted->rows[row]; });
    }
    return comparison_card(std::move(now), roster_->contenders(), view());
}

void ComparePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ComparePage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        size_table();
    }
}

CompareView ComparePage::view() const {
    return static_cast<CompareView>(tabs_->currentIndex());
}

Comparison ComparePage::compare_now() const {
    return compare(roster_->contenders(), sidebar_->unit().key() == "second" ? tera_ops : RateUnit{},
                   roster_->baseline());
}

Comparison ComparePage::filtered(const Comparison& all) const {
    const bool devices = view() == CompareView::devices;
    const QStringList words =
        devices ? QStringList() : filter_->text().simplified().split(' ', Qt::SkipEmptyParts);
    QString scope = devices ? "headline" : scopes_.at(tabs_->currentIndex());
    // Nobody searches six rows: a filter looks past them.
    scope = scope == "headline" && !words.isEmpty() ? "all" : scope;
    Comparison kept{all.unit, all.baseline, all.gpus};
    std::ranges::copy_if(all.rows, std::back_inserter(kept.rows), [&](const ComparedRow& row) {
        return is_in_scope(row, scope) && (words.isEmpty() || holds_words(row, words));
    });
    return kept;
}

const Device* ComparePage::live_member() const {
    for (std::size_t place = 0; place < roster_->members().size(); ++place) {
        if (const Device* gpu = roster_->device(place); gpu != nullptr && gpu->origin() == Origin::live) {
            return gpu;
        }
    }
    return nullptr;
}

void ComparePage::refresh() {
    pending_.stop();
    all_ = compare_now();
    sidebar_->show_gpus(all_);
    const Device* live = live_member();
    sidebar_->measure().setVisible(live != nullptr);
    sidebar_->measure().setToolTip(live != nullptr ? plain_tooltip(qt(live->info().name)) : QString());
    show_rows();
    if (sidebar_->shows_evidence()) {
        refresh_evidence();
    }
}

void ComparePage::show_rows() {
    shown_ = std::make_shared<const Comparison>(filtered(all_));
    const bool of_rates = view() != CompareView::devices;
    title_->show_text(comparison_title(*shown_, view()));
    scope_->setEnabled(of_rates);
    filter_->setEnabled(of_rates);
    QStringList notes;
    std::ranges::transform(shown_->notes(), std::back_inserter(notes), translated);
    // The last note ends in a name from a file, which can be of any length.
    constexpr qsizetype longest = 400;
    notes_->setText(notes.join(' ').simplified().left(longest));
    notes_->setVisible(of_rates);
    if (!of_rates) {
        devices_->show_picture(device_cards(*shown_));
    } else {
        scope_->show_key(scopes_.at(tabs_->currentIndex()));
        bars_->show_picture(comparison_bars(shown_));
        model_->show_comparison(shown_);
        size_table();
    }
    empty_->setText(shown_->gpus.empty() ? tr("Add a GPU on the left, or open a result file.")
                                         : tr("No row matches. Choose other rows, or clear the filter."));
    const bool nothing = shown_->gpus.empty() || (of_rates && shown_->rows.empty());
    views_->setCurrentWidget(nothing ? empty_ : views_->widget(tabs_->currentIndex()));
}

void ComparePage::open_evidence(std::size_t row, std::size_t column) {
    // While a refresh is pending, the place that was clicked may no longer be a member's.
    if (!pending_.isActive()) {
        chosen_ = {shown_->rows.at(row).id, roster_->members().at(column)};
        refresh_evidence();
    }
}

void ComparePage::refresh_evidence() {
    const std::vector<Roster::Member>& members = roster_->members();
    const auto row = chosen_ ? std::ranges::find(all_.rows, chosen_->row, &ComparedRow::id) : all_.rows.end();
    const auto gpu = chosen_ ? std::ranges::find(members, chosen_->gpu) : members.end();
    if (row == all_.rows.end() || gpu == members.end()) {
        return sidebar_->close_evidence();
    }
    const std::size_t column = gpu - members.begin();
    const Device* device = roster_->device(column);
    const Probe* probe = row->cells[column].probe;
    explorable_ =
        device != nullptr && probe != nullptr ? std::optional(std::pair(probe, device->id)) : std::nullopt;
    sidebar_->show_evidence(
        cell_evidence(all_, row - all_.rows.begin(), column, roster_->contenders().at(column)),
        explorable_.has_value());
}

}  // namespace warpscope::gui
