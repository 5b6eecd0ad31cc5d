// A lesson's question put to one GPU: what to run, which choice is right, and the words with their figures.
#pragma once

#include "core/experiments/experiment.hpp"
#include "core/lessons/lesson.hpp"

namespace warpscope {

/// How a lesson's text reaches its readers.
struct Wording {
    std::function<std::string(const std::string&)> translate;
    std::function<std::string(double)> number;
    std::function<std::string(const DeviceInfo&)> gpu_name;
};

/// The lesson and the back end must outlive it.
class PosedQuestion {
public:
    PosedQuestion(const Lesson& lesson, const Question& question, const Backend& backend);

    [[nodiscard]] const Question& question() const { return *question_; }
    [[nodiscard]] const Exhibit& exhibit() const { return question_->exhibit.value(); }
    /// The exhibit's probes on this GPU. Of several rates, those that it lacks are left out.
    [[nodiscard]] std::vector<const Probe*> probes() const;
    [[nodiscard]] ExperimentPlan plan() const;
    /// Whether the exhibit is made of a sweep of each of probes().
    [[nodiscard]] bool needs_sweeps() const;
    /// Null where the question names no probe.
    [[nodiscard]] const Probe* probe_to_explore() const;
    /// Whether this GPU can show the effect.
    [[nodiscard]] Availability availability() const;

    /// Gives the records on screen. Until then, measured figures are unknown.
    void set_evidence(ExperimentResult shown);
    /// Empty where the data does not settle it.
    [[nodiscard]] std::optional<std::size_t> right_choice() const;
    /// With a dash for each unknown figure.
    [[nodiscard]] std::string words(const std::string& text, const Wording& wording) const;
    /// Those that apply, and whose figures are all known.
    [[nodiscard]] std::vector<std::string> words(const std::vector<LessonSentence>& sentences,
                                                 const Wording& wording) const;

private:
    [[nodiscard]] const Probe& probe_named(const std::string& name) const;
    [[nodiscard]] const DeviceInfo* gpu_named(const std::string& name) const;
    [[nodiscard]] std::optional<double> value(const Formula& formula) const;
    [[nodiscard]] std::optional<std::string> blank(const std::string& name, const Wording& wording) const;

    const Lesson* lesson_;
    const Question* question_;
    const Backend* backend_;
    ExperimentResult shown_;
    std::map<std::string, std::optional<double>> figures_;
};

}  // namespace warpscope
