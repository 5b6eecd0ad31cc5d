// The tables behind a chart: its points, where its peak comes from, and its device.
#pragma once

#include <utility>
#include <vector>

#include <QScrollArea>

#include "app/gui/model/reading.hpp"

class QTableView;

namespace warpscope::gui {

/// Names and values. Those with no value are left out.
using Facts = std::vector<std::pair<QString, QString>>;

Facts peak_facts(const Reading& reading);
Facts device_facts(const Device& device);

class FactSheet : public QScrollArea {
public:
    FactSheet(const char* name, const QString& accessible_name);
    void show_facts(const Facts& facts);

private:
    Facts facts_;
};

QTableView* make_points_table();
void show_points(QTableView& table, const Reading& reading);

}  // namespace warpscope::gui
