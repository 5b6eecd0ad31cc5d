#include "app/gui/pages/learn/animation_view.hpp"

#include <QKeyEvent>

#include "app/gui/text/text.hpp"
#include "app/gui/views/animation/animation_drawing.hpp"
#include "core/machine/products.hpp"
#include "core/studies/report/facts.hpp"

namespace warpscope::gui {
namespace {

/// Images have always named the instruction "probe".
QString key_in_images(const std::string& setting) {
    return setting == "instruction" ? "probe" : qt(setting);
}

}  // namespace

AnimationView::AnimationView(const Workspace& workspace, const std::string& name)
    : workspace_(&workspace), plan_{name}, player_(new AnimationPlayer((name + "_player").c_str())) {
    setObjectName(qt(name));
    setWindowTitle(translated(animation_kind(name).title));
    setLayout(make_column({{player_, 1}}));
    setFocusProxy(player_);
    connect(player_, &AnimationPlayer::plan_changed, this, [this] { plan_ = player_->plan(); });
    connect(player_, &AnimationPlayer::moment_changed, this, [this](double moment) { moment_ = moment; });
    connect(&workspace, &Workspace::current_changed, this, &AnimationView::simulate);
}

std::optional<Card> AnimationView::card() const {
    if (!player_->animation()) {
        return std::nullopt;
    }
    return Card{.title = animation_kind(plan_.name).title,
                .subtitle = dotted({Message::tr("Simulated"), device_summary(source().device())}),
                .body = animation_picture(player_->animation(), moment_),
                .notes = {{player_->animation()->sentence(moment_), Tone::accent}},
                .sources = {source().without_results()}};
}

QVariantMap AnimationView::view() const {
    QVariantMap state{{"moment", moment_}};
    for (const auto& [key, value] : plan_.settings) {
        state[key_in_images(key)] = qt(value);
    }
    return state;
}

void AnimationView::show_view(const QVariantMap& state, const Gpus& /*gpus*/) {
    plan_.settings.clear();
    for (const AnimationSetting& setting : animation_kind(plan_.name).settings) {
        AnimationPlan changed = plan_;
        changed.settings[setting.key] = state[key_in_images(setting.key)].toString().toStdString();
        try {
            plan_ = completed(changed);
        } catch (const Error&) {
            // What the image lacks, or this version does not know, keeps its usual value.
            continue;
        }
    }
    moment_ = state["moment"].toDouble();
    simulate();
}

void AnimationView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp) {
        player_->step(event->key() == Qt::Key_PageDown ? 1 : -1);
    } else {
        event->setAccepted(player_->take_key(*event));
    }
}

void AnimationView::simulate() {
    if (isVisible()) {
        player_->show_plan(plan_, source().device(), moment_);
    }
}

}  // namespace warpscope::gui
