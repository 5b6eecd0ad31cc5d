#include "app/gui/text/language.hpp"

#include <clocale>

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>
#include <Qt>

namespace warpscope::gui {
namespace {

QString first_translated_language(const QLocale& system) {
    for (const QString& name : system.uiLanguages()) {
        if (QString code = language_code_of(name); !code.isEmpty()) {
            return code;
        }
    }
    return language_codes().front();
}

void install_catalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

}  // namespace

QStringList language_codes() {
    return {"en", "de", "zh_CN"};
}

QString language_name(const QString& code) {
    return QStringList{"English", "Deutsch (modellübersetzt)", "简体中文（模型翻译）"}.value(
        language_codes().indexOf(code));
}

QString language_code_of(const QString& locale_name) {
    const QLocale named(locale_name.trimmed());
    for (const QString& code : language_codes()) {
        if (const QLocale ours(code);
            ours.language() == named.language() && ours.script() == named.script()) {
            return code;
        }
    }
    return {};
}

void use_language(const QString& code, const QLocale& system) {
    const QString language = code.isEmpty() ? first_translated_language(system) : code;
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install_catalogue("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install_catalogue("warpscope_" + language, ":/translations");
    // Someone in Switzerland who picks German keeps Swiss numbers.
    const bool keeps_region = code.isEmpty() || language_code_of(system.name()) == code;
    QLocale::setDefault(keeps_region ? system : QLocale(code));
    // Qt has set the C library to the user's locale, which files and PTX must not follow.
    std::setlocale(LC_NUMERIC, "C");  // NOLINT(concurrency-mt-unsafe): no worker has started yet.
}

}  // namespace warpscope::gui
