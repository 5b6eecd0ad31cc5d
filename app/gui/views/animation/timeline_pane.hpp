// Shows why one point of a sweep is as fast as it is: the limit in a sentence, and the timeline beside its
// SASS.
#pragma once

#include "app/gui/model/estimate_job.hpp"
#include "app/gui/model/services.hpp"
#include "app/gui/views/animation/animation_player.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/picker.hpp"
#include "app/gui/views/picture_view.hpp"
#include "app/gui/views/timeline/sass_picture.hpp"
#include "app/gui/views/timeline/timeline_canvas.hpp"
#include "core/studies/timeline/simulated_point.hpp"

class QSplitter;

namespace warpscope::gui {

class TimelinePane : public QWidget {
    Q_OBJECT

public:
    static constexpr const char* view_key = "timeline";

    explicit TimelinePane(KernelTexts kernels);

    /// Simulates the chosen point, or else the best one, unless that is on show already.
    void show_assessment(const Assessment& assessment);
    /// For a part of a user's kernel, which has no points to pick from.
    void show_workload(const Workload& workload, const DeviceInfo& device);
    /// It holds until another probe is shown.
    void choose_point(const ProbeRef& probe, int warps, int chains);

    /// For Page::view(). Its one entry is the point, as "8x4".
    [[nodiscard]] QVariantMap view() const;
    /// Chooses the point that `state` names. False if it names no timeline.
    bool show_view(const QVariantMap& state, const ProbeRef& probe);

    /// The pickers for the warps and the chains, which the owner places.
    [[nodiscard]] QWidget& controls() const { return *controls_; }
    [[nodiscard]] TimelineCanvas& canvas() const { return *canvas_; }
    [[nodiscard]] const SimulatedPoint& simulated() const { return simulated_; }
    /// Only after show_assessment().
    [[nodiscard]] const Assessment& assessment() const { return assessment_.value(); }
    [[nodiscard]] const SassMarks& sass_marks() const { return sass_marks_; }

private:
    void show_pickers(const Assessment& assessment);
    void show_simulated(const SimulatedPoint& simulated);
    void show_remark();
    /// The timeline beside its SASS, or the same run as an animation.
    void show_chosen_picture();
    void select(int instruction);
    /// What the pointer is on comes before the selection.
    void show_marks();
    void scroll_sass_to(std::uint32_t instruction);

    KernelTexts kernels_;
    std::optional<Assessment> assessment_;
    ProbeRef chosen_for_;
    Point chosen_;
    Point point_;
    /// Names the probe, the GPU and the point of the last request.
    std::string request_;
    SimulatedPoint simulated_;
    std::optional<std::uint32_t> selected_;
    SassMarks sass_marks_;
    Picker* warps_;
    Picker* chains_;
    QWidget* controls_;
    Banner* limit_;
    QLabel* remark_;
    TimelineCanvas* canvas_;
    PictureView* sass_;
    DeviceInfo device_;
    QTabBar* pictures_;
    QSplitter* sides_;
    AnimationPlayer* player_;
    EstimateJob job_{this};
    EstimateJob animation_job_{player_};
};

/// False where the window is so low that the checks should give way to the timeline.
bool has_room_beside_timeline(const QWidget& view);

/// Reads "8x4", for 8 warps with 4 chains. Empty if it is no such point.
std::optional<Point> point_named(const QString& text);

/// Makes the points of a sweep's chart say that they open the timeline.
void offer_timelines(Chart& sweep);

}  // namespace warpscope::gui
