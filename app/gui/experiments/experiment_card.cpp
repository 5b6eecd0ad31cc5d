#include "app/gui/experiments/experiment_card.hpp"

#include "app/gui/experiments/experiment_view.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/experiments/count_audit.hpp"
#include "core/experiments/experiment.hpp"
#include "core/report/experiment_report.hpp"

namespace warpscope::gui {
namespace {

QString counting_of(ExperimentKind kind) {
    switch (kind) {
        case ExperimentKind::sub_partitions:
        case ExperimentKind::co_issue:
            return Text::tr("SM clock cycles");
        case ExperimentKind::waterfall:
            return Text::tr("FMA = 2 ops");
        case ExperimentKind::sustained:
            return Text::tr("FMA = 1 op per clock, 2 ops per second");
        default:
            return Text::tr("FMA = 1 op");
    }
}

/// "1,632 to 1,980 MHz"; empty where no sweep gives a clock.
QString clocks_of(const ExperimentResult& experiment) {
    std::vector<Megahertz> clocks;
    for (const ProbeResult& result : experiment.results) {
        if (result.sm_mhz && experiment.samples.empty()) {
            clocks.push_back(*result.sm_mhz);
        }
    }
    if (clocks.empty()) {
        return {};
    }
    const auto [lowest, highest] = std::ranges::minmax(clocks);
    return clock_text(lowest) == clock_text(highest)
               ? clock_text(highest)
               : Text::tr("%1 to %2").arg(number(lowest.value), clock_text(highest));
}

std::vector<CardFact> experiment_facts(const ExperimentResult& experiment) {
    const bool one_kind_of_operand = holds_data(experiment) && experiment.samples.empty();
    QStringList operands;
    for (const ProbeResult& result : experiment.results) {
        if (result.per_clk_per_sm) {
            operands << operands_text(result.operands);
        }
    }
    if (operands.isEmpty()) {
        operands << operands_text(OperandData::random);
    }
    operands.removeDuplicates();
    std::vector<CardFact> facts{
        {experiment.kind == ExperimentKind::shapes ? Text::tr("Shapes beside") : Text::tr("Instruction"),
         qt(experiment.probe)},
        {Text::tr("Second instruction"), qt(experiment.partner)},
        {Text::tr("Counting"), counting_of(experiment.kind)},
        {Text::tr("SM clock"), clocks_of(experiment)},
        {Text::tr("Operand data"), one_kind_of_operand ? dotted(operands) : QString()},
        {Text::tr("Count audit"), audit_proof(experiment).verdict}};
    std::erase_if(facts, [](const CardFact& fact) { return fact.value.isEmpty(); });
    return facts;
}

}  // namespace

Proof audit_proof(const ExperimentResult& experiment) {
    const CountAudit audit = count_audit(experiment);
    Proof proof{.name = Text::tr("Count audit")};
    if (audit.checks == 0) {
        return proof;
    }
    switch (audit.verdict()) {
        case Verdict::passed:
            return {Tone::good, proof.name, Text::tr("passed"),
                    Text::tr("Each timed loop holds the instructions that are counted: %1 of %2 checks.")
                        .arg(number(audit.passed), number(audit.checks))};
        case Verdict::failed:
            return {Tone::bad, proof.name,
                    Text::tr("%1 of %2 failed").arg(number(audit.failed), number(audit.checks)),
                    translated_if_known(audit.detail)};
        case Verdict::not_checked:
            break;
    }
    return {Tone::warning, proof.name,
            Text::tr("%1 of %2 not checked").arg(number(audit.checks - audit.passed), number(audit.checks)),
            translated_if_known(audit.detail)};
}

std::optional<Card> experiment_card(const ExperimentFigure& figure, const Device& device) {
    const ExperimentResult& experiment = figure.experiment;
    if (!holds_data(experiment) && !has_peaks_to_draw(figure)) {
        return std::nullopt;
    }
    const ExperimentInfo& info = experiment_info(experiment.kind);
    Card card{
        .title = translated(info.question),
        .subtitle = dotted({translated(info.title), device_name(figure.device)}),
        .body_height = experiment.kind == ExperimentKind::data_types ? 560 : 460,
        .facts = experiment_facts(experiment),
        .sources = {{{device.results.app_version, device.results.created, figure.device}, device.origin()}},
        .table = experiment_table(experiment, figure.device, figure.end_point)};
    card.paint_body = [figure](const Canvas& canvas) {
        ExperimentFigure locked = figure;
        locked.axes = canvas.axes;
        paint_experiment(*canvas.painter, canvas.box, locked, canvas.look);
    };
    if (holds_data(experiment)) {
        card.sources.front().results.experiments = {experiment};
    }
    if (const Remark remark = experiment_remark(figure); !remark.text.isEmpty()) {
        card.notes.push_back({remark.text, remark.tone});
    }
    return card;
}

}  // namespace warpscope::gui
