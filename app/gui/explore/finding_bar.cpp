#include "app/gui/explore/finding_bar.hpp"

#include <set>

#include <QLayout>
#include <QPushButton>

#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/findings/pipeline_model.hpp"

namespace warpscope::gui {
namespace {

/// The shortest name that tells `probe` from `other`.
QString what_differs(const Probe& probe, const Probe& other) {
    if (probe.instruction != other.instruction) {
        return instruction_name(probe);
    }
    return qt(probe.shape && probe.shape != other.shape ? probe.shape->text() : probe.type_label);
}

}  // namespace

std::optional<Finding> finding_of(const Reading& reading) {
    if (reading.running || !reading.result || reading.result->status != Status::measured) {
        return std::nullopt;
    }
    return finding_for(*reading.result, reading.device);
}

Tone finding_tone(FindingKind kind) {
    switch (kind) {
        case FindingKind::not_measured:
            return Tone::neutral;
        case FindingKind::at_peak:
            return Tone::good;
        case FindingKind::invalid:
            return Tone::bad;
        case FindingKind::above_peak:
        case FindingKind::disturbed:
        case FindingKind::emulated:
            return Tone::warning;
        default:
            return Tone::accent;
    }
}

Chart with_model_curves(Chart chart, const Reading& reading) {
    const auto model = reading.result && !reading.invalid()
                           ? pipeline_model(*reading.result, reading.device.cc)
                           : std::nullopt;
    if (!model) {
        return chart;
    }
    std::set<int> all_chains;
    for (const Point& point : reading.points()) {
        all_chains.insert(point.chains);
    }
    const int step = model->warps_per_instruction;
    int style = 0;
    for (const int chains : all_chains) {
        ChartSeries curve{.name = style == 0 ? Text::tr("Model, not measured") : QString(),
                          .style = style,
                          .modelled = true};
        for (int warps = step; warps <= std::min<double>(chart.x.high, max_warps); warps += step) {
            if (const auto value = reading.value({warps, chains, model->rate(warps, chains)})) {
                const QStringList lines{
                    Text::tr("Model of %1 × %2").arg(warps_text(warps), chains_text(chains)),
                    figure(*value) + ' ' + translated(unit_name(reading.unit, *reading.probe)),
                    Text::tr("Latency %1 cycles, issue interval %2")
                        .arg(number(model->latency.value, 1), number(model->issue_interval.value, 1))};
                curve.points.push_back({1.0 * warps, *value, lines.join('\n')});
            }
        }
        chart.series.push_back(std::move(curve));
        ++style;
    }
    return chart;
}

FindingBar::FindingBar() : Banner("finding", Closable::no), next_(make_button("next_step", {})) {
    next_->setStyleSheet("padding: 4px 10px;");
    layout()->addWidget(next_);
    connect(next_, &QPushButton::clicked, this, [this] { emit next_step_taken(next_probe_); });
}

void FindingBar::show_reading(const Reading& reading, const Device& device) {
    const Finding finding = finding_of(reading).value_or(Finding{});
    // Room for two lines, also during a run, so that the chart does not jump when the sentence comes.
    setMinimumHeight(theme().px(46));
    show_text(reading.running ? tr("What limits it shows when the sweep and its checks have ended.")
                              : translated(finding.sentence),
              finding_tone(finding.kind));
    next_probe_ = finding.next ? find_probe(finding.next->probe) : nullptr;
    // A recording can show another probe that it holds, but cannot measure this one again.
    const bool possible = next_probe_ != nullptr && device.backend->offers(*next_probe_).available &&
                          (next_probe_ != reading.probe || device.origin() == Origin::live);
    next_->setVisible(possible);
    if (possible) {
        const QString beside =
            device.origin() == Origin::live ? tr("Measure %1 beside it") : tr("Show %1 beside it");
        next_->setText(next_probe_ == reading.probe ? translated(finding.next->label)
                                                    : beside.arg(what_differs(*next_probe_, *reading.probe)));
        next_->setToolTip(qt(next_probe_->id));
    }
}

}  // namespace warpscope::gui
