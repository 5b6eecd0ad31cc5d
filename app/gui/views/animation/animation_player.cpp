#include "app/gui/views/animation/animation_player.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include <QKeyEvent>
#include <QPushButton>
#include <QSlider>

#include "app/gui/text/text.hpp"
#include "app/gui/views/animation/animation_controls.hpp"
#include "app/gui/views/animation/animation_stage.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/picker.hpp"
#include "core/base/text/reason.hpp"

namespace warpscope::gui {
namespace {

constexpr int scrubber_positions = 100'000;
/// A step glides for this long, so that the eye can follow what moves.
constexpr double seconds_per_step = 0.25;

struct MadeAnimation {
    AnimationRef animation;
    Message why_none;
};

}  // namespace

AnimationPlayer::AnimationPlayer(const char* name)
    : stage_(new AnimationStage),
      controls_(new AnimationControls),
      play_(make_button("animation_play", tr("Play"), "primary")),
      scrubber_(new QSlider(Qt::Horizontal)),
      speed_(new Picker("animation_speed", tr("Speed"))),
      transport_(new QWidget),
      job_(stage_) {
    setObjectName(name);
    QPushButton* back = make_button("animation_back", tr("Step back"));
    QPushButton* on = make_button("animation_on", tr("Step"));
    back->setToolTip(tr("Go back by one step (J)"));
    play_->setToolTip(tr("Play or pause (K)"));
    on->setToolTip(tr("Go on by one step (L)"));
    scrubber_->setObjectName("animation_scrubber");
    scrubber_->setAccessibleName(tr("Time"));
    scrubber_->setRange(0, scrubber_positions);
    scrubber_->setPageStep(scrubber_positions / 10);
    std::vector<PickerEntry> speeds;
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 16.0}) {
        speeds.push_back({QString::number(speed), translated(Number{speed, speed < 0.5 ? 2
                                                                           : speed < 1 ? 1
                                                                                       : 0}) +
                                                      u'×'});
    }
    speed_->show_entries(speeds, "1");
    speed_->setToolTip(tr("Speed"));
    speed_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    transport_->setLayout(make_row({play_, back, on, {scrubber_, 1}, speed_}));
    transport_->setEnabled(false);
    setLayout(make_column({controls_, {stage_, 1}, transport_}, 6));
    setFocusProxy(play_);

    clock_.setTimerType(Qt::PreciseTimer);
    clock_.setInterval(std::chrono::milliseconds(16));
    connect(&clock_, &QTimer::timeout, this, &AnimationPlayer::advance);
    connect(play_, &QPushButton::clicked, this, [this] { set_playing(!is_playing_); });
    for (const auto& [button, steps] : {std::pair(back, -1), {on, 1}}) {
        button->setAutoRepeat(true);
        connect(button, &QPushButton::clicked, this, [this, by = steps] { step(by); });
    }
    connect(scrubber_, &QSlider::valueChanged, this, [this](int position) {
        set_playing(false);
        show_moment(animation_ ? animation_->length() * position / scrubber_positions : 0);
    });
    connect(controls_, &AnimationControls::changed, this, [this](const AnimationPlan& plan) {
        plan_ = plan;
        simulate(0);
        emit plan_changed();
    });
    scrubber_->installEventFilter(this);
    speed_->installEventFilter(this);
}

void AnimationPlayer::show_plan(const AnimationPlan& plan, const DeviceInfo& device, double moment,
                                const std::optional<std::vector<std::string>>& controls) {
    try {
        plan_ = completed(plan);
    } catch (const Error& error) {
        return show_animation(nullptr, error.message());
    }
    device_ = device;
    controls_->show_plan(plan_, controls);
    for (QWidget* control : controls_->findChildren<QWidget*>()) {
        if (qobject_cast<QSlider*>(control) != nullptr || qobject_cast<Picker*>(control) != nullptr) {
            control->installEventFilter(this);
        }
    }
    simulate(moment);
}

void AnimationPlayer::show_animation(AnimationRef animation, const Message& why_none) {
    job_.cancel();
    plan_ = {};
    controls_->clear();
    present(std::move(animation), why_none, 0);
}

