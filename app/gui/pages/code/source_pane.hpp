// The user's text, or in its place the file that a kernel comes from, linked to the SASS line by line.
#pragma once

#include <QStackedWidget>

#include "app/gui/pages/code/code_editor.hpp"
#include "app/gui/pages/code/kernel_view.hpp"

namespace warpscope::gui {

class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(KernelView& view);

    [[nodiscard]] CodeEditor& editor() const { return *editor_; }
    /// Shows the costs of the kernel's lines, as long as the text is the one that was compiled.
    void refresh();

private:
    [[nodiscard]] CodeEditor& shown() const {
        return stack_->currentWidget() == reader_ ? *reader_ : *editor_;
    }
    /// Returns whether the reader is on show.
    bool show_other_source(const KernelRef& kernel, const UserCode& code);

    KernelView* view_;
    CodeEditor* editor_;
    /// For a header, the source of a cubin, or the text with what WarpScope has added.
    CodeEditor* reader_;
    QStackedWidget* stack_;
    ElidedLabel* caption_;
    QPushButton* switch_;
    KernelRef kernel_;
    std::shared_ptr<const std::string> read_;
    bool wants_reader_ = false;
    bool is_linked_ = false;
};

}  // namespace warpscope::gui
