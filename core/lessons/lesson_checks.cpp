#include "core/lessons/lesson_checks.hpp"

#include <deque>

#include "core/base/display/highlight.hpp"
#include "core/base/text/number_list.hpp"
#include "core/base/text/user_text.hpp"
#include "core/lessons/figure.hpp"
#include "core/lessons/quantities.hpp"
#include "core/lessons/worked_examples.hpp"
#include "core/machine/products.hpp"
#include "core/studies/experiments/registry.hpp"
#include "core/studies/experiments/running.hpp"

namespace warpscope {
namespace {

/// Empty if it can be drawn, whichever of its probes a GPU takes.
Message why_undrawable(const Lesson& lesson, const Visual& visual) try {
    dot_example(visual, listed_products().back());
    if (visual.kind == VisualKind::code) {
        code_excerpt(visual.code, listed_products().back().cc);
    } else if (visual.kind == VisualKind::animation) {
        completed(visual.animation);
    }
    for (const ProbeRef& probe :
         visual.probes.empty() ? std::vector<ProbeRef>() : lesson.candidates(visual.probes[0])) {
        if (visual.kind == VisualKind::product && !can_draw_product(*probe)) {
            return Message::tr("%1 cannot be drawn: pick a dense matrix instruction with sides of at most 16")
                .with(probe->id);
        }
        if (visual.kind == VisualKind::tiles && !probe->on_tensor_cores()) {
            return Message::tr("%1 has no shapes: pick a matrix instruction").with(probe->id);
        }
        if (visual.kind == VisualKind::tiles) {
            std::ignore = visual.tiling.cut_into({probe->matrix()->shape.m, probe->matrix()->shape.n});
        }
    }
    return {};
} catch (const Error& error) {
    return error.message();
}

class QuestionCheck {
public:
    QuestionCheck(const Lesson& lesson, const Question& question, Mistakes& mistakes)
        : lesson_(&lesson), question_(&question), visual_(&question.visual.value()), mistakes_(&mistakes) {}

    void run() {
        check_visual();
        for (const LessonValue& named : question_->values) {
            check_formula(named.formula);
            if (uses_results(named.formula)) {
                from_results_.insert(named.name);
            }
        }
        for (const Formula& need : question_->needs) {
            check_known_early(need);
        }
        const bool hides_its_view = question_->kind == SlideKind::question;
        if (hides_its_view) {
            check_known_early({question_->line, question_->text});
        }
        for (const LessonSentence& sentence : question_->background) {
            check_condition(sentence);
            if (hides_its_view) {
                check_known_early(sentence);
                check_known_early(sentence.condition.value_or(Formula("1")));
            }
        }
        for (const LessonChoice& choice : question_->choices) {
            check_known_early(choice);
            check_condition(choice);
        }
        for (const auto* sentences : {&question_->tries, &question_->explanation, &question_->highlights,
                                      &question_->hidden, &question_->notes}) {
            std::ranges::for_each(*sentences, [this](const LessonSentence& one) { check_condition(one); });
        }
    }

private:
    void report(int line, Message cause) const { mistakes_->push_back({line, std::move(cause)}); }

    [[nodiscard]] std::vector<ProbeRef> candidates(std::size_t place) const {
        return place < visual_->probes.size() ? lesson_->candidates(visual_->probes[place])
                                              : std::vector<ProbeRef>(1);
    }

    /// Also notes the probes that it measures on any architecture.
    void check_visual() {
        for (std::size_t place = 0; visual_->needs_sweeps() && place < visual_->probes.size(); ++place) {
            std::ranges::transform(candidates(place), std::inserter(shown_, shown_.end()), &ProbeRef::id);
        }
        Message why_not;
        bool can_be_shown = false;
        for (const ProbeRef& probe : candidates(0)) {
            for (const ProbeRef& partner :
                 visual_->kind == VisualKind::experiment ? candidates(1) : std::vector<ProbeRef>(1)) {
                try {
                    check_plan({visual_->experiment, probe, partner});
                    can_be_shown = true;
                } catch (const Error& error) {
                    why_not = error.message();
                }
            }
        }
        if (!can_be_shown && !why_not.empty()) {
            report(visual_->line, why_not);
        }
    }

