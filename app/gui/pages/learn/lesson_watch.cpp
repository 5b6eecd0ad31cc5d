#include "app/gui/pages/learn/lesson_watch.hpp"

#include <QFileInfo>

namespace warpscope::gui {

LessonWatch::LessonWatch() {
    settling_.setSingleShot(true);
    settling_.setInterval(100);
    connect(&settling_, &QTimer::timeout, this, &LessonWatch::saved);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    // An editor that puts a new file in the place of the old one ends the watch on that.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        for (const QString& file : files_) {
            if (!watcher_.files().contains(file) && QFileInfo::exists(file) && watcher_.addPath(file)) {
                settling_.start();
            }
        }
    });
}

void LessonWatch::watch(const QStringList& files) {
    files_ = files;
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(path);
    }
    for (const QString& file : files_) {
        if (QFileInfo::exists(file)) {
            watcher_.addPath(file);
        }
        watcher_.addPath(QFileInfo(file).path());
    }
}

}  // namespace warpscope::gui
