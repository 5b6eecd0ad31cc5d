// The window as someone has it who kept files from an earlier release. See tests/release/README.md.
#pragma once

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>

#include "tests/app/gui/window_fixture.hpp"
#include "tests/support/csv_records.hpp"

namespace warpscope::gui {

class StoredFiles : public Window {
public:
    /// The tests work on a copy, since the window may write to what it is given.
    void copy_fixtures(const std::string& subfolder) const {
        std::filesystem::copy(WARPSCOPE_SOURCE_DIR "/tests/release/fixtures/" + subfolder,
                              folder.path().toStdString(), std::filesystem::copy_options::recursive);
    }

    /// The stored settings name files in /tmp/results, for which the test's folder stands in.
    void restore_stored_settings() {
        QFile stored(folder.filePath("warpscope.conf"));
        QFile moved(folder.filePath("moved.conf"));
        ASSERT_TRUE(stored.open(QIODevice::ReadOnly) && moved.open(QIODevice::WriteOnly));
        moved.write(stored.readAll().replace("/tmp/results", folder.path().toUtf8()));
        moved.close();
        QSettings settings(moved.fileName(), QSettings::IniFormat);
        window = std::make_unique<MainWindow>(services);
        window->restore(settings);
    }

    void show_page(const char* name) const {
        navigation().show_page(navigation().named(name));
        ASSERT_TRUE(find<QWidget>(name).isVisible()) << name;
    }

    /// Through the export dialog and the clipboard.
    [[nodiscard]] std::vector<test::CsvRecord> exported_rows() const {
        QGuiApplication::clipboard()->clear();
        // The dialog opens at once only if the estimates on the card have been made.
        EstimateJob::wait_for_all();
        std::ignore = window->card();
        QTimer::singleShot(0, [this] {
            auto& format = find<QComboBox>("export_format");
            format.setCurrentIndex(format.findData("csv"));
            click("export_copy");
            // The dialog stays open where there is no table to copy.
            format.window()->close();
        });
        find<QAction>("export").trigger();
        // With nothing to export there is no dialog, and the call above must not outlive the test.
        QCoreApplication::processEvents();
        return test::csv_records(QGuiApplication::clipboard()->text().toStdString());
    }

    /// Opens a row of the history, which must have `rows`, and returns what the list says of it.
    [[nodiscard]] std::string open_history_entry(int row, int rows) const {
        std::string listed;
        QTimer::singleShot(0, [&] {
            auto& table = find<QTableView>("history_entries");
            EXPECT_EQ(table.model()->rowCount(), rows);
            for (int column = 0; column < table.model()->columnCount(); ++column) {
                listed += table.model()->index(row, column).data().toString().toStdString() + '\n';
            }
            table.selectRow(row);
            click("history_open");
        });
        find<QAction>("history").trigger();
        return listed;
    }

    /// The names of the files in every menu.
    [[nodiscard]] std::string recent_files() const {
        QStringList recent;
        for (QMenu* menu : window->findChildren<QMenu*>()) {
            emit menu->aboutToShow();
            for (const QAction* action : menu->actions()) {
                recent << action->text().section('/', -1);
            }
        }
        return recent.join(' ').toStdString();
    }
};

}  // namespace warpscope::gui
