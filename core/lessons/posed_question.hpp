// A lesson's question put to one GPU: what to run, which choice is right, and the words with their values.
#pragma once

#include "core/lessons/lesson.hpp"
#include "core/results/measure/source.hpp"
#include "core/studies/experiments/experiment.hpp"

namespace warpscope {

/// How a lesson's text reaches its readers.
struct Wording {
    std::function<std::string(const std::string&)> translate;
    std::function<std::string(const Number&)> number;
};

/// The lesson and the source must outlive it.
class PosedQuestion {
public:
    PosedQuestion(const Lesson& lesson, const Question& question, const Source& source);

    [[nodiscard]] const Question& question() const { return *question_; }
    [[nodiscard]] const Source& source() const { return *source_; }
    [[nodiscard]] const Visual& visual() const { return question_->visual.value(); }
    /// The visual's probes on this GPU. Of several throughputs, those that it lacks are left out.
    [[nodiscard]] std::vector<ProbeRef> probes() const;
    [[nodiscard]] ExperimentPlan plan() const;

    /// Null where the question names no probe.
    [[nodiscard]] ProbeRef probe_to_explore() const;
    /// Empty if this GPU can show the effect.
    [[nodiscard]] Message why_unavailable() const;

    /// Gives the records on screen. Until then, measured values are unknown.
    void set_evidence(ExperimentResult shown);
    [[nodiscard]] const ExperimentResult& evidence() const { return shown_; }
    /// What the source holds for the visual, with nothing measured afresh.
    [[nodiscard]] ExperimentResult stored_evidence() const;
    /// Whether the GPU can show it, and what the source holds settles it.
    [[nodiscard]] bool is_settled_by_stored_evidence() const;
    /// Whether the answer rests on estimates.
    [[nodiscard]] bool is_estimate() const;
    /// The tags that the words of a "highlight:" or "hide:" line stand for.
    [[nodiscard]] Tags tags(const LessonSentence& line) const;
    [[nodiscard]] bool applies(const LessonSentence& line) const;
    /// Empty where the data does not settle it.
    [[nodiscard]] std::optional<std::size_t> right_choice() const;
    /// The answer to an exercise, where it is known.
    [[nodiscard]] std::optional<double> result() const;
    /// With a dash for each unknown value.
    [[nodiscard]] std::string words(const std::string& text, const Wording& wording) const;
    /// Those that apply, and whose values are all known.
    [[nodiscard]] std::vector<std::string> words(const std::vector<LessonSentence>& sentences,
                                                 const Wording& wording) const;

private:
    [[nodiscard]] const Probe& probe_for(const std::string& name) const;
    [[nodiscard]] const DeviceInfo* gpu_named(const std::string& name) const;
    [[nodiscard]] std::optional<double> value(const Formula& formula) const;
    [[nodiscard]] std::optional<std::string> blank(const std::string& name, const Wording& wording) const;

    const Lesson* lesson_;
    const Question* question_;
    const Source* source_;
    ExperimentResult shown_;
    std::map<std::string, std::optional<double>> values_;
};

}  // namespace warpscope
