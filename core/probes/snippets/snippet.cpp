#include "core/probes/snippets/snippet.hpp"

#include <boost/algorithm/string.hpp>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

#include "core/base/embedded/embedded.hpp"
#include "core/base/platform/files.hpp"
#include "core/base/text/user_text.hpp"
#include "core/base/text/utf8.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/probes/snippets/annotations.hpp"
#include "core/probes/snippets/asm_statement.hpp"
#include "core/probes/snippets/data_flow.hpp"
#include "core/probes/snippets/statements.hpp"
#include "core/probes/snippets/whole_warp.hpp"

namespace warpscope {

namespace {

/// As much as a file may take before it is cleaned, with CRLF line ends and spaces after each line.
constexpr std::size_t most_raw_bytes = 4 * most_snippet_bytes;

void check_size(std::string_view text, std::size_t limit) {
    if (text.size() > limit) {
        throw SnippetError(
            1 + static_cast<int>(std::ranges::count(text.substr(0, most_snippet_bytes), '\n')),
            Message::tr("a snippet may have up to %1 KiB of text").with(most_snippet_bytes >> 10));
    }
}

/// Results are filed under the id, so it ends in a hash of the text. An annotation in free form changes the
/// hash, so that results which took it for prose are never read in its unit.
std::string snippet_id(const Annotations& notes, const std::string& text) {
    std::string slug = boost::join(words_in(notes.name), "_");
    std::erase_if(
        slug, !(boost::is_from_range('a', 'z') || boost::is_from_range('0', '9') || boost::is_any_of("_")));
    slug = boost::trim_copy_if(slug.substr(0, 24), boost::is_any_of("_"));
    const std::string hash = to_string(
        boost::uuids::name_generator_sha1(boost::uuids::ns::oid())(notes.has_free_form ? text + '=' : text));
    return "ptx." + (slug.empty() ? "snippet" : slug) + '.' + hash.substr(hash.size() - 12);
}

int highest_chains(const SnippetDetails& snippet, int carried_words) {
    // A thread has 255 registers and 7 predicates, and each chain needs its share of 512 slots of operands.
    const auto predicates = std::ranges::count_if(snippet.registers, [](const SnippetRegister& one) {
        return one.bits == 1 && one.role == SnippetRegister::Role::carried;
    });
    return std::clamp(
        std::min({160 / carried_words, predicates > 0 ? 4 / static_cast<int>(predicates) : max_chains,
                  512 / static_cast<int>(snippet.registers.size() + 1)}),
        1, max_chains);
}

/// The time to compile a loop grows with the square of its length, and a long one overflows the instruction
/// cache. So a long pass is swept with fewer chains, unless more are asked for.
SweepRange chains_to_sweep(const SnippetDetails& snippet, int highest) {
    constexpr int longest_loop = 2048;
    SweepRange range{probe_named("fma.f32").chains.defaults, 1, highest};
    std::erase_if(range.defaults, [&](int chains) {
        return chains > highest || (chains > 1 && chains * snippet.cost > longest_loop);
    });
    return range;
}

int passes_to_unroll(const SnippetDetails& snippet, std::optional<int> asked) {
    constexpr int usual_instructions = 512;
    constexpr int most_instructions = 2048;
    return std::max(
        1, asked ? std::min(*asked, most_instructions / static_cast<int>(snippet.instructions.size()))
                 : usual_instructions / snippet.cost);
}

ProbeRef probe_of_text(std::string_view text, AnnotationForms forms) {
    check_size(text, most_raw_bytes);
    SnippetDetails snippet{.text = clean_snippet_text(text)};
    check_size(snippet.text, most_snippet_bytes);
    const TokenisedText split = tokenise(without_asm_statement(snippet.text));
    Statements statements = read_statements(split.tokens);
    if (statements.instructions.empty()) {
        throw SnippetError(static_cast<int>(std::ranges::count(snippet.text, '\n')),
                           Message::tr("the snippet has no instruction"));
    }
    snippet.registers = std::move(statements.registers);
    snippet.instructions = std::move(statements.instructions);
    snippet.cost = statements.needs.size;
    trace_data_flow(snippet);
    const Annotations notes = read_annotations(split.comments, snippet.registers, forms);
    check_whole_warp(snippet);
    snippet.counts_passes = !notes.operations;
    snippet.unroll = passes_to_unroll(snippet, notes.unroll);

    int carried_words = 0;
    bool has_floats = false;
    for (const SnippetRegister& one : snippet.registers) {
        carried_words += one.role == SnippetRegister::Role::carried ? one.words() : 0;
        has_floats |= one.end_type != nullptr;
    }
    carried_words = std::max(carried_words, 1);
    Probe probe{.id = snippet_id(notes, snippet.text),
                .family = Family::snippet,
                .instruction = "ptx",
                .name = notes.name.empty() ? "Snippet" : notes.name,
                .type_label = "PTX",
                .input = "b32",
                .accumulator = "b32",
                .multiply_add = notes.are_multiply_adds,
                .floating_point = has_floats,
                .work_per_instruction = lanes_per_warp * notes.operations.value_or(1),
                .registers_per_chain = carried_words,
                .warps = probe_named("fma.f32").warps,
                .chains = chains_to_sweep(snippet, std::min(notes.most_chains.value_or(max_chains),
                                                            highest_chains(snippet, carried_words))),
                .targets = statements.needs.targets,
                .ptx = statements.needs.ptx,
                .in_suite = false};
    probe.details = std::move(snippet);
    return ProbeRef::adopt(std::move(probe));
}

}  // namespace

ProbeRef snippet_probe(std::string_view text) {
    return probe_of_text(text, AnnotationForms::any);
}

ProbeRef stored_snippet(std::string_view id, std::string_view text) {
    // Results from a version that took annotations in free form for prose keep their id and their unit.
    for (const AnnotationForms forms : {AnnotationForms::any, AnnotationForms::plain}) {
        try {
            if (ProbeRef snippet = probe_of_text(text, forms); snippet->id == id) {
                return snippet;
            }
        } catch (const SnippetError&) {
            continue;
        }
    }
    return {};
}

bool is_snippet_path(std::string_view text) {
    return normalised(text).ends_with(".ptx");
}

std::string read_snippet_file(const Path& path) try {
    const std::string text = read_file(path, most_raw_bytes + 1);
    check_size(text, most_raw_bytes);
    return clean_snippet_text(utf8_text(text, path.string()));
} catch (const SnippetError& error) {
    throw Error(labelled(path.string(), error.message()));
}

ProbeRef probe_or_snippet(const std::string& text) try {
    return is_snippet_path(text) ? snippet_probe(read_snippet_file(boost::trim_right_copy(text)))
                                 : probe_named(text);
} catch (const SnippetError& error) {
    throw Error(labelled(text, error.message()));
}

const std::vector<ProbeRef>& example_snippets() {
    static const std::vector<ProbeRef> examples = [] {
        std::vector<ProbeRef> all;
        for (const auto& [name, text] : embedded_snippets()) {
            all.push_back(snippet_probe(text));
        }
        return all;
    }();
    return examples;
}

}  // namespace warpscope
