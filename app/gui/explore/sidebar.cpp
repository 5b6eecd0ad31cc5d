#include "app/gui/explore/sidebar.hpp"

#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include "app/gui/explore/shape_picture.hpp"
#include "app/gui/explore/sweep_options.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "app/gui/widgets/picker.hpp"

namespace warpscope::gui {
namespace {

PickerEntry entry_for(Facet facet, const Choice& choice) {
    const Probe& probe = *choice.probe;
    PickerEntry entry{
        .key = qt(choice.key), .text = qt(choice.key), .enabled = choice.availability.available};
    if (facet == Facet::instruction) {
        entry.text = instruction_name(probe);
        entry.hint = instruction_hint(probe);
        entry.group = probe.is_matrix() ? Text::tr("Tensor cores") : Text::tr("Scalar");
    } else if (facet == Facet::shape) {
        entry.hint = Text::tr("%1 FMA").arg(number(probe.work_per_instruction()));
    }
    if (!entry.enabled) {
        entry.hint = translated(choice.availability.reason);
    }
    return entry;
}

void add_labelled(QVBoxLayout& column, const QString& text, QWidget* field) {
    QLabel* label = make_label("label", text);
    label->setBuddy(field);
    column.addWidget(label);
    column.addWidget(field);
}

}  // namespace

Sidebar::Sidebar(Workspace& workspace)
    : pickers_{{Facet::instruction, new Picker("instruction", tr("Instruction"))},
               {Facet::type, new Picker("type", tr("Data type"))},
               {Facet::shape, new Picker("shape", tr("Shape"))}},
      picture_(new ShapePicture),
      run_(make_button("run", {}, "primary")),
      run_on_change_(new Switch(tr("Run when the selection changes"))),
      sweep_options_(new SweepOptions),
      basis_(new Picker("basis", tr("Unit"))),
      counting_(new Picker("counting", tr("How an FMA is counted"))) {
    setObjectName("sidebar");
    setProperty("role", "card");
    run_on_change_->setObjectName("run_on_change");
    run_on_change_->setChecked(true);
    run_on_change_->setFocusPolicy(Qt::TabFocus);
    pickers_[Facet::shape]->setPlaceholderText(tr("None: a scalar instruction"));

    auto* sheet = new QWidget;
    sheet->setProperty("role", "sheet");
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(14, 8, 14, 10);
    column->setSpacing(4);
    add_labelled(*column, tr("&Device"), make_device_picker("device", workspace));
    for (const auto& [facet, text] :
         {std::pair(Facet::instruction, tr("&Instruction")), std::pair(Facet::type, tr("Data &type")),
          std::pair(Facet::shape, tr("&Shape"))}) {
        column->addSpacing(4);
        add_labelled(*column, text, pickers_[facet]);
        connect(pickers_[facet], &Picker::picked, this,
                [this, chosen = facet](const QString& key) { emit picked(chosen, key.toStdString()); });
    }
    column->addWidget(picture_, 1);
    column->addWidget(run_);
    column->addSpacing(2);
    column->addWidget(run_on_change_);
    column->addWidget(sweep_options_);
    column->addSpacing(4);
    add_labelled(*column, tr("Show &as"), basis_);
    column->addWidget(counting_);

    auto* scroll = new QScrollArea;
    scroll->setWidget(sheet);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(0, 4, 0, 4);
    frame->addWidget(scroll);

    connect(run_, &QPushButton::clicked, this, &Sidebar::run_or_stop_clicked);
    connect(basis_, &Picker::picked, this,
            [this](const QString& key) { emit basis_picked(static_cast<RateBasis>(key.toInt())); });
    connect(counting_, &Picker::picked, this,
            [this](const QString& key) { emit counting_picked(key == "2"); });
}

void Sidebar::show_selection(const Selection& selection) {
    for (const auto& [facet, picker] : pickers_) {
        std::vector<Choice> choices = selection.choices(facet);
        std::stable_partition(choices.begin(), choices.end(),
                              [](const Choice& choice) { return choice.probe->is_matrix(); });
        std::vector<PickerEntry> entries;
        entries.reserve(choices.size());
        for (const Choice& choice : choices) {
            entries.push_back(entry_for(facet, choice));
        }
        picker->show_entries(entries, qt(Selection::key(facet, selection.probe())));
        picker->setEnabled(!entries.empty());
    }
    picture_->show_probe(selection.probe());
    sweep_options_->show_defaults(selection.probe());
}

void Sidebar::show_unit(const Reading& reading) {
    const auto key = [](RateBasis basis) { return QString::number(static_cast<int>(basis)); };
    const auto entry = [&](RateBasis basis, const QString& text) {
        const Message why_not = why_not_basis(basis, *reading.probe, reading.device);
        return PickerEntry{key(basis), text, translated(why_not), why_not.empty()};
    };
    basis_->show_entries({entry(RateBasis::per_tensor_core, tr("Per clock, per tensor core")),
                          entry(RateBasis::per_sm, tr("Per clock, per SM")),
                          entry(RateBasis::per_gpu, tr("Per clock, whole GPU")),
                          entry(RateBasis::per_second, tr("Per second, whole GPU"))},
                         key(reading.unit.basis));
    counting_->show_entries({{"1", tr("An FMA counts as 1 op"), tr("as the hardware does")},
                             {"2", tr("An FMA counts as 2 ops"), tr("as datasheets do")}},
                            reading.unit.fma_counts_two ? "2" : "1");
    counting_->setEnabled(reading.probe->multiply_add);
}

void Sidebar::show_run_state(Origin origin, bool can_run, bool running) {
    const std::array idle_texts{tr("Run"), tr("Replay the recording"), tr("Theory only: nothing to run")};
    run_->setText(running ? tr("Stop") : idle_texts.at(static_cast<int>(origin)));
    run_->setToolTip(running ? tr("Esc") : tr("Ctrl+R"));
    run_->setEnabled(running || can_run);
    run_on_change_->setVisible(origin == Origin::live);
    sweep_options_->setVisible(origin == Origin::live);
}

}  // namespace warpscope::gui
