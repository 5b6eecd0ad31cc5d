// Turns core's messages and numbers into text in the user's language and locale.
#pragma once

#include <QCoreApplication>

#include "core/probes/catalog/probe.hpp"

namespace warpscope::gui {

/// The translation context of code that is not in a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// Translates, writes numbers by the locale, and keeps text from files short and isolated.
extern const Language user_language;
inline QString qt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

inline QString translated(const Message& message) {
    return qt(message.text(user_language));
}

inline QString number(double value) {
    return translated(Number{value});
}

/// Qt guesses whether a tooltip is markup. This makes one that shows `text` as it is.
QString plain_tooltip(const QString& text);
/// A button or a menu takes an ampersand for a shortcut. This makes a label that shows `text` as it is.
QString plain_label(QString text);
/// "a-softmax-step", for the name of a file.
QString file_stem_for(const QString& text);

/// A typed list such as "1, 2, 4": sorted, each once. Throws Error.
std::vector<int> parse_counts(const QString& text, const std::vector<int>& if_blank);
QString counts_text(const std::vector<int>& counts);
/// Whether every word of `filter` is in `text`, or is a name for the probe such as HMMA.
bool passes_filter(const QString& filter, const QString& text, const Probe& probe);

}  // namespace warpscope::gui
