#include "app/gui/history/history_dialog.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

#include "app/gui/history/history.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "core/experiments/experiment.hpp"

namespace warpscope::gui {
namespace {

/// An entry is named by the command line's word for it, and its probes.
QString in_words(const QString& what) {
    const QString kind = what.section(' ', 0, 0);
    for (const ExperimentInfo& info : experiment_infos()) {
        if (kind == qt(info.name)) {
            return dotted({translated(info.title), what.section(' ', 1)});
        }
    }
    return kind == "suite" ? Text::tr("Suite") : what;
}

}  // namespace

HistoryDialog::HistoryDialog(History& history, QWidget* parent)
    : QDialog(parent),
      history_(&history),
      entries_(new QStandardItemModel(this)),
      table_(make_table("history_entries", tr("History"))),
      message_(make_label("note")),
      open_(make_button("history_open", tr("&Open"), "primary")),
      delete_(make_button("history_delete", tr("&Delete…"))) {
    setWindowTitle(tr("History"));
    resize(theme().px(820), theme().px(460));
    entries_->setHorizontalHeaderLabels({tr("When"), tr("What was run"), tr("GPU")});
    table_->setModel(entries_);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    message_->setWordWrap(true);
    open_->setDefault(true);
    QPushButton* close = make_button("history_close", tr("Close"));
    auto* column = new QVBoxLayout(this);
    column->addWidget(table_);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(message_, 1);
    for (QPushButton* button : {delete_, close, open_}) {
        row->addWidget(button);
    }

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &HistoryDialog::show_selection);
    connect(table_, &QTableView::activated, this, &QDialog::accept);
    connect(open_, &QPushButton::clicked, this, &QDialog::accept);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(delete_, &QPushButton::clicked, this, &HistoryDialog::ask_and_delete);
    list_entries();
}

QStringList HistoryDialog::selected_paths() const {
    QStringList paths;
    for (const QModelIndex& row : table_->selectionModel()->selectedRows()) {
        paths << row.data(Qt::UserRole).toString();
    }
    return paths;
}

void HistoryDialog::list_entries() {
    entries_->setRowCount(0);
    for (const HistoryEntry& entry : history_->entries()) {
        auto* time =
            new QStandardItem(QLocale().toString(entry.time.toLocalTime(), tr("d MMM yyyy, HH:mm:ss")));
        time->setData(entry.path, Qt::UserRole);
        entries_->appendRow({time, new QStandardItem(in_words(entry.what)), new QStandardItem(entry.device)});
    }
    message_->setText(entries_->rowCount() == 0 ? tr("Each run on a live GPU is kept here once it finishes.")
                                                : QString());
    table_->selectRow(0);
    show_selection();
}

void HistoryDialog::show_selection() {
    open_->setEnabled(table_->selectionModel()->hasSelection());
    delete_->setEnabled(table_->selectionModel()->hasSelection());
}

void HistoryDialog::ask_and_delete() {
    const QStringList paths = selected_paths();
    const QString question = paths.size() == 1 ? tr("Delete this run for good?")
                                               : tr("Delete these %1 runs for good?").arg(paths.size());
    if (QMessageBox::question(this, tr("History"), question, QMessageBox::Yes | QMessageBox::No,
                              QMessageBox::No) != QMessageBox::Yes) {
        return;
    }
    try {
        std::ranges::for_each(paths, [this](const QString& path) { history_->remove(path); });
        list_entries();
    } catch (const Error& error) {
        list_entries();
        message_->setText(translated(error.message()));
    }
}

}  // namespace warpscope::gui
