#include "app/gui/text/text.hpp"

#include <algorithm>

#include <QDate>
#include <QLocale>
#include <QRegularExpression>
#include <Qt>

#include "core/base/text/number_list.hpp"
#include "core/base/text/user_text.hpp"

namespace warpscope::gui {

const Language user_language{
    [](const std::string& pattern) {
        return QCoreApplication::translate("Message", pattern.c_str()).toStdString();
    },
    [](Number value) { return QLocale().toString(value.value, 'f', value.decimals).toStdString(); },
    [](std::string_view text) {
        // A name from a file can be megabytes long.
        constexpr std::size_t longest = 400;
        return isolated(text.substr(0, longest)) + (text.size() > longest ? "…" : "");
    },
    [](const std::string& iso) {
        //: The form of a date. Leave the letters d, M and y as they are.
        return QDate::fromString(qt(iso), Qt::ISODate).toString(Text::tr("yyyy-MM-dd")).toStdString();
    }};
QString plain_tooltip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString file_stem_for(const QString& text) {
    static const QRegularExpression between_words(R"([^\p{L}\p{N}]+)");
    const QString stem = text.toLower().split(between_words, Qt::SkipEmptyParts).join('-').left(60);
    return stem.isEmpty() ? "warpscope" : stem;
}

QString plain_label(QString text) {
    return text.replace('&', "&&");
}

std::vector<int> parse_counts(const QString& text, const std::vector<int>& if_blank) {
    std::set<int> counts;
    for (const std::string& word : whole_number_words(text.toStdString())) {
        bool is_number = false;
        counts.insert(qt(word).toInt(&is_number));
        if (!is_number) {
            throw Error(Message::tr("\"%1\" is not a whole number. Type a list such as 1, 2, 4.").with(word));
        }
    }
    return counts.empty() ? if_blank : std::vector(counts.begin(), counts.end());
}

QString counts_text(const std::vector<int>& counts) {
    QStringList words;
    for (const int count : counts) {
        words << QString::number(count);
    }
    return words.join(", ");
}

bool passes_filter(const QString& filter, const QString& text, const Probe& probe) {
    return std::ranges::all_of(filter.simplified().split(' '), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive) ||
               probe.keywords.contains(word.toLower().toStdString());
    });
}

}  // namespace warpscope::gui
