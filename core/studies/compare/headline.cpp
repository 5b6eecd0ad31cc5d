#include "core/studies/compare/headline.hpp"

#include <algorithm>
#include <vector>

namespace warpscope {

namespace {

/// A smaller ratio is no difference.
constexpr double same_speed = 1.03;

Number headline_ratio(double ratio) {
    return {ratio, ratio < 2 ? 2 : ratio < 10 ? 1 : 0};
}

/// The GPUs whose values are trusted in both rows, with the fastest in the first row first.
std::vector<std::size_t> ranked_gpus(const SummaryRow& row, const SummaryRow& also) {
    std::vector<std::size_t> ranked;
    for (std::size_t gpu = 0; gpu < row.bars.size(); ++gpu) {
        if (row.bars[gpu].is_trusted && also.bars[gpu].is_trusted) {
            ranked.push_back(gpu);
        }
    }
    std::ranges::stable_sort(ranked, [&](std::size_t one, std::size_t other) {
        return row.bars[one].value > row.bars[other].value;
    });
    return ranked;
}

/// `first` is at least as fast as `second` at the large product.
Headline headline_of_pair(const Summary& summary, std::size_t first, std::size_t second) {
    const SummaryRow& large = summary.rows[0];
    const SummaryRow& token = summary.rows[1];
    const double arithmetic = large.ratio(first, second).value();
    const double memory = token.ratio(first, second).value();
    const bool is_reversed = memory < 1 / same_speed;
    const Message& one = summary.gpus[first].name;
    const Message& other = summary.gpus[second].name;
    const Message why = lines({labelled(large.title, large.explanation(first, second)),
                               labelled(token.title, is_reversed ? token.explanation(second, first)
                                                                 : token.explanation(first, second))});
    if (arithmetic < same_speed) {
        return {is_reversed || memory >= same_speed
                    ? Message::tr(
                          "%1 matches %2 at large matrix products, and is an estimated %3× as fast per token")
                          .with(is_reversed ? other : one, is_reversed ? one : other,
                                headline_ratio(is_reversed ? 1 / memory : memory))
                    : Message::tr("%1 and %2 are estimated to be equally fast at matrix products")
                          .with(one, other),
                why};
    }
    const Message sentence =
        is_reversed
            ? Message::tr(
                  "%1 is an estimated %2× as fast at large matrix products, but %3 is %4× as fast per token")
        : memory < same_speed
            ? Message::tr(
                  "%1 is an estimated %2× as fast as %3 at large matrix products, but no faster per token")
            : Message::tr("%1 is an estimated %2× as fast as %3 at large matrix products, and %4× per token");
    return {sentence.with(one, headline_ratio(arithmetic), other,
                          headline_ratio(is_reversed ? 1 / memory : memory)),
            why};
}

}  // namespace

Headline headline_of_row(const Summary& summary, const SummaryRow& row, const Message& work) {
    const std::vector<std::size_t> ranked = ranked_gpus(row, row);
    if (ranked.size() < 2) {
        return {Message::tr("Throughput in %1").with(work), {}};
    }
    const auto name = [&](std::size_t gpu) {
        const Message& variant = row.bars[gpu].variant;
        return variant.empty() ? summary.gpus[gpu].name
                               : Message::tr("%1 (%2)").with(summary.gpus[gpu].name, variant);
    };
    const auto is_estimate = [&](std::size_t gpu) { return row.bars[gpu].origin == Origin::theory; };
    const double ratio = row.ratio(ranked.front(), ranked.back()).value();
    const Message why = row.explanation(ranked.front(), ranked.back());
    if (ratio < same_speed) {
        const Message all = ranked.size() == 2
                                ? Message::tr("%1 and %2").with(name(ranked.front()), name(ranked.back()))
                                : Message::tr("%1 GPUs").with(ranked.size());
        return {(std::ranges::any_of(ranked, is_estimate)
                     ? Message::tr("%1 are estimated to be equally fast at %2")
                     : Message::tr("%1 are equally fast at %2"))
                    .with(all, work),
                why};
    }
    return {(is_estimate(ranked.front()) || is_estimate(ranked.back())
                 ? Message::tr("%1 is an estimated %2× as fast as %3 at %4")
                 : Message::tr("%1 is %2× as fast as %3 at %4"))
                .with(name(ranked.front()), headline_ratio(ratio), name(ranked.back()), work),
            why};
}

Headline headline_of_cards(const Summary& summary, std::optional<std::size_t> baseline) {
    if (summary.gpus.size() == 1 || summary.rows.empty()) {
        return {summary.gpus.size() == 1 ? summary.gpus.front().name : Message(), {}};
    }
    const auto is_product = [](const SummaryRow& row) { return row.id.starts_with(product_rows); };
    const std::vector<std::size_t> ranked = std::ranges::count_if(summary.rows, is_product) == 2
                                                ? ranked_gpus(summary.rows[0], summary.rows[1])
                                                : std::vector<std::size_t>();
    if (ranked.size() < 2) {
        const SummaryRow& fullest = *std::ranges::max_element(
            summary.rows, {}, [](const SummaryRow& row) { return ranked_gpus(row, row).size(); });
        return headline_of_row(summary, fullest, fullest.title);
    }
    const std::size_t first = ranked.front();
    const std::size_t best_at_memory = ranked_gpus(summary.rows[1], summary.rows[0]).front();
    const bool has_rival = summary.rows[1].ratio(best_at_memory, first) > same_speed;
    const std::size_t mine = baseline.value_or(first);
    return headline_of_pair(summary, first,
                            has_rival                                               ? best_at_memory
                            : mine != first && std::ranges::count(ranked, mine) > 0 ? mine
                                                                                    : ranked.back());
}

}  // namespace warpscope
