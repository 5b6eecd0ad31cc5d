// Draws the chart of generations.
#include <memory>

#include <QPainter>

#include "app/gui/generations/generation_views.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

class GenerationChart {
public:
    GenerationChart(const GenerationTable& table, const Canvas& canvas)
        : table_(&table), painter_(canvas.painter), look_(&canvas.look), box_(canvas.box) {
        double least = std::numeric_limits<double>::max();
        double most = 1;
        groups_.resize(table.products.size());
        for (int row = 0; row < std::ssize(table.rows); ++row) {
            for (std::size_t column = 0; column < groups_.size(); ++column) {
                const auto value = table.rows[row].rates[column].value;
                if (value && !table.rows[row].type->chart_label.empty()) {
                    groups_[column].push_back(row);
                    least = std::min(least, *value);
                    most = std::max(most, *value);
                }
            }
        }
        low_ = std::ceil(std::log2(least)) - 1;
        high_ = std::log2(most) + 0.45;
        if (const auto lock = canvas.axes.y; lock && lock->high > 1) {
            high_ = std::log2(lock->high);
            low_ = std::min(high_ - 1, lock->low > 0 ? std::log2(lock->low) : 0);
        }
        plot_ = box_.adjusted(look_->px(46), look_->px(26), 0, -look_->px(38));
        double all_slots = 0;
        for (const std::vector<int>& rows : groups_) {
            all_slots += slots_of(rows);
        }
        slot_ = plot_.width() / all_slots;
        for (const double size : {9, 10, 11}) {
            if (text_width(figure(most), bar_font(size)) + look_->px(2) <= slot_) {
                upright_font_ = bar_font(size);
            }
        }
        plot_.setTop(plot_.top() + (upright_font_ ? 0 : look_->px(24)));
    }

    [[nodiscard]] std::vector<Spot> paint() const {
        painter_->setRenderHint(QPainter::Antialiasing);
        paint_axis();
        paint_legend();
        std::vector<Spot> spots;
        double left = plot_.left();
        for (int column = 0; column < std::ssize(groups_); ++column) {
            const QRectF group(left, plot_.top(), slot_ * slots_of(groups_[column]), plot_.height());
            double x = group.center().x() - slot_ * static_cast<double>(groups_[column].size()) / 2;
            for (const int row : groups_[column]) {
                spots.push_back({paint_bar(row, column, x, slot_), row, column});
                x += slot_;
            }
            paint_names(group, column);
            left = group.right();
        }
        return spots;
    }

private:
    /// A group is as wide as its bars, so that none is wasted on types that came later.
    static double slots_of(const std::vector<int>& rows) {
        constexpr double least_slots = 2.8;
        constexpr double slots_between = 0.7;
        return std::max(least_slots, static_cast<double>(rows.size())) + slots_between;
    }

    [[nodiscard]] bool is_doubtful(const DeviceInfo& product) const {
        return table_->basis == RateBasis::per_tensor_core &&
               !find_architecture(product.cc)->tensor_cores_verified;
    }

    [[nodiscard]] QFont bar_font(double size) const { return look_->font(size, QFont::DemiBold); }

    [[nodiscard]] double y_of(double value) const {
        return plot_.bottom() -
               plot_.height() * std::clamp((std::log2(value) - low_) / (high_ - low_), 0.0, 1.0);
    }

    /// A type keeps its colour whichever others are on show. Ordinary lanes are grey.
    [[nodiscard]] QColor colour_of(const WorkType& type) const {
        const auto is_tensor = [](const WorkType& one) {
            return !one.chart_label.empty() && one.ways.back()->is_matrix();
        };
        return is_tensor(type) ? nth_colour(*look_, std::count_if(work_types().data(), &type, is_tensor))
                               : look_->disabled;
    }

    void paint_axis() const {
        for (auto power = static_cast<int>(std::ceil(low_)); power <= high_; ++power) {
            const double y = std::round(y_of(std::exp2(power)));
            painter_->fillRect(QRectF(plot_.left(), y, plot_.width(), 1), look_->grid);
            draw_line(*painter_, QRectF(box_.left(), y - look_->px(8), look_->px(40), look_->px(16)),
                      figure(std::exp2(power)), look_->font(11), look_->muted, Qt::AlignRight);
        }
    }

