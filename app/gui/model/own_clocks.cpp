#include "app/gui/model/own_clocks.hpp"

#include <QStringList>

#include "core/machine/products.hpp"

namespace warpscope::gui {

QString clocks_as_text(const OwnClocks& clocks) {
    QStringList entries;
    for (const auto& [name, clock] : clocks) {
        entries << QString::fromStdString(name) + '=' + QString::number(clock.value);
    }
    return entries.join(';');
}

OwnClocks clocks_in_text(const QString& text) {
    OwnClocks clocks;
    for (const QString& entry : text.split(';')) {
        const std::string name = entry.section('=', 0, 0).toStdString();
        const double mhz = entry.section('=', 1).toInt();
        if (product_called(name) != nullptr && mhz >= lowest_own_clock && mhz <= highest_own_clock) {
            clocks[name] = {mhz};
        }
    }
    return clocks;
}

}  // namespace warpscope::gui
