// The evidence for a question as plain values, the same for the screen, for slides and for a worksheet.
#pragma once

#include "core/lessons/fragment_map.hpp"
#include "core/lessons/kept_animation.hpp"
#include "core/lessons/posed_question.hpp"
#include "core/model/precision/bit_rows.hpp"
#include "core/studies/timeline/simulated_point.hpp"
#include "core/studies/timeline/timeline_scene.hpp"

namespace warpscope {

struct FragmentFigure {
    FragmentMap map;
    /// What is highlighted: all that a thread holds, or all that feeds an element of D.
    std::optional<int> thread;
    std::optional<Cell> result;
};

struct TimelineFigure {
    /// While it is deferred, it has no profile yet.
    SimulatedPoint simulated;
    int sub_partitions = 0;
    TimelineMarks marks;

    /// Of each sub-partition and each warp.
    [[nodiscard]] std::vector<Tags> parts() const;
    /// Empty without a profile.
    [[nodiscard]] std::optional<TimelineScene> scene() const;
};

struct LessonFigure {
    Message subject;
    std::variant<Chart, Table, FragmentFigure, BitRows, TimelineFigure, KeptAnimation, CodeExcerpt> body;
    Message caption;
    /// Where its values come from, in a word or two and in full.
    Message origin;

    Message basis;
    /// A failure, interference or the like.
    Remark warning;

    /// Points at the parts that have all the tags. False if there is none.
    bool highlight(const Tags& wanted);
    /// Leaves them out, likewise.
    bool hide(const Tags& wanted);
    [[nodiscard]] std::set<std::string> tags() const;
};

/// Of the question's evidence, with nothing hidden or highlighted.
LessonFigure whole_figure(const PosedQuestion& posed, int step, bool running = false);

enum class Highlights { off, on };
/// As the lesson wants it shown.
LessonFigure lesson_figure(const PosedQuestion& posed, int step, Highlights highlights, bool running = false);

/// For paper: an animation's key frames, each with its sentence as the caption, or else the figure itself.
std::vector<LessonFigure> still_frames(const LessonFigure& figure);

/// One for each of the visual's probes.
std::vector<Assessment> shown_assessments(const PosedQuestion& posed, bool running = false);

}  // namespace warpscope
