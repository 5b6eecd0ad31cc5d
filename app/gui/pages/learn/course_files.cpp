#include "app/gui/pages/learn/course_files.hpp"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include "app/gui/text/text.hpp"
#include "core/base/platform/files.hpp"
#include "core/base/text/utf8.hpp"
#include "core/lessons/course.hpp"
#include "core/lessons/lesson_checks.hpp"
#include "core/lessons/minutes.hpp"

namespace warpscope::gui {
namespace {

/// A size such as 128 × 128 stays on one line.
QString unbroken(const std::string& text) {
    return qt(text).replace(" × ", "\u00a0×\u00a0");
}

std::string in_lesson_language(const std::string& text, bool is_bundled) {
    return is_bundled && !text.empty() ? QCoreApplication::translate("Lesson", text.c_str()).toStdString()
                                       : text;
}

bool is_bundled(const QFileInfo& file) {
    return file.filePath().startsWith(':');
}

QFileInfoList bundled_files(const QString& pattern) {
    return QDir(":/lessons").entryInfoList({pattern}, QDir::Files, QDir::Name);
}

/// A lesson's number only gives the order.
QString key_of(const QFileInfo& file) {
    static const QRegularExpression number("^\\d+-");
    return !is_bundled(file)           ? file.absoluteFilePath()
           : file.suffix() == "lesson" ? file.baseName().remove(number)
                                       : file.baseName();
}

QFileInfo file_named(const QString& name, const QFileInfo& as_path) {
    for (const QFileInfo& file : as_path.isFile() ? QFileInfoList() : bundled_files("*")) {
        if (name.trimmed().compare(key_of(file), Qt::CaseInsensitive) == 0) {
            return file;
        }
    }
    for (const char* suffix : {".lesson", ".course"}) {
        if (QFileInfo completed(as_path.filePath() + suffix); !as_path.exists() && completed.isFile()) {
            return completed;
        }
    }
    if (!as_path.exists() && as_path.suffix().isEmpty()) {
        std::vector<Message> names;
        std::ranges::transform(bundled_files("*.course") + bundled_files("*.lesson"),
                               std::back_inserter(names),
                               [](const QFileInfo& file) { return key_of(file).toStdString(); });
        throw Error(
            Message::tr("There is no file, bundled course or bundled lesson \"%1\". The bundled ones are %2.")
                .with(name.toStdString(), listed(names)));
    }
    return as_path;
}

std::string text_of(const QFileInfo& file) {
    if (QFile resource(file.filePath()); is_bundled(file) && resource.open(QIODevice::ReadOnly)) {
        return resource.readAll().toStdString();
    }
    const std::string bytes = read_file(file.filesystemFilePath(), max_lesson_bytes + 1);
    if (bytes.size() > max_lesson_bytes) {
        throw Error(Message::tr("%1 is too large for a lesson: the limit is %2 KiB")
                        .with(file.filePath().toStdString(), max_lesson_bytes / 1024.0));
    }
    const QString decoded = QTextStream(QByteArray::fromStdString(bytes)).readAll();
    if (decoded.contains(QChar::ReplacementCharacter) || decoded.contains(QChar::Null)) {
        throw not_utf8(file.filePath().toStdString());
    }
    return decoded.toStdString();
}

/// Reads a file and those that it lists, and gathers the mistakes of them all.
class CourseReader {
public:
    explicit CourseReader(QStringList* files = nullptr) : files_(files) {}

    OpenedCourse open(const QFileInfo& file) {
        Mistakes mistakes;
        const std::vector<KeyedLine> keyed = lines_of(file, mistakes);
        Course course;
        if (is_course(keyed)) {
            course = read_course(file, keyed, std::move(mistakes));
        } else {
            course.lessons = {read_lesson(file, keyed, std::move(mistakes))};
            course.title = course.lessons.front().title();
        }
        constexpr std::size_t most_reported = 200;
        if (const std::size_t count = report_.size(); count > most_reported) {
            report_.resize(most_reported);
            report_.push_back(Message::tr("and %1 more").with(count - most_reported));
        }
        if (!is_usable_) {
            throw Error(lines(report_));
        }
        return {course, lines(report_)};
    }

private:
    std::vector<KeyedLine> lines_of(const QFileInfo& file, Mistakes& mistakes) {
        if (files_ != nullptr && !is_bundled(file) && !files_->contains(key_of(file))) {
            files_->append(key_of(file));
        }
        return read_keyed_lines(text_of(file), mistakes);
    }