    void paint_legend() const {
        const QFont font = look_->font(12);
        QRectF line(box_.topLeft(), QSizeF(box_.width(), look_->px(18)));
        for (int row = static_cast<int>(table_->rows.size()) - 1; row >= 0; --row) {
            const WorkType& type = *table_->rows[row].type;
            if (!type.chart_label.empty()) {
                draw_line(*painter_, line, qt(type.chart_label), font, look_->text, Qt::AlignRight);
                line.setRight(line.right() - text_width(qt(type.chart_label), font) - look_->px(15));
                painter_->fillRect(
                    QRectF(line.right(), line.center().y() - look_->px(5), look_->px(10), look_->px(10)),
                    colour_of(type));
                line.setRight(line.right() - look_->px(14));
            }
        }
        const bool doubtful = std::ranges::any_of(
            table_->products, [this](const DeviceInfo* one) { return is_doubtful(*one); });
        draw_line(*painter_, line,
                  dotted({generation_unit(*table_), Text::tr("each line is a doubling"),
                          doubtful ? Text::tr("* number of tensor cores unverified") : QString()}),
                  look_->font(12, QFont::Medium), look_->muted);
    }

    [[nodiscard]] QRectF paint_bar(int row, int column, double left, double width) const {
        const WorkType& type = *table_->rows[row].type;
        const GenerationRate& rate = table_->rows[row].rates[column];
        const QRectF bar(QPointF(left + 1, y_of(rate.value.value_or(1))),
                         QPointF(left + width - 1, plot_.bottom()));
        const bool documented = rate.peak.standing == PeakStanding::documented;
        const QColor colour = colour_of(type);
        painter_->setPen(documented ? QPen(Qt::NoPen) : QPen(colour, 1, Qt::DashLine));
        painter_->setBrush(documented ? colour : look_->tint(colour, 0.3F));
        painter_->drawRoundedRect(bar, 2, 2);

        const QString value = figure(rate.value);
        const double line = look_->px(14);
        if (upright_font_) {
            draw_line(*painter_, QRectF(left, bar.top() - line - 1, width, line), value, *upright_font_,
                      look_->text, Qt::AlignHCenter);
        }
        painter_->save();
        painter_->translate(bar.topLeft());
        painter_->rotate(-90);
        if (!upright_font_) {
            draw_line(*painter_, QRectF(look_->px(4), 0, look_->px(60), bar.width()), value, bar_font(11),
                      look_->text);
        }
        const QString words =
            dotted({qt(type.chart_label), rate.probe->is_block_scaled() ? Text::tr("scaled") : QString(),
                    documented ? QString() : standing_text(rate.peak.standing)});
        const double room = bar.height() - look_->px(8);
        if (text_width(words, bar_font(11)) <= room && bar.width() >= look_->px(11)) {
            draw_line(*painter_, QRectF(-room - look_->px(6), 0, room, bar.width()), words, bar_font(11),
                      documented ? look_->card : look_->text, Qt::AlignRight);
        }
        painter_->restore();
        return bar;
    }

    void paint_names(const QRectF& group, int column) const {
        const DeviceInfo& product = *table_->products[column];
        QRectF line(group.left(), group.bottom() + look_->px(5), group.width(), look_->px(16));
        if (groups_[column].empty()) {
            draw_line(*painter_, line.translated(0, -look_->px(24)), Text::tr("no tensor cores"),
                      look_->font(11), look_->muted, Qt::AlignHCenter);
        }
        draw_line(*painter_, line, qt(find_architecture(product.cc)->name), look_->font(13, QFont::DemiBold),
                  look_->text, Qt::AlignHCenter);
        draw_line(*painter_, line.translated(0, line.height()).adjusted(2, 0, -2, 0),
                  device_name(product).remove("Tesla ") + (is_doubtful(product) ? " *" : ""), look_->font(11),
                  look_->muted, Qt::AlignHCenter);
    }

    const GenerationTable* table_;
    QPainter* painter_;
    const Theme* look_;
    QRectF box_;
    QRectF plot_;
    /// For each product, the rows that have a bar.
    std::vector<std::vector<int>> groups_;
    /// The ends of the axis, as powers of two.
    double low_ = 0;
    double high_ = 1;
    /// The width of a bar.
    double slot_ = 1;
    /// Empty where upright figures would touch their neighbours, and so run upwards.
    std::optional<QFont> upright_font_;
};

}  // namespace

Picture generation_bars(const GenerationTable& table) {
    const auto kept = std::make_shared<const GenerationTable>(table);
    return {[](int /*width*/, const Theme& look) { return look.px(220); },
            [kept](const Canvas& canvas) { return GenerationChart(*kept, canvas).paint(); },
            [kept](const Spot& spot) { return describe_rate(*kept, spot.row, spot.column); }};
}

}  // namespace warpscope::gui
