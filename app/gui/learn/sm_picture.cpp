#include "app/gui/learn/sm_picture.hpp"

#include <QPainter>

#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "core/catalog/catalog.hpp"
#include "core/results/units.hpp"

namespace warpscope::gui {
namespace {

QColor warp_colour(const Theme& look, const IssueTimeline& timeline, int warp) {
    const int on_its_partition = warp / timeline.model.warps_per_instruction / timeline.model.partitions;
    return look.series.at(on_its_partition % look.series.size());
}

QString unit_label(UnitKind kind) {
    return std::array{QString("FP32"), QString("INT32"), QString("FP64"), QString("SFU"), Text::tr("Tensor")}
        .at(static_cast<int>(kind));
}

void paint_block(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge, double scale) {
    painter.setPen(QPen(edge, scale));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 4 * scale, 4 * scale);
}

/// The instruction on a sub-partition's unit at the cycle played to.
const Issue* issue_now(const SmScene& scene, int partition) {
    if (!scene.timeline || !scene.now) {
        return nullptr;
    }
    return scene.timeline->issuing(partition % scene.timeline->model.partitions, {scene.now->value + 0.5});
}

void paint_unit(QPainter& painter, const QRectF& box, const Theme& look, const SmScene& scene,
                const SmUnit& unit, int partition) {
    const bool in_use = scene.in_use == unit.kind;
    const bool busy = in_use && issue_now(scene, partition) != nullptr;
    paint_block(painter, box, in_use ? look.tint(look.accent, busy ? 0.45F : 0.1F) : look.card,
                in_use ? look.accent : look.border, look.scale);
    const auto share = unit.count ? std::optional(*unit.count / scene.units.sub_partitions) : std::nullopt;
    if (unit.kind == UnitKind::tensor) {
        return draw_line(
            painter, box,
            Text::tr("Tensor cores: %1 × %2 FMA").arg(figure(share), figure(scene.units.per_tensor_core)),
            look.font(11, QFont::DemiBold), look.text, Qt::AlignHCenter);
    }
    const double half = box.height() / 2;
    draw_line(painter, box.adjusted(0, 2, 0, -half), unit_label(unit.kind), look.font(11), look.muted,
              Qt::AlignHCenter);
    draw_line(painter, box.adjusted(0, half - 2, 0, -1),
              share && *share < 1 ? number(*share, 1) : figure(share), look.font(13, QFont::DemiBold),
              look.text, Qt::AlignHCenter);
}

void paint_partition(QPainter& painter, const QRectF& box, const Theme& look, const SmScene& scene,
                     int partition) {
    paint_block(painter, box, look.window, look.border, look.scale);
    const double pad = look.px(5);
    const QRectF inner = box.adjusted(pad, 0, -pad, -pad);
    const double line = inner.height() / 5.4;
    const auto band = [&](double from, double to) {
        return QRectF(inner.left(), inner.top() + from * line, inner.width(),
                      (to - from) * line - look.px(3));
    };
    draw_line(painter, band(0.15, 1.1), Text::tr("Sub-partition %1").arg(partition),
              look.font(12, QFont::DemiBold), look.text, Qt::AlignHCenter);
    const Issue* issue = issue_now(scene, partition);
    paint_block(painter, band(1.1, 2.3),
                issue != nullptr ? look.tint(warp_colour(look, scene.timeline.value(), issue->warp), 0.35F)
                                 : look.card,
                look.border, look.scale);
    draw_line(painter, band(1.1, 2.3),
              issue != nullptr
                  ? Text::tr("Scheduler: warp %1")
                        .arg(issue->warp + (scene.timeline->model.partitions == 1 ? partition : 0))
                  : Text::tr("Warp scheduler"),
              look.font(11, QFont::DemiBold), look.text, Qt::AlignHCenter);
    const bool has_tensor = scene.units.units.back().kind == UnitKind::tensor;
    const QRectF scalars = band(2.3, has_tensor ? 4.25 : 5.5);
    const double pitch = (scalars.width() + look.px(3)) / 4;
    for (const SmUnit& unit : scene.units.units) {
        const QRectF place(scalars.left() + static_cast<int>(unit.kind) * pitch, scalars.top(),
                           pitch - look.px(3), scalars.height());
        paint_unit(painter, unit.kind == UnitKind::tensor ? band(4.25, 5.5) : place, look, scene, unit,
                   partition);
    }
}

void paint_diagram(QPainter& painter, const QRectF& room, const Theme& look, const SmScene& scene) {
    const double caption = look.px(18);
    const double gap = look.px(8);
    const double pitch = (room.width() + gap) / scene.units.sub_partitions;
    for (int partition = 0; partition < scene.units.sub_partitions; ++partition) {
        paint_partition(
            painter,
            QRectF(room.left() + partition * pitch, room.top(), pitch - gap, room.height() - caption), look,
            scene, partition);
    }
    draw_line(painter, QRectF(room.left(), room.bottom() - caption, room.width(), caption),
              Text::tr("Results a clock, from the peak tables. Some architectures use the same lanes for "
                       "FP32 and INT32."),
              look.font(11), look.muted, Qt::AlignHCenter);
}

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, const QRectF& room, const Theme& look, const SmScene& scene)
        : painter_(painter),
          look_(look),
          timeline_(scene.timeline.value()),
          span_(timeline_span(timeline_.model).value),
          now_(scene.now ? scene.now->value + 1 : span_),
          plot_(room.adjusted(look.px(118), 0, -look.px(12), -look.px(18))),
          labels_left_(room.left()) {}

    void paint() {
        const double heading = look_.px(20);
        const double free = plot_.height() - 2 * heading;
        const double row = std::min(free * 0.5 / timeline_.model.partitions, 34 * look_.scale);
        paint_axis();
        paint_heading(plot_.top(),
                      Text::tr("What each unit issues, as warp.chain. Hatched time is a bubble."));
        double top = plot_.top() + heading;
        for (int partition = 0; partition < timeline_.model.partitions; ++partition, top += row) {
            paint_unit_row(QRectF(plot_.left(), top, plot_.width(), row - look_.px(3)), partition);
        }
        paint_heading(top, Text::tr("Each chain of the first row waits for its last result."));
        paint_chains(QRectF(QPointF(plot_.left(), top + heading), plot_.bottomRight()));
        if (now_ < span_) {
            painter_.setPen(QPen(look_.text, 2 * look_.scale));
            painter_.drawLine(QLineF(x(now_), plot_.top() + heading, x(now_), top));
            painter_.drawLine(QLineF(x(now_), top + heading, x(now_), plot_.bottom()));
        }
    }

