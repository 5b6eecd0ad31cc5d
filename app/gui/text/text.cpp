#include "app/gui/text/text.hpp"

#include <cmath>

#include <QLocale>
#include <QTextDocument>

namespace warpscope::gui {

QString qt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

QString translated(const Message& message) {
    const QString pattern = QCoreApplication::translate("Message", message.source().c_str());
    return qt(message.fill(pattern.toStdString(), [](Message::Number value) {
        return number(value.value, value.decimals).toStdString();
    }));
}

QString translated_if_known(const std::string& english) {
    return QCoreApplication::translate("Message", english.c_str());
}

QString number(double value, int decimals) {
    return QLocale().toString(value, 'f', decimals);
}

QString figure(double value) {
    const double size = std::abs(value);
    if (size >= 1000 || value == std::round(value)) {
        return number(value);
    }
    if (size >= 10) {
        return number(value, 1);
    }
    return number(value, size >= 1 ? 2 : 3);
}

QString percent(double value, int decimals) {
    return Text::tr("%1 %").arg(number(value, decimals));
}

QString no_figure() {
    return QStringLiteral("—");
}

QString figure(std::optional<double> value) {
    return value ? figure(*value) : no_figure();
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString plain_tooltip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

}  // namespace warpscope::gui