    void check_plan(const ExperimentPlan& plan) {
        if (visual_->kind == VisualKind::fragments && fragment_map(*plan.probe).operands.empty()) {
            throw Error(
                Message::tr("%1 has no fragments to show: pick mma, wgmma or tcgen05").with(plan.probe->id));
        }
        if (const Experiment* experiment = find_experiment(plan.kind)) {
            check_experiment(plan);
            for (const Architecture& one :
                 experiment->sweeps != nullptr ? architectures() : std::span<const Architecture>()) {
                for (const SweepPlan& sweep : experiment->sweeps(plan, one.cc)) {
                    shown_.insert(sweep.probe->id);
                }
            }
        }
    }

    void check_condition(const LessonSentence& sentence) const {
        if (sentence.condition) {
            check_formula(*sentence.condition);
        }
    }

    void check_formula(const Formula& formula) const {
        for (const auto& [name, words] : formula.references()) {
            if (const Message why = words ? why_not_given(quantity_named(name), *words) : Message();
                !why.empty()) {
                report(formula.line(), why);
            }
        }
    }

    [[nodiscard]] Message why_not_quotable(const std::vector<std::string>& words) const try {
        if (visual_->kind == VisualKind::animation) {
            plan_to_quote(visual_->animation, words);
        } else if (visual_->kind == VisualKind::code) {
            example_kernel(*visual_->code.example, words.front(), listed_products().back().cc);
        }
        return {};
    } catch (const Error& error) {
        return error.message();
    }

    [[nodiscard]] Message why_not_given(const LessonQuantity& quantity,
                                        const std::vector<std::string>& words) const {
        if (!quantity.view.empty()) {
            return quantity.view == visual_->name
                       ? why_not_quotable(words)
                       : Message::tr("%1() needs \"show: %2\"").with(quantity.name, quantity.view);
        }
        if (quantity.basis != QuantityBasis::results) {
            return {};
        }
        const std::vector<ProbeRef> asked = lesson_->candidates(words.front());
        if (visual_->kind == VisualKind::none) {
            return Message::tr("%1() needs a \"show:\" that measures %2").with(quantity.name, words.front());
        }
        if (!asked.empty() && std::ranges::none_of(asked, [this](const ProbeRef& probe) {
                return shown_.contains(probe->id);
            })) {
            return Message::tr("%1(%2) has no value, because the view on line %3 does not measure %2")
                .with(quantity.name, words.front(), std::to_string(visual_->line));
        }
        const auto has_point = [&](const ProbeRef& probe) {
            return std::ranges::count(probe->warps.defaults, std::stoi(words[1])) > 0 &&
                   std::ranges::count(probe->chains.defaults, std::stoi(words[2])) > 0;
        };
        if (!asked.empty() && words.size() == 3 && visual_->needs_sweeps() &&
            std::ranges::none_of(asked, has_point)) {
            return Message::tr("a sweep has no point at %1: \"show: latency-hiding\" measures more")
                .with(point_text({std::stoi(words[1]), std::stoi(words[2])}));
        }
        return {};
    }

    [[nodiscard]] bool uses_results(const Formula& formula) const {
        return std::ranges::any_of(formula.references(), [this](const Reference& one) {
            return one.arguments ? quantity_named(one.name).basis == QuantityBasis::results
                                 : from_results_.contains(one.name);
        });
    }

    void check_known_early(const Formula& formula) const {
        if (uses_results(formula)) {
            report(
                formula.line(),
                Message::tr(
                    "this condition is needed before the view is shown, so it cannot use a measured value"));
        }
    }

    void check_known_early(const LessonSentence& sentence) const {
        fill_blanks(sentence.text, [&](const std::string& name) {
            if (from_results_.contains(name)) {
                report(sentence.line,
                       Message::tr("{%1} is measured, so it is not known while the question is asked")
                           .with(name));
            }
            return name;
        });
    }

