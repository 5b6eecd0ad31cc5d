#include "app/gui/explore/headline.hpp"
#include "app/gui/export/result_cards.hpp"
#include "app/gui/model/proof.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/findings/finding.hpp"
#include "core/results/trust.hpp"

namespace warpscope::gui {
namespace {

TextTable points_table(const Reading& reading) {
    const std::string counting = counting_rule(reading.unit, *reading.probe).english();
    const std::string unit =
        unit_name(reading.unit, *reading.probe).english() + (counting.empty() ? "" : " (" + counting + ')');
    TextTable table{.columns = {"Probe", "Warps", "Chains", unit, "Theoretical", "% of peak", "Spread, %",
                                "MHz", "Notes"}};
    for (const Point& point : reading.points()) {
        const auto share = reading.share(point);
        const QString notes =
            dotted({reading.invalid() ? "invalid" : "", reading.emulated() ? "emulated" : "",
                    is_disturbed(point) ? "disturbed" : ""});
        table.rows.push_back({reading.probe->id, figure_cell(point.warps, 0), figure_cell(point.chains, 0),
                              figure_cell(reading.value(point), 2), figure_cell(reading.theoretical(), 2),
                              share ? figure_cell(share->percent, 1) : TableCell(),
                              point.spread ? figure_cell(100 * *point.spread, 2) : TableCell(),
                              figure_cell(point.sm_mhz, 0), notes.toStdString()});
    }
    return table;
}

}  // namespace

CardSource empty_source(const Device& device) {
    const ResultSet& all = device.results;
    return {{.app_version = all.app_version,
             .created = all.created,
             .device = all.device,
             .unknown = all.unknown},
            device.origin()};
}

Card sweep_card(const Reading& reading, const Device& device, const Chart& chart) {
    const QString unit = translated(unit_name(reading.unit, *reading.probe));
    const QString counting = translated(counting_rule(reading.unit, *reading.probe));
    const Remark remark = caveat(reading);
    Card card{.title = probe_title(*reading.probe),
              .subtitle = device_summary(reading.device),
              .paint_body = [chart](const Canvas& canvas) { paint_chart(canvas, chart); },
              .notes = {{remark.text, remark.tone}},
              .facts = {{Text::tr("Instruction"), qt(reading.probe->id)},
                        {Text::tr("Unit"), dotted({unit, counting})}},
              .sources = {empty_source(device)},
              .table = points_table(reading)};
    auto tiles = headline(reading);
    // The peak's source is long, and would make the tiles of one GPU taller than another's.
    tiles[1].detail.clear();
    card.facts.push_back({Text::tr("Source of the peak"), translated_if_known(reading.peak.source)});
    for (const TileContent& tile : tiles) {
        card.figures.push_back(
            {dotted({tile.title, tile.flag}), tile.value, tile.caption + '\n' + tile.detail, tile.tone});
    }
    if (!reading.result) {
        return card;
    }
    card.facts.push_back({Text::tr("Operand data"), operands_text(reading.result->operands)});
    card.facts.push_back({Text::tr("Became"), qt(reading.result->count_check.became)});
    for (const Proof& proof : {count_proof(reading), native_proof(reading), output_proof(reading)}) {
        card.facts.push_back({proof.name, proof.verdict});
    }
    ProbeResult& carried = card.sources.front().results.results.emplace_back(*reading.result);
    if (reading.running) {
        carried.status = Status::cancelled;
        card.notes.push_back({Text::tr("Exported before the run had finished."), Tone::warning});
    } else if (remark.text.isEmpty()) {
        card.notes.push_back({translated(finding_for(carried, reading.device).sentence), Tone::accent});
    }
    return card;
}

void add_pinned_sources(Card& card, const std::vector<Reading>& pinned, const Workspace& workspace) {
    for (const Reading& pin : pinned) {
        // A pin outlives its result when the probe is run again or the file is reloaded, and then has no
        // date.
        const auto holder = std::ranges::find_if(workspace.devices(), [&](const Device& device) {
            const ProbeResult* held = device.result(pin.probe->id);
            return device.origin() == pin.origin && device.info() == pin.device && held != nullptr &&
                   *held == pin.result;
        });
        const CardSource own = holder != workspace.devices().end()
                                   ? empty_source(*holder)
                                   : CardSource{{.device = pin.device}, pin.origin};
        const auto listed = std::ranges::find_if(card.sources, [&](const CardSource& source) {
            return source.origin == own.origin && source.results.device == own.results.device &&
                   source.results.created == own.results.created;
        });
        std::vector<ProbeResult>& carried =
            (listed != card.sources.end() ? *listed : card.sources.emplace_back(own)).results.results;
        if (pin.result && std::ranges::count(carried, *pin.result) == 0) {
            carried.push_back(*pin.result);
        }
    }
}

}  // namespace warpscope::gui