private:
    [[nodiscard]] double x(double cycle) const {
        return plot_.left() + std::min(cycle, now_) / span_ * plot_.width();
    }

    [[nodiscard]] QRectF stretch(const QRectF& row, Cycles from, Cycles length) const {
        return {QPointF(x(from.value), row.top()), QPointF(x(from.value + length.value), row.bottom())};
    }

    void paint_heading(double top, const QString& text) {
        draw_line(painter_, QRectF(plot_.left(), top, plot_.width(), look_.px(20)), text,
                  look_.font(11, QFont::DemiBold), look_.muted);
    }

    void paint_label(const QRectF& row, const QString& text) {
        draw_line(painter_,
                  QRectF(labels_left_, row.top(), plot_.left() - labels_left_ - look_.px(12), row.height()),
                  text, look_.font(11), look_.muted, Qt::AlignRight);
    }

    void paint_axis() {
        constexpr int ticks = 8;
        const QRectF line(plot_.left(), plot_.bottom(), plot_.width(), look_.px(18));
        paint_label(line, Text::tr("Cycle"));
        for (int tick = 0; tick <= ticks; ++tick) {
            const double at = plot_.left() + plot_.width() * tick / ticks;
            draw_line(painter_, QRectF(at - look_.px(30), line.top(), look_.px(60), line.height()),
                      number(span_ * tick / ticks), look_.font(11), look_.muted, Qt::AlignHCenter);
        }
    }

    void paint_unit_row(const QRectF& row, int partition) {
        paint_label(row, timeline_.model.partitions > 1 ? Text::tr("Sub-partition %1").arg(partition)
                                                        : Text::tr("Whole SM"));
        painter_.fillRect(row, look_.window);
        painter_.setPen(QPen(look_.tint(look_.disabled, 0.6F), 1));
        const int slant = look_.px(8);
        for (int left = 0; row.left() + left + slant <= x(span_); left += slant) {
            painter_.drawLine(QLineF(row.left() + left, row.bottom(), row.left() + left + slant, row.top()));
        }
        for (const Issue& issue : timeline_.partitions[partition]) {
            const QRectF box = stretch(row, issue.at, timeline_.model.issue_interval);
            if (box.width() < 1) {
                continue;
            }
            const QColor colour = warp_colour(look_, timeline_, issue.warp);
            painter_.setPen(QPen(colour, look_.scale));
            painter_.setBrush(look_.tint(colour, 0.35F));
            painter_.drawRect(box);
            const QString label = QStringLiteral("%1.%2").arg(issue.warp).arg(issue.chain);
            if (const QFont font = look_.font(11, QFont::Medium);
                QFontMetricsF(font).horizontalAdvance(label) < box.width()) {
                draw_line(painter_, box, label, font, look_.text, Qt::AlignHCenter);
            }
        }
    }

    void paint_chains(const QRectF& room) {
        const std::vector<Issue>& issues = timeline_.partitions.front();
        const int stride = timeline_.model.partitions * timeline_.model.warps_per_instruction;
        const int rows = (timeline_.warps + stride - 1) / stride * timeline_.chains;
        const double pitch = std::min(room.height() / rows, 22 * look_.scale);
        for (int index = 0; index < std::ssize(issues); ++index) {
            const Issue& issue = issues[index];
            const QRectF row(room.left(), room.top() + index % rows * pitch, room.width(), pitch * 0.8);
            if (index < rows && pitch >= look_.px(11)) {
                paint_label(row, Text::tr("Warp %1, chain %2").arg(issue.warp).arg(issue.chain));
            }
            const QColor colour = warp_colour(look_, timeline_, issue.warp);
            painter_.fillRect(stretch(row, issue.at, timeline_.model.latency), look_.tint(colour, 0.2F));
            painter_.fillRect(stretch(row, issue.at, timeline_.model.issue_interval * 0.97),
                              look_.tint(colour, 0.8F));
        }
    }

    QPainter& painter_;
    const Theme& look_;
    const IssueTimeline& timeline_;
    double span_;
    double now_;
    QRectF plot_;
    double labels_left_;
};

}  // namespace

