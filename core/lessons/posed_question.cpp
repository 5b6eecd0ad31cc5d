#include "core/lessons/posed_question.hpp"

#include <algorithm>

#include "core/lessons/quantities.hpp"
#include "core/lessons/sm_units.hpp"

namespace warpscope {

PosedQuestion::PosedQuestion(const Lesson& lesson, const Question& question, const Backend& backend)
    : lesson_(&lesson), question_(&question), backend_(&backend) {
    set_evidence({});
}

std::vector<const Probe*> PosedQuestion::probes() const {
    std::vector<const Probe*> found;
    for (const std::string& name : exhibit().probes) {
        const Probe& probe = probe_named(name);
        // The first is what the question is about.
        if (found.empty() || exhibit().kind != ExhibitKind::rates ||
            (backend_->offers(probe).available && std::ranges::count(found, &probe) == 0)) {
            found.push_back(&probe);
        }
    }
    return found;
}

ExperimentPlan PosedQuestion::plan() const {
    const std::vector<const Probe*> chosen = probes();
    return {exhibit().experiment, chosen.empty() ? "" : chosen[0]->id,
            chosen.size() < 2 ? "" : chosen[1]->id};
}

bool PosedQuestion::needs_sweeps() const {
    const ExhibitKind kind = exhibit().kind;
    return kind == ExhibitKind::sweep || kind == ExhibitKind::rates || kind == ExhibitKind::sm;
}

const Probe* PosedQuestion::probe_to_explore() const {
    if (!question_->explore.empty()) {
        return &probe_named(question_->explore);
    }
    return exhibit().probes.empty() ? nullptr : &probe_named(exhibit().probes.front());
}

Availability PosedQuestion::availability() const {
    if (!std::ranges::all_of(question_->needs,
                             [this](const Formula& need) { return value(need).value_or(0) != 0; })) {
        return {false, Message::tr("It lacks what the question is about, or its figures are not known")};
    }
    if (exhibit().kind == ExhibitKind::experiment) {
        return experiment_availability(plan(), *backend_);
    }
    if (!needs_sweeps()) {
        return {};
    }
    const Availability offered = backend_->offers(*probes().front());
    const bool unmeasured = offered.available && backend_->origin() == Origin::theory;
    return unmeasured ? Availability{false, Backend::needs_live_gpu()} : offered;
}

void PosedQuestion::set_evidence(ExperimentResult shown) {
    shown_ = std::move(shown);
    for (const LessonFigure& figure : question_->figures) {
        figures_[figure.name] = value(figure.formula);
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
    for (const auto& [text, condition] : sentences) {
        const std::optional<std::string> filled = fill_blanks(
            wording.translate(text), [&](const std::string& name) { return blank(name, wording); });
        if (filled && (!condition || value(*condition).value_or(0) != 0)) {
            said.push_back(*filled);
        }
    }
    return said;
}

const Probe& PosedQuestion::probe_named(const std::string& name) const {
    const auto named = lesson_->probes.find(name);
    if (named == lesson_->probes.end()) {
        return probe_by_id(name);
    }
    return *std::ranges::max(named->second, {}, [this](const Probe* probe) {
        return std::pair(backend_->offers(*probe).available, probe->targets.contains(backend_->device().cc));
    });
}

const DeviceInfo* PosedQuestion::gpu_named(const std::string& name) const {
    if (const auto named = lesson_->gpus.find(name); named != lesson_->gpus.end()) {
        return named->second;
    }
    if (name == "previous") {
        return previous_generation(backend_->device());
    }
    return name == "gpu" ? &backend_->device() : nullptr;
}

std::optional<double> PosedQuestion::value(const Formula& formula) const {
    return formula.value([this](const Reference& reference) -> std::optional<double> {
        if (!reference.arguments) {
            return figures_.at(reference.name);
        }
        const std::vector<std::string>& arguments = *reference.arguments;
        const LessonQuantity& quantity = quantity_named(reference.name);
        if (quantity.of_point) {
            return quantity.value({backend_->device(), shown_, &probe_named(arguments[0]),
                                   std::stoi(arguments[1]), std::stoi(arguments[2])});
        }
        const bool names_gpu = arguments.size() > (quantity.of_probe ? 1U : 0U);
        const DeviceInfo* device = gpu_named(names_gpu ? arguments.back() : "gpu");
        if (device == nullptr) {
            return std::nullopt;
        }
        return quantity.value(
            {*device, shown_, quantity.of_probe ? &probe_named(arguments.front()) : nullptr});
    });
}

std::optional<std::string> PosedQuestion::blank(const std::string& name, const Wording& wording) const {
    if (const auto figure = figures_.find(name); figure != figures_.end()) {
        return figure->second ? std::optional(wording.number(*figure->second)) : std::nullopt;
    }
    if (lesson_->probes.contains(name)) {
        return probe_named(name).id;
    }
    const DeviceInfo* device = gpu_named(name);
    return device != nullptr ? std::optional(wording.gpu_name(*device)) : std::nullopt;
}

}  // namespace warpscope
