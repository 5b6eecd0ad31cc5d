#include "app/gui/pages/explore/sidebar.hpp"

#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"
#include "core/probes/catalog/probe_names.hpp"

namespace warpscope::gui {
namespace {

PickerEntry entry_for(Facet facet, const FacetChoice& choice) {
    const Probe& probe = *choice.probe;
    PickerEntry entry{.key = qt(choice.key),
                      .text = translated(choice.label == choice.probe->type_label ? type_text(*choice.probe)
                                                                                  : Message(choice.label)),
                      .enabled = choice.why_unavailable.empty()};
    if (facet == Facet::instruction) {
        entry.hint = translated(probe.summary);
        entry.group = probe.on_tensor_cores()     ? Text::tr("Tensor cores")
                      : probe.scalar() != nullptr ? Text::tr("Scalar")
                                                  : Text::tr("Moving data");
    } else if (facet == Facet::shape) {
        entry.hint = Text::tr("%1 FMAs").arg(number(probe.work_per_instruction));
    }
    if (!entry.enabled) {
        entry.hint = translated(choice.why_unavailable.message());
    }
    return entry;
}

}  // namespace

Sidebar::Sidebar()
    : pickers_{{Facet::instruction, new Picker("instruction", tr("Instruction"))},
               {Facet::type, new Picker("type", tr("Data type"))},
               {Facet::shape, new Picker("shape", tr("Shape"))}},
      type_label_(make_buddy({}, pickers_[Facet::type])),
      format_(make_button("show_format", tr("See the bits of this data type"), "link")),
      picture_(new ShapePicture),
      run_(make_button("run", {}, "primary")),
      options_(new Disclosure("more_options", tr("More options"))),
      run_on_change_(new Switch("run_on_change", tr("Run when the selection changes"), true)),
      scrubber_(new Scrubber),
      sweep_options_(new SweepOptions),
      basis_(new Picker("basis", tr("Unit"))),
      counting_(new Picker("counting", tr("How an FMA is counted"))) {
    setObjectName("sidebar");
    setProperty("role", "card");

    pickers_[Facet::shape]->setPlaceholderText(tr("None for this instruction"));

    const auto field = [](const QString& text, QWidget* picker) {
        return make_column({make_buddy(text, picker), picker});
    };
    connect(format_, &QPushButton::clicked, this, &Sidebar::format_clicked);
    const QString show_as = tr("Show &as");
    auto* further = new QWidget;
    further->setLayout(make_column({field(show_as, basis_), counting_, make_row({format_, free_space()}),
                                    run_on_change_, scrubber_, sweep_options_}));
    further->hide();
    connect(options_, &Disclosure::toggled, further, &QWidget::setVisible);
    connect(sweep_options_, &SweepOptions::refused, this, [this] { options_->setChecked(true); });
    options_->open_on(QKeySequence::mnemonic(show_as), [this] { basis_->setFocus(); });
    QBoxLayout* column = make_column({field(tr("&Instruction"), pickers_[Facet::instruction]),
                                      make_column({type_label_, pickers_[Facet::type]}),
                                      field(tr("&Shape"), pickers_[Facet::shape]),
                                      {picture_, 1},
                                      run_,
                                      options_,
                                      further},
                                     7, {14, 8, 14, 6});
    setLayout(make_column({make_scrolling(column)}, 0, {0, 4, 0, 4}));
    for (const auto& [facet, picker] : pickers_) {
        connect(picker, &Picker::picked, this,
                [this, chosen = facet](const QString& key) { emit picked(chosen, key.toStdString()); });
    }
    connect(picture_, &ShapePicture::clicked, this, &Sidebar::picture_clicked);

    connect(run_, &QPushButton::clicked, this, &Sidebar::run_or_stop_clicked);
    connect(basis_, &Picker::picked, this,
            [this](const QString& key) { emit basis_picked(static_cast<UnitBasis>(key.toInt())); });
    connect(counting_, &Picker::picked, this,
            [this](const QString& key) { emit counting_picked(key == "2"); });
}

void Sidebar::show_selection(const Selection& selection) {
    for (const auto& [facet, picker] : pickers_) {
        std::vector<FacetChoice> choices = selection.choices(facet);
        std::stable_partition(choices.begin(), choices.end(),
                              [](const FacetChoice& choice) { return choice.probe->on_tensor_cores(); });
        std::vector<PickerEntry> entries;
        entries.reserve(choices.size());
        for (const FacetChoice& choice : choices) {
            entries.push_back(entry_for(facet, choice));
        }
        picker->show_entries(entries, qt(Selection::key(facet, selection.probe())));
        picker->setEnabled(!entries.empty());
    }
    type_label_->setText(selection.probe().family == Family::global_memory ? tr("Where &the data is")
                                                                           : tr("Data &type"));
    format_->setVisible(selection.probe().metric == Metric::operations);
    picture_->show_probe(selection.probe());
    sweep_options_->show_defaults(selection.probe());
    scrubber_->show_probe(selection.probe());
}

void Sidebar::show_unit(const Assessment& assessment) {
    const auto key = [](UnitBasis basis) { return QString::number(static_cast<int>(basis)); };
    const auto entry = [&](UnitBasis basis, const QString& text) {
        const Message why_not = why_not_basis(basis, *assessment.probe, assessment.device);
        return PickerEntry{key(basis), text, translated(why_not), why_not.empty()};
    };
    basis_->show_entries({entry(UnitBasis::per_tensor_core, tr("Per clock per tensor core")),
                          entry(UnitBasis::per_sm, tr("Per clock per SM")),
                          entry(UnitBasis::per_gpu, tr("Per clock, whole GPU")),
                          entry(UnitBasis::per_second, tr("Per second, whole GPU"))},
                         key(assessment.unit.basis));
    counting_->show_entries({{"1", tr("An FMA counts as 1 op"), tr("as the hardware does")},
                             {"2", tr("An FMA counts as 2 ops"), tr("as datasheets do")}},
                            assessment.unit.fma_counts_two ? "2" : "1");
    counting_->setEnabled(assessment.probe->multiply_add);
}

void Sidebar::show_run_state(Origin origin, bool can_run, bool running) {
    show_run_button(*run_, origin, can_run, running);
    scrubber_->setVisible(origin == Origin::live);
    run_on_change_->setVisible(origin == Origin::live && !scrubber_->is_on());
    sweep_options_->setVisible(origin == Origin::live && !scrubber_->is_on());
}

}  // namespace warpscope::gui
