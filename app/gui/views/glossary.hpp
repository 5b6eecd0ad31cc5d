// The terms of resources/glossary.txt, in the user's language, and where they occur in a text.
#pragma once

#include <vector>

#include <QRegularExpression>

namespace warpscope::gui {

struct Term {
    QString name;
    QString meaning;
    QRegularExpression spellings;
};

/// In alphabetical order.
const std::vector<Term>& glossary();

struct Mention {
    const Term* term = nullptr;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// The first mention of each term, in reading order.
std::vector<Mention> mentions_in(const QString& text);

/// Markup that shows plain `text` as it is, with each term a link whose address is the term's place in
/// glossary().
QString with_term_links(const QString& text);
/// Markup.
QString definition_of(const Term& term);

}  // namespace warpscope::gui
