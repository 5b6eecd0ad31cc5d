// Shows a Table that the user can sort, filter and copy.
#pragma once

#include <functional>

#include <QAbstractTableModel>
#include <QFormLayout>
#include <QScrollArea>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <Qt>

#include "core/base/display/table.hpp"

namespace warpscope::gui {

/// Has the table's painted columns only.
class TableModel : public QAbstractTableModel {
public:
    static constexpr int sort_role = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void set_table(Table table);
    void set_row(int row, std::vector<TableCell> cells);
    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] const TableColumn& column(int section) const {
        return table_.columns[columns_.at(section)];
    }

    [[nodiscard]] const TableCell& cell(const QModelIndex& index) const {
        return table_.rows.at(index.row())[columns_.at(index.column())];
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Table table_;
    std::vector<int> columns_;
};

/// Blanks sort last in both directions.
class TableFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void set_filter(std::function<bool(int row)> accepts) {
        accepts_ = std::move(accepts);
        invalidateFilter();
    }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        return !accepts_ || accepts_(row);
    }

    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    std::function<bool(int)> accepts_;
};

class TableView : public QTableView {
    Q_OBJECT

public:
    TableView(const char* name, const QString& accessible_name);

    /// Keeps the sorting and the filter.
    void show_table(Table table);
    /// A row one past the last is added.
    void show_row(int row, std::vector<TableCell> cells);
    [[nodiscard]] TableModel& contents() const { return *contents_; }
    [[nodiscard]] TableFilter& filter() const { return *filter_; }
    /// The table's row behind an index of the view.
    [[nodiscard]] int row_of(const QModelIndex& index) const { return filter_->mapToSource(index).row(); }
    /// The table's rows as they are filtered and sorted.
    [[nodiscard]] std::vector<int> shown_rows() const;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    bool viewportEvent(QEvent* event) override;

private:
    /// As they are filtered and sorted.
    void copy_cells(bool only_selected) const;
    void fit_columns();
    /// Measuring every caption of a long table would stall the window.
    void fit_rows_in_view();
    void fit_rows_near(int centre);

    TableModel* contents_;
    TableFilter* filter_;
};

/// Names and values, side by side or, in a narrow place, one above the other.
class FactSheet : public QScrollArea {
public:
    FactSheet(const char* name, const QString& accessible_name,
              QFormLayout::RowWrapPolicy wrapping = QFormLayout::DontWrapRows);

    void show_facts(const Facts& facts);

private:
    QFormLayout::RowWrapPolicy wrapping_;
    QStringList shown_;
};

}  // namespace warpscope::gui
