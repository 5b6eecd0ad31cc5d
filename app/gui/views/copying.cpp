#include "app/gui/views/copying.hpp"

#include <algorithm>

#include <QAction>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>

#include "app/gui/style/theme.hpp"
#include "app/gui/text/text.hpp"
#include "core/base/display/spreadsheet.hpp"
#include "core/base/platform/files.hpp"

namespace warpscope::gui {
namespace {

struct CopiedLine {
    QStringList fields;
    QString html;

    void add(const Message& message, const char* tag, bool is_number = false) {
        static const QRegularExpression plain_number(R"(^[+-]?\d[\d.,]*(e[+-]?\d+)?\s?%?$)");
        const QString shown = translated(message);
        const bool is_plain_number = is_number && plain_number.match(shown).hasMatch();
        QString text = is_plain_number ? shown : qt(spreadsheet_text(shown.toStdString()));
        // These tell Excel and LibreOffice not to read a label such as 1-2 as a date.
        const QString format =
            is_plain_number ? R"(align="right")" : R"(style="mso-number-format:'\@'" sdnum="1033;0;@")";
        html += QString("<%1 %2>%3</%1>").arg(tag, format, text.toHtmlEscaped());
        fields << (text.contains('"') ? '"' + text.replace('"', R"("")") + '"' : text);
    }
};

void ask_and_save_image(QWidget* view, const QImage& image) {
    QFileDialog dialog(view->window(), Text::tr("Save the image"), {}, Text::tr("PNG images (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (image.isNull() || dialog.exec() != QDialog::Accepted) {
        return;
    }
    QBuffer png;
    image.save(&png, "PNG");
    try {
        replace_file(dialog.selectedFiles().front().toStdString(), png.data().toStdString());
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, dialog.windowTitle(), translated(error.message()),
                        QMessageBox::Ok, view->window());
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

}  // namespace

void copy_table(const Table& table, bool with_titles) {
    const auto remark_of = [](const TableCell& cell) { return dotted({cell.suffix, cell.caption}); };
    std::vector<CopiedLine> grid(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const bool has_remarks = std::ranges::any_of(
            table.rows, [&](const auto& row) { return !remark_of(row.at(column)).empty(); });
        grid.front().add(dotted({table.columns[column].title, table.columns[column].detail}), "th");
        if (has_remarks) {
            grid.front().add(Message::tr("Note"), "th");
        }
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const TableCell& cell = table.rows[row].at(column);
            grid[row + 1].add(cell.text, "td", cell.number.has_value());
            if (has_remarks) {
                grid[row + 1].add(remark_of(cell), "td");
            }
        }
    }
    QStringList text;
    QString html = R"(<meta charset="utf-8"><table>)";
    std::for_each(grid.begin() + (with_titles ? 0 : 1), grid.end(), [&](const CopiedLine& line) {
        text << line.fields.join('\t');
        html += "<tr>" + line.html + "</tr>";
    });
    auto* data = new QMimeData;
    data->setText(text.join('\n'));
    data->setHtml(html + "</table>");
    QGuiApplication::clipboard()->setMimeData(data);
}

void add_copy_menu(QWidget* view) {
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(view, &QWidget::customContextMenuRequested, view, [view](QPoint at) {
        auto* menu = new QMenu(view);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(view->actions());
        menu->addSeparator();
        if (auto* export_page = view->window()->findChild<QAction*>("export")) {
            menu->addAction(export_page);
        }
        menu->popup(view->mapToGlobal(at));
    });
}

void offer_as_image(QWidget* view, const std::function<QImage()>& draw) {
    auto* copy = new QAction(Text::tr("Copy the &image"), view);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    QObject::connect(copy, &QAction::triggered, view, [draw] {
        if (const QImage image = draw(); !image.isNull()) {
            QGuiApplication::clipboard()->setImage(image);
        }
    });
    auto* save = new QAction(Text::tr("&Save the image…"), view);
    QObject::connect(save, &QAction::triggered, view, [view, draw] { ask_and_save_image(view, draw()); });
    view->addActions({copy, save});
    add_copy_menu(view);
}

void offer_as_image(QWidget* view) {
    view->setFocusPolicy(static_cast<Qt::FocusPolicy>(view->focusPolicy() | Qt::ClickFocus));
    offer_as_image(view, [view] {
        QImage image(view->size() * copied_image_scale, QImage::Format_RGB32);
        image.setDevicePixelRatio(copied_image_scale);
        image.fill(current_theme().card);
        view->render(&image, {}, {}, {});
        return image;
    });
}

}  // namespace warpscope::gui
