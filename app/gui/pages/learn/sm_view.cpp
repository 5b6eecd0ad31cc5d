#include "app/gui/pages/learn/sm_view.hpp"

#include <QBoxLayout>

#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"
#include "core/studies/animation/sm_animation.hpp"
#include "core/studies/experiments/registry.hpp"
#include "core/studies/experiments/running.hpp"
#include "core/studies/timeline/simulated_point.hpp"
#include "core/studies/timeline/timeline_rows.hpp"

namespace warpscope::gui {
namespace {

/// Latency hiding measures every point, so its sweep is better than the probe's own.
ExperimentPlan fine_sweep_of(const ProbeRef& probe) {
    return {experiment_named("latency-hiding").key, probe};
}

const SmClip* clip_in(const AnimationPlayer& player) {
    const auto* animation = dynamic_cast<const SmAnimation*>(player.animation().get());
    return animation != nullptr ? &animation->clip() : nullptr;
}

}  // namespace

SmView::SmView(Workspace& workspace, RunController& controller)
    : AnimationView(workspace, "sm"),
      measure_(make_button("sm_measure", Text::tr("Measure"))),
      remark_(new ElidedLabel("note")) {
    remark_->setObjectName("sm_remark");
    qobject_cast<QBoxLayout*>(layout())->addLayout(make_row({{remark_, 1}, measure_}));
    connect(&player(), &AnimationPlayer::shown, this, &SmView::show_remark);
    connect(measure_, &QPushButton::clicked, this, [this, &controller] {
        controller.start(RunKind::experiment, source(), fine_sweep_of(clip_in(player())->probe));
    });
    connect(&controller, &RunController::state_changed, this,
            [this, &controller] { measure_->setEnabled(!controller.run()); });

    connect(&workspace, &Workspace::result_stored, this, &SmView::show_remark);
    connect(&workspace, &Workspace::experiment_stored, this, &SmView::show_remark);
    show_remark();
}

std::optional<Card> SmView::card() const {
    std::optional<Card> made = AnimationView::card();
    if (const SmClip* clip = clip_in(player()); made && clip != nullptr) {
        made->notes.push_back(remark());
        made->facts = {{Message::tr("Assumptions"), spaced(clip->assumptions)}};
        made->table = timeline_table(*clip->profile, static_cast<double>(clip->cycles.from),
                                     static_cast<double>(clip->cycles.until));
    }
    return made;
}

Remark SmView::remark() const {
    const SmClip* clip = clip_in(player());
    if (clip == nullptr || !clip->probe) {
        return {clip != nullptr ? clip->profile->limit.sentence : Message()};
    }
    const ExperimentResult fine = source().origin == Origin::theory
                                      ? ExperimentResult()
                                      : stored_experiment(fine_sweep_of(clip->probe), source());
    const ProbeResult* result = fine.status == Status::measured && !fine.results.empty()
                                    ? &fine.results.front()
                                    : source().stored_result(*clip->probe);
    return simulation_remark(
        {.point = clip->point, .profile = clip->profile},
        {*clip->probe, source().device(), result != nullptr ? std::optional(*result) : std::nullopt});
}

void SmView::show_remark() {
    const SmClip* clip = clip_in(player());
    remark_->show_text(translated(remark().text));
    measure_->setVisible(source().origin == Origin::live && clip != nullptr && clip->probe);
}

}  // namespace warpscope::gui
