#include "app/gui/views/table_view.hpp"

#include <algorithm>
#include <utility>

#include <QHeaderView>
#include <QStyledItemDelegate>

#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"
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
                   view_->contents().column(index.column()));
        painter->restore();
    }

private:
    const TableView* view_;
};

}  // namespace

void TableModel::set_table(Table table) {
    beginResetModel();
    table_ = std::move(table);
    columns_ = painted_columns(table_);
    endResetModel();
}

void TableModel::set_row(int row, std::vector<TableCell> cells) {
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
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void TableView::show_table(Table table) {
    contents_->set_table(std::move(table));
    fit_columns();
}

std::vector<int> TableView::shown_rows() const {
    std::vector<int> rows(filter_->rowCount());
    for (int row = 0; row < std::ssize(rows); ++row) {
        rows[row] = row_of(filter_->index(row, 0));
    }
    return rows;
}

bool TableView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange) {
        fit_columns();
    }
    return QTableView::viewportEvent(event);
}

void TableView::fit_columns() {
    double wanted = 1;
    for (int section = 0; section < contents_->columnCount(); ++section) {
        wanted += contents_->column(section).width;
    }
    const double scale = std::max(current_theme().scale, viewport()->width() / wanted);
    for (int section = 0; section < contents_->columnCount(); ++section) {
        horizontalHeader()->resizeSection(section,
                                          static_cast<int>(contents_->column(section).width * scale));
    }
    verticalHeader()->setDefaultSectionSize(current_theme().px(std::max(29, contents_->table().row_height)));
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
    form->setRowWrapPolicy(wrapping_);
    for (qsizetype index = 0; index < texts.size(); index += 2) {
        QLabel* value = make_label("", texts[index + 1]);
        value->setWordWrap(true);
        value->setMinimumWidth(1);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        form->addRow(make_label("label", texts[index]), value);
    }
    setWidget(sheet);
}

}  // namespace warpscope::gui
