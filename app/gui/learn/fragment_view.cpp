#include "app/gui/learn/fragment_view.hpp"

#include <QPainter>
#include <QVBoxLayout>

#include "app/gui/export/card.hpp"
#include "app/gui/learn/fragment_canvas.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "app/gui/widgets/picker.hpp"

namespace warpscope::gui {
namespace {

QString layout_remark(const Probe& probe) {
    if (probe.sparse) {
        return Text::tr(
            "The blank cells of A are the zeros that sparsity skips, in an example pattern. Each "
            "cell of metadata names the two quarters of its chunk that are kept.");
    }
    if (probe.family == Family::tcgen05) {
        return Text::tr("D is in tensor memory, and is drawn as the lanes read it from there.");
    }
    return probe.products > 1 ? Text::tr("One instruction does four separate products, on eight lanes each.")
                              : QString();
}

TextTable holders_table(const FragmentMap& map) {
    TextTable table;
    for (const char* name : {"operand", "row", "column", "thread", "register", "element", "low_bit"}) {
        table.columns.emplace_back(name);
    }
    for (const OperandMap& operand : map.operands) {
        for (int index = 0; index < std::ssize(operand.cells); ++index) {
            if (const std::optional<Holder>& holder = operand.cells[index]) {
                auto& row = table.rows.emplace_back();
                row.emplace_back(operand_name(operand.operand).toStdString());
                for (const int value : {index / operand.columns, index % operand.columns, holder->thread,
                                        holder->register_index, holder->element, holder->low_bit}) {
                    row.emplace_back(Message::Number{static_cast<double>(value)});
                }
            }
        }
    }
    return table;
}

}  // namespace

FragmentView::FragmentView(Workspace& workspace)
    : workspace_(&workspace),
      // A layout needs no GPU, so every matrix form is on offer.
      selection_(probe_by_id("mma.m16n8k16.f16.f32"),
                 [](const Probe& probe) { return Availability{probe.is_matrix()}; }),
      pickers_{{Facet::instruction, new Picker("map_instruction", Text::tr("Instruction"))},
               {Facet::type, new Picker("map_type", Text::tr("Data type"))},
               {Facet::shape, new Picker("map_shape", Text::tr("Shape"))}},
      product_(new Picker("map_product", Text::tr("Product"))),
      canvas_(new FragmentCanvas),
      standing_(new Banner("map_standing", Banner::Closable::no)) {
    setWindowTitle(Text::tr("Fragment map"));
    canvas_->setObjectName("map");
    auto* large = new Switch(Text::tr("Large cells"));
    large->setObjectName("map_large");
    auto* controls = new QHBoxLayout;
    for (const auto& [facet, picker] : pickers_) {
        controls->addWidget(picker, 2);
        connect(picker, &Picker::picked, this, [this, chosen = facet](const QString& key) {
            selection_.choose(chosen, key.toStdString());
            show_selection();
        });
    }
    controls->addWidget(product_, 2);
    controls->addStretch(1);
    controls->addWidget(large);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(controls);
    column->addWidget(canvas_, 1);
    column->addWidget(standing_);

    connect(large, &Switch::toggled, canvas_, &FragmentCanvas::set_large_cells);
    connect(product_, &Picker::picked, this,
            [this](const QString& key) { canvas_->show_probe(selection_.probe(), key.toInt()); });
    const auto show_standing = [this] { standing_->show_text(standing().text, standing().tone); };
    connect(&workspace, &Workspace::devices_changed, this, show_standing);
    connect(&workspace, &Workspace::result_stored, this, show_standing);
    show_selection();
}

void FragmentView::show_probe(const Probe& probe) {
    if (probe.is_matrix()) {
        selection_.set_probe(probe);
        show_selection();
    }
}

std::optional<Card> FragmentView::card() const {
    Card made = fragment_card(*canvas_);
    made.notes = {standing()};
    if (selection_.probe().products > 1) {
        made.subtitle = dotted({made.subtitle, product_->currentText()});
    }
    return made;
}

void FragmentView::show_selection() {
    const Probe& probe = selection_.probe();
    for (const auto& [facet, picker] : pickers_) {
        std::vector<PickerEntry> entries;
        for (const Choice& choice : selection_.choices(facet)) {
            if (choice.probe->is_matrix()) {
                entries.push_back(
                    {qt(choice.key),
                     facet == Facet::instruction ? instruction_name(*choice.probe) : qt(choice.key),
                     facet == Facet::instruction ? instruction_hint(*choice.probe)
                                                 : qt(choice.probe->targets.text())});
            }
        }
        picker->show_entries(entries, qt(Selection::key(facet, probe)));
    }
    std::vector<PickerEntry> products(probe.products);
    for (int product = 0; product < probe.products; ++product) {
        products[product] = {QString::number(product),
                             Text::tr("Product %1 of %2").arg(product + 1).arg(probe.products)};
    }
    product_->show_entries(products, "0");
    product_->setVisible(probe.products > 1);
    canvas_->show_probe(probe);
    standing_->show_text(standing().text, standing().tone);
}

CardNote FragmentView::standing() const {
    const Probe& probe = selection_.probe();
    if (canvas_->map().operands.empty()) {
        return {};
    }
    CardNote note{Text::tr("No result here has checked this layout on hardware: it follows the PTX manual."),
                  Tone::warning};
    for (const Device& device : workspace_->devices()) {
        const ProbeResult* result = device.result(probe.id);
        const Verdict verdict = result != nullptr ? result->output_check.verdict : Verdict::not_checked;
        if (verdict == Verdict::failed) {
            note = {Text::tr("With this layout, the result on the %1 differed from the CPU's.")
                        .arg(device_name(device.info())),
                    Tone::bad};
        } else if (verdict == Verdict::passed && note.tone == Tone::warning) {
            note = {Text::tr("With this layout, the result on the %1 matched the CPU's.")
                        .arg(device_name(device.info())),
                    Tone::good};
        }
    }
    note.text = (note.text + ' ' + layout_remark(probe)).trimmed();
    return note;
}

Card fragment_card(const FragmentCanvas& canvas) {
    const FragmentMap& map = canvas.map();
    Card card{.title = probe_title(*map.probe),
              .subtitle = map.operands.empty() ? unspecified_layout_text()
                                               : Text::tr("Which lane holds which element"),
              .body_height = map.operands.empty() ? 0 : 560,
              .facts = {{Text::tr("Instruction"), qt(map.probe->id)},
                        {Text::tr("Architectures"), qt(map.probe->targets.text())}}};
    if (!map.operands.empty()) {
        card.paint_body = [map, chosen = canvas.focus().chosen](const Canvas& on) {
            FragmentPicture(map, on.box, on.look).paint(*on.painter, {.chosen = chosen});
        };
        card.table = holders_table(map);
    }
    return card;
}

}  // namespace warpscope::gui
