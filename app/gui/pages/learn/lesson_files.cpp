#include "app/gui/pages/learn/lesson_files.hpp"

#include <cmath>

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QTextStream>

#include "app/gui/text/text.hpp"
#include "core/lessons/keyed_lines.hpp"
#include "core/platform/files.hpp"

namespace warpscope::gui {
namespace {

/// About three significant digits, which is what a class can take in.
std::string spoken_number(double value) {
    int decimals = static_cast<int>(std::abs(value) < 100) + static_cast<int>(std::abs(value) < 10);
    auto digits = std::llround(std::clamp(value, -100.0, 100.0) * std::pow(10, decimals));
    for (; decimals > 0 && digits % 10 == 0; digits /= 10) {
        --decimals;
    }
    return user_language.number({value, decimals});
}

}  // namespace

Wording LoadedLesson::wording() const {
    return {.translate =
                [bundled = path.isEmpty()](const std::string& text) {
                    return bundled ? QCoreApplication::translate("Lesson", text.c_str()).toStdString() : text;
                },
            .number = spoken_number};
}

QString LoadedLesson::title() const {
    return qt(wording().translate(lesson->title));
}

std::vector<LoadedLesson> bundled_lessons() {
    std::vector<LoadedLesson> lessons;
    for (const QFileInfo& entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) {
            lessons.push_back({std::make_shared<Lesson>(parse_lesson(file.readAll().toStdString()))});
        }
    }
    return lessons;
}

LoadedLesson read_lesson_file(const QString& path) {
    const QFileInfo file(path);
    const std::string text = read_file(file.filesystemFilePath(), max_lesson_bytes + 1);
    if (text.size() > max_lesson_bytes) {
        throw Error(Message::tr("%1 is too large for a lesson: the limit is %2 KiB")
                        .with(path.toStdString(), max_lesson_bytes / 1024.0));
    }
    try {
        const QString decoded = QTextStream(QByteArray::fromStdString(text)).readAll();
        if (decoded.contains(QChar::ReplacementCharacter) || decoded.contains(QChar::Null)) {
            throw Error(Message::tr("%1 is not UTF-8 text: save it again with the encoding UTF-8")
                            .with(path.toStdString()));
        }
        return {std::make_shared<Lesson>(parse_lesson(decoded.toStdString())), file.absoluteFilePath()};
    } catch (const LineError& error) {
        throw Error(Message::tr("%1, line %2: %3")
                        .with(path.toStdString(), std::to_string(error.line()), error.message()));
    }
}

}  // namespace warpscope::gui
