#include "app/gui/suite/suite_table.hpp"

#include <QPainter>
#include <QStyledItemDelegate>

#include "app/gui/model/proof.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

constexpr int tone_role = Qt::UserRole + 1;
constexpr double unknown_sorts_as = -1;

struct Cell {
    QString text;
    /// Set for a number.
    std::optional<double> order;
    std::optional<Tone> tone;
    QString tooltip;
};
using Cells = std::array<Cell, SuiteTable::columns>;

Cell number_cell(std::optional<double> value, const QString& text) {
    return {.text = value ? text : no_figure(), .order = value.value_or(unknown_sorts_as)};
}

Cell proof_cell(const Proof& proof) {
    return {.text = proof.verdict, .tone = proof.tone, .tooltip = proof.evidence};
}

Cells cells_of(const Reading& reading, const ProbeResult& result) {
    const auto share = reading.share();
    const auto rate = result.sm_mhz ? result.per_clk_per_sm : std::nullopt;
    const auto tera =
        rate ? in_unit(*rate, tera_ops, *reading.probe, reading.device, result.sm_mhz) : std::nullopt;
    const auto latency = result.latency_cycles ? std::optional(result.latency_cycles->value) : std::nullopt;
    const Remark remark = caveat(reading);
    Cells cells{Cell{.text = qt(result.probe)},
                number_cell(reading.measured(), figure(reading.measured())),
                number_cell(reading.theoretical(), figure(reading.theoretical())),
                share ? number_cell(share->percent, percent(share->percent)) : number_cell({}, {}),
                number_cell(tera, reading.per_second_text(rate)),
                number_cell(latency, number(latency.value_or(0), 1)),
                proof_cell(count_proof(reading)),
                proof_cell(native_proof(reading)),
                proof_cell(output_proof(reading)),
                Cell{.text = remark.text, .tone = remark.tone, .tooltip = remark.text}};
    cells[SuiteTable::theoretical].tooltip = translated(reading.peak.arithmetic);
    if (reading.invalid()) {
        for (const int column :
             {SuiteTable::measured, SuiteTable::share, SuiteTable::per_second, SuiteTable::latency}) {
            cells.at(column).tone = Tone::bad;
        }
    } else if (share && share->above_peak) {
        cells[SuiteTable::share].tone = Tone::warning;
    }
    return cells;
}

/// A file from a later version may hold probes that this one cannot describe.
Cells cells_of_unknown_probe(const ProbeResult& result) {
    Cells cells{Cell{.text = qt(result.probe)}};
    if (const auto rate = result.per_clk_per_sm) {
        cells[SuiteTable::measured] = number_cell(rate->value, figure(rate->value));
    }
    const QString why = Text::tr("This version of WarpScope does not know this probe.");
    cells[SuiteTable::remark] = {.text = why, .tone = Tone::warning, .tooltip = why};
    return cells;
}

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& look = theme();
        painter->save();
        draw_cell_ground(*painter, option);
        QRectF box = option.rect.adjusted(10, 0, -10, 0);
        const QVariant toned = index.data(tone_role);
        const auto tone = static_cast<Tone>(toned.toInt());
        const int column = index.column();
        const bool is_proof = column >= SuiteTable::count && column <= SuiteTable::output && toned.isValid();
        const double order = index.data(SuiteTable::sort_role).toDouble();
        if (is_proof) {
            draw_tone_mark(*painter, QRectF(box.left(), box.center().y() - 7, 14, 14), tone);
            box.setLeft(box.left() + 20);
        } else if (column == SuiteTable::share && order > 0) {
            QRectF bar(box.left() + 8, box.center().y() - 2, box.width() - look.px(72), 5);
            painter->fillRect(bar, look.grid);
            bar.setWidth(bar.width() * std::min(order / 100, 1.0));
            painter->fillRect(bar, toned.isValid() ? look.colour(tone) : look.accent);
        }
        QFont font = column == SuiteTable::probe ? look.code_font() : look.font(13);
        const bool is_number = column >= SuiteTable::measured && column <= SuiteTable::latency;
        font.setStrikeOut(is_number && tone == Tone::bad);
        draw_line(*painter, box, index.data().toString(), font,
                  toned.isValid() && tone != Tone::good ? look.colour(tone) : look.text,
                  is_number ? Qt::AlignRight : Qt::AlignLeft);
        painter->restore();
    }
};

}  // namespace

SuiteTable::SuiteTable(QObject* parent) : QStandardItemModel(parent) {
    setHorizontalHeaderLabels({tr("Probe"), tr("Measured"), tr("Theoretical"), tr("Of peak"),
                               tr("Per second"), tr("Latency"), tr("Count"), tr("Machine code"), tr("Result"),
                               tr("Remark")});
    for (int column = 0; column < columns; ++column) {
        const bool is_number = column >= measured && column <= latency;
        horizontalHeaderItem(column)->setTextAlignment((is_number ? Qt::AlignRight : Qt::AlignLeft) |
                                                       Qt::AlignVCenter);
    }
}

void SuiteTable::show_device(const Device& device) {
    setRowCount(0);
    rows_.clear();
    for (const ProbeResult& result : device.results.results) {
        show_result(device, *device.result(result.probe));
    }
}

void SuiteTable::show_result(const Device& device, const ProbeResult& result) {
    const Probe* known = find_probe(result.probe);
    QList<QStandardItem*> items;
    for (const Cell& cell : known != nullptr ? cells_of(Reading(*known, device, result), result)
                                             : cells_of_unknown_probe(result)) {
        auto* item = new QStandardItem(cell.text);
        item->setData(cell.order ? QVariant(*cell.order) : QVariant(cell.text), sort_role);
        item->setData(cell.tone ? QVariant(static_cast<int>(*cell.tone)) : QVariant(), tone_role);
        item->setToolTip(plain_tooltip(cell.tooltip));
        items << item;
    }
    QString words = known != nullptr ? qt(known->type_label) : QString();
    for (const QStandardItem* item : items) {
        words += ' ' + item->text();
    }
    items.front()->setData(words, search_role);
    const int row = rows_.value(qt(result.probe), rowCount());
    rows_.insert(qt(result.probe), row);
    removeRow(row);
    insertRow(row, items);
}

QAbstractItemDelegate* SuiteTable::make_delegate(QObject* parent) {
    return new CellDelegate(parent);
}

}  // namespace warpscope::gui
