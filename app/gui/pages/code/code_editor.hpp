// A text editor for PTX and CUDA C++, with line numbers, highlighting, each line's cost and a mark on a wrong
// line.
#pragma once

#include <map>

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

#include "core/studies/code/user_code.hpp"

namespace warpscope::gui {

class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// A longer text is slow to lay out, and is not highlighted.
    static constexpr qsizetype most_quick_bytes = 64 << 10;

    CodeEditor();

    /// Loading is no edit: it does not emit `edited`, and Undo does not go back past it.
    void load_text(const QString& text);
    /// Lines count from 1. With none, the mark goes.
    void mark_line(std::optional<int> line);
    [[nodiscard]] std::optional<int> marked_line() const { return marked_; }
    /// Chooses the highlighting. Only a snippet's lines wrap.
    void set_kind(CodeKind kind);
    /// By line, the shares of the cycles that are drawn as bars beside the numbers.
    void show_shares(std::map<int, double> shares);
    [[nodiscard]] const std::map<int, double>& shares() const { return shares_; }
    /// Shades the line whose SASS is selected, or with 0 none.
    void point_at_line(int line, bool scrolls);
    [[nodiscard]] int pointed_line() const { return pointed_; }
    void scroll_to_line(int line);

signals:
    /// The user has changed the text.
    void edited();
    void save_wanted();
    /// A paste or a drop would have made the text too long, and has changed nothing.
    void insertion_refused(const QString& why);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void shade_lines();
    void place_numbers();
    void paint_numbers();

    CodeKind kind_ = CodeKind::snippet;
    std::map<int, double> shares_;
    int pointed_ = 0;
    QWidget* numbers_;
    QSyntaxHighlighter* highlighter_;
    std::optional<int> marked_;
    QString last_text_;
    qsizetype loaded_size_ = 0;
};

}  // namespace warpscope::gui
