#include "app/gui/pages/code/side_by_side_pane.hpp"

#include "app/gui/text/text.hpp"
#include "core/machine/products.hpp"
#include "core/studies/code/kernel_report.hpp"

namespace warpscope::gui {

SideBySidePane::SideBySidePane(Workspace& workspace, KernelSession& session)
    : workspace_(&workspace),
      session_(&session),
      kernels_(new Picker("other_kernel", tr("The other kernel"))),
      gpus_(new Picker("other_gpu", tr("The other GPU"))),
      table_(new TableView("side_by_side", tr("Side by side"))) {
    gpus_->make_searchable(Text::tr("Type to search: 4090, laptop, Ada…"));
    table_->setSortingEnabled(false);
    setLayout(make_column(
        {make_row(
             {make_label("label", tr("Beside")), {kernels_, 1}, make_label("label", tr("on")), {gpus_, 1}}),
         {table_, 1}}));
    connect(kernels_, &Picker::picked, this, [this](const QString& key) {
        picked_kernel_ = key.toStdString();
        refresh();
    });
    connect(gpus_, &Picker::picked, this, [this](const QString& key) {
        picked_gpu_ = &workspace_->sources().at(key.toInt());
        refresh();
    });
}

void SideBySidePane::refresh() {
    const KernelAnswer own = session_->answer();
    if (!own.study) {
        return;
    }
    const Source* current = &workspace_->current();
    const bool has_other_gpu = picked_gpu_ != nullptr && picked_gpu_ != current;
    std::vector<PickerEntry> entries;
    if (session_->has_earlier_version()) {
        entries.push_back({KernelSession::earlier_version, tr("The version before your change")});
    }
    for (const KernelRef& kernel : session_->kernels()) {
        entries.push_back({qt(kernel->sass.name), qt(kernel->name)});
    }
    // Until the user picks one, it is the first that makes a difference.
    const QString own_key = qt(own.kernel->sass.name);
    auto other = std::ranges::find(entries, qt(picked_kernel_), &PickerEntry::key);
    if (other == entries.end()) {
        other = std::ranges::find_if(
            entries, [&](const PickerEntry& one) { return (one.key == own_key) == has_other_gpu; });
    }
    const QString key = other == entries.end() ? own_key : other->key;
    const Source* gpu = picked_gpu_ != nullptr ? picked_gpu_ : current;
    kernels_->show_entries(entries, key);
    gpus_->setEnabled(key != KernelSession::earlier_version);
    const auto place = std::ranges::find(workspace_->sources(), gpu, [](const Source& one) { return &one; }) -
                       workspace_->sources().begin();
    gpus_->show_entries(
        source_entries(*workspace_, [](const Source& one) { return one.origin != Origin::published; }),
        QString::number(place));
    session_->compare_with(key.toStdString(), gpu);
    std::vector studies{*own.study};
    if (const KernelAnswer second = session_->compared(); second.study && second.study != own.study) {
        studies.push_back(*second.study);
    }
    Table table = side_by_side_table(studies);
    table.notes.clear();
    table_->show_table(std::move(table));
}

Remark SideBySidePane::finding() const {
    const KernelAnswer own = session_->answer();
    const KernelAnswer second = session_->compared();
    if (!own.study || !second.study) {
        return {second.problem, Tone::bad};
    }
    return {own.study == second.study
                ? Message::tr("Pick another kernel or another GPU to set beside this one.")
                : side_by_side_sentence(*own.study, *second.study),
            Tone::accent};
}

}  // namespace warpscope::gui
