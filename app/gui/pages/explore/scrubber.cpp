#include "app/gui/pages/explore/scrubber.hpp"

#include <utility>

#include <QGridLayout>

#include "app/gui/text/text.hpp"
#include "core/probes/catalog/probe_names.hpp"

namespace warpscope::gui {

Scrubber::Scrubber()
    : switch_(new Switch("continuous", tr("Measure continuously"))),
      warps_(new QSlider(Qt::Horizontal)),
      chains_(new QSlider(Qt::Horizontal)),
      warps_value_(make_label("label")),
      chains_value_(make_label("label")) {
    switch_->setToolTip(
        tr("Keep measuring while you change the warps, the ILP, the type or the shape. Nothing is stored."));
    auto* sliders = new QWidget;
    auto* grid = new QGridLayout(sliders);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (int row = 0; const auto& [slider, value, name, text] :
                      {std::tuple(warps_, warps_value_, "scrub_warps", tr("Warps")),
                       {chains_, chains_value_, "scrub_chains", tr("ILP")}}) {
        slider->setObjectName(name);
        slider->setAccessibleName(text);
        slider->setRange(1, max_warps);
        slider->setPageStep(4);
        value->setMinimumWidth(18);
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(make_label("label", text), row, 0);
        grid->addWidget(slider, row, 1);
        grid->addWidget(value, row++, 2);
        connect(slider, &QSlider::valueChanged, this, &Scrubber::show_values);
    }
    warps_->setValue(8);
    chains_->setValue(2);
    sliders->hide();
    setLayout(make_column({switch_, sliders}));
    connect(switch_, &Switch::toggled, this, [this, sliders](bool on) {
        latest_ = previous_ = {};
        sliders->setVisible(on);
        emit toggled(on);
    });
    connect(warps_, &QSlider::valueChanged, this, &Scrubber::warps_changed);
    connect(chains_, &QSlider::valueChanged, this, &Scrubber::chains_changed);
}

void Scrubber::show_probe(const Probe& probe) {
    const QSignalBlocker silent(this);
    const int wanted = warps();
    warps_step_ = probe.warps.step;
    warps_->setMaximum(probe.warps.highest / warps_step_);
    warps_->setValue(wanted / warps_step_);
    chains_->setMaximum(probe.chains.highest);
    show_values();
}

void Scrubber::show_values() {
    warps_value_->setText(number(warps()));
    chains_value_->setText(number(chains_->value()));
}

SweepPlan Scrubber::plan(const Probe& probe) const {
    SweepPlan plan{
        .probe = probe, .chains = {std::min(chains_->value(), probe.chains.highest)}, .full_listing = false};
    for (int warps = probe.warps.step; warps <= probe.warps.highest; warps += probe.warps.step) {
        plan.warps.push_back(warps);
    }
    return plan;
}

std::vector<SweepPlan> Scrubber::plans_beside(const Probe& probe) const {
    std::vector<SweepPlan> plans;
    for (const int step : {1, -1, 2, -2}) {
        if (const int chains = chains_->value() + step; chains >= 1 && chains <= probe.chains.highest) {
            plans.emplace_back(plan(probe)).chains = {chains};
        }
    }
    return plans;
}

Assessment Scrubber::at_chosen_point(const Assessment& sweep) const {
    Assessment chosen = sweep;
    // The sliders say that this is one point of a custom sweep.
    std::erase_if(chosen.flags, [](const Flag& flag) { return flag.kind == FlagKind::custom_sweep; });
    for (const Point& point : sweep.points()) {
        // Past the warps that the registers allow, the last point stands in.
        chosen.best = point.warps <= warps() ? point : chosen.best;
    }
    return chosen;
}

void Scrubber::decorate(Chart& chart, const Assessment& sweep) {
    Panel& panel = chart.panels.front();
    const Assessment chosen = at_chosen_point(sweep);
    if (chosen.best && chosen.measured()) {
        Curve now{dotted({title_text(*sweep.probe), Message::tr("ILP %1").with(chosen.best->chains)}),
                  sweep.unit};
        for (const Point& point : sweep.points()) {
            // The sweep from before the switch was turned on has a curve for each ILP.
            if (point.chains == chosen.best->chains) {
                now.marks.push_back({1.0 * point.warps, sweep.value(point).value_or(0)});
            }
        }
        previous_ = now.name.english() != latest_.name.english() ? latest_ : previous_;
        latest_ = now;
        panel.series.push_back(
            {{}, SeriesStyle::highlight, {Hue::text}, {{1.0 * chosen.best->warps, *chosen.measured()}}});
    }
    const Curve& behind = chosen.best ? previous_ : latest_;
    if (!behind.marks.empty() && behind.unit == sweep.unit) {
        panel.series.insert(
            panel.series.begin(),
            {labelled(Message::tr("Before"), behind.name), SeriesStyle::trace, {Hue::text}, behind.marks});
        panel.y.high = std::max(panel.y.high, 1.05 * std::ranges::max(behind.marks, {}, &Mark::y).y);
    }
}

}  // namespace warpscope::gui
