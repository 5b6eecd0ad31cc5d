// The window as someone who writes PTX has it, with a history folder that can be made unwritable.
#pragma once

#include <QDir>

#include "tests/app/gui/sharing_fixture.hpp"

namespace warpscope::gui {

class Writing : public Sharing {
public:
    Writing() { services.history_folder = folder.filePath("data/history"); }

    /// A file where the folder should be stops even root.
    void block_the_history() const { put("data", ""); }
    void unblock_the_history() const { QFile::remove(folder.filePath("data")); }

    /// Under a name such as 0ff8c66 gave it.
    void store_draft(const std::string& text, int minutes_old) const {
        QDir().mkpath(services.history_folder + "/drafts");
        QFile file(put("data/history/drafts/" + QString::number(minutes_old).rightJustified(32, 'a') + ".ptx",
                       text));
        ASSERT_TRUE(file.open(QIODevice::ReadWrite));
        file.setFileTime(QDateTime::currentDateTime().addSecs(-60LL * minutes_old),
                         QFile::FileModificationTime);
    }

    static std::vector<std::string> texts_in(const QString& path, const QString& pattern) {
        std::vector<std::string> texts;
        for (const QFileInfo& file : QDir(path).entryInfoList({pattern}, QDir::Files)) {
            texts.push_back(read_file(file.filePath().toStdString(), result_file_limit_bytes));
        }
        return texts;
    }
    [[nodiscard]] std::vector<std::string> drafts() const {
        return texts_in(services.history_folder + "/drafts", "*.ptx");
    }

    static CodeEditor& editor_in(const MainWindow& of) { return *of.findChild<CodeEditor*>("code_editor"); }
    [[nodiscard]] CodeEditor& editor() const { return editor_in(*window); }
    void write(const QString& text) const {
        editor().selectAll();
        editor().insertPlainText(text);
    }
};

}  // namespace warpscope::gui
