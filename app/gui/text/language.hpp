// The languages of the interface, and putting one of them to use.
#pragma once

#include <QLocale>

namespace warpscope::gui {

/// As --lang and the settings spell them, English first.
QStringList language_codes();
/// In that language itself, so that its readers can find it.
QString language_name(const QString& code);
/// "de_DE.UTF-8" is "de", and "zh-cn" is "zh_CN". Empty if there is no such translation.
QString language_code_of(const QString& locale_name);

/// For texts made from now on, and for numbers and dates. An empty `code` follows `system`.
void use_language(const QString& code, const QLocale& system = QLocale::system());

}  // namespace warpscope::gui