    const Lesson* lesson_;
    const Question* question_;
    const Visual* visual_;
    Mistakes* mistakes_;
    std::set<std::string> shown_;
    std::set<std::string> from_results_;
};

/// "warps=1 … warps=32" stands for all the tags of its kind, and a GPU goes by its name in the lesson.
Message tag_list(const std::set<std::string>& tags, const Lesson& lesson) {
    std::set<std::string> kinds;
    std::map<std::string, std::set<double>> numbered;
    for (const std::string& tag : tags) {
        if (const std::size_t equals = tag.find('='); equals != std::string::npos) {
            numbered[tag.substr(0, equals)].insert(parse_number(tag.substr(equals + 1)));
        } else {
            kinds.insert(tag);
        }
    }
    for (const auto& [key, values] : numbered) {
        kinds.insert(number_tag(key, *values.begin()) +
                     (values.size() > 1 ? " … " + number_tag(key, *values.rbegin()) : ""));
    }
    for (const auto& [name, gpu] : lesson.gpus) {
        if (kinds.erase(normalised(gpu->name)) > 0) {
            kinds.insert(name);
        }
    }
    return kinds.empty() ? Message::tr("none") : listed({kinds.begin(), kinds.end()});
}

/// The bundled recordings, and then a product of each generation from the newest on.
const std::vector<const Source*>& rehearsal_gpus() {
    static std::deque<Source> products;
    static const std::vector<const Source*> all = [] {
        std::vector<const Source*> gpus;
        std::ranges::transform(bundled_recordings(), std::back_inserter(gpus),
                               [](const Source& one) { return &one; });
        std::for_each(listed_products().rbegin(), listed_products().rend(), [&](const auto& product) {
            if (has_datasheet(product)) {
                gpus.push_back(&products.emplace_back(Source{Origin::theory, {.device = product}}));
            }
        });
        return gpus;
    }();
    return all;
}

/// Draws the view for one GPU after another, until each line has found its parts on one of them.
void check_highlights(const Lesson& lesson, Question question, Mistakes& mistakes) {
    // What it quotes of a kernel has no bearing on the parts, and would be simulated for every GPU.
    if (question.visual.value().kind == VisualKind::code) {
        for (LessonValue& named : question.values) {
            named.formula = Formula("1");
        }
    }
    std::vector<std::pair<const LessonSentence*, bool>> open;
    for (const bool hides : {false, true}) {
        for (const LessonSentence& line : hides ? question.hidden : question.highlights) {
            open.emplace_back(&line, hides);
        }
    }
    std::optional<Message> offered;
    for (auto gpu = rehearsal_gpus().begin(); !open.empty() && gpu != rehearsal_gpus().end(); ++gpu) {
        if (PosedQuestion posed(lesson, question, **gpu); posed.why_unavailable().empty()) {
            posed.set_evidence(posed.stored_evidence());
            const LessonFigure whole = whole_figure(posed, posed.visual().step_count() - 1);
            offered = offered.value_or(tag_list(whole.tags(), lesson));
            std::erase_if(open, [&](const auto& entry) {
                LessonFigure figure = whole;
                return entry.second ? figure.hide(posed.tags(*entry.first))
                                    : figure.highlight(posed.tags(*entry.first));
            });
        }
    }
    for (const auto& [line, hides] : offered ? open : decltype(open)()) {
        mistakes.push_back(
            {line->line, Message::tr("\"%1\" names nothing that this view can point at or leave out. Give "
                                     "each part its own line, and choose from %2")
                             .with(line->text, offered.value())});
    }
}

}  // namespace

Mistakes undrawable_visuals(const Lesson& lesson) {
    Mistakes mistakes;
    for (const Question& question : lesson.questions) {
        if (const Message why = question.visual ? why_undrawable(lesson, *question.visual) : Message();
            !why.empty()) {
            mistakes.push_back({question.visual.value().line, why});
        }
    }
    return mistakes;
}

Mistakes mistakes_in_class(const Lesson& lesson) {
    const bool has_every_probe =
        std::ranges::none_of(lesson.probes, [](const auto& named) { return named.second.empty(); });
    Mistakes mistakes;
    for (const Question& question : lesson.questions) {
        const auto is_known = [&](const std::string& name) { return !lesson.candidates(name).empty(); };
        if (question.visual && std::ranges::all_of(question.visual->probes, is_known) &&
            why_undrawable(lesson, *question.visual).empty()) {
            QuestionCheck(lesson, question, mistakes).run();
            if (has_every_probe && question.visual->kind != VisualKind::none) {
                check_highlights(lesson, question, mistakes);
            }
        }
    }
    return mistakes;
}

}  // namespace warpscope
