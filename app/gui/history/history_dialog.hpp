// Lists the history, to reopen or delete its entries.
#pragma once

#include <QDialog>

class QLabel;
class QPushButton;
class QStandardItemModel;
class QTableView;

namespace warpscope::gui {

class History;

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
    QStandardItemModel* entries_;
    QTableView* table_;
    QLabel* message_;
    QPushButton* open_;
    QPushButton* delete_;
};

}  // namespace warpscope::gui
