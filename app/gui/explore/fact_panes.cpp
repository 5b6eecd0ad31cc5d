#include "app/gui/explore/fact_panes.hpp"

#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "core/peaks/products.hpp"
#include "core/results/unknown_fields.hpp"

namespace warpscope::gui {
namespace {

QString if_known(std::optional<int> value, const QString& pattern = QStringLiteral("%1")) {
    return value ? pattern.arg(number(*value)) : QString();
}

QString standing_explained(PeakStanding standing) {
    const std::array meanings{Text::tr("Documented by NVIDIA"),
                              Text::tr("Inferred from NVIDIA's figures for related parts or types"),
                              Text::tr("Measured by a third party"),
                              Text::tr("Unverified: no source for it has been checked"),
                              Text::tr("Sources conflict: see the note")};
    return meanings.at(static_cast<int>(standing));
}

QString unknown_fields_text(const ResultSet& results) {
    constexpr std::size_t most_lines = 20;
    constexpr int longest_line = 100;
    const UnknownFields fields = unknown_fields_of(results);
    QStringList lines;
    for (const auto& [place, json] : fields) {
        if (lines.size() == most_lines) {
            lines << Text::tr("and %1 more").arg(fields.size() - most_lines);
            break;
        }
        const QString line = qt(place).simplified() + " = " + qt(json);
        lines << (line.size() > longest_line ? line.left(longest_line) + "…" : line);
    }
    return lines.join('\n');
}

}  // namespace

Facts peak_facts(const Reading& reading) {
    const Peak& peak = reading.peak;
    const QString per_sm = translated(unit_name({}, *reading.probe));
    if (!peak.rate) {
        return {{Text::tr("No peak"), translated(peak.arithmetic)},
                {Text::tr("Source"), translated_if_known(peak.source)},
                {Text::tr("Note"), translated_if_known(peak.note)}};
    }
    const auto per_second = [&](std::optional<Megahertz> clock) {
        const auto tera = in_unit(*peak.rate, tera_ops, *reading.probe, reading.device, clock);
        if (!tera || !clock) {
            return QString();
        }
        const QString product = reading.probe->multiply_add ? Text::tr("%1 × 2 ops × %2 SMs × %3 = %4 %5")
                                                            : Text::tr("%1 × %2 SMs × %3 = %4 %5");
        return product.arg(figure(peak.rate->value), number(reading.device.sms), clock_text(*clock),
                           figure(*tera), translated(unit_name(tera_ops, *reading.probe)));
    };
    return {
        {Text::tr("Peak"),
         Text::tr("%1 = %2 %3").arg(translated(peak.arithmetic), figure(peak.rate->value), per_sm)},
        {Text::tr("At the datasheet's clock"), per_second(datasheet_clock(*reading.probe, reading.device))},
        {Text::tr("At the measured clock"),
         per_second(reading.result ? reading.result->sm_mhz : std::nullopt)},
        {Text::tr("Product class"), peak.uncut_rate
                                        ? Text::tr("Limited: the same chip does %1 %2 in its best class")
                                              .arg(figure(peak.uncut_rate->value), per_sm)
                                        : QString()},
        {Text::tr("Standing"), standing_explained(peak.standing)},
        {Text::tr("Source"), translated_if_known(peak.source)},
        {Text::tr("Note"), translated_if_known(peak.note)}};
}

Facts device_facts(const Device& device) {
    const DeviceInfo& info = device.info();
    const Architecture* architecture = find_architecture(info.cc);
    const bool verified = architecture != nullptr && architecture->tensor_cores_verified;
    const QString kib = Text::tr("%1 KiB");
    return {
        {Text::tr("Name"), qt(info.name)},
        {Text::tr("Origin"), dotted({origin_text(device), QDir::toNativeSeparators(device.path)})},
        {Text::tr("Architecture"),
         Text::tr("%1, compute capability %2").arg(architecture_text(info.cc), qt(info.cc.text()))},
        {Text::tr("Support"), proven_text(info.cc)},
        {Text::tr("SMs"), info.sms > 0 ? number(info.sms) : QString()},
        {Text::tr("Sub-partitions per SM"),
         architecture != nullptr ? number(architecture->sub_partitions) : QString()},
        {Text::tr("Tensor cores per SM"),
         if_known(tensor_cores_per_sm(info), verified ? QStringLiteral("%1") : Text::tr("%1 (unverified)"))},
        {Text::tr("Highest SM clock"), info.max_sm_mhz ? clock_text(*info.max_sm_mhz) : QString()},
        {Text::tr("Threads per SM"), if_known(info.max_threads_per_sm)},
        {Text::tr("Registers per SM"), if_known(info.registers_per_sm)},
        {Text::tr("Shared memory per SM"), if_known(info.shared_kib_per_sm, kib)},
        {Text::tr("L2 cache"), if_known(info.l2_kib, kib)},
        {Text::tr("Memory"), if_known(info.memory_mib, Text::tr("%1 MiB"))},
        {Text::tr("Driver"),
         dotted({qt(info.driver), info.cuda.empty() ? QString() : "CUDA " + qt(info.cuda)})},
        {Text::tr("WarpScope version"), qt(device.results.app_version)},
        {Text::tr("Unknown fields"), unknown_fields_text(device.results)}};
}

FactSheet::FactSheet(const char* name, const QString& accessible_name) {
    setObjectName(name);
    setAccessibleName(accessible_name);
    setWidgetResizable(true);
}

void FactSheet::show_facts(const Facts& facts) {
    if (std::exchange(facts_, facts) == facts) {
        return;
    }
    auto* sheet = new QWidget;
    sheet->setProperty("role", "sheet");
    auto* form = new QFormLayout(sheet);
    form->setContentsMargins(0, 8, 0, 0);
    form->setHorizontalSpacing(28);
    form->setVerticalSpacing(10);
    for (const auto& [name, value] : facts) {
        if (!value.isEmpty()) {
            QLabel* text = make_label("", value);
            text->setWordWrap(true);
            text->setTextInteractionFlags(Qt::TextSelectableByMouse);
            form->addRow(make_label("label", name), text);
        }
    }
    setWidget(sheet);
}

QTableView* make_points_table() {
    QTableView* table = make_table("points", Text::tr("Points"));
    table->setModel(new QStandardItemModel(table));
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return table;
}

void show_points(QTableView& table, const Reading& reading) {
    auto& model = *qobject_cast<QStandardItemModel*>(table.model());
    model.setRowCount(0);
    model.setHorizontalHeaderLabels({Text::tr("Warps"), Text::tr("Chains"),
                                     translated(unit_name(reading.unit, *reading.probe)), Text::tr("Of peak"),
                                     Text::tr("Spread"), Text::tr("Repeats"), Text::tr("SM clock")});
    table.horizontalHeader()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    const Point* best = reading.best_point();
    for (const Point& point : reading.points()) {
        const auto share = reading.share(point);
        QList<QStandardItem*> row;
        for (const QString& text : {number(point.warps), number(point.chains), figure(reading.value(point)),
                                    share ? percent(share->percent) : no_figure(),
                                    point.spread ? percent(100 * *point.spread, 2) : no_figure(),
                                    point.repeats ? number(*point.repeats) : no_figure(),
                                    point.sm_mhz ? clock_text(*point.sm_mhz) : no_figure()}) {
            row << new QStandardItem(text);
            row.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            row.back()->setFont(theme().font(13, &point == best ? QFont::Bold : QFont::Normal));
        }
        model.appendRow(row);
    }
}

}  // namespace warpscope::gui
