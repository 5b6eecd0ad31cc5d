#include "app/gui/pages/code/snippet_view.hpp"

#include <QStackedWidget>

#include "app/gui/text/text.hpp"
#include "app/gui/views/headline.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/results/measure/plan.hpp"
#include "core/studies/assessment/result_charts.hpp"
#include "core/studies/assessment/snippet_answer.hpp"
#include "core/studies/report/facts.hpp"

namespace warpscope::gui {

namespace {

/// The SM clock is left to the exports.
constexpr std::array snippet_tiles{"snippet_throughput", "snippet_cycles", "snippet_pipe", "snippet_latency"};

Remark snippet_remark(const Assessment& of) {
    if (of.running) {
        return {Message::tr("What limits the throughput is shown when the sweep and its checks have ended.")};
    }
    if (const Reason why = of.result && !of.result->reason.empty() ? of.result->reason
                                                                   : why_cannot_run(*of.probe, of.device);
        !why.empty()) {
        return {lines({why.message(), why.is(Cause::work_removed) ? snippet_remarks(of) : Message()}),
                Tone::bad};
    }
    if (const Finding finding = finding_for(of); finding.kind != FindingKind::none) {
        return {finding.sentence, finding.tone()};
    }
    return of.result ? of.warning() : Remark{snippet_remarks(of)};
}

}  // namespace

SnippetView::SnippetView(const KernelTexts& kernels)
    : title_(new ElidedLabel("title")),
      stale_(new Pill),
      source_(new SourceLine("snippet_origin")),
      pins_(new PinBar),
      tabs_(make_tabs("snippet_panes", {tr("Chart"), tr("Timeline"), tr("SASS")})),
      chart_(new ChartView("snippet_chart")),
      timeline_(new TimelinePane(kernels)),
      opcodes_(new TableView("snippet_opcodes", tr("SASS opcodes of one pass"))),
      sass_(new Listing("snippet_sass", tr("SASS"))),
      finding_(new Banner("snippet_finding", Banner::Closable::no)),
      checks_(new QWidget(this)) {
    title_->setObjectName("snippet_title");
    stale_->setObjectName("snippet_stale");
    auto* code = new QWidget;
    code->setLayout(make_row({{opcodes_, 2}, {sass_, 3}}));
    auto* panes = new QStackedWidget;
    panes->addWidget(chart_);
    panes->addWidget(timeline_);
    panes->addWidget(code);
    QBoxLayout* values = make_row({}, gutter);
    for (const char* name : snippet_tiles) {
        values->addWidget(tiles_.emplace_back(new Tile(name)), 1);
    }
    QBoxLayout* checks = make_row({}, gutter);
    for (const char* name : {"snippet_count", "snippet_compiled", "snippet_correctness"}) {
        checks->addWidget(badges_.emplace_back(new CheckBadge(name)), 1);
        connect(badges_.back(), &CheckBadge::clicked, tabs_, [this] { tabs_->setCurrentIndex(sass_tab); });
    }
    QFrame* card = make_card(make_column({make_row({{title_, 1}, stale_, tabs_}),
                                          make_row({{source_, 1}, pins_, &timeline_->controls()}),
                                          {panes, 1},
                                          finding_},
                                         5, {18, 12, 14, 10}));
    checks_->setLayout(checks);
    setLayout(make_column({values, {card, 1}}, gutter));
    connect(tabs_, &QTabBar::currentChanged, panes, &QStackedWidget::setCurrentIndex);
    connect(tabs_, &QTabBar::currentChanged, this, &SnippetView::pane_changed);
    connect(&chart_->cursor(), &SpotCursor::activated, this, [this](int warps, int chains) {
        if (chains > 0) {
            timeline_->choose_point(probe_, warps, chains);
            show_timeline();
            timeline_->canvas().setFocus();
        }
    });
}

void SnippetView::show_assessment(const Assessment& assessment, const Source& source, bool is_stale) {
    auto contents = headline(assessment, source);
    contents[0].caption = assessment.best ? contents[0].caption : QString();
    for (std::size_t place = 0; place < tiles_.size(); ++place) {
        tiles_[place]->show_content(contents.at(place));
    }
    for (auto badge = badges_.begin(); const Check& check : checks_of(assessment)) {
        (*badge++)->show_check(check);
    }
    title_->show_text(translated(title_text(*assessment.probe)));
    title_->setToolTip(qt(assessment.probe->id));
    stale_->show_text(tr("Edited since this run"), Tone::warning);
    stale_->setVisible(is_stale);
    source_->show_source(source, device_summary(assessment.device));
    pins_->show_assessment(assessment, source);
    const Remark remark = snippet_remark(assessment);
    finding_->setMinimumHeight(current_theme().px(46));
    finding_->show_text(shows_timeline() && remark.tone != Tone::bad ? QString() : translated(remark.text),
                        remark.tone);
    probe_ = assessment.probe;
    pins_->setVisible(!shows_timeline());
    checks_->setVisible(!shows_timeline() || has_room_beside_timeline(*this));
    timeline_->controls().setVisible(shows_timeline());
    if (shows_timeline()) {
        timeline_->show_assessment(assessment);
    }

    Chart chart =
        sweep_chart(assessment, assessment.running ? assessment.probe->warps.defaults : std::vector<int>());
    if (!assessment.best) {
        chart.notice = remark.tone == Tone::bad      ? Message::tr("No speed to report")
                       : !assessment.running         ? Message::tr("Nothing runs until you press Ctrl+Enter")
                       : assessment.points().empty() ? Message::tr("Compiling…")
                                                     : Message();
        chart.notice_is_alarm = false;
    }
    pins_->overlay(chart);
    explain_first_dip(chart.panels.front(), assessment);
    spread_out_the_rise(chart.panels.front().x);
    offer_timelines(chart);
    chart_->show_chart(std::move(chart));
    const std::optional<ProbeResult>& result = assessment.result;
    opcodes_->show_table(opcodes_table(result ? result->count_check : CountCheck()));
    sass_->setPlaceholderText(result ? translated(result->count_check.detail.message()) : QString());
    sass_->show_text(result && result->code ? qt(result->code->sass) : QString());
}

void SnippetView::set_presenting(bool presenting) {
    for (Tile* tile : tiles_) {
        tile->set_size(presenting ? TileSize::brief : TileSize::full);
    }
    for (CheckBadge* badge : badges_) {
        badge->set_brief(presenting);
    }
}

}  // namespace warpscope::gui
