#include "app/gui/shell/find_box.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <QShortcut>
#include <QStyledItemDelegate>
#include <Qt>

#include "app/gui/model/gpu_search.hpp"
#include "app/gui/style/theme.hpp"
#include "app/gui/text/text.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/probes/catalog/query.hpp"

namespace warpscope::gui {

namespace {

/// What the text names comes first, and then what the GPU can do.
std::vector<ProbeRef> probes_found_for(const std::string& text, const Source& gpu) {
    std::set<std::string> meant;
    for (const ProbeRef& probe : Catalog::built_in().meant_by(text)) {
        meant.insert(probe->id);
    }
    std::multimap<std::tuple<bool, bool, bool, bool, bool, double>, ProbeRef, std::greater<>> ranked;
    for (const ProbeRef& probe : Catalog::built_in().search(text)) {
        ranked.emplace(
            std::tuple(meant.contains(probe->id), gpu.why_unavailable(*probe).empty(),
                       probe->is_native_on(gpu.device().cc),
                       probe->family == Family::mma || probe->scalar() != nullptr, !probe->is_sparse(),
                       probe->on_tensor_cores() ? probe->work_per_instruction : 0),
            probe);
    }
    std::vector<ProbeRef> probes;
    std::ranges::transform(ranked, std::back_inserter(probes),
                           [](const auto& entry) { return entry.second; });
    return probes;
}

}  // namespace

FindBox::FindBox(Workspace& workspace)
    : workspace_(&workspace), texts_(new QStringListModel(this)), completer_(new QCompleter(texts_, this)) {
    setObjectName("find");
    setAccessibleName(tr("Find an instruction or a GPU"));
    setPlaceholderText(tr("fp8 4090, 3060 vs 5070"));
    setToolTip(
        tr("Find a GPU, an instruction by its name in PTX or SASS, or several GPUs to compare (Ctrl+F)"));
    setMaximumWidth(200);
    setMaxLength(256);
    setFocusPolicy(Qt::ClickFocus);
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(14);
    completer_->popup()->setObjectName("matches");
    // The completer's own delegate ignores the style sheet.
    completer_->popup()->setItemDelegate(new QStyledItemDelegate(this));
    new QShortcut(QKeySequence::Find, this, [this] {
        setFocus();
        selectAll();
    });
    connect(this, &QLineEdit::textEdited, this, &FindBox::list_matches);
    connect(this, &QLineEdit::returnPressed, this,
            [this] { take_match(std::max(0, completer_->popup()->currentIndex().row())); });
    connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& match) { take_match(match.row()); });
}

std::vector<const Source*> FindBox::gpus_called(const std::string& text, bool is_loose) const {
    const GpuSearch search(text);
    std::multimap<std::tuple<GpuMatch, Origin, std::size_t>, const Source*> ranked;
    for (const Source& source : workspace_->sources()) {
        const GpuMatch match = search.is_empty() || source.origin == Origin::published
                                   ? GpuMatch::none
                                   : search.match(source, source.results.label);
        if (match != GpuMatch::none && (match >= GpuMatch::whole_words) == is_loose) {
            ranked.emplace(std::tuple(match, source.origin, source.device().name.size()), &source);
        }
    }
    std::vector<const Source*> gpus;
    std::ranges::transform(ranked, std::back_inserter(gpus), [](const auto& entry) { return entry.second; });
    return gpus;
}

std::vector<FindBox::Match> FindBox::matches_of_one_name(const std::string& text) const {
    std::vector<Match> matches;
    const auto add_gpu = [&](const Source* gpu) { matches.push_back({{gpu}, {}}); };
    // A GPU's name comes before the instructions, and what is only a part of one after them.
    std::ranges::for_each(gpus_called(text, false), add_gpu);
    for (const ProbeRef& probe : probes_found_for(text, workspace_->current())) {
        matches.push_back({{}, probe});
    }
    std::ranges::for_each(gpus_called(text, true), add_gpu);
    return matches;
}

