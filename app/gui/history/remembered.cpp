#include "app/gui/history/remembered.hpp"

#include <QFileInfo>
#include <QSettings>

#include "app/gui/model/workspace.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

QStringList newest_files(QStringList paths) {
    constexpr int kept = 10;
    paths.removeDuplicates();
    paths.removeAll(QString());
    return paths.mid(0, kept);
}

}  // namespace

void RecentFiles::restore(const QSettings& settings) {
    restored_ = settings.value("recent_files").toStringList();
}

void RecentFiles::save(QSettings& settings) const {
    settings.sync();
    const QStringList stored = cleared_ ? QStringList() : settings.value("recent_files").toStringList();
    settings.setValue("recent_files", newest_files(added_ + stored));
}

void RecentFiles::add(const QString& path) {
    added_ = newest_files(QStringList{QFileInfo(path).absoluteFilePath()} + added_);
}

void RecentFiles::clear() {
    added_.clear();
    restored_.clear();
    cleared_ = true;
}

QStringList RecentFiles::paths() const {
    return newest_files(added_ + restored_);
}

RememberedDevice RememberedDevice::current_of(const Workspace& workspace) {
    const Device& current = workspace.current();
    RememberedDevice remembered{current.origin(), qt(current.info().name), current.path};
    remembered.twin = static_cast<int>(std::ranges::count_if(workspace.devices(), [&](const Device& device) {
        return device.id < current.id && remembered.describes(device);
    }));
    return remembered;
}

RememberedDevice RememberedDevice::restore(const QSettings& settings) {
    return {static_cast<Origin>(settings.value("device/origin").toInt()),
            settings.value("device/name").toString(), settings.value("device/path").toString(),
            settings.value("device/twin").toInt()};
}

void RememberedDevice::save(QSettings& settings) const {
    settings.setValue("device/origin", static_cast<int>(origin));
    settings.setValue("device/name", name);
    settings.setValue("device/path", path);
    settings.setValue("device/twin", twin);
}

std::optional<DeviceId> RememberedDevice::find_in(Workspace& workspace) const {
    try {
        if (QFileInfo(path).isFile()) {
            workspace.open_file(path);
        }
    } catch (const Error&) {
        // Nobody has asked for the file since the start; the list of recent files will say what is wrong.
        return std::nullopt;
    }
    int twins = 0;
    for (const Device& device : workspace.devices()) {
        if (describes(device) && twins++ == twin) {
            return device.id;
        }
    }
    return std::nullopt;
}

bool RememberedDevice::describes(const Device& device) const {
    return device.origin() == origin && qt(device.info().name) == name && device.path == path;
}

}  // namespace warpscope::gui
