// Tells when a teacher has saved the lesson or course that they opened last, or a lesson of that course.
#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace warpscope::gui {

class LessonWatch : public QObject {
    Q_OBJECT

public:
    LessonWatch();
    /// In place of those before.
    void watch(const QStringList& files);

signals:
    void saved();

private:
    QStringList files_;
    QFileSystemWatcher watcher_;
    /// An editor may save in several steps.
    QTimer settling_;
};

}  // namespace warpscope::gui
