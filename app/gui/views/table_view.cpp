#include "app/gui/views/table_view.hpp"

#include <algorithm>
#include <utility>

#include <QAction>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/copying.hpp"
#include "app/gui/views/table_cell.hpp"
#include "app/gui/views/table_picture.hpp"

namespace warpscope::gui {
namespace {

class CellDelegate : public QStyledItemDelegate {
public:
    explicit CellDelegate(TableView* view) : QStyledItemDelegate(view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = current_theme();
        painter->save();
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected)
                                           ? theme.tint(theme.accent)
                                           : theme.card);
        painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), theme.grid);
        paint_cell(Painter(*painter, theme), option.rect,
                   view_->contents().cell(view_->filter().mapToSource(index)),
                   view_->contents().column(index.column()),
                   option.rect.height() - view_->verticalHeader()->defaultSectionSize());
        painter->restore();
    }

private:
    const TableView* view_;
};

}  // namespace

void TableModel::set_table(Table table) {
    beginResetModel();
    table_ = std::move(table);
    make_room_for_rows(table_);
    columns_ = painted_columns(table_);
    endResetModel();
}

void TableModel::set_row(int row, std::vector<TableCell> cells) {
    make_room_for(cells, table_.columns);
    if (row == rowCount()) {
        beginInsertRows({}, row, row);
        table_.rows.push_back(std::move(cells));
        endInsertRows();
    } else {
        table_.rows.at(row) = std::move(cells);
        emit dataChanged(index(row, 0), index(row, columnCount() - 1));
    }
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const TableCell& shown = cell(index);
    switch (role) {
        case Qt::DisplayRole:
            return translated(shown.text);
        case Qt::ToolTipRole:
            return plain_tooltip(translated(shown.tooltip));
        case Qt::AccessibleDescriptionRole:
            return translated(lines({shown.suffix, shown.caption, shown.tooltip}));
        case sort_role:
            return shown.number         ? QVariant(*shown.number)
                   : shown.text.empty() ? QVariant()
                                        : translated(shown.text);
        default:
            return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const TableColumn& shown = column(section);
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignVCenter | std::array{Qt::AlignLeft, Qt::AlignRight, Qt::AlignHCenter}.at(
                                       static_cast<int>(shown.alignment)))
            .toInt();
    }
    // A styled header does not elide.
    const QString title = QFontMetrics(current_theme().font(12, QFont::DemiBold))
                              .elidedText(translated(shown.title), Qt::ElideMiddle,
                                          current_theme().px(std::max(shown.width - 14, 126)));
    return role == Qt::DisplayRole   ? title + (shown.detail.empty() ? "" : '\n' + translated(shown.detail))
           : role == Qt::ToolTipRole ? plain_tooltip(translated(shown.title))
                                     : QVariant();
}

bool TableFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const bool has_left = left.data(sortRole()).isValid();
    const bool has_right = right.data(sortRole()).isValid();
    return has_left && has_right ? QSortFilterProxyModel::lessThan(left, right)
                                 : has_left != has_right && has_left == (sortOrder() == Qt::AscendingOrder);
}

TableView::TableView(const char* name, const QString& accessible_name)
    : contents_(new TableModel(this)), filter_(new TableFilter(this)) {
    setObjectName(name);
    setAccessibleName(accessible_name);
    filter_->setSourceModel(contents_);
    filter_->setSortRole(TableModel::sort_role);
    setModel(filter_);
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    auto* copy = new QAction(tr("&Copy"), this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this, [this] { copy_cells(selectionModel()->hasSelection()); });
    auto* copy_all = new QAction(tr("Copy the &whole table"), this);
    connect(copy_all, &QAction::triggered, this, [this] { copy_cells(false); });
    addActions({copy, copy_all});
    add_copy_menu(this);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TableView::fit_rows_in_view);
    connect(filter_, &TableFilter::layoutChanged, this, &TableView::fit_rows_in_view);
}

void TableView::show_table(Table table) {
    contents_->set_table(std::move(table));
    fit_columns();
}

void TableView::show_row(int row, std::vector<TableCell> cells) {
    contents_->set_row(row, std::move(cells));
    fit_columns();
}

std::vector<int> TableView::shown_rows() const {
    std::vector<int> rows(filter_->rowCount());
    for (int row = 0; row < std::ssize(rows); ++row) {
        rows[row] = row_of(filter_->index(row, 0));
    }
    return rows;
}