void AnimationPlayer::simulate(double moment) {
    job_.start(
        [plan = plan_, device = device_](const std::stop_token& stop) {
            try {
                return MadeAnimation{stop.stop_requested() ? nullptr : make_animation(plan, device)};
            } catch (const std::exception& failure) {
                return MadeAnimation{nullptr, reason_of(failure).message()};
            }
        },
        [this, moment](const MadeAnimation& made) { present(made.animation, made.why_none, moment); });
}

void AnimationPlayer::present(AnimationRef animation, const Message& why_none, double moment) {
    animation_ = std::move(animation);
    stage_->show_animation(animation_, why_none);
    transport_->setEnabled(animation_ != nullptr);
    show_moment(moment);
    emit shown();
}

void AnimationPlayer::set_playing(bool playing) {
    is_playing_ = playing;
    // The scrubber must not move when the word changes.
    play_->setMinimumWidth(std::max(play_->minimumWidth(), play_->sizeHint().width()));
    play_->setText(playing ? tr("Pause") : tr("Play"));
    set_clock();
}

void AnimationPlayer::set_clock() {
    if (!animation_ || !isVisible() || (!is_playing_ && glide_ == 0)) {
        clock_.stop();
    } else if (!clock_.isActive()) {
        since_frame_.start();
        clock_.start();
    }
}

void AnimationPlayer::advance() {
    // After a stall it goes on where it was.
    const double seconds = std::min(0.1, 1e-9 * static_cast<double>(since_frame_.nsecsElapsed()));
    since_frame_.start();
    if (is_playing_) {
        const double next = moment_ + seconds * animation_->pace() * speed_->key().toDouble();
        return show_moment(next > animation_->length() ? 0 : next);
    }
    glide_ = std::copysign(std::max(0.0, std::abs(glide_) - seconds * glide_pace_), glide_);
    stage_->show_moment(moment_ + glide_);
    set_clock();
}

void AnimationPlayer::show_moment(double moment) {
    const double length = animation_ ? animation_->length() : 0;
    moment_ = std::clamp(std::isfinite(moment) ? moment : 0, 0.0, length);
    glide_ = 0;
    stage_->show_moment(moment_);
    if (!scrubber_->isSliderDown()) {
        const QSignalBlocker quiet(scrubber_);
        scrubber_->setValue(length > 0 ? qRound(scrubber_positions * moment_ / length) : 0);
    }
    set_clock();
    emit moment_changed(moment_);
}

void AnimationPlayer::step(int steps) {
    set_playing(false);
    if (!animation_) {
        return;
    }
    const std::vector<double>& stops = animation_->steps();
    const std::ptrdiff_t place = steps > 0 ? std::ranges::upper_bound(stops, moment_) - stops.begin() - 1
                                           : std::ranges::lower_bound(stops, moment_) - stops.begin();
    const double drawn = moment_ + glide_;
    show_moment(stops[std::clamp<std::ptrdiff_t>(place + steps, 0, std::ssize(stops) - 1)]);
    glide_ = isVisible() ? drawn - moment_ : 0;
    glide_pace_ = std::abs(glide_) / seconds_per_step;
    stage_->show_moment(moment_ + glide_);
    set_clock();
}

bool AnimationPlayer::take_key(const QKeyEvent& event) {
    if ((event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0) {
        return false;
    }
    switch (event.key()) {
        case Qt::Key_K:
            set_playing(!is_playing_);
            return true;
        case Qt::Key_J:
        case Qt::Key_L:
            step(event.key() == Qt::Key_J ? -1 : 1);
            return true;
        case Qt::Key_0:
            show_moment(0);
            return true;
        default:
            return false;
    }
}

void AnimationPlayer::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(take_key(*event));
}

bool AnimationPlayer::eventFilter(QObject* watched, QEvent* event) {
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (press == nullptr) {
        return false;
    }
    const int key = press->key();
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        // Filtered but not accepted, it goes on to the owner.
        event->ignore();
        return true;
    }
    if (watched == scrubber_ && key >= Qt::Key_Left && key <= Qt::Key_Down) {
        step(key == Qt::Key_Right || key == Qt::Key_Up ? 1 : -1);
        return true;
    }
    return take_key(*press);
}

void AnimationPlayer::hideEvent(QHideEvent* /*event*/) {
    glide_ = 0;
    stage_->show_moment(moment_);
    clock_.stop();
}

}  // namespace warpscope::gui