std::vector<FindBox::Match> FindBox::matches_of_phrase(const std::string& text) const {
    Query query = read_query(text);
    const bool has_instruction =
        !query.instruction.empty() && !Catalog::built_in().meant_by(query.instruction).empty();
    std::vector<std::vector<const Source*>> choices;
    const auto add_choices = [&](const std::string& name) {
        std::vector<const Source*> gpus = gpus_called(name, false);
        std::ranges::copy(gpus_called(name, true), std::back_inserter(gpus));
        choices.push_back(std::move(gpus));
    };
    std::ranges::for_each(query.gpus, add_choices);
    // The last GPU may be unfinished, or be a file's label.
    if (!has_instruction && !query.instruction.empty() && query.has_separator) {
        add_choices(std::exchange(query.instruction, {}));
    }
    std::vector<Match> matches;
    if (choices.empty() || std::ranges::any_of(choices, [](const auto& gpus) { return gpus.empty(); })) {
        return matches;
    }
    if (choices.size() == 1) {
        const Source* gpu = choices.front().front();
        for (const ProbeRef& probe : query.instruction.empty() ? std::vector<ProbeRef>()
                                                               : probes_found_for(query.instruction, *gpu)) {
            matches.push_back({{gpu}, probe});
        }
        return matches;
    }
    if (!has_instruction && !query.instruction.empty()) {
        return matches;
    }
    std::vector<const Source*> settled;
    std::for_each(choices.begin(), choices.end() - 1, [&](const auto& gpus) {
        settled.insert(settled.end(), std::ranges::count(settled, gpus.front()) == 0 ? 1 : 0, gpus.front());
    });
    for (const Source* last : choices.back()) {
        if (std::ranges::count(settled, last) == 0) {
            matches.push_back({settled, {}});
            matches.back().gpus.push_back(last);
        }
    }
    return matches;
}

QString FindBox::text_of(const Match& match) {
    std::vector<Message> gpus;
    for (const Source* gpu : match.gpus) {
        const bool is_alone = match.gpus.size() == 1 && !match.probe;
        gpus.push_back(dotted(
            {gpu->results.label, device_name(gpu->device()),
             is_alone || gpu->origin != Origin::theory ? gpu->origin_word() : Message(),
             is_alone && gpu->origin == Origin::theory ? memory_and_power_text(gpu->device()) : Message()}));
    }
    if (!match.probe) {
        return translated(gpus.size() > 1 ? Message::tr("Compare %1").with(listed(gpus)) : gpus.front());
    }
    const ScalarDetails* scalar = match.probe->scalar();
    return translated(
        dotted({title_text(*match.probe), scalar != nullptr ? scalar->usual_opcode() : "", listed(gpus)}));
}

void FindBox::list_matches(const QString& typed) {
    const std::string text = typed.trimmed().toStdString();
    matches_ = text.empty() ? std::vector<Match>() : matches_of_phrase(text);
    if (matches_.empty() && !text.empty() && !read_query(text).has_separator) {
        matches_ = matches_of_one_name(text);
    }
    QStringList texts;
    std::ranges::transform(matches_, std::back_inserter(texts), text_of);
    texts_->setStringList(texts.isEmpty() && !text.empty() ? QStringList{tr("Nothing matches")} : texts);
    const int wide = current_theme().px(560);
    completer_->complete({width() - wide, 0, wide, height()});
}

void FindBox::take_match(int row) {
    if (row >= std::ssize(matches_)) {
        return;
    }
    const Match match = std::exchange(matches_, {})[row];
    clear();
    clearFocus();
    completer_->popup()->hide();
    if (match.gpus.size() > 1) {
        emit gpus_found(match.gpus);
    } else if (!match.gpus.empty()) {
        workspace_->set_current(match.gpus.front());
    }
    if (match.probe) {
        emit probe_found(match.probe);
    }
}

}  // namespace warpscope::gui
