// Turns core's sentences and numbers into text in the user's language and locale.
#pragma once

#include <optional>
#include <string_view>

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include "core/text/message.hpp"

namespace warpscope::gui {

/// The translation context of code that is not in a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

QString qt(std::string_view utf8);
QString translated(const Message& message);
/// For English from a table or a result file. Text with no translation stays as it is.
QString translated_if_known(const std::string& english);

QString number(double value, int decimals = 0);
/// About four significant digits, and none after the point for a whole number.
QString figure(double value);
QString percent(double value, int decimals = 1);
/// Stands where a figure is not known.
QString no_figure();
QString figure(std::optional<double> value);

/// Joins the parts that are not empty with a middle dot.
QString dotted(QStringList parts);
/// Qt guesses whether a tooltip is markup. This makes one that shows `text` as it is.
QString plain_tooltip(const QString& text);

}  // namespace warpscope::gui
