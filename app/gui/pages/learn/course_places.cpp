#include "app/gui/pages/learn/course_places.hpp"

#include "app/gui/text/text.hpp"
#include "core/lessons/minutes.hpp"

namespace warpscope::gui {

std::vector<LessonPlace> places_of(const Course& course) {
    std::vector<LessonPlace> places{start_of_course};
    for (int lesson = 0; const LoadedLesson& loaded : course.lessons) {
        if (!loaded.lesson->all_goals().empty()) {
            places.push_back({lesson, 0, LessonStage::goals});
        }
        int number = 0;
        for (const Question& slide : loaded.lesson->questions) {
            const bool has_answer = slide.kind == SlideKind::question || slide.kind == SlideKind::exercise;
            const int steps = slide.visual.value().step_count();
            if (has_answer) {
                places.push_back({lesson, number, LessonStage::asked});
            }
            for (int step = 0; step < steps && slide.kind != SlideKind::exercise; ++step) {
                places.push_back({lesson, number, LessonStage::shown, step});
            }
            if (has_answer) {
                places.push_back({lesson, number, LessonStage::explained, steps - 1});
            }
            ++number;
        }
        if (loaded.break_minutes > 0) {
            places.push_back({lesson, number - 1, LessonStage::pause});
        }
        ++lesson;
    }
    return places;
}

LessonPlace place_in(const Course& course, LessonPlace wanted) {
    const std::vector<LessonPlace> places = places_of(course);
    const auto found = std::ranges::lower_bound(places, wanted);
    return found == places.end() ? places.back() : *found;
}

LessonPlace place_after_edit(const Course& before, LessonPlace place, const Course& after) {
    if (place.stage == LessonStage::contents) {
        return place;
    }
    const LoadedLesson& old = before.lessons.at(place.lesson);
    // The same number wins, since a lesson or a heading may be there twice.
    const auto nearest = [](const auto& all, int own, const auto& wanted, auto field) {
        const auto found = std::ranges::find(all, wanted, field);
        own = std::min(own, static_cast<int>(all.size()) - 1);
        return all[own].*field == wanted || found == all.end() ? own : static_cast<int>(found - all.begin());
    };
    place.lesson = nearest(after.lessons, place.lesson, old.key, &LoadedLesson::key);
    if (place.stage != LessonStage::goals) {
        place.question = nearest(after.lessons[place.lesson].lesson->questions, place.question,
                                 old.lesson->questions.at(place.question).text, &Question::text);
    }
    return place_in(after, place);
}

Opening opening_at(const Course& course, LessonPlace place) {
    const LoadedLesson& loaded = course.lessons.at(place.lesson);
    if (place.stage == LessonStage::pause) {
        return {.title = Text::tr("Break"), .lead = translated(minutes_text(loaded.break_minutes))};
    }
    if (place.stage != LessonStage::contents) {
        const QStringList goals = loaded.goals();
        return {place_in_course(course, place.lesson), loaded.title(),
                goals.isEmpty() ? QString() : Text::tr("After this lesson, you can answer:"), goals};
    }
    Opening contents{.title = course.title, .lead = translated(minutes_text(minutes_of(course)))};
    for (int count = 0; const LoadedLesson& one : course.lessons) {
        contents.items << translated(dotted(
            {Message::tr("%1. %2").with(++count, one.title().toStdString()), minutes_text(one.minutes)}));
        if (one.break_minutes > 0) {
            contents.items << Text::tr("Break") + " · " + translated(minutes_text(one.break_minutes));
        }
    }
    return contents;
}

Message minutes_text(int minutes) {
    return Message::tr("%1 min").with(minutes);
}

int minutes_of(const Course& course) {
    int minutes = 0;
    for (const LoadedLesson& loaded : course.lessons) {
        minutes += loaded.minutes + loaded.break_minutes;
    }
    return minutes;
}

double minutes_before(const Course& course, LessonPlace place) {
    double minutes = 0;
    for (const LoadedLesson& earlier : std::span(course.lessons).first(place.lesson)) {
        minutes += course.key.isEmpty() ? 0 : earlier.minutes + earlier.break_minutes;
    }
    const LoadedLesson& loaded = course.lessons.at(place.lesson);
    const int done = place.question + (place.stage == LessonStage::pause ? 1 : 0);
    double counted = 0;
    for (const Question& slide : std::span(loaded.lesson->questions).first(done)) {
        counted += warpscope::minutes_of(slide);
    }
    // The course may give the lesson more or less time than was counted.
    return minutes + counted * loaded.minutes / warpscope::minutes_of(*loaded.lesson);
}

QString place_in_course(const Course& course, int lesson) {
    return course.key.isEmpty()
               ? QString()
               : translated(dotted({Message::tr("Lesson %1 of %2").with(lesson + 1, course.lessons.size()),
                                    minutes_text(course.lessons.at(lesson).minutes)}));
}

QString place_in_lesson(const Lesson& lesson, int slide) {
    const SlideKind kind = lesson.questions.at(slide).kind;
    if (kind != SlideKind::question && kind != SlideKind::exercise) {
        return {};
    }
    return (kind == SlideKind::question ? Text::tr("Question %1 of %2") : Text::tr("Exercise %1 of %2"))
        .arg(std::ranges::count(std::span(lesson.questions).first(slide + 1), kind, &Question::kind))
        .arg(std::ranges::count(lesson.questions, kind, &Question::kind));
}

QString answer_text(const LoadedLesson& loaded, const PosedQuestion& revealed) {
    const Question& slide = revealed.question();
    QString text;
    if (const std::optional<std::size_t> right = revealed.right_choice()) {
        text = loaded.words(revealed, slide.choices.at(*right).text);
    } else if (revealed.result()) {
        text = (loaded.words(revealed, '{' + std::string(exercise_result) + '}') + ' ' +
                loaded.words(revealed, slide.unit))
                   .trimmed();
    }
    return !text.isEmpty() && revealed.is_estimate() ? Text::tr("%1 (estimated)").arg(text) : text;
}

}  // namespace warpscope::gui
