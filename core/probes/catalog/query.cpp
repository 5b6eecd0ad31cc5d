#include "core/probes/catalog/query.hpp"

#include <algorithm>
#include <set>

#include <boost/algorithm/string.hpp>

#include "core/base/text/user_text.hpp"
#include "core/machine/product_search.hpp"
#include "core/probes/catalog/catalog.hpp"

namespace warpscope {
namespace {

bool joins_query_parts(const std::string& word) {
    static const std::set<std::string> joining{"",   ",",  "vs",    "versus", "against", "and",
                                               "or", "on", "gegen", "und",    "oder",    "auf"};
    return joining.contains(word);
}

/// A word such as "max" is part of some GPUs' names, but alone it means the instruction.
bool is_gpu_phrase(const std::string& phrase) {
    return !products_fitting(phrase).empty() && (phrase.find_first_of("0123456789") != std::string::npos ||
                                                 Catalog::built_in().search(phrase).empty());
}

}  // namespace

Query read_query(std::string_view text) {
    constexpr std::size_t longest_query = 256;
    constexpr std::ptrdiff_t most_words_of_a_gpu = 10;
    // In a line of code, a register such as t4 is no GPU.
    if (text.size() > longest_query || text.find_first_of(";%") != std::string_view::npos) {
        return {{}, std::string(text)};
    }
    std::string spaced_out = normalised(text);
    for (const char* sign : {"vs.", "vs", ",", "/", "+", "&", "，", "、", "对比", "和"}) {
        boost::replace_all(spaced_out, sign, " , ");
    }
    std::vector<std::string> words;
    boost::split(words, spaced_out, boost::is_any_of(" \t"), boost::token_compress_on);
    Query query;
    std::vector<std::string> others;
    for (auto first = words.begin(); first != words.end();) {
        query.has_separator =
            query.has_separator ||
            (first != words.begin() && joins_query_parts(*(first - 1)) && !joins_query_parts(*first));
        auto last = std::find_if(first, first + std::min(most_words_of_a_gpu, words.end() - first),
                                 joins_query_parts);
        while (last != first && !is_gpu_phrase(boost::join(std::vector(first, last), " "))) {
            --last;
        }
        if (last != first) {
            query.gpus.push_back(boost::join(std::vector(first, last), " "));
        } else if (!joins_query_parts(*first)) {
            others.push_back(*first);
        }
        first = std::max(last, first + 1);
    }
    query.instruction = query.gpus.empty() ? std::string(text) : boost::join(others, " ");
    query.has_separator = query.has_separator && !query.gpus.empty();
    return query;
}

}  // namespace warpscope