void TableView::copy_cells(bool only_selected) const {
    Table copied;
    std::vector<int> sections;
    for (int section = 0; section < contents_->columnCount(); ++section) {
        if (!only_selected || selectionModel()->columnIntersectsSelection(section)) {
            sections.push_back(section);
            copied.columns.push_back(contents_->column(section));
        }
    }
    for (int row = 0; row < filter_->rowCount(); ++row) {
        if (!only_selected || selectionModel()->rowIntersectsSelection(row)) {
            std::ranges::transform(
                sections, std::back_inserter(copied.rows.emplace_back()), [&](int section) {
                    return contents_->cell(filter_->mapToSource(filter_->index(row, section)));
                });
        }
    }
    copy_table(copied, sections.size() > 1 || copied.rows.size() > 1);
}

bool TableView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange) {
        fit_columns();
    }
    return QTableView::viewportEvent(event);
}

void TableView::fit_columns() {
    // A column that is as wide as its texts has no use for spare room.
    const auto is_fitted = [this](int section) {
        return contents_->rowCount() > 0 && contents_->cell(contents_->index(0, section)).is_whole;
    };
    const double least = current_theme().scale;
    double fitted = 0;
    double wanted = 1;
    for (int section = 0; section < contents_->columnCount(); ++section) {
        (is_fitted(section) ? fitted : wanted) += contents_->column(section).width;
    }
    const double scale = std::max(least, (viewport()->width() - least * fitted) / wanted);
    for (int section = 0; section < contents_->columnCount(); ++section) {
        horizontalHeader()->resizeSection(section, static_cast<int>(contents_->column(section).width *
                                                                    (is_fitted(section) ? least : scale)));
    }
    verticalHeader()->setDefaultSectionSize(current_theme().px(std::max(29, contents_->table().row_height)));
    fit_rows_in_view();
}

void TableView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    fit_rows_near(index.row());
    QTableView::scrollTo(index, hint);
}

void TableView::fit_rows_in_view() {
    // The last rows decide how far the table scrolls.
    fit_rows_near(filter_->rowCount());
    fit_rows_near(rowAt(0));
}

void TableView::fit_rows_near(int centre) {
    const int page = viewport()->height() / verticalHeader()->defaultSectionSize() + 2;
    for (int row = std::max(0, centre - page); row < std::min(centre + page, filter_->rowCount()); ++row) {
        int extra = 0;
        for (int section = 0; section < contents_->columnCount(); ++section) {
            const TableCell& cell = contents_->cell(filter_->mapToSource(filter_->index(row, section)));
            extra = std::max(extra,
                             extra_height(contents_->table(), cell, columnWidth(section), current_theme()));
        }
        setRowHeight(row, verticalHeader()->defaultSectionSize() + extra);
    }
}

FactSheet::FactSheet(const char* name, const QString& accessible_name, QFormLayout::RowWrapPolicy wrapping)
    : wrapping_(wrapping) {
    setObjectName(name);
    setAccessibleName(accessible_name);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FactSheet::show_facts(const Facts& facts) {
    QStringList texts;
    for (const auto& [name, value] : facts) {
        texts << (value.empty() ? QStringList() : QStringList{translated(name), translated(value)});
    }
    if (std::exchange(shown_, texts) == texts) {
        return;
    }
    auto* sheet = new QWidget;
    sheet->setProperty("role", "sheet");
    auto* form = new QFormLayout(sheet);
    form->setContentsMargins(0, 8, 0, 0);
    form->setHorizontalSpacing(28);
    form->setVerticalSpacing(wrapping_ == QFormLayout::DontWrapRows ? 10 : 4);
    for (qsizetype index = 0; index < texts.size(); index += 2) {
        QLabel* name = make_label("label", texts[index]);
        QLabel* value = make_label("", texts[index + 1]);
        value->setWordWrap(true);
        value->setMinimumWidth(1);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        if (wrapping_ == QFormLayout::DontWrapRows) {
            form->addRow(name, value);
        } else {
            // A name can hold a long opcode, and only a row of its own lets it wrap at the full width.
            name->setWordWrap(true);
            name->setMinimumWidth(1);
            form->addRow(name);
            form->addRow(value);
        }
    }
    setWidget(sheet);
}

}  // namespace warpscope::gui
