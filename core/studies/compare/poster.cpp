#include "core/studies/compare/poster.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <string>

#include "core/base/display/table_text.hpp"
#include "core/base/text/user_text.hpp"

namespace warpscope {

namespace {

Summary summary_for_poster(const Comparison& comparison, bool of_cards) {
    if (comparison.gpus.empty() || comparison.gpus.size() > most_poster_gpus) {
        throw Error(Message::tr("A poster shows %1 to %2 GPUs, and not %3.")
                        .with(1, most_poster_gpus, comparison.gpus.size()));
    }
    Summary summary = of_cards                  ? summary_of_cards(comparison)
                      : comparison.rows.empty() ? Summary()
                                                : summary_of_row(comparison, comparison.rows.front());
    if (summary.rows.empty() || summary.rows.front().highest() <= 0) {
        throw Error(Message::tr("None of these GPUs has a value for this."));
    }
    return summary;
}

}  // namespace

Poster::Poster(const Comparison& comparison, bool of_cards, PosterShape shape)
    : Summary(summary_for_poster(comparison, of_cards)), is_of_cards(of_cards) {
    // For one GPU, two and more, in each shape.
    constexpr std::array<std::array<std::size_t, 3>, 3> most_rows{{{4, 6, 8}, {3, 5, 6}, {2, 3, 3}}};
    const std::size_t count = gpus.size();
    rows.resize(std::min(
        rows.size(), most_rows.at(std::min<std::size_t>(count, 3) - 1).at(static_cast<std::size_t>(shape))));
    const bool has_room_for_ai_tops =
        of_cards && (count == 1 ? shape != PosterShape::wide : count == 2 && shape == PosterShape::tall);
    for (SummaryGpu& gpu : gpus) {
        gpu.ai_tops = has_room_for_ai_tops ? gpu.ai_tops : std::nullopt;
        gpu.chip = count == 1 || (count == 2 && shape != PosterShape::wide) ? gpu.chip : Message();
    }
    // Between two cards, each row has its own factors.
    const bool is_crowded = count > (shape == PosterShape::wide ? 3 : most_poster_gpus);
    explanation = (of_cards && count == 2) || is_crowded ? Message() : explanation;
}

std::vector<std::size_t> Poster::ranking() const {
    std::vector<std::size_t> places(gpus.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, [&](std::size_t one, std::size_t other) {
        return rows.front().bars[one].value > rows.front().bars[other].value;
    });
    return places;
}

Message Poster::alt_text() const {
    const auto sentence = [](const Message& text) {
        return text.empty() ? text : Message::tr("%1.").with(text);
    };
    std::vector<Message> parts{Message::tr("Bar chart: %1.").with(headline), sentence(explanation)};
    for (const SummaryGpu& gpu : is_of_cards ? gpus : std::vector<SummaryGpu>()) {
        parts.push_back(spaced({sentence(labelled(gpu.name, dotted({gpu.chip, gpu.memory_and_power()}))),
                                gpu.ai_tops ? gpu.ai_tops->decoded : Message()}));
    }
    for (const SummaryRow& row : rows) {
        std::vector<Message> values;
        for (const std::size_t gpu : ranking()) {
            const SummaryBar& bar = row.bars[gpu];
            values.push_back(
                labelled(gpus[gpu].name,
                         bar.value ? Message::tr("%1 (%2)").with(bar.text(), bar.note()) : bar.why_blank));
        }
        parts.push_back(spaced({Message::tr("%1, in %2.").with(listed({row.title, row.detail}), row.unit),
                                sentence(Message::joined(values, "; "))}));
    }
    parts.push_back(sentence(footnote));
    return spaced(parts);
}

std::string Poster::markdown(const Language& language) const {
    Table made = table(std::nullopt);
    if (!is_of_cards) {
        const SummaryRow& row = rows.front();
        made = {.columns = {{"GPU"}, {row.unit}, {Message::tr("Instruction")}, {Message::tr("Origin")}},
                .notes = {dotted({row.title, row.detail, footnote})}};
        for (const std::size_t gpu : ranking()) {
            const SummaryBar& bar = row.bars[gpu];
            made.rows.push_back({{gpus[gpu].name}, {bar.text(), bar.value}, {bar.instruction}, {bar.note()}});
        }
    }
    made.notes.back() = dotted({made.notes.back(), "WarpScope"});
    made.notes.insert(made.notes.begin(), explanation.empty() ? 0 : 1, explanation);
    return "**" + markdown_text(headline.text(language)) + "**\n\n" +
           render(made, TableFormat::markdown, language);
}

}  // namespace warpscope
