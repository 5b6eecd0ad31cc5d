#include "app/gui/views/animation/sm_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include <QPainter>
#include <QPainterPath>
#include <QStaticText>

#include "app/gui/text/text.hpp"
#include "app/gui/views/animation/sm_layout.hpp"
#include "app/gui/views/painter.hpp"
#include "app/gui/views/timeline/cell_painting.hpp"
#include "core/model/views/names.hpp"
#include "core/sass/register_use.hpp"
#include "core/studies/timeline/timeline_scene.hpp"

namespace warpscope::gui {
namespace {

constexpr int history_cycles = 32;

/// From 0 to 1 as `value` goes from `from` to `until`, slowly at both ends.
double eased_between(double value, double from, double until) {
    const double share = until > from ? std::clamp((value - from) / (until - from), 0.0, 1.0) : 1;
    return share * share * (3 - 2 * share);
}

QRectF box_between(const QRectF& from, const QRectF& to, double share) {
    return {from.topLeft() + share * (to.topLeft() - from.topLeft()),
            from.size() + share * (to.size() - from.size())};
}

QRectF box_around(QPointF centre, double width, double height) {
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

void paint_wire(const Painter& painter, QPointF from, QPointF to, const QColor& colour, double width) {
    QPainterPath path(from);
    const double middle = (from.x() + to.x()) / 2;
    path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    painter.qt_painter().strokePath(path, QPen(colour, painter.px(width)));
}

QPointF left_middle(const QRectF& box) {
    return {box.left(), box.center().y()};
}

QPointF right_middle(const QRectF& box) {
    return {box.right(), box.center().y()};
}

class SmDrawing : public AnimationDrawing {
public:
    SmDrawing(const SmAnimation& animation, const QRectF& box, const Theme& theme)
        : animation_(&animation), layout_(sm_layout(animation, box)), theme_(theme) {
        theme_.scale = layout_.scale;
        for (const SassInstruction& instruction : animation.profile().workload.code) {
            results_.push_back(destination_count(instruction) > 0 ? qt(instruction.operands.front().text)
                                                                  : QString());
        }
    }

    void paint_still(QPainter& qt_painter) const override;
    void paint_moment(QPainter& qt_painter, double moment) const override;

private:
    using Partition = SmLayout::Partition;

    [[nodiscard]] QColor colour_of(Unit pipe) const { return theme_.colour(Shade{unit_shade(pipe).hue}); }
    [[nodiscard]] QColor fill_of(WarpActivity activity) const;
    /// Draws the first of `texts` that fits, if any does. It keeps them laid out, since frames repeat their
    /// words.
    void label(const Painter& painter, const QRectF& box, std::initializer_list<QString> texts,
               const TextStyle& style, Qt::Alignment side = Qt::AlignHCenter) const;

    void paint_card(const Painter& painter, const QRectF& box, WarpActivity activity,
                    const QColor& fill) const;
    void paint_header(const Painter& painter) const;
    void paint_headings(const Painter& painter) const;
    void paint_legend(const Painter& painter) const;
    void paint_partition(const Painter& painter, const Partition& partition) const;
    void paint_pipe(const Painter& painter, const Partition& partition, Unit pipe) const;
    [[nodiscard]] QRectF history_cells() const;

    void paint_warp(const Painter& painter, const QRectF& box, int warp, const AnimatedWarp& state,
                    double time) const;
    void paint_scoreboards(const Painter& painter, const QRectF& box, int warp,
                           const std::vector<const Flight*>& flights, double time) const;
    void paint_pick(const Painter& painter, const Partition& partition, const Flight& flight) const;
    [[nodiscard]] QRectF place_of(const Partition& partition, const Flight& flight, double time) const;
    void paint_flight(const Painter& painter, const Partition& partition, const Flight& flight,
                      double time) const;
    void paint_history(const Painter& painter, double moment) const;

    const SmAnimation* animation_;
    SmLayout layout_;
    Theme theme_;
    /// For each instruction, the register that it writes.
    std::vector<QString> results_;
    mutable std::map<std::tuple<QString, int, QFont::Weight>, std::pair<QFont, QStaticText>> laid_out_;
};

void SmDrawing::paint_card(const Painter& painter, const QRectF& box, WarpActivity activity,
                           const QColor& fill) const {
    const bool is_ready = activity == WarpActivity::not_selected;
    painter.box(box, fill,
                is_ready                           ? theme_.text
                : activity == WarpActivity::issues ? fill
                                                   : theme_.border,
                5, is_ready ? 1.5 : 1);
}

QColor SmDrawing::fill_of(WarpActivity activity) const {
    switch (activity) {
        case WarpActivity::issues:
            return colour_of(animation_->pipes().empty() ? Unit::scheduler : animation_->pipes().front());
        case WarpActivity::waits_for_result:
            return theme_.tint(theme_.muted, 0.16F);
        case WarpActivity::waits_for_pipe:
            return theme_.tint(theme_.colour(Shade{Hue::orange}), 0.32F);
        default:
            return theme_.card;
    }
}

void SmDrawing::label(const Painter& painter, const QRectF& box, std::initializer_list<QString> texts,
                      const TextStyle& style, Qt::Alignment side) const {
    const double size = std::min(style.size, 0.8 * box.height() / theme_.scale);
    constexpr int least_legible = 7;
    for (const QString& text : texts) {
        const auto [place, is_new] = laid_out_.try_emplace({text, theme_.px(size), style.weight});
        auto& [font, words] = place->second;
        if (is_new) {
            font = theme_.font(std::max(size, 2.0), style.weight);
            words.setTextFormat(Qt::PlainText);
            words.setText(text);
            words.prepare({}, font);
        }
        if (const double spare = box.width() - words.size().width();
            spare >= 0 && theme_.px(size) >= least_legible) {
            painter.qt_painter().setFont(font);
            painter.qt_painter().setPen(style.colour);
            painter.qt_painter().drawStaticText(QPointF(box.left() + (side == Qt::AlignLeft    ? 0
                                                                      : side == Qt::AlignRight ? spare
                                                                                               : spare / 2),
                                                        box.center().y() - words.size().height() / 2),
                                                words);
            return;
        }
    }
}

void SmDrawing::paint_header(const Painter& painter) const {
    QRectF room = layout_.header;
    QRectF origin = cut_right(room, painter.px(230));
    const bool has_readouts = !animation_->clip().readouts.empty();
    // The cycle stands above it, or beside it where there is one line.
    origin = has_readouts ? origin.adjusted(0, painter.px(25), 0, -painter.px(7)) : room;
    const QString simulated = translated(dotted({Message::tr("Simulated"), animation_->clip().gpu}));
    label(painter, origin,
          {simulated, QString(simulated).remove("NVIDIA ").remove("GeForce "),
           translated(Message::tr("Simulated"))},
          {theme_.warning, 13, QFont::DemiBold}, has_readouts ? Qt::AlignRight : Qt::AlignLeft);
    const double width = room.width() / 2;
    if (const LimitKind limit = animation_->profile().limit.kind;
        limit == LimitKind::uneven_sub_partitions && animation_->clip().readouts.size() == 1) {
        const QString why =
            Text::tr("The sub-partitions with fewer warps finish early, and then stand idle.");
        const QRectF box = room.adjusted(width, 0, 0, -painter.px(6));
        painter.paragraph(box, why, painter.fitted(why, painter.note(14), box.size()),
                          Qt::AlignLeft | Qt::AlignVCenter);
    }
    for (const SmReadout& readout : animation_->clip().readouts) {
        QRectF box = cut_left(room, width).adjusted(0, 0, -painter.px(24), 0);
        QRectF first_line = cut_top(box, painter.px(25));
        painter.run(first_line, translated(readout.value), painter.strong(21));
        painter.text(cut_top(box, painter.px(20)), translated(readout.caption), painter.note(14));
        if (readout.share && first_line.width() > painter.px(40)) {
            QRectF bar = box_around(first_line.center() + QPointF(painter.px(3), 0),
                                    first_line.width() - painter.px(6), painter.px(10));
            painter.box(bar, theme_.tint(theme_.muted, 0.2F), {}, 5);
            bar.setWidth(bar.width() * std::min(1.0, *readout.share));
            painter.box(bar, colour_of(readout.pipe), {}, std::min(5.0, bar.width() / painter.px(2)));
        }
    }
}

void SmDrawing::paint_headings(const Painter& painter) const {
    const Partition& first = layout_.partitions.front();
    const auto heading = [&](double left, double right, const Message& text, Qt::Alignment side) {
        painter.text({left, layout_.headings.top(), right - left, layout_.headings.height()},
                     translated(text), {theme_.muted, 14, QFont::DemiBold}, side);
    };
    heading(layout_.is_single() ? first.warp_area.left() : first.name.left(), first.warp_area.right(),
            layout_.is_single() ? Message::tr("Warps of sub-partition %1").with(first.number)
                                : Message::tr("Sub-partitions and their warps"),
            Qt::AlignLeft);
    const double reach = first.scheduler.center().x() - first.warp_area.right();
    heading(first.warp_area.right(), first.warp_area.right() + 2 * reach, Message::tr("Scheduler"),
            Qt::AlignHCenter);
    heading(first.warp_area.right() + 2 * reach, first.box.right(), Message::tr("Pipes"), Qt::AlignLeft);
}

void SmDrawing::paint_legend(const Painter& painter) const {
    QRectF room = layout_.legend.adjusted(painter.px(10), painter.px(3), 0, 0);
    for (const WarpActivity activity :
         {WarpActivity::issues, WarpActivity::not_selected, WarpActivity::waits_for_result,
          WarpActivity::waits_for_pipe, WarpActivity::waits_otherwise}) {
        paint_card(painter,
                   box_around(cut_left(room, painter.px(22)).center(), painter.px(22), painter.px(13)),
                   activity, fill_of(activity));
        cut_left(room, painter.px(5));
        painter.run(room, translated(activity_name(activity)), painter.note(13));
        cut_left(room, painter.px(12));
    }
}

void SmDrawing::paint_pipe(const Painter& painter, const Partition& partition, Unit pipe) const {
    const QRectF& box = partition.pipes.at(pipe);
    paint_wire(painter, right_middle(partition.scheduler), left_middle(box), theme_.tint(theme_.muted, 0.35F),
               1.5);
    painter.box(box, theme_.tint(colour_of(pipe), 0.08F), theme_.tint(colour_of(pipe), 0.5F), 5);
    // A line for each cycle of its latency.
    const int stages = static_cast<int>(animation_->latency_of(pipe));
    for (int stage = 1; stage < stages && box.width() / stages > painter.px(7); ++stage) {
        const double x = box.left() + box.width() * stage / stages;
        painter.line({x, box.top() + 1}, {x, box.bottom() - 1}, theme_.tint(colour_of(pipe), 0.22F));
    }
    QRectF words(box.right() + painter.px(12), box.top(), partition.labels_width - painter.px(12),
                 box.height());
    const QString name = translated(unit_name(pipe, animation_->profile().fma_pipe));
    const Message share = percent_text(100 * animation_->busy_share(partition.number, pipe), 0);
    const UnitUse* use = animation_->profile().use_of(pipe);
    const bool is_shared = use != nullptr && use->partition == BusyEvent::whole_sm;
    const QString busy =
        translated((is_shared ? Message::tr("%1, shared") : Message::tr("%1 busy")).with(share));
    if (box.height() >= painter.px(56)) {
        words = box_around(words.center(), words.width(), painter.px(58));
        label(painter, cut_top(words, painter.px(22)), {name}, painter.strong(17), Qt::AlignLeft);
        label(painter, cut_top(words, painter.px(18)), {busy}, painter.note(14), Qt::AlignLeft);
        label(painter, words,
              {translated(Message::tr("Latency: %1 cycles").with(stages)),
               translated(Message::tr("%1 cycles").with(stages))},
              painter.note(14), Qt::AlignLeft);
    } else {
        words.adjust(0, -painter.px(1), 0, painter.px(1));
        label(painter, words, {name}, painter.strong(14), Qt::AlignLeft);
        label(painter, words.adjusted(painter.width_of(name, painter.strong(14)) + painter.px(5), 0, 0, 0),
              {busy, translated(share)}, painter.note(14), Qt::AlignRight);
    }
}

void SmDrawing::paint_partition(const Painter& painter, const Partition& partition) const {
    painter.box(partition.box, theme_.window, {}, 8);
    painter.text(partition.name, QString::number(partition.number), {theme_.muted, 20, QFont::DemiBold});
    // An idle sub-partition is there, but pale.
    painter.qt_painter().setOpacity(partition.warps.empty() ? 0.45 : 1);
    if (partition.warps.empty()) {
        painter.text(partition.warp_area, Text::tr("No warp"), painter.note(16), Qt::AlignHCenter);
    }
    for (const auto& [warp, box] : partition.warps) {
        paint_wire(painter, {partition.warp_area.right(), box.center().y()}, left_middle(partition.scheduler),
                   theme_.tint(theme_.muted, 0.35F), 1.5);
    }
    for (const auto& [pipe, box] : partition.pipes) {
        paint_pipe(painter, partition, pipe);
    }
    painter.box(partition.scheduler, theme_.card, theme_.tint(theme_.muted, 0.6F),
                partition.scheduler.width() / painter.px(2), 1.5);
    painter.qt_painter().setOpacity(1);
}

QRectF SmDrawing::history_cells() const {
    return layout_.history.adjusted(theme_.px(120), 0, -theme_.px(150), 0);
}

void SmDrawing::paint_still(QPainter& qt_painter) const {
    const Painter painter(qt_painter, theme_);
    paint_header(painter);
    paint_headings(painter);
    for (const Partition& partition : layout_.partitions) {
        paint_partition(painter, partition);
    }
    if (!layout_.legend.isEmpty()) {
        paint_legend(painter);
    }
    if (layout_.is_single()) {
        QRectF room = layout_.history.adjusted(painter.px(10), 0, 0, 0);
        painter.text(cut_left(room, painter.px(105)), translated(unit_name(Unit::scheduler)),
                     {theme_.muted, 14, QFont::DemiBold});
        painter.text(
            cut_right(room, painter.px(138)),
            translated(Message::tr("%1 busy").with(percent_text(
                100 * animation_->busy_share(layout_.partitions.front().number, Unit::scheduler), 0))),
            painter.note(14));
    }
}

void SmDrawing::paint_warp(const Painter& painter, const QRectF& box, int warp, const AnimatedWarp& state,
                           double time) const {
    const bool issues = state.activity == WarpActivity::issues;
    const QColor fill = issues ? colour_of(state.flight->pipe) : fill_of(state.activity);
    paint_card(painter, box, state.activity, fill);
    if (state.activity == WarpActivity::waits_for_result) {
        // It fills as the result comes nearer.
        const double share = std::clamp((time - state.from) / (state.until - state.from), 0.0, 1.0);
        painter.box({box.topLeft(), QSizeF(box.width() * share, box.height())},
                    theme_.tint(theme_.muted, 0.32F), {}, 5);
    }
    const QColor colour = issues                                     ? text_colour_on(fill)
                          : state.activity == WarpActivity::finished ? theme_.disabled
                                                                     : theme_.text;
    const QString name = translated(Message::tr("Warp %1").with(warp));
    const QString doing =
        issues ? translated(Message::tr("Issues %1")
                                .with(std::string(animation_->instruction_of(*state.flight).stem())))
               : translated(state_text(state));
    const QString briefly = issues ? qt(animation_->instruction_of(*state.flight).stem())
                            : state.activity == WarpActivity::waits_for_result ? qt(state.awaited)
                                                                               : QString();
    const bool is_wide = box.width() >= painter.px(230);
    QRectF room = box.adjusted(painter.px(is_wide ? 10 : 4), 0, -painter.px(is_wide ? 10 : 4), 0);
    if (box.height() >= painter.px(46) && layout_.is_single() && state.flight != nullptr) {
        const SassInstruction& next = animation_->instruction_of(*state.flight);
        room = box_around(room.center(), room.width(), painter.px(42));
        label(painter, cut_bottom(room, painter.px(19)), {qt(next.text).remove(".reuse"), qt(next.opcode)},
              {issues ? colour : theme_.muted, 14}, Qt::AlignLeft);
    }
    const double size = is_wide ? 16 : 14;
    label(painter, cut_left(room, std::min(room.width(), painter.px(is_wide ? 74 : 21))),
          {name, QString::number(warp)}, {colour, size, QFont::DemiBold}, Qt::AlignLeft);
    label(painter, room, {doing, briefly}, {colour, size}, Qt::AlignRight);
}

void SmDrawing::paint_scoreboards(const Painter& painter, const QRectF& box, int warp,
                                  const std::vector<const Flight*>& flights, double time) const {
    std::map<int, Unit> held;
    for (const Flight* flight : flights) {
        const std::optional<int> scoreboard = animation_->instruction_of(*flight).control.write_scoreboard;
        if (scoreboard && flight->warp == warp && flight->issued <= time && time < flight->ready) {
            held[*scoreboard] = flight->pipe;
        }
    }
    // They hang on the warp's upper edge, each in a place of its own.
    for (const auto& [scoreboard, pipe] : held) {
        const QRectF tag =
            box_around({box.left() + painter.px(76 + 30 * scoreboard), box.top() + painter.px(3)},
                       painter.px(29), painter.px(14));
        painter.box(tag, colour_of(pipe), {}, 7);
        label(painter, tag, {"SB" + QString::number(scoreboard)},
              {text_colour_on(colour_of(pipe)), 11, QFont::DemiBold});
    }
}

void SmDrawing::paint_pick(const Painter& painter, const Partition& partition, const Flight& flight) const {
    const QColor colour = colour_of(flight.pipe);
    paint_wire(painter, {partition.warp_area.right(), partition.warps.at(flight.warp).center().y()},
               left_middle(partition.scheduler), colour, 3);
    if (const auto pipe = partition.pipes.find(flight.pipe); pipe != partition.pipes.end()) {
        paint_wire(painter, right_middle(partition.scheduler), left_middle(pipe->second), colour, 3);
    }
    painter.box(partition.scheduler, theme_.tint(colour, 0.2F), colour,
                partition.scheduler.width() / painter.px(2), 3);
    label(painter, partition.scheduler, {QString::number(flight.warp)},
          painter.strong(layout_.is_single() ? 26 : 19));
}

QRectF SmDrawing::place_of(const Partition& partition, const Flight& flight, double time) const {
    const auto pipe = partition.pipes.find(flight.pipe);
    const auto warp = partition.warps.find(flight.warp);
    const double across = partition.scheduler.width();
    const QRectF picked = box_around(partition.scheduler.center(), 0.85 * across, 0.45 * across);
    const QRectF waiting = warp == partition.warps.end()
                               ? picked
                               : box_around(right_middle(warp->second), picked.width(), picked.height());
    // It reaches the scheduler shortly before its cycle, so that it is in its pipe when that begins.
    const double picked_at = flight.issued - 0.4;
    if (time < picked_at || pipe == partition.pipes.end()) {
        return box_between(waiting, picked, eased_between(time, flight.issued - 0.9, picked_at));
    }
    // It is as long as it keeps the pipe busy, so a pipe that is always busy is full.
    const QRectF lane = pipe->second.adjusted(0, theme_.scale * 2, 0, -theme_.scale * 2);
    const double per_cycle = lane.width() / std::max(1.0, flight.ready - flight.start);
    const QRectF entered(lane.left(), lane.top(), std::max(theme_.scale * 5, per_cycle), lane.height());
    if (time >= flight.start) {
        const double head = entered.right() + per_cycle * (time - flight.start);
        const double length = std::max(entered.width(), per_cycle * (flight.busy_until - flight.start));
        return QRectF(head - length, lane.top(), length, lane.height()) & lane;
    }
    if (flight.start - flight.issued < 1) {
        return box_between(picked, entered, eased_between(time, picked_at, flight.start));
    }
    // In a queue, it creeps up to its pipe.
    const double size = std::min(picked.height(), lane.height());
    const QRectF queued =
        box_between(box_around(right_middle(partition.scheduler) + QPointF(size / 2, 0), size, size),
                    box_around(left_middle(lane) - QPointF(size / 2, 0), size, size),
                    std::clamp((time - flight.issued) / (flight.start - flight.issued - 0.5), 0.0, 1.0));
    return box_between(box_between(picked, queued, eased_between(time, picked_at, flight.issued)), entered,
                       eased_between(time, flight.start - 0.5, flight.start));
}

void SmDrawing::paint_flight(const Painter& painter, const Partition& partition, const Flight& flight,
                             double time) const {
    const bool has_pipe = partition.pipes.contains(flight.pipe);
    // Once its result can be used, what is left of it in the pipe is pale.
    const double opacity = eased_between(time, flight.issued - 0.95, flight.issued - 0.75) *
                           (1 - (has_pipe ? 0.55 * eased_between(time, flight.ready - 0.5, flight.ready)
                                          : eased_between(time, flight.issued - 0.3, flight.issued)));
    const QRectF box = place_of(partition, flight, time).adjusted(painter.px(1), 0, -painter.px(1), 0);
    if (opacity <= 0 || box.width() <= 0) {
        return;
    }
    QColor colour = colour_of(flight.pipe);
    colour.setAlphaF(static_cast<float>(opacity));
    painter.box(box, colour, {}, std::min(4.0, box.width() / painter.px(3)));
    const QString name = qt(animation_->instruction_of(flight).stem());
    const QString whole = name + ' ' + results_[flight.instruction];
    const QString warp = translated(Message::tr("Warp %1").with(flight.warp));
    const TextStyle style{text_colour_on(colour), layout_.is_single() ? 17.0 : 14.0, QFont::DemiBold};
    QRectF room = box.adjusted(painter.px(2), 0, -painter.px(2), 0);
    if (opacity < 0.5) {
        return;
    }
    if (room.height() >= painter.px(44)) {
        room = box_around(room.center(), room.width(), painter.px(42));
        label(painter, cut_bottom(room, painter.px(19)), {warp, QString::number(flight.warp)},
              {style.colour, 14});
        label(painter, room, {whole, results_[flight.instruction]}, style);
    } else if (layout_.partitions.front().warps.size() > 1) {
        label(painter, room,
              {partition.pipes.size() > 1 ? warp + ": " + name : warp, warp, QString::number(flight.warp)},
              style);
    } else {
        label(painter, room, {whole, name, results_[flight.instruction]}, style);
    }
}

void SmDrawing::paint_history(const Painter& painter, double moment) const {
    const QRectF strip = history_cells();
    const double pitch = strip.width() / history_cycles;
    const int partition = layout_.partitions.front().number;
    for (int age = -1; age < history_cycles; ++age) {
        const double cycle = std::floor(moment) - age;
        const double shift = age + eased_between(moment - std::floor(moment), 0.5, 1);
        const QRectF cell =
            QRectF(strip.right() - pitch * (shift + 1), strip.top(), pitch - painter.px(3), strip.height()) &
            strip;
        if (cell.isEmpty()) {
            continue;
        }
        const std::span<const Flight> issued = animation_->issued_between(partition, cycle, cycle + 1);
        const QColor fill =
            issued.empty() ? theme_.tint(theme_.muted, 0.13F) : colour_of(issued.front().pipe);
        painter.box(cell, fill);
        if (!issued.empty()) {
            label(painter, cell, {QString::number(issued.front().warp)},
                  {text_colour_on(fill), 13, QFont::DemiBold});
        }
    }
}

void SmDrawing::paint_moment(QPainter& qt_painter, double moment) const {
    const Painter painter(qt_painter, theme_);
    const double time = animation_->time_at(moment);
    painter.text({layout_.header.topLeft(), QSizeF(layout_.header.width(), painter.px(25))},
                 translated(Message::tr("Cycle %1").with(std::floor(moment))),
                 painter.strong(animation_->clip().readouts.empty() ? 16 : 21), Qt::AlignRight);
    for (const Partition& partition : layout_.partitions) {
        // An issue covers it.
        label(painter, partition.scheduler, {Text::tr("Idle")}, {theme_.disabled, 14});
        const std::vector<const Flight*> flights = animation_->in_flight(partition.number, moment);
        for (const auto& [warp, box] : partition.warps) {
            const AnimatedWarp state = animation_->state_of(warp, moment);
            paint_warp(painter, box, warp, state, time);
            if (state.activity == WarpActivity::issues) {
                paint_pick(painter, partition, *state.flight);
            }
            if (box.width() >= painter.px(240) && box.height() >= painter.px(46)) {
                paint_scoreboards(painter, box, warp, flights, time);
            }
        }
        for (const Flight* flight : flights) {
            paint_flight(painter, partition, *flight, time);
        }
    }
    if (layout_.is_single()) {
        paint_history(painter, moment);
    }
}

}  // namespace

std::unique_ptr<AnimationDrawing> sm_drawing(const SmAnimation& animation, const QRectF& box,
                                             const Theme& theme) {
    return std::make_unique<SmDrawing>(animation, box, theme);
}

}  // namespace warpscope::gui
