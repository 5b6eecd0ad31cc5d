#include "core/probes/catalog/catalog.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <sstream>
#include <utility>

#include <boost/algorithm/string/replace.hpp>

#include "core/base/text/user_text.hpp"
#include "core/probes/catalog/built_in_probes.hpp"
#include "core/probes/catalog/instruction_names.hpp"

namespace warpscope {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

Message nearest_ids(std::span<const ProbeRef> probes, const std::string& wanted) {
    std::multimap<std::size_t, std::string> by_distance;
    for (const ProbeRef& probe : probes) {
        // An id that was cut short is nearest to those that it begins.
        by_distance.emplace(probe->id.starts_with(wanted) ? 0 : edit_distance(wanted, probe->id), probe->id);
    }
    std::vector<Message> nearest;
    std::for_each_n(by_distance.begin(), std::min<std::size_t>(3, probes.size()),
                    [&](const auto& entry) { nearest.emplace_back(entry.second); });
    return listed(nearest);
}

/// All of a few probes; of many, the largest shape of each instruction and type.
Message some_ids(const std::vector<ProbeRef>& probes) {
    constexpr std::size_t most_listed = 12;
    std::vector<Message> ids;
    std::set<std::string> kinds;
    for (auto probe = probes.rbegin(); probe != probes.rend(); ++probe) {
        if (probes.size() <= most_listed || kinds.insert((*probe)->instruction + (*probe)->input).second) {
            ids.insert(ids.begin(), (*probe)->id);
        }
    }
    ids.resize(std::min(ids.size(), most_listed));
    ids.emplace_back(ids.size() < probes.size() ? "…" : "");
    return listed(ids);
}

std::string typed_probe_name(std::string_view text) {
    return boost::replace_all_copy(normalised(text), "×", "x");
}

/// Made when it is first needed, since most starts look up ids only.
const InstructionNames& built_in_names() {
    static const InstructionNames names(Catalog::built_in().probes());
    return names;
}

/// The ids of the probes that a name in PTX or SASS finds.
std::set<std::string_view> ids_by_full_name(std::string_view name, bool prefers_exact) {
    const NameMatches matches = built_in_names().find(name);
    std::set<std::string_view> ids;
    const auto add = [&](const ProbeRef& probe) {
        if (!prefers_exact || !probe->is_case) {
            ids.insert(probe->id);
        }
    };
    std::ranges::for_each(matches.exact, add);
    if (!prefers_exact || ids.empty()) {
        std::ranges::for_each(matches.related, add);
    }
    return ids;
}

/// One word, or a line of code, and not a phrase such as "HMMA bf16".
bool is_one_instruction(std::string_view text) {
    return text.find(' ') == std::string_view::npos || text.find_first_of(",;") != std::string_view::npos;
}

}  // namespace

Catalog::Catalog(std::vector<Probe> probes) {
    for (Probe& probe : probes) {
        const ProbeRef& added = probes_.emplace_back(ProbeRef::adopt(std::move(probe)));
        by_id_.emplace(added->id, added);
    }
}

const Catalog& Catalog::built_in() {
    static const Catalog catalog(built_in_probes());
    return catalog;
}

ProbeRef Catalog::find(std::string_view id) const {
    const auto found = by_id_.find(normalised(id));
    return found == by_id_.end() ? ProbeRef() : found->second;
}

ProbeRef Catalog::first_native(const std::vector<std::string>& ids, ComputeCapability cc) const {
    const auto found =
        std::ranges::find_if(ids, [&](const std::string& id) { return named(id).is_native_on(cc); });
    return found == ids.end() ? ProbeRef() : find(*found);
}

std::vector<ProbeRef> Catalog::search(std::string_view text) const {
    std::vector<ProbeRef> found = probes_;
    std::istringstream words(typed_probe_name(text));
    for (std::string word; !found.empty() && words >> word;) {
        const auto in_id = [&](const ProbeRef& probe) { return probe->id.find(word) != std::string::npos; };
        const bool is_part_of_ids = std::ranges::any_of(probes_, in_id);
        const std::set<std::string_view> named_so = ids_by_full_name(word, false);
        std::erase_if(found, [&, parts = words_in(word)](const ProbeRef& probe) {
            const auto is_keyword = [&](const std::string& part) { return probe->keywords.contains(part); };
            return !named_so.contains(probe->id) &&
                   (is_part_of_ids
                        ? !in_id(probe)
                        : !is_keyword(word) && (parts.empty() || !std::ranges::all_of(parts, is_keyword)));
        });
    }
    return found.empty() ? meant_by(text) : found;
}

std::vector<ProbeRef> Catalog::meant_by(std::string_view text) const {
    if (const ProbeRef probe = find(text)) {
        return {probe};
    }
    const auto those_that = [this](const auto& fit) {
        std::vector<ProbeRef> found;
        std::ranges::copy_if(probes_, std::back_inserter(found), fit);
        return found;
    };
    constexpr std::size_t longest_line = 512;
    const std::string wanted = typed_probe_name(text.substr(0, longest_line));
    // Whole words only: part of an id is more likely a slip than a name.
    std::vector<ProbeRef> fits =
        those_that([&](const ProbeRef& probe) { return probe->keywords.contains(wanted); });
    if (const std::vector<std::string> words = words_in(wanted); fits.empty() && !words.empty()) {
        fits = those_that([&](const ProbeRef& probe) {
            return std::ranges::all_of(
                words, [&](const std::string& word) { return probe->keywords.contains(word); });
        });
    }
    if (fits.size() == 1) {
        return fits;
    }
    const std::string name = name_in_line(wanted);
    if (is_one_instruction(wanted) && (fits.empty() || !built_in_names().find(name).exact.empty())) {
        const std::set<std::string_view> ids = ids_by_full_name(name, true);
        return those_that([&](const ProbeRef& probe) { return ids.contains(probe->id); });
    }
    if (const std::size_t space = wanted.find(' '); fits.empty() && space != std::string::npos) {
        // A full name, and words that choose among its probes, such as "rs" or "dram".
        const std::set<std::string_view> ids = ids_by_full_name(name, true);
        return those_that([&, words = words_in(wanted.substr(space))](const ProbeRef& probe) {
            return ids.contains(probe->id) && std::ranges::all_of(words, [&](const std::string& word) {
                       return probe->keywords.contains(word);
                   });
        });
    }
    return fits;
}

const Probe& Catalog::named(std::string_view text) const {
    constexpr std::size_t longest_name = 64;
    const std::vector<ProbeRef> fits = meant_by(text);
    if (fits.size() == 1) {
        return *fits.front();
    }
    if (fits.empty()) {
        throw Error(
            Message::tr("There is no probe \"%1\". The nearest are %2.")
                .with(std::string(text), nearest_ids(probes_, normalised(text).substr(0, longest_name))));
    }
    throw Error(
        Message::tr(
            "\"%1\" fits %2 probes (%3). Give an id, or add a type, a shape, or dense or sparse. The command "
            "\"warpscope-cli list %1\" shows them all.")
            .with(std::string(text), fits.size(), some_ids(fits)));
}

}  // namespace warpscope
