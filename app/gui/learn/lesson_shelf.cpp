#include "app/gui/learn/lesson_shelf.hpp"

#include <QDir>

#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/lessons/keyed_lines.hpp"
#include "core/results/files.hpp"

namespace warpscope::gui {
namespace {

/// About three significant digits, which is what a class can take in.
std::string spoken_figure(double value) {
    int decimals = static_cast<int>(std::abs(value) < 100) + static_cast<int>(std::abs(value) < 10);
    auto digits = std::llround(std::clamp(value, -100.0, 100.0) * std::pow(10, decimals));
    for (; decimals > 0 && digits % 10 == 0; digits /= 10) {
        --decimals;
    }
    return number(value, decimals).toStdString();
}

}  // namespace

Wording ShelvedLesson::wording() const {
    return {.translate =
                [bundled = path.isEmpty()](const std::string& text) {
                    return bundled ? QCoreApplication::translate("Lesson", text.c_str()).toStdString() : text;
                },
            .number = spoken_figure,
            .gpu_name = [](const DeviceInfo& device) { return device_name(device).toStdString(); }};
}

QString ShelvedLesson::title() const {
    return qt(wording().translate(lesson->title));
}

std::vector<ShelvedLesson> bundled_lessons() {
    std::vector<ShelvedLesson> lessons;
    for (const QFileInfo& entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) {
            lessons.push_back({std::make_shared<Lesson>(parse_lesson(file.readAll().toStdString()))});
        }
    }
    return lessons;
}

ShelvedLesson read_lesson_file(const QString& path) {
    const QFileInfo file(path);
    const std::string text = read_file(file.filesystemFilePath(), max_lesson_bytes + 1);
    if (text.size() > max_lesson_bytes) {
        throw Error(Message::tr("%1 is too large for a lesson: the limit is %2 KiB")
                        .arg(path.toStdString())
                        .arg(max_lesson_bytes / 1024.0));
    }
    try {
        return {std::make_shared<Lesson>(parse_lesson(qt(text).toStdString())), file.absoluteFilePath()};
    } catch (const LineError& error) {
        throw Error(Message::tr("%1, line %2: %3")
                        .arg(path.toStdString())
                        .arg(std::to_string(error.line()))
                        .arg(translated(error.message()).toStdString()));
    }
}

}  // namespace warpscope::gui