SmScene sm_scene(const DeviceInfo& device, const ProbeResult* result, int warps, int chains) {
    SmScene scene{sm_units(device)};
    const auto model = result != nullptr && result->valid ? pipeline_model(*result, device.cc) : std::nullopt;
    if (!model) {
        return scene;
    }
    scene.in_use = result->emulated == true ? std::nullopt : unit_of(probe_by_id(result->probe));
    warps = std::max(1, warps / model->warps_per_instruction) * model->warps_per_instruction;
    scene.timeline = simulate_issue(*model, warps, chains, timeline_span(*model));
    for (const Point& point : result->points) {
        if (point.warps == warps && point.chains == chains) {
            scene.measured = point.per_clk_per_sm;
        }
    }
    return scene;
}

void paint_sm_scene(QPainter& painter, const QRectF& room, const Theme& look, const SmScene& scene) {
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF rest = room.adjusted(1, 1, -1, -1);
    if (!scene.units.units.empty()) {
        const double height = std::clamp(room.height() * 0.36, 126 * look.scale, 190 * look.scale);
        paint_diagram(painter, QRectF(rest.topLeft(), QSizeF(rest.width(), height)), look, scene);
        rest.setTop(rest.top() + height + look.px(2));
    }
    if (scene.timeline) {
        TimelinePainter(painter, rest, look, scene).paint();
    } else {
        painter.setFont(look.font(14));
        painter.setPen(look.muted);
        painter.drawText(rest, Qt::AlignCenter | Qt::TextWordWrap, sm_model_text(scene));
    }
}

QString sm_rates_text(const SmScene& scene, const Probe& probe) {
    if (!scene.timeline) {
        return {};
    }
    const QString predicted = figure(scene.timeline->rate.value);
    const QString unit = translated(unit_name({}, probe));
    return scene.measured
               ? Text::tr("Model %1, measured %2 %3").arg(predicted, figure(scene.measured->value), unit)
               : Text::tr("Model %1 %2; this point was not measured").arg(predicted, unit);
}

QString sm_model_text(const SmScene& scene) {
    if (!scene.timeline) {
        return Text::tr(
            "The timeline needs this instruction's measured latency and rate. Measure it, or pick a "
            "recording.");
    }
    return Text::tr(
               "A model, not a trace, from a measured latency of %1 cycles and an issue interval of %2. The "
               "busiest sub-partition sets the pace.")
        .arg(number(scene.timeline->model.latency.value, 1),
             number(scene.timeline->model.issue_interval.value, 1));
}

}  // namespace warpscope::gui
