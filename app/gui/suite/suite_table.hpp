// A device's results as a sortable table, a row for each probe.
#pragma once

#include <QHash>
#include <QStandardItemModel>

#include "app/gui/model/device.hpp"

class QAbstractItemDelegate;

namespace warpscope::gui {

class SuiteTable : public QStandardItemModel {
    Q_OBJECT
public:
    enum Column {
        probe,
        measured,
        theoretical,
        share,
        per_second,
        latency,
        count,
        native,
        output,
        remark,
        columns
    };
    static constexpr int sort_role = Qt::UserRole;
    /// In the first column: all the words of the row, and the name of its type.
    static constexpr int search_role = Qt::UserRole + 2;

    explicit SuiteTable(QObject* parent);
    void show_device(const Device& device);
    /// Adds the result's row, or replaces it.
    void show_result(const Device& device, const ProbeResult& result);

    /// Draws the cells' tones and the bar of the share column.
    static QAbstractItemDelegate* make_delegate(QObject* parent);

private:
    QHash<QString, int> rows_;
};

}  // namespace warpscope::gui
