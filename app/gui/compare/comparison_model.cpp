#include "app/gui/compare/comparison_model.hpp"

#include <numeric>

#include <QPainter>
#include <QStyledItemDelegate>

#include "app/gui/picture/picture.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

class ComparedCellDelegate : public QStyledItemDelegate {
public:
    explicit ComparedCellDelegate(ComparisonModel* model) : QStyledItemDelegate(model), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& look = theme();
        painter->save();
        draw_cell_ground(*painter, option);
        const QRectF upper(option.rect.left() + look.px(10), option.rect.center().y() - look.px(16),
                           option.rect.width() - look.px(14), look.px(18));
        QFont font = look.font(12, QFont::Medium);
        QColor colour = look.text;
        const QString text = index.data().toString();
        if (const ComparedCell* cell = model_->cell(index)) {
            font = look.font(13, QFont::DemiBold);
            font.setStrikeOut(cell->invalid && cell->value);
            const auto tone = cell->value ? cell_tone(*cell) : Tone::neutral;
            colour = tone ? look.colour(*tone) : look.text;
            QRectF rest = upper;
            const auto pass = [&](const QString& words, const QFont& in) {
                rest.setLeft(std::min(
                    rest.right(), rest.left() + text_width(words, in) + look.px(words.isEmpty() ? 0 : 7)));
            };
            const QFont of_ratio = look.font(11, QFont::DemiBold);
            pass(text, font);
            draw_line(*painter, rest, ratio_text(*cell), of_ratio, look.accent);
            pass(ratio_text(*cell), of_ratio);
            draw_line(*painter, rest, share_text(*cell), look.font(10), look.muted);
        }
        draw_line(*painter, upper, text, font, colour);
        draw_line(*painter, upper.translated(0, look.px(15)),
                  index.data(ComparisonModel::caption_role).toString(), look.font(10), look.muted);
        painter->restore();
    }

private:
    const ComparisonModel* model_;
};

}  // namespace

void ComparisonModel::show_comparison(SharedComparison comparison) {
    beginResetModel();
    comparison_ = std::move(comparison);
    put_in_order();
    endResetModel();
}

const ComparedCell* ComparisonModel::cell(const QModelIndex& index) const {
    return index.column() > 0 ? &comparison_->rows[order_[index.row()]].cells[index.column() - 1] : nullptr;
}

int ComparisonModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int ComparisonModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(comparison_->gpus.size()) + 1;
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const std::size_t place = order_[index.row()];
    const ComparedRow& row = comparison_->rows[place];
    const ComparedCell* figures = cell(index);
    const auto description = [&] {
        return figures != nullptr ? cell_description(*comparison_, place, index.column() - 1)
                                  : translated(row.title());
    };
    switch (role) {
        case Qt::DisplayRole:
            return figures != nullptr ? figure(figures->value) : translated(row.title());
        case caption_role:
            if (figures != nullptr) {
                return cell_caption(*comparison_, place, index.column() - 1);
            }
            return dotted({translated(row.unit), row.type == nullptr && row.probe == nullptr
                                                     ? Text::tr("unknown to this version")
                                                     : QString()});
        case Qt::ToolTipRole:
            return plain_tooltip(description());
        case Qt::AccessibleTextRole:
            return description();
        default:
            return {};
    }
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (section == 0) {
        return role == Qt::DisplayRole ? Text::tr("Probe") : QVariant();
    }
    const ComparedGpu& gpu = comparison_->gpus[section - 1];
    switch (role) {
        case Qt::DisplayRole:
            // The header wraps onto two lines, but a styled one does not elide.
            return QFontMetrics(theme().font(12, QFont::DemiBold))
                .elidedText(qt(gpu.label).simplified(), Qt::ElideMiddle, theme().px(160));
        case Qt::ToolTipRole:
            return plain_tooltip(qt(gpu.label) + '\n' + origin_line(gpu));
        default:
            return {};
    }
}

void ComparisonModel::sort(int column, Qt::SortOrder direction) {
    sort_column_ = column;
    direction_ = direction;
    show_comparison(comparison_);
}

QAbstractItemDelegate* ComparisonModel::make_delegate() {
    return new ComparedCellDelegate(this);
}

void ComparisonModel::put_in_order() {
    const std::vector<ComparedRow>& rows = comparison_->rows;
    order_.resize(rows.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (sort_column_ < 0 || sort_column_ >= columnCount()) {
        return;
    }
    const bool rising = direction_ == Qt::AscendingOrder;
    std::ranges::stable_sort(order_, [&](std::size_t first, std::size_t second) {
        if (sort_column_ == 0) {
            return rising ? rows[first].id < rows[second].id : rows[first].id > rows[second].id;
        }
        const std::optional<double> one = rows[first].cells[sort_column_ - 1].value;
        const std::optional<double> other = rows[second].cells[sort_column_ - 1].value;
        return one && other && rising ? one < other : one > other;
    });
}

}  // namespace warpscope::gui
