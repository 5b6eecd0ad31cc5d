#include "core/compare/contender.hpp"

#include <deque>

#include "core/peaks/rate_tables.hpp"
#include "core/tables/table.hpp"

namespace warpscope {

std::span<const Contender> published_gpus() {
    static std::deque<ResultSet> sets;
    static const std::vector<Contender> all = [] {
        std::vector<Contender> gpus;
        for (const TableRow& row : embedded_table("published_measurements")) {
            if (sets.empty() || sets.back().device.name != row.text("gpu")) {
                sets.push_back({.device = {.name = row.text("gpu"),
                                           .cc = parse_compute_capability(row.text("cc")),
                                           .sms = row.integer("sms")}});
                gpus.push_back(
                    {Provenance::published, &sets.back(), row.text("credit"), citation(row.text("source"))});
            }
            sets.back().results.push_back(
                {.probe = row.text("probe"),
                 .reason = row.text("file"),
                 .per_clk_per_sm = PerClkPerSm{row.number("per_clk_per_sm").value()},
                 .sm_mhz = Megahertz{row.number("sm_mhz").value()}});
        }
        return gpus;
    }();
    return all;
}

Message origin_word(Provenance provenance, const std::string& from) {
    switch (provenance) {
        case Provenance::live:
            return Message::tr("live");
        case Provenance::bundled:
            return Message::tr("recorded");
        case Provenance::file:
            return Message::tr("file");
        case Provenance::published:
            return Message::verbatim(from);
        case Provenance::theory:
            break;
    }
    return Message::tr("theory");
}

}  // namespace warpscope
