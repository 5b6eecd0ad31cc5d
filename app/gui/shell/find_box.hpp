// Finds an instruction, a GPU, both, or several GPUs to compare, by what people call them.
#pragma once

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

#include "app/gui/model/workspace.hpp"

namespace warpscope::gui {

/// A GPU that is picked becomes the workspace's current one.
class FindBox : public QLineEdit {
    Q_OBJECT

public:
    explicit FindBox(Workspace& workspace);

signals:
    void probe_found(const warpscope::ProbeRef& probe);
    /// The user named two or more, to compare them.
    void gpus_found(const std::vector<const warpscope::Source*>& gpus);

private:
    struct Match {
        std::vector<const Source*> gpus;
        /// May be null.
        ProbeRef probe;
    };

    /// The best first. With `is_loose`, those of which the text is only a part, and otherwise those that it
    /// names.
    [[nodiscard]] std::vector<const Source*> gpus_called(const std::string& text, bool is_loose) const;
    [[nodiscard]] std::vector<Match> matches_of_one_name(const std::string& text) const;
    /// For a text that holds a GPU and something more.
    [[nodiscard]] std::vector<Match> matches_of_phrase(const std::string& text) const;
    [[nodiscard]] static QString text_of(const Match& match);
    void list_matches(const QString& typed);
    void take_match(int row);

    Workspace* workspace_;
    QStringListModel* texts_;
    QCompleter* completer_;
    std::vector<Match> matches_;
};

}  // namespace warpscope::gui
