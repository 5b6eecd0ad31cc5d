// Lists the history, to reopen or delete its entries.
#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QWidget>

#include "app/gui/shell/history.hpp"
#include "app/gui/views/table_view.hpp"

namespace warpscope::gui {

/// Accepted when the user asks to open the selection.
class HistoryDialog : public QDialog {
    Q_OBJECT
public:
    HistoryDialog(History& history, QWidget* parent);
    [[nodiscard]] QStringList selected_paths() const;

private:
    void list_entries();
    void show_selection();
    void ask_and_delete();

    History* history_;
    std::vector<HistoryEntry> entries_;
    TableView* table_;
    QLabel* message_;
    QPushButton* open_;
    QPushButton* delete_;
};

}  // namespace warpscope::gui
