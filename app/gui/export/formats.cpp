#include "app/gui/export/formats.hpp"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "app/gui/export/card_layout.hpp"
#include "app/gui/text/text.hpp"
#include "core/results/result_image.hpp"

namespace warpscope::gui {
namespace {

constexpr std::array format_suffixes{"png", "png", "svg", "pdf", "csv", "md"};
constexpr int pixels_per_inch = 96;

QSize checked_size(const Card& card, const AxisLock& axes) {
    // At 2x this is near the most that QPainter can address, and it is within PDF's largest page.
    constexpr int tallest = 16'000;
    const QSize size = card_size(card, axes);
    if (size.height() > tallest) {
        throw Error(Message::tr("This page is too long for one image: filter its rows, or export it as CSV"));
    }
    return size;
}

void paint_on(QPaintDevice& device, const Card& card, const AxisLock& axes, double scale = 1) {
    QPainter painter(&device);
    if (!painter.isActive()) {
        throw Error(Message::tr("There is not enough memory to draw the image"));
    }
    painter.scale(scale, scale);
    paint_card(painter, card, axes);
}

std::string png_of(const Card& card, const AxisLock& axes, double scale) {
    QBuffer png;
    card_image(card, axes, scale).save(&png, "PNG");
    std::vector<ResultSet> carried;
    for (const CardSource& source : card.sources) {
        if (!source.results.results.empty() || !source.results.experiments.empty()) {
            carried.push_back(source.results);
        }
    }
    return with_results(png.data().toStdString(), carried);
}

std::string svg_of(const Card& card, const AxisLock& axes) {
    const QSize size = checked_size(card, axes);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pixels_per_inch);
    generator.setSize(size);
    generator.setViewBox(QRect(QPoint(), size));
    // Qt does not escape the title, so it holds nothing from a file.
    generator.setTitle("WarpScope");
    paint_on(generator, card, axes);
    static const QRegularExpression not_in_xml(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    // Qt names one font, and a viewer that lacks it would use a serif.
    static const QRegularExpression fixed_font(R"re(font-family="([^",]* Mono)")re");
    static const QRegularExpression other_font(R"re(font-family="([^",]*)")re");
    return QString::fromUtf8(buffer.data())
        .replace(not_in_xml, " ")
        .replace(fixed_font, R"(font-family="\1, monospace")")
        .replace(other_font, R"(font-family="\1, sans-serif")")
        .toStdString();
}

std::string pdf_of(const Card& card, const AxisLock& axes) {
    const QSizeF inches = QSizeF(checked_size(card, axes)) / pixels_per_inch;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(card.title);
    writer.setCreator("WarpScope " WARPSCOPE_VERSION);
    writer.setResolution(pixels_per_inch);
    writer.setPageSize(QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paint_on(writer, card, axes);
    return buffer.data().toStdString();
}

const TextTable& table_of(const Card& card) {
    if (card.table.columns.empty()) {
        throw Error(Message::tr("This view has no table to write: export it as PNG, SVG or PDF"));
    }
    return card.table;
}

/// A CSV has no caption, so every row of one GPU's table names it. Scripts read it, so it is never
/// translated.
std::string csv_of(const Card& card) {
    TextTable table = table_of(card);
    if (!card.sources.empty() && !card.table_names_its_gpus) {
        const CardSource& source = card.sources.front();
        const DeviceInfo& device = source.results.device;
        const auto add_column = [&](const std::string& name, const TableCell& cell) {
            if (std::ranges::count(table.columns, name) == 0) {
                table.columns.push_back(name);
                std::ranges::for_each(table.rows, [&](std::vector<TableCell>& row) { row.push_back(cell); });
            }
        };
        add_column("GPU", device.name);
        add_column("Compute capability", device.cc.text());
        add_column("SMs", device.sms > 0 ? TableCell(Message::Number{1.0 * device.sms}) : TableCell());
        add_column("Driver", device.driver);
        add_column("Origin",
                   std::array{"Live", "Recorded", "Theory only"}.at(static_cast<int>(source.origin)));
        add_column("Date", source.results.created);
    }
    return render(table, TableFormat::csv);
}

std::string markdown_of(const Card& card) {
    const auto plain = [](const QString& text) { return markdown_text(text.simplified().toStdString()); };
    const auto item = [&](const QString& name, const QString& value) {
        return value.isEmpty() ? std::string() : "- **" + plain(name) + "**: " + plain(value) + '\n';
    };
    std::string text = "### " + plain(dotted({card.title, card.subtitle})) + "\n\n";
    for (const CardFigure& figure : card.figures) {
        text += item(figure.name, dotted(QStringList{figure.value} + figure.detail.split('\n')));
    }
    text += (card.figures.empty() ? "" : "\n") + render(table_of(card), TableFormat::markdown) + '\n';
    for (const CardNote& note : card.notes) {
        text += item(Text::tr("Note"), note.text);
    }
    for (const CardFact& fact : card.facts) {
        text += item(fact.name, fact.value);
    }
    for (const CardSource& source : card.sources) {
        text += item(source_origin(source), dotted({qt(source.results.device.name), source_details(source)}));
    }
    return text;
}

}  // namespace

QString suffix_of(ExportFormat format) {
    return format_suffixes.at(static_cast<int>(format));
}

std::optional<ExportFormat> format_of(const QString& path) {
    const auto* found =
        std::find(format_suffixes.begin(), format_suffixes.end(), QFileInfo(path).suffix().toLower());
    if (found == format_suffixes.end()) {
        return std::nullopt;
    }
    return static_cast<ExportFormat>(found - format_suffixes.begin());
}

QImage card_image(const Card& card, const AxisLock& axes, double scale) {
    QImage image(checked_size(card, axes) * scale, QImage::Format_RGB32);
    image.fill(theme().card);
    paint_on(image, card, axes, scale);
    return image;
}

std::string exported(const Card& card, ExportFormat format, const AxisLock& axes) {
    switch (format) {
        case ExportFormat::png:
            return png_of(card, axes, 1);
        case ExportFormat::png_2x:
            return png_of(card, axes, 2);
        case ExportFormat::svg:
            return svg_of(card, axes);
        case ExportFormat::pdf:
            return pdf_of(card, axes);
        case ExportFormat::csv:
            return csv_of(card);
        case ExportFormat::markdown:
            break;
    }
    return markdown_of(card);
}

}  // namespace warpscope::gui
