#include "app/gui/pages/explore/result_view.hpp"

#include <QStackedWidget>

#include "app/gui/text/text.hpp"
#include "app/gui/views/headline.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/results/records/unknown_fields.hpp"
#include "core/studies/assessment/finding.hpp"
#include "core/studies/assessment/result_charts.hpp"
#include "core/studies/assessment/result_tables.hpp"
#include "core/studies/assessment/second_opinions.hpp"
#include "core/studies/assessment/width_chart.hpp"
#include "core/studies/report/facts.hpp"

namespace warpscope::gui {
namespace {

Facts source_facts(const Source& source) {
    Facts facts{{Message::tr("Name"), source.device().name},
                {Message::tr("Origin"), dotted({source.origin_text(), source.file.string()})},
                {Message::tr("Kernels"), kernel_status(source.device().cc)}};
    std::ranges::copy(device_facts(source), std::back_inserter(facts));
    if (source.origin == Origin::theory) {
        std::ranges::copy(product_source_facts(source.device()), std::back_inserter(facts));
    }
    facts.insert(facts.end(),
                 {{Message::tr("WarpScope version"), source.results.app_version},
                  {Message::tr("Unknown fields"), lines(described(unknown_fields_of(source.results)))}});
    return facts;
}

/// The shortest name that tells `probe` from `other`.
std::string what_differs(const Probe& probe, const Probe& other) {
    return probe.name != other.name                 ? probe.name
           : probe.instruction != other.instruction ? probe.instruction
           : probe.on_tensor_cores()                ? probe.matrix()->shape.text()
                                                    : probe.type_label;
}

}  // namespace

ResultView::ResultView(const KernelTexts& kernels, Scrubber& scrubber, QWidget* poster_button)
    : title_(new ElidedLabel("title")),
      source_(new SourceLine("origin")),
      pins_(new PinBar),
      details_(new Disclosure("details", tr("Details"))),
      checks_(new Pill),
      tabs_(make_tabs("panes",
                      {tr("Chart"), tr("Timeline"), tr("Code"), tr("Points"), tr("Sources"), tr("Device")})),
      chart_(new ChartView),
      timeline_(new TimelinePane(kernels)),
      code_(new CodePane(kernels)),
      points_(new TableView("points", tr("Points"))),
      peak_(
          new FactSheet("peak_facts", tr("Where the peak, the estimate and the published values come from"))),
      device_(new FactSheet("device_facts", tr("Device"))),
      finding_(new Banner("finding", Banner::Closable::no)),
      next_(make_button("next_step", {})),
      model_(new Switch("model", tr("Fit"))),
      widths_(new Switch("against_n", tr("Against N"))),
      chart_controls_(new QWidget),
      scrubber_(&scrubber) {
    widths_->setToolTip(tr("Put N on the x axis, and show every width of this instruction"));
    title_->setObjectName("probe_title");
    model_->setToolTip(tr("Draw what the measured latency and issue interval predict"));
    next_->setStyleSheet("padding: 4px 10px;");
    finding_->layout()->addWidget(next_);
    auto* panes = new QStackedWidget;
    for (QWidget* pane : std::initializer_list<QWidget*>{chart_, timeline_, code_, points_, peak_, device_}) {
        panes->addWidget(pane);
    }
    QBoxLayout* values = make_row({}, gutter);
    // The peak's arithmetic is the longest caption, and those of the latency and the clock the shortest.
    for (const int width : {12, 14, 12, 11, 11}) {
        values->addWidget(tiles_.emplace_back(new Tile(headline_names.at(tiles_.size()))), width);
    }
    QBoxLayout* checks = make_row({}, gutter);
    for (const char* name : {"count", "native", "output"}) {
        checks->addWidget(badges_.emplace_back(new CheckBadge(name)), 1);
        connect(badges_.back(), &CheckBadge::clicked, this, [this] { show_pane(Pane::code); });
    }
    tabs_->setTabToolTip(static_cast<int>(Pane::timeline),
                         tr("See why a point is as fast as it is, cycle by cycle"));
    chart_controls_->setLayout(make_row({widths_, model_, pins_, poster_button}));
    QFrame* card =
        make_card(make_column({make_row({{title_, 1}, tabs_, details_}),
                               make_row({{source_, 1}, checks_, chart_controls_, &timeline_->controls()}),
                               {panes, 1},
                               finding_},
                              5, {18, 12, 14, 10}));
    setLayout(make_column({values, {card, 1}, checks}, gutter));
    connect_details(poster_button);
    connect(tabs_, &QTabBar::currentChanged, panes, &QStackedWidget::setCurrentIndex);
    connect(tabs_, &QTabBar::currentChanged, this, &ResultView::pane_changed);
    connect(model_, &Switch::toggled, this, &ResultView::pane_changed);
    connect(widths_, &Switch::toggled, this, &ResultView::x_axis_changed);
    connect_points();
    connect(code_, &CodePane::edit_wanted, this, &ResultView::edit_wanted);
    connect(pins_, &PinBar::changed, this, &ResultView::pane_changed);
    connect(next_, &QPushButton::clicked, this, [this] { emit next_step_taken(ProbeRef(next_probe_)); });
}

void ResultView::connect_details(QWidget* poster_button) {
    checks_->setObjectName("checks");
    details_->setToolTip(
        tr("The timeline, the code, every point, the sources, pinned curves and the poster"));
    for (QWidget* detail : std::initializer_list<QWidget*>{tabs_, poster_button}) {
        detail->hide();
        connect(details_, &Disclosure::toggled, detail, &QWidget::setVisible);
    }
    connect(details_, &Disclosure::toggled, this, [this](bool open) {
        open || pane() == Pane::chart ? emit pane_changed() : show_pane(Pane::chart);
    });
    connect(tabs_, &QTabBar::currentChanged, this,
            [this] { details_->setChecked(details_->isChecked() || pane() != Pane::chart); });
    connect(pins_, &PinBar::changed, this,
            [this] { details_->setChecked(details_->isChecked() || !pins_->all().empty()); });
    details_->open_on(Qt::CTRL | Qt::Key_K, [this] { pins_->pin(); });
}

void ResultView::show_checks(const Assessment& assessment) {
    const auto checks = checks_of(assessment);
    std::vector<Message> verdicts;
    for (auto badge = badges_.begin(); const Check& check : checks) {
        (*badge++)->show_check(check);
        verdicts.push_back(labelled(check.name, check.verdict));
    }
    const Check& worst = *std::ranges::max_element(checks, {}, [](const Check& check) {
        return std::tuple(check.tone == Tone::bad, check.tone == Tone::warning, check.tone != Tone::good);
    });
    checks_->show_text(
        worst.tone == Tone::good ? tr("All checks passed") : translated(labelled(worst.name, worst.verdict)),
        worst.tone);
    checks_->setToolTip(plain_tooltip(translated(lines(verdicts))));
    checks_->setVisible(!details_->isChecked() && assessment.result &&
                        (!assessment.is_estimate() || assessment.emulated));
}

void ResultView::connect_points() {
    connect(&chart_->cursor(), &SpotCursor::activated, this, [this](int row, int column) {
        if (!probe_ || row < 0) {
            return;
        }
        if (!shows_widths(*probe_)) {
            return column > 0 ? show_timeline(probe_, row, column) : void();
        }
        const ProbeRef picked = probes_by_width(*probe_).at(row);
        picked == probe_ ? show_pane(Pane::timeline) : emit width_picked(picked);
    });
    points_->setToolTip(tr("Double-click a point, or press Enter, to see its timeline"));
    connect(points_, &TableView::activated, this, [this](const QModelIndex& index) {
        const Point& point = listed_points_.at(points_->row_of(index));
        show_timeline(probe_, point.warps, point.chains);
    });
}

void ResultView::show_timeline(const ProbeRef& probe, int warps, int chains) {
    timeline_->choose_point(probe, warps, chains);
    // The focus would otherwise go to some other widget, as the chart or the table is hidden.
    const bool had_focus = isAncestorOf(focusWidget());
    pane() == Pane::timeline ? emit pane_changed() : show_pane(Pane::timeline);
    if (had_focus) {
        timeline_->canvas().setFocus();
    }
}

void ResultView::show_assessment(const Assessment& assessment, const Source& source,
                                 const std::vector<int>& planned_warps) {
    probe_ = assessment.probe;
    widths_->setVisible(probe_->is_asynchronous() && probe_->warps.defaults.size() > 1 &&
                        !scrubber_->is_on());
    model_->setVisible(details_->isChecked() && source.origin != Origin::theory);
    pins_->setVisible(details_->isChecked());
    model_->setEnabled(!shows_widths(*probe_));
    pins_->setEnabled(!shows_widths(*probe_));
    const Assessment chosen = scrubber_->is_on() ? scrubber_->at_chosen_point(assessment) : assessment;
    for (auto tile = tiles_.begin(); const TileContent& content : headline(chosen, source)) {
        (*tile++)->show_content(content);
    }
    show_checks(assessment);
    title_->show_text(translated(title_text(*assessment.probe)));
    title_->setToolTip(qt(assessment.probe->id));
    source_->show_source(
        source,
        dotted({presenting_ ? device_name(assessment.device) : device_summary(assessment.device),
                assessment.result && !assessment.is_estimate() ? operands_text(assessment.result->operands)
                                                               : Message()}));
    pins_->show_assessment(assessment, source);
    show_finding(assessment, source);
    chart_controls_->setVisible(pane() != Pane::timeline);
    timeline_->controls().setVisible(pane() == Pane::timeline);
    fit_small_print();
    switch (pane()) {
        case Pane::chart: {
            Chart fitted = chart_of(assessment, source, planned_warps);
            offer_timelines(fitted);
            return chart_->show_chart((presenting_ || scrubber_->is_on()) && !chart_->chart().panels.empty()
                                          ? on_steady_axes(fitted, chart_->chart())
                                          : fitted);
        }
        case Pane::timeline:
            return timeline_->show_assessment(chosen);
        case Pane::code:
            return code_->show_assessment(assessment);
        case Pane::points:
            listed_points_.assign(assessment.points().begin(), assessment.points().end());
            return points_->show_table(points_table(assessment));
        case Pane::peak: {
            Facts facts = peak_facts(assessment);
            std::ranges::copy(second_opinion_facts(assessment), std::back_inserter(facts));
            return peak_->show_facts(facts);
        }
        case Pane::device:
            return device_->show_facts(source_facts(source));
    }
}

void ResultView::show_finding(const Assessment& assessment, const Source& source) {
    Finding finding = finding_for(
        assessment, scrubber_->is_on() ? scrubber_->at_chosen_point(assessment).best : std::nullopt);
    finding.next = scrubber_->is_on() ? ProbeRef() : finding.next;
    Remark remark =
        finding.kind != FindingKind::none ? Remark{finding.sentence, finding.tone()} : assessment.warning();
    if (assessment.running) {
        remark = {
            Message::tr("What limits the throughput is shown when the sweep and its checks have ended.")};
    }
    if (lacks_tensor_cores(assessment.device) && missed_tensor_cores_) {
        remark.text =
            spaced({Message::tr("This GPU has no tensor cores, so this is its FP32 FMA."), remark.text});
    }
    // The offer of a restart tells of a GPU fault.
    const bool has_faulted =
        assessment.has(FlagKind::failed) && source.backend && source.backend->needs_restart();
    // Room for two lines, also during a run, so that the chart does not jump when the sentence comes.
    finding_->setMinimumHeight(current_theme().px(46));
    // The timeline has a sentence of its own, and leaves room only for a failure.
    const bool gives_way = pane() == Pane::timeline && remark.tone != Tone::bad;
    finding_->show_text(has_faulted || gives_way ? QString() : translated(remark.text), remark.tone);
    next_probe_ = finding.next;
    // A recording can show another probe that it holds, but cannot measure this one again.
    next_->setVisible(next_probe_ && source.why_unavailable(*next_probe_).empty() &&
                      (next_probe_ != assessment.probe || source.backend));
    if (next_probe_) {
        const QString beside = (source.backend ? tr("Measure %1 for comparison") : tr("Compare with %1"))
                                   .arg(qt(what_differs(*next_probe_, *assessment.probe)));
        next_->setText(next_probe_ != assessment.probe  ? beside
                       : finding.tone() == Tone::accent ? tr("Measure the whole sweep")
                                                        : tr("Measure again"));
        next_->setToolTip(qt(next_probe_->id));
    }
}

Chart ResultView::chart_of(const Assessment& assessment, const Source& source,
                           const std::vector<int>& planned_warps) const {
    if (shows_widths(*assessment.probe)) {
        std::vector<Assessment> widths;
        for (const ProbeRef& probe : probes_by_width(*assessment.probe)) {
            const ProbeResult* result = source.result(*probe);
            widths.push_back(probe == assessment.probe
                                 ? assessment
                                 : Assessment(*probe, assessment.device,
                                              result != nullptr ? std::optional(*result) : std::nullopt,
                                              assessment.unit));
        }
        return width_chart(widths, assessment);
    }
    Chart chart = explained_sweep_chart(assessment, source, planned_warps);
    explain_first_dip(chart.panels.front(), assessment);
    if (model_->isChecked() && !assessment.is_estimate()) {
        add_fitted_curves(chart, assessment);
    }
    if (!scrubber_->is_on()) {
        add_second_opinions(chart, assessment);
    }
    pins_->overlay(chart);
    if (scrubber_->is_on()) {
        scrubber_->decorate(chart, assessment);
    }
    spread_out_the_rise(chart.panels.front().x);
    return chart;
}

void ResultView::set_presenting(bool presenting) {
    presenting_ = presenting;
    fit_small_print();
}

void ResultView::fit_small_print() {
    const int room = window()->height();
    const TileSize size = room < current_theme().px(presenting_ ? 570 : 760) ? TileSize::least
                          : presenting_                                      ? TileSize::brief
                                                                             : TileSize::full;
    for (Tile* tile : tiles_) {
        tile->set_size(size);
    }
    for (CheckBadge* badge : badges_) {
        badge->set_brief(presenting_ || room < current_theme().px(960));
        badge->setVisible(details_->isChecked() &&
                          (pane() != Pane::timeline || has_room_beside_timeline(*this)));
    }
}

}  // namespace warpscope::gui
