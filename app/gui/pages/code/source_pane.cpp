#include "app/gui/pages/code/source_pane.hpp"

#include <utility>

#include "app/gui/text/text.hpp"
#include "core/studies/code/kernel_report.hpp"

namespace warpscope::gui {

SourcePane::SourcePane(KernelView& view)
    : view_(&view),
      editor_(new CodeEditor),
      reader_(new CodeEditor),
      stack_(new QStackedWidget),
      caption_(new ElidedLabel("note")),
      switch_(make_button("switch_source", {}, "link")) {
    reader_->setObjectName("code_reader");
    reader_->setAccessibleName(tr("The kernel's source"));
    reader_->setReadOnly(true);
    reader_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    reader_->setPlaceholderText(
        tr("The source is not at hand. Compile with -lineinfo to see it beside the SASS."));
    stack_->addWidget(editor_);
    stack_->addWidget(reader_);
    setLayout(make_column({make_row({{caption_, 1}, switch_}), {stack_, 1}}));
    for (CodeEditor* text : {editor_, reader_}) {
        connect(text, &QPlainTextEdit::cursorPositionChanged, this, [this, text] {
            if (is_linked_ && text == &shown() && !text->document()->isModified()) {
                const int line = text->textCursor().blockNumber() + 1;
                text->point_at_line(line, false);
                view_->sass().show_line(line);
            }
        });
    }
    connect(&view.sass(), &SassPane::line_chosen, this,
            [this](int line) { shown().point_at_line(is_linked_ ? line : 0, true); });
    connect(&view.session(), &KernelSession::changed, this, &SourcePane::refresh);
    connect(switch_, &QPushButton::clicked, this, [this] {
        wants_reader_ = !wants_reader_;
        refresh();
    });
}

void SourcePane::refresh() {
    const KernelSession& session = view_->session();
    const UserCode& code = session.code();
    const KernelAnswer answer = session.answer();
    if (answer.kernel && !answer.study && session.working()) {
        return;
    }
    const bool is_binary = code.kind == CodeKind::cubin || code.kind == CodeKind::program;
    const bool is_stale = !is_binary && editor_->toPlainText().toStdString() != code.text;
    const bool reads = show_other_source(answer.kernel, code);
    const bool was_linked =
        std::exchange(is_linked_, answer.study && (reads ? answer.kernel->source != nullptr
                                                         : answer.kernel->is_in_own_text && !is_stale));
    view_->set_stale(is_stale && answer.study);
    if (code.kind != CodeKind::snippet) {
        editor_->mark_line(is_stale ? std::nullopt : answer.line);
    }
    if (answer.line && !is_stale) {
        editor_->scroll_to_line(*answer.line);
    }
    std::map<int, double> shares;
    for (const auto& [line, cost] : is_linked_ ? line_costs(*answer.study) : std::map<int, LineCost>()) {
        shares[line] = cost.share;
    }
    shown().document()->setModified(is_stale && !reads);
    shown().show_shares(std::move(shares));
    // Someone who is editing keeps their place.
    shown().point_at_line(is_linked_ ? view_->sass().line() : 0,
                          !shown().hasFocus() && (!was_linked || reads));
}

bool SourcePane::show_other_source(const KernelRef& kernel, const UserCode& code) {
    const bool is_binary = code.kind == CodeKind::cubin || code.kind == CodeKind::program;
    const std::shared_ptr<const std::string> source = kernel ? kernel->source : nullptr;
    const bool is_elsewhere = source && !kernel->is_in_own_text;
    const bool has_additions = source && kernel->is_in_own_text && *source != code.text;
    wants_reader_ = std::exchange(kernel_, kernel) != kernel ? is_elsewhere : wants_reader_;
    const bool reads = is_binary || (wants_reader_ && (is_elsewhere || has_additions));
    if (reads && std::exchange(read_, source) != source) {
        reader_->set_kind(source && kind_of_text(*source) == CodeKind::ptx ? CodeKind::ptx : CodeKind::cuda);
        reader_->load_text(source ? qt(*source) : QString());
    }
    stack_->setCurrentWidget(reads ? reader_ : editor_);
    caption_->show_text(!source         ? QString()
                        : !is_elsewhere ? tr("WarpScope has added code to your text.")
                        : reads         ? tr("%1 (read-only)").arg(qt(kernel->source_name))
                                        : tr("This kernel is in %1.").arg(qt(kernel->source_name)));
    caption_->setVisible(is_elsewhere || has_additions);
    switch_->setText(reads ? tr("Back to your text") : tr("Show it"));
    switch_->setVisible(!is_binary && (is_elsewhere || has_additions));
    return reads;
}

}  // namespace warpscope::gui
