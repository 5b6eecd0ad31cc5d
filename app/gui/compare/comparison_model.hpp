// A comparison as a sortable item model: a column that names the rows, then one for each GPU.
#pragma once

#include <QAbstractTableModel>

#include "app/gui/compare/cell_text.hpp"

class QAbstractItemDelegate;

namespace warpscope::gui {

class ComparisonModel : public QAbstractTableModel {
public:
    /// The small line under a cell's figure.
    static constexpr int caption_role = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// Keeps the order of sorting.
    void show_comparison(SharedComparison comparison);
    /// The comparison's row that stands at each of the model's.
    [[nodiscard]] const std::vector<std::size_t>& order() const { return order_; }
    /// Null in the column of names.
    [[nodiscard]] const ComparedCell* cell(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Blanks go last in both directions. Column -1 restores the comparison's own order.
    void sort(int column, Qt::SortOrder direction) override;

    QAbstractItemDelegate* make_delegate();

private:
    void put_in_order();

    SharedComparison comparison_ = std::make_shared<const Comparison>();
    std::vector<std::size_t> order_;
    int sort_column_ = -1;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
};

}  // namespace warpscope::gui
