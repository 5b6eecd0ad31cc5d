#include "core/lessons/visual.hpp"

#include <cmath>
#include <regex>

#include "core/base/text/number_list.hpp"
#include "core/base/text/user_text.hpp"
#include "core/lessons/keyed_lines.hpp"
#include "core/model/precision/examples.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/studies/experiments/registry.hpp"

namespace warpscope {
namespace {

using Words = std::span<const std::string>;

struct VisualSyntax {
    std::string name;
    VisualKind kind;
    /// What follows the name.
    std::string usage;
    std::size_t least_words = 0;
    std::size_t most_words = 0;
    std::string experiment;
};

std::vector<VisualSyntax> visual_syntaxes() {
    using enum VisualKind;
    std::vector<VisualSyntax> syntaxes{{"sweep", sweep, "PROBE", 1, 1},
                                       {"throughputs", throughputs, "PROBE…", 1, 8},

                                       {"generations", generations, "[TYPE]", 0, 1},
                                       {"shape-grid", shape_grid},
                                       {"fragments", fragments, "PROBE", 1, 1},
                                       {"sm", sm, "PROBE [WARPS CHAINS]", 1, 3},
                                       {"product", product, "PROBE thread|warp|mma COUNT…", 3, 10},
                                       {"tiles", tiles, "MxNxK BLOCK [WARP [PROBE]]", 2, 4},
                                       {"formats", formats, "FORMAT…", 1, 8},
                                       {"animation", animation, "NAME", 1, 1},
                                       {"code", code, "EXAMPLE KERNEL", 2, 2},
                                       {"dot", dot, "EXAMPLE", 1, 1},
                                       {"per-clock", per_clock, "TYPE GPU…", 2, 9},
                                       {"per-second", per_second, "TYPE GPU…", 2, 9}};
    for (const Experiment& one : all_experiments()) {
        const auto probes = static_cast<std::size_t>(one.instructions);
        syntaxes.push_back({one.name, experiment, std::array{"", "PROBE", "PROBE PROBE"}.at(probes), probes,
                            probes, one.key});
    }
    return syntaxes;
}

/// The item of that name, or else an Error from `complaint`, which takes the name and the list of names.
template <typename Items, typename Name>
const auto& item_named(const Items& items, const std::string& name, Name name_of, const Message& complaint) {
    const auto found = std::ranges::find(items, name, name_of);
    if (found == items.end()) {
        std::vector<Message> names;
        std::ranges::transform(items, std::back_inserter(names), name_of);
        throw Error(complaint.with(name, listed(names)));
    }
    return *found;
}

Message unknown_word() {
    return Message::tr("\"%1\" is not known here: choose from %2");
}

void read_product(Visual& visual, Words words) {
    constexpr int most_instructions = 1 << 16;
    static const std::array<std::string, 3> methods{"thread", "warp", "mma"};
    visual.method = static_cast<ProductMethod>(
        &item_named(methods, words[0], std::identity(), unknown_word()) - methods.data());
    for (const std::string& count : words.subspan(1)) {
        visual.steps.push_back(count == "0" ? 0 : whole_number(count, most_instructions));
    }
}

Tiling read_tiling(Words words) {
    const auto size = [](const Message& label, std::size_t count, const std::string& text) {
        return parse_dimensions({.label = label, .highest = 1 << 20, .choices = std::vector<int>(count)},
                                text);
    };
    const std::vector<int> gemm = size(Message::tr("M × N × K"), 3, words[0]);
    Tiling tiling{{{gemm[0], gemm[1]}}, gemm[2]};
    for (const std::string& word : words.subspan(1)) {
        const std::vector<int> tile = size(Message::tr("Tile"), 2, word);
        tiling = tiling.cut_into({tile[0], tile[1]});
    }
    return tiling;
}

/// Takes the words that are not probes, and returns the others.
Words read_arguments(Visual& visual, Words words, const VisualNames& names) {
    switch (visual.kind) {
        case VisualKind::sm:
            if (words.size() > 1) {
                visual.warps = whole_number(words[1], 32);
                visual.chains = whole_number(words.back(), 8);
            }
            return words.first(1);
        case VisualKind::product:
            read_product(visual, words.subspan(1));
            return words.first(1);
        case VisualKind::tiles:
            visual.tiling = read_tiling(words.first(std::min<std::size_t>(words.size(), 3)));
            return words.last(words.size() > 3 ? 1 : 0);
        case VisualKind::formats:
            for (const std::string& word : words) {
                visual.formats.push_back(&format_named(word));
            }
            return {};
        case VisualKind::dot: {
            const DotExample& example =
                item_named(dot_examples(), words[0], &DotExample::key, unknown_word());
            visual.formats = {&element_type(example.input), &element_type(example.accumulator)};
            visual.dot = example.typed;
            return {};
        }
        case VisualKind::animation:
            visual.animation.name =
                item_named(animation_kinds(), words[0], &AnimationKind::name, unknown_word()).name;
            return {};
        case VisualKind::code:
            visual.code = {&item_named(code_examples(), words[0], example_name, unknown_word()), words[1]};
            return {};
        case VisualKind::generations:
        case VisualKind::per_clock:
        case VisualKind::per_second:
            if (!words.empty()) {
                visual.work = &work_type_named(words[0]);
                std::ranges::transform(words.subspan(1), std::back_inserter(visual.gpus), names.gpu);
            }
            return {};
        default:
            return words;
    }
}

void set_parameter(Visual& visual, const std::string& key, const std::string& value) {
    const Experiment& experiment = *find_experiment(visual.experiment);
    // A lesson can choose what is drawn. What is measured must stay as the recordings have it.
    std::vector<Parameter> offered;
    std::ranges::copy_if(experiment.parameters, std::back_inserter(offered), [](const Parameter& one) {
        return one.type == ParameterType::dimensions || one.type == ParameterType::sweep;
    });
    if (offered.empty()) {
        throw Error(Message::tr("\"%1\" has no settings").with(visual.name));
    }
    const Parameter& parameter = item_named(offered, key, &Parameter::key, unknown_word());
    if (parameter.type == ParameterType::dimensions) {
        visual.settings[key] = parse_dimensions(parameter, value);
        return;
    }
    const std::vector<SweepPlan> cases = experiment.sweeps({}, architectures().back().cc);
    const SweepPlan& chosen = item_named(
        cases, normalised(value), [](const SweepPlan& one) { return one.probe->id; }, unknown_word());
    visual.settings[key] = {static_cast<int>(&chosen - cases.data())};
}

void set_code(CodeChoice& code, const std::string& key, const std::string& value) {
    if (item_named(std::array<std::string, 2>{"lines", "sass"}, key, std::identity(), unknown_word()) ==
        "sass") {
        code.opcodes = lower_case_words(value);
    } else if (code.lines = whole_numbers(value, 999); code.lines.size() > most_excerpt_lines) {
        throw Error(Message::tr("a slide has room for %1 lines").with(most_excerpt_lines));
    }
}

}  // namespace

Visual parse_visual(const std::string& text, const VisualNames& names) {
    static const std::vector<VisualSyntax> syntaxes = visual_syntaxes();
    // Commas separate words here, but no word is written as "096".
    static const std::regex thousands(R"(([\sx]|^)(\d{1,3},0\d\d)(?!\d))");
    if (std::smatch found; std::regex_search(text, found, thousands)) {
        throw Error(
            Message::tr("the comma in \"%1\" may mark thousands or separate two numbers: leave it out, or "
                        "put a space after it")
                .with(found.str(2)));
    }
    const std::vector<std::string> all = lower_case_words(text);
    const VisualSyntax& syntax = item_named(syntaxes, all.empty() ? text : all.front(), &VisualSyntax::name,
                                            Message::tr("\"%1\" cannot be shown: choose from %2"));
    const Words words = Words(all).subspan(1);
    if (words.size() < syntax.least_words || words.size() > syntax.most_words ||
        (syntax.kind == VisualKind::sm && words.size() == 2)) {
        const Message usage = spaced({"show:", syntax.name, syntax.usage});
        throw Error(syntax.usage.ends_with("…")
                        ? Message::tr("write it as %1, with at most %2 words after the view's name")
                              .with(usage, syntax.most_words)
                        : Message::tr("write it as %1").with(usage));
    }
    Visual visual{.kind = syntax.kind, .name = syntax.name, .experiment = syntax.experiment};
    std::ranges::transform(read_arguments(visual, words, names), std::back_inserter(visual.probes),
                           names.probe);
    return visual;
}

void apply_setting(Visual& visual, const std::string& key, const std::string& value) {
    if (visual.kind == VisualKind::experiment) {
        set_parameter(visual, key, value);
    } else if (visual.kind == VisualKind::animation) {
        visual.animation.settings[key] = completed({visual.animation.name, {{key, value}}}).settings.at(key);
    } else if (visual.kind == VisualKind::code) {
        set_code(visual.code, key, value);
    } else if (visual.kind == VisualKind::formats) {
        item_named(std::array<std::string, 1>{"number"}, key, std::identity(), unknown_word());
        visual.stored_number = parse_number(value);
        if (!std::isfinite(*visual.stored_number)) {
            throw Error(Message::tr("the number must be finite"));
        }
    } else if (visual.kind == VisualKind::dot) {
        using Field = std::pair<std::string, std::string DotRecord::*>;
        static const std::array<Field, 3> fields{
            {{"a", &DotRecord::a}, {"b", &DotRecord::b}, {"c", &DotRecord::c}}};
        visual.dot.*item_named(fields, key, &Field::first, unknown_word()).second = value;
    } else {
        throw Error(Message::tr("\"%1\" has no settings").with(visual.name));
    }
}

const ElementType& format_named(const std::string& name) {
    std::vector<const ElementType*> floats;
    for (const ElementType& type : element_types()) {
        if (type.is_float() && normalised(type.label) == name) {
            return type;
        }
        floats.insert(floats.end(), type.is_float() ? 1 : 0, &type);
    }
    return *item_named(floats, name, &ElementType::name, unknown_word());
}

const WorkType& work_type_named(const std::string& name) {
    const auto labelled_so = std::ranges::find(
        work_types(), name, [](const WorkType& type) { return normalised(type.chart_label); });
    return labelled_so != work_types().end() ? *labelled_so
                                             : item_named(work_types(), name, &WorkType::key, unknown_word());
}

}  // namespace warpscope
