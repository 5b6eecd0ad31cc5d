#include "app/gui/compare/evidence.hpp"

#include "app/gui/compare/cell_text.hpp"
#include "app/gui/model/proof.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/measure/theory_backend.hpp"

namespace warpscope::gui {
namespace {

void add_checks(Facts& facts, const Reading& reading) {
    if (const Point* best = reading.best_point()) {
        facts.emplace_back(
            Text::tr("Best point"),
            dotted({Text::tr("%1 × %2").arg(warps_text(best->warps), chains_text(best->chains)),
                    reading.result ? operands_text(reading.result->operands) : QString()}));
    }
    for (const Proof& proof : {count_proof(reading), native_proof(reading), output_proof(reading)}) {
        facts.emplace_back(Text::tr("%1: %2").arg(proof.name, proof.verdict),
                           proof.evidence.isEmpty() ? no_figure() : proof.evidence);
    }
    facts.emplace_back(Text::tr("Caution"), caveat(reading).text);
}

}  // namespace

Facts cell_evidence(const Comparison& comparison, std::size_t row, std::size_t column,
                    const Contender& contender) {
    const ComparedRow& line = comparison.rows[row];
    const ComparedCell& cell = line.cells[column];
    const ComparedGpu& gpu = comparison.gpus[column];
    const std::optional<ProbeResult> result =
        cell.result ? std::optional(contender.results->results.at(*cell.result)) : std::nullopt;
    Facts facts{{origin_line(gpu), device_summary(gpu.device)},
                {Text::tr("Instruction"), qt(cell.probe != nullptr ? cell.probe->id : line.id)}};
    if (cell.ways_measured > 1) {
        facts.back().second += '\n' + Text::tr("The fastest of %1 measured").arg(number(cell.ways_measured));
    }
    if (cell.value) {
        facts.emplace_back(
            result ? Text::tr("Measured") : Text::tr("Theoretical"),
            dotted({figure(cell.value) + ' ' + translated(line.unit),
                    cell.share ? Text::tr("%1 of peak").arg(percent(cell.share->percent)) : QString(),
                    cell.clock ? clock_text(*cell.clock) : QString(), marks_text(cell)}));
    } else {
        facts.emplace_back(Text::tr("No figure"), translated(cell.why_blank));
    }
    if (cell.ratio && comparison.baseline) {
        const ComparedGpu& base = comparison.gpus[*comparison.baseline];
        facts.emplace_back(Text::tr("Ratio"),
                           Text::tr("%1 the %2 of %3 (%4)")
                               .arg(ratio_text(cell), figure(line.cells[*comparison.baseline].value),
                                    qt(base.label), origin_tag(base)));
    }
    if (cell.probe == nullptr) {
        facts.emplace_back(Text::tr("Checks"),
                           result ? Text::tr("This version does not know the probe") : QString());
        return facts;
    }
    const Reading reading(*cell.probe, {.backend = std::make_shared<TheoryBackend>(gpu.device)}, result);
    if (result && gpu.provenance == Provenance::published) {
        facts.emplace_back(Text::tr("Credit"),
                           dotted({qt(gpu.citation), translated_if_known(result->reason)}));
        facts.emplace_back(Text::tr("Checks"), Text::tr("None: WarpScope did not run this"));
    } else if (result) {
        add_checks(facts, reading);
    }
    std::ranges::copy(peak_facts(reading), std::back_inserter(facts));
    return facts;
}

}  // namespace warpscope::gui
