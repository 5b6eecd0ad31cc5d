#include "core/lessons/posed_question.hpp"

#include <set>

#include "core/base/display/highlight.hpp"
#include "core/base/text/user_text.hpp"
#include "core/lessons/digits.hpp"
#include "core/lessons/kept_animation.hpp"
#include "core/lessons/quantities.hpp"
#include "core/lessons/sm_units.hpp"
#include "core/lessons/worked_examples.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/studies/experiments/analysis.hpp"
#include "core/studies/experiments/running.hpp"

namespace warpscope {
namespace {

/// Whether it follows from a number that a format holds. A value can use only those above it.
bool is_held_by_format(const Question& question, const std::string& name) {
    std::set<std::string> held;
    for (const LessonValue& named : question.values) {
        if (std::ranges::any_of(named.formula.references(), [&](const Reference& used) {
                return used.arguments
                           ? used.name == "stored" || used.name == "largest" || used.name.ends_with("_sum")
                           : held.contains(used.name);
            })) {
            held.insert(named.name);
        }
    }
    return held.contains(name);
}

/// About three digits are what a class can take in, unless the rounding of a format is itself the subject.
std::string spoken(double value, const Question& question, const std::string& name, const Wording& wording) {
    if (!is_held_by_format(question, name)) {
        return wording.number(to_digits(value, std::abs(value) >= 0.1 && std::abs(value) < 1 ? 2 : 3));
    }
    const Visual& visual = question.visual.value();
    const bool shows_fp64 = std::ranges::count(visual.formats, 64, &ElementType::bits) > 0;
    const bool needs_fp64 = shows_fp64 && !element_type("f32").holds(value);
    return localised_digits(decimal_text(value, needs_fp64 ? 52 : 23, visual.stored_number), wording.number)
        .english();
}

Message why_no_excerpt(const CodeChoice& code, ComputeCapability cc) try {
    return code_excerpt(code, cc).sass.empty()
               ? Message::tr("No such instruction was compiled from these lines")
               : Message();
} catch (const Error& error) {
    return error.message();
}

}  // namespace

PosedQuestion::PosedQuestion(const Lesson& lesson, const Question& question, const Source& source)
    : lesson_(&lesson), question_(&question), source_(&source) {
    set_evidence({});
}

std::vector<ProbeRef> PosedQuestion::probes() const {
    std::vector<ProbeRef> found;
    for (const std::string& name : visual().probes) {
        const ProbeRef probe = probe_for(name);
        // The first is what the question is about.
        if (found.empty() || visual().kind != VisualKind::throughputs ||
            (source_->why_unavailable(*probe).empty() && std::ranges::count(found, probe) == 0)) {
            found.push_back(probe);
        }
    }
    return found;
}

ExperimentPlan PosedQuestion::plan() const {
    std::vector<ProbeRef> chosen = probes();
    chosen.resize(2);
    return {visual().experiment, chosen[0], chosen[1], visual().settings};
}

ProbeRef PosedQuestion::probe_to_explore() const {
    return question_->explore.empty() ? plan().probe : probe_for(question_->explore);
}

Message PosedQuestion::why_unavailable() const {
    for (const Formula& need : question_->needs) {
        if (value(need).value_or(0) == 0) {
            const bool wants_results =
                source_->origin == Origin::theory &&
                std::ranges::count(need.references(), "measured", &Reference::name) > 0;
            return wants_results
                       ? Reason(Cause::needs_live_gpu).message()
                       : Message::tr(
                             "It lacks the hardware that the question is about, or its peaks are not known");
        }
    }
    if (visual().kind == VisualKind::experiment) {
        return warpscope::why_unavailable(plan(), *source_).message();
    }
    if (visual().kind == VisualKind::dot && !dot_example(visual(), source_->device())) {
        return Message::tr("No source gives a rule for this instruction on this GPU");
    }
    if (visual().kind == VisualKind::animation) {
        return kept_animation(visual().animation, source_->device()).why_none;
    }
    if (visual().kind == VisualKind::code) {
        return why_no_excerpt(visual().code, source_->device().cc);
    }
    if (!visual().needs_sweeps()) {
        return {};
    }
    const Probe& first = *probes().front();
    const Reason why = source_->why_unavailable(first);
    // A lesson shows the simulated timeline beside a measurement.
    const bool lacks_estimate = source_->origin == Origin::theory &&
                                (visual().kind == VisualKind::sm || source_->brief_result(first) == nullptr);
    return (why.empty() && lacks_estimate ? Reason(Cause::needs_live_gpu) : why).message();
}

ExperimentResult PosedQuestion::stored_evidence() const {
    if (visual().kind == VisualKind::experiment) {
        return stored_experiment(plan(), *source_);
    }
    ExperimentResult stored;
    for (const ProbeRef& probe : visual().needs_sweeps() ? probes() : std::vector<ProbeRef>()) {
        if (const ProbeResult* result = visual().kind == VisualKind::throughputs
                                            ? source_->brief_result(*probe)
                                            : source_->result(*probe)) {
            stored.results.push_back(*result);
        }
    }
    return stored;
}

bool PosedQuestion::is_settled_by_stored_evidence() const {
    if (!why_unavailable().empty()) {
        return false;
    }
    PosedQuestion revealed = *this;
    revealed.set_evidence(stored_evidence());
    const bool is_answered = question_->kind == SlideKind::question
                                 ? revealed.right_choice().has_value()
                                 : question_->kind != SlideKind::exercise || revealed.result();
    return is_answered && (!visual().shows_results() || holds_data(revealed.evidence()));
}

bool PosedQuestion::is_estimate() const {
    return visual().shows_results()
               ? source_->origin == Origin::theory
               : visual().kind == VisualKind::per_clock || visual().kind == VisualKind::per_second ||
                     visual().kind == VisualKind::animation || visual().kind == VisualKind::code;
}

std::optional<double> PosedQuestion::result() const {
    return question_->kind == SlideKind::exercise ? values_.at(exercise_result) : std::nullopt;
}

Tags PosedQuestion::tags(const LessonSentence& line) const {
    Tags all = lower_case_words(line.text);
    for (std::string& word : all) {
        const std::size_t equals = word.find('=');
        const auto named = values_.find(equals == std::string::npos ? "" : word.substr(equals + 1));
        const auto format = std::ranges::find(
            visual().formats, word, [](const ElementType* type) { return normalised(type->label); });
        if (named != values_.end()) {
            word = number_tag(word.substr(0, equals), named->second.value_or(-1));
        } else if (lesson_->probes.contains(word)) {
            word = probe_for(word).id;
        } else if (const DeviceInfo* gpu = gpu_named(word)) {
            word = visual().gpus.empty() ? sm_name(gpu->cc) : normalised(gpu->name);
        } else if (format != visual().formats.end()) {
            word = (*format)->name;
        }
    }
    return all;
}

bool PosedQuestion::applies(const LessonSentence& line) const {
    return !line.condition || value(*line.condition).value_or(0) != 0;
}

void PosedQuestion::set_evidence(ExperimentResult shown) {
    shown_ = std::move(shown);
    for (const LessonValue& named : question_->values) {
        values_[named.name] = value(named.formula);
    }
}

std::optional<std::size_t> PosedQuestion::right_choice() const {
    std::optional<std::size_t> otherwise;
    for (std::size_t index = 0; index < question_->choices.size(); ++index) {
        const LessonChoice& choice = question_->choices[index];
        if (!choice.condition) {
            otherwise = choice.can_be_right ? index : otherwise;
        } else if (const std::optional<double> holds = value(*choice.condition); holds != 0.0) {
            return holds ? std::optional(index) : std::nullopt;
        }
    }
    return otherwise;
}

std::string PosedQuestion::words(const std::string& text, const Wording& wording) const {
    return fill_blanks(wording.translate(text),
                       [&](const std::string& name) { return blank(name, wording).value_or("—"); })
        .value();
}

std::vector<std::string> PosedQuestion::words(const std::vector<LessonSentence>& sentences,
                                              const Wording& wording) const {
    std::vector<std::string> said;
    for (const LessonSentence& sentence : sentences) {
        const std::optional<std::string> filled = fill_blanks(
            wording.translate(sentence.text), [&](const std::string& name) { return blank(name, wording); });
        if (filled && applies(sentence)) {
            said.push_back(*filled);
        }
    }
    return said;
}

const Probe& PosedQuestion::probe_for(const std::string& name) const {
    const auto named = lesson_->probes.find(name);
    if (named == lesson_->probes.end()) {
        return probe_named(name);
    }
    return *std::ranges::max(named->second, {}, [this](const ProbeRef& probe) {
        return std::pair(source_->why_unavailable(*probe).empty(),
                         probe->targets.contains(source_->device().cc));
    });
}

const DeviceInfo* PosedQuestion::gpu_named(const std::string& name) const {
    if (const auto named = lesson_->gpus.find(name); named != lesson_->gpus.end()) {
        return named->second;
    }
    if (name == "previous") {
        return previous_generation(source_->device());
    }
    return name == "gpu" ? &source_->device() : nullptr;
}

std::optional<double> PosedQuestion::value(const Formula& formula) const {
    return formula.value([this](const Reference& reference) -> std::optional<double> {
        if (!reference.arguments) {
            return values_.at(reference.name);
        }
        const std::vector<std::string>& words = *reference.arguments;
        const LessonQuantity& quantity = quantity_named(reference.name);
        const DeviceInfo* device = gpu_named(
            quantity.takes_gpu() && words.size() > quantity.arguments.size() ? words.back() : "gpu");
        if (device == nullptr) {
            return std::nullopt;
        }
        return quantity.value(
            {read_arguments(quantity, words,
                            [this](const std::string& name) { return ProbeRef(probe_for(name)); }),
             *device, visual(), shown_, device != &source_->device() || source_->origin == Origin::theory});
    });
}

std::optional<std::string> PosedQuestion::blank(const std::string& name, const Wording& wording) const {
    if (const auto known = values_.find(name); known != values_.end()) {
        return known->second ? std::optional(spoken(*known->second, *question_, name, wording))
                             : std::nullopt;
    }
    if (lesson_->probes.contains(name)) {
        return probe_for(name).id;
    }
    const DeviceInfo* device = gpu_named(name);
    return device != nullptr ? std::optional(isolated(device_name(*device))) : std::nullopt;
}

}  // namespace warpscope