    void report(const QFileInfo& file, Mistakes mistakes) {
        std::ranges::stable_sort(mistakes, {}, &Mistake::line);
        for (const auto& [line, cause] : mistakes) {
            report_.push_back(Message::tr("%1, line %2: %3")
                                  .with(file.filePath().toStdString(), std::to_string(line), cause));
        }
    }

    LoadedLesson read_lesson(const QFileInfo& file, std::span<const KeyedLine> keyed, Mistakes mistakes) {
        const auto lesson = std::make_shared<const Lesson>(parse_lesson(keyed, mistakes));
        // A test checks the bundled lessons, which saves the time at each start.
        if (!is_bundled(file)) {
            std::ranges::copy(undrawable_visuals(*lesson), std::back_inserter(mistakes));
            is_usable_ &= mistakes.empty();
            std::ranges::copy(mistakes_in_class(*lesson), std::back_inserter(mistakes));
        }
        report(file, std::move(mistakes));
        return {lesson, key_of(file), is_bundled(file), is_usable_ ? minutes_of(*lesson) : 0};
    }

    LoadedLesson listed_lesson(const QFileInfo& file) {
        if (!read_.contains(key_of(file))) {
            Mistakes mistakes;
            const std::vector<KeyedLine> keyed = lines_of(file, mistakes);
            if (is_course(keyed)) {
                throw Error(Message::tr("a course can list only lessons, and this is a course"));
            }
            read_[key_of(file)] = read_lesson(file, keyed, std::move(mistakes));
        }
        return read_.at(key_of(file));
    }

    Course read_course(const QFileInfo& file, std::span<const KeyedLine> keyed, Mistakes mistakes) {
        const CourseOutline outline = parse_course(keyed, mistakes);
        const auto said = [&](const std::string& text) {
            return qt(in_lesson_language(text, is_bundled(file)));
        };
        Course course{key_of(file), said(outline.title)};
        std::ranges::transform(outline.notes, std::back_inserter(course.notes), said);
        for (const CourseEntry& entry : outline.entries) {
            try {
                LoadedLesson& part = course.lessons.emplace_back(
                    listed_lesson(file_named(qt(entry.lesson), QFileInfo(file.dir(), qt(entry.lesson)))));
                std::ranges::transform(entry.notes, std::back_inserter(part.course_notes), said);
                part.lesson = std::make_shared<const Lesson>(part_of(*part.lesson, entry, mistakes));
                part.minutes = entry.minutes > 0 || !is_usable_ ? entry.minutes : minutes_of(*part.lesson);
                part.break_minutes = entry.break_minutes;
            } catch (const Error& error) {
                mistakes.push_back({entry.line, error.message()});
            }
        }
        is_usable_ &= mistakes.empty();
        report(file, std::move(mistakes));
        return course;
    }

    QStringList* files_;
    std::vector<Message> report_;
    bool is_usable_ = true;
    std::map<QString, LoadedLesson> read_;
};

}  // namespace

Wording LoadedLesson::wording() const {
    return {[bundled = is_bundled](const std::string& text) { return in_lesson_language(text, bundled); },
            [](const Number& number) { return user_language.number(number); }};
}

QString LoadedLesson::title() const {
    return qt(wording().translate(lesson->title));
}

QStringList LoadedLesson::goals() const {
    QStringList said;
    for (const LessonSentence& goal : lesson->all_goals()) {
        said << qt(wording().translate(goal.text));
    }
    return said;
}

QString LoadedLesson::words(const PosedQuestion& posed, const std::string& text) const {
    return unbroken(posed.words(text, wording()));
}

QStringList LoadedLesson::words(const PosedQuestion& posed,
                                const std::vector<LessonSentence>& sentences) const {
    QStringList said;
    std::ranges::transform(posed.words(sentences, wording()), std::back_inserter(said), unbroken);
    return said;
}

std::vector<LoadedLesson> bundled_lessons() {
    std::vector<LoadedLesson> lessons;
    for (const QFileInfo& file : bundled_files("*.lesson")) {
        lessons.push_back(CourseReader().open(file).course.lessons.front());
    }
    return lessons;
}

std::vector<Course> bundled_courses() {
    std::vector<Course> courses;
    for (CourseReader reader; const QFileInfo& file : bundled_files("*.course")) {
        courses.push_back(reader.open(file).course);
    }
    return courses;
}

std::string bundled_text(const QString& key) {
    return text_of(file_named(key, {}));
}

OpenedCourse open_course(const QString& name, QStringList* files) {
    return CourseReader(files).open(file_named(name, QFileInfo(name)));
}

}  // namespace warpscope::gui
