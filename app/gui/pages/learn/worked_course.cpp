#include "app/gui/pages/learn/worked_course.hpp"

#include "app/gui/pages/learn/course_places.hpp"
#include "app/gui/text/text.hpp"
#include "core/lessons/digits.hpp"
#include "core/machine/products.hpp"
#include "core/results/measure/deferred_estimates.hpp"

namespace warpscope::gui {

const Source& LessonGpus::of(const Lesson& lesson) const {
    if (lesson.gpu == nullptr || follows_window) {
        return workspace->current();
    }
    const auto recording = std::ranges::find_if(workspace->sources(), [&](const Source& source) {
        return source.origin == Origin::recorded && source.file.empty() &&
               listed_product(source.device()) == lesson.gpu;
    });
    return recording != workspace->sources().end() ? *recording : workspace->listed(*lesson.gpu);
}

const Source* LessonGpus::that_can_answer(const Lesson& lesson, const Question& question,
                                          Measuring measuring) const {
    std::vector<const Source*> gpus{&of(lesson)};
    for (const Origin origin : {Origin::live, Origin::recorded, Origin::theory}) {
        for (const Source& source : workspace->sources()) {
            // One product stands for each generation.
            if (source.origin == origin && (origin != Origin::theory || has_datasheet(source.device()))) {
                gpus.push_back(&source);
            }
        }
    }
    const auto can_answer = [&](const Source* gpu) {
        const PosedQuestion posed(lesson, question, *gpu);
        return gpu->backend && measuring == Measuring::allowed ? posed.why_unavailable().empty()
                                                               : posed.is_settled_by_stored_evidence();
    };
    for (const Source* gpu : gpus) {
        // A simulation that is still to come must not send the search on to every other GPU.
        const std::size_t awaited = DeferredEstimates::awaited();
        if (can_answer(gpu) || DeferredEstimates::awaited() > awaited) {
            return gpu;
        }
    }
    return nullptr;
}

QString stand_in_sentence(const Source& shown, const Source& wanted) {
    return &shown == &wanted
               ? QString()
               : Text::tr("This is shown for the %1, since no answer is known for the %2.")
                     .arg(translated(device_name(shown.device())), translated(device_name(wanted.device())));
}

std::optional<WorkedQuestion> work_out(const LoadedLesson& loaded, int slide, const LessonGpus& gpus) {
    const Lesson& lesson = *loaded.lesson;
    const Question& question = lesson.questions.at(slide);
    const Source* gpu = gpus.that_can_answer(lesson, question, Measuring::not_allowed);
    if (gpu == nullptr) {
        return std::nullopt;
    }
    PosedQuestion posed(lesson, question, *gpu);
    posed.set_evidence(posed.stored_evidence());
    const int step = posed.visual().step_count() - 1;
    WorkedQuestion worked{
        .kind = question.kind,
        .place = place_in_lesson(lesson, slide),
        .text = loaded.words(posed, question.text),
        .background = loaded.words(posed, question.background) << stand_in_sentence(*gpu, gpus.of(lesson)),
        .tries = loaded.words(posed, question.tries),
        .right = posed.right_choice().value_or(0),
        .answer = answer_text(loaded, posed),
        .unit = loaded.words(posed, question.unit),
        .tolerance =
            qt(loaded.wording().number(to_digits(question.tolerance.around(posed.result().value_or(0)), 2))),
        .explanation = loaded.words(posed, question.explanation),
        .notes = loaded.words(posed, question.notes),
        .has_figure = posed.visual().kind != VisualKind::none,
        .plain = lesson_figure(posed, step, Highlights::off),
        .highlighted = lesson_figure(posed, step, Highlights::on)};
    worked.background.removeAll(QString());
    for (const LessonChoice& choice : question.choices) {
        worked.choices << loaded.words(posed, choice.text);
    }
    return worked;
}

std::vector<WorkedLesson> work_through(const Course& course, const LessonGpus& gpus) {
    std::vector<WorkedLesson> lessons;
    std::vector<Message> unanswered;
    for (const LoadedLesson& loaded : course.lessons) {
        const Lesson& lesson = *loaded.lesson;
        const PosedQuestion first(lesson, lesson.questions.front(), gpus.of(lesson));
        WorkedLesson& worked = lessons.emplace_back(
            WorkedLesson{loaded.title(), loaded.course_notes + loaded.words(first, lesson.notes)});
        for (int slide = 0; slide < std::ssize(lesson.questions); ++slide) {
            if (std::optional<WorkedQuestion> one = work_out(loaded, slide, gpus)) {
                worked.questions.push_back(std::move(*one));
            } else {
                unanswered.push_back(
                    Message::tr("%1, line %2: %3")
                        .with(loaded.key.toStdString(), std::to_string(lesson.questions[slide].line),
                              Message::tr("no recording or estimate answers this question: play it on a live "
                                          "GPU first, or open a result file that holds its view")));
            }
        }
    }
    if (!unanswered.empty()) {
        throw Error(lines(unanswered));
    }
    return lessons;
}

}  // namespace warpscope::gui
