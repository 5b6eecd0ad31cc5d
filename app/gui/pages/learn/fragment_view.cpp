#include "app/gui/pages/learn/fragment_view.hpp"

#include <QHBoxLayout>

#include "app/gui/text/text.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/catalog.hpp"

namespace warpscope::gui {
namespace {

Message layout_remark(const Probe& probe) {
    if (probe.is_sparse()) {
        return Message::tr(
            "The blank cells of A are the zeros that sparsity skips, in an example pattern. Each cell of "
            "metadata names the two quarters of its chunk that are kept.");
    }
    if (probe.family == Family::tcgen05) {
        return Message::tr("D is in tensor memory, and is drawn as the lanes read it from there.");
    }
    return probe.matrix()->products > 1
               ? Message::tr("One instruction does four separate products, on eight lanes each.")
               : Message();
}

Table holders_table(const FragmentMap& map) {
    Table table;
    for (const char* name : {"operand", "row", "column", "thread", "register", "element", "low_bit"}) {
        table.columns.push_back({name, name});
    }
    for (const OperandMap& operand : map.operands) {
        for (int index = 0; index < std::ssize(operand.cells); ++index) {
            if (const std::optional<Holder>& holder = operand.cells[index]) {
                auto& row = table.rows.emplace_back(
                    1,
                    TableCell{std::array{"A", "B", "D", "Metadata"}.at(static_cast<int>(operand.operand))});
                for (const int value : {index / operand.columns, index % operand.columns, holder->thread,
                                        holder->register_index, holder->element, holder->low_bit}) {
                    row.push_back(number_cell(value));
                }
            }
        }
    }
    return table;
}

}  // namespace

FragmentView::FragmentView(Workspace& workspace)
    : workspace_(&workspace),
      // A layout needs no GPU, so every matrix instruction is on offer.
      selection_(probe_named("mma.m16n8k16.f16.f32"), [](const Probe& /*probe*/) { return Reason(); }),
      pickers_{{Facet::instruction, new Picker("map_instruction", Text::tr("Instruction"))},
               {Facet::type, new Picker("map_type", Text::tr("Data type"))},
               {Facet::shape, new Picker("map_shape", Text::tr("Shape"))}},
      product_(new Picker("map_product", Text::tr("Product"))),
      canvas_(new FragmentCanvas),
      verification_(new Banner("map_verification", Banner::Closable::no)) {
    setWindowTitle(Text::tr("Fragment map"));
    canvas_->setObjectName("map");
    auto* large = new Switch("map_large", Text::tr("Large cells"));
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
    setLayout(make_column({controls, {canvas_, 1}, verification_}, 6));

    connect(large, &Switch::toggled, canvas_, &FragmentCanvas::set_large_cells);
    connect(product_, &Picker::picked, this,
            [this](const QString& key) { canvas_->show_probe(selection_.probe(), key.toInt()); });
    const auto show_verification = [this] {
        verification_->show_text(translated(verification().text), verification().tone);
    };
    connect(&workspace, &Workspace::sources_changed, this, show_verification);
    connect(&workspace, &Workspace::result_stored, this, show_verification);
    show_selection();
}

void FragmentView::show_probe(const Probe& probe) {
    if (probe.on_tensor_cores()) {
        selection_.set_probe(probe);
        show_selection();
    }
}

std::optional<Card> FragmentView::card() const {
    Card made = fragment_card(canvas_->map(), canvas_->focus().chosen);
    made.notes = {verification()};
    if (selection_.probe().matrix()->products > 1) {
        made.subtitle = dotted({made.subtitle, product_->currentText().toStdString()});
    }
    return made;
}

QVariantMap FragmentView::view() const {
    QVariantMap state{{"probe", qt(selection_.probe().id)}, {"product", product_->key()}};
    if (const std::optional<Cell> chosen = canvas_->focus().chosen) {
        state.insert({{"row", chosen->row}, {"column", chosen->column}});
    }
    return state;
}

void FragmentView::show_view(const QVariantMap& state, const Gpus& /*gpus*/) {
    if (const ProbeRef probe = probe_in(state, "probe")) {
        show_probe(*probe);
        product_->show_key_if_listed(state["product"].toString());
        canvas_->show_probe(selection_.probe(), product_->key().toInt());
        canvas_->choose_result({state.value("row", -1).toInt(), state["column"].toInt()});
    }
}

void FragmentView::show_selection() {
    const Probe& probe = selection_.probe();
    for (const auto& [facet, picker] : pickers_) {
        std::vector<PickerEntry> entries;
        for (const FacetChoice& choice : selection_.choices(facet)) {
            if (choice.probe->on_tensor_cores()) {
                entries.push_back({qt(choice.key), qt(choice.label),
                                   facet == Facet::instruction ? translated(choice.probe->summary)
                                                               : qt(choice.probe->targets.text())});
            }
        }
        picker->show_entries(entries, qt(Selection::key(facet, probe)));
    }
    std::vector<PickerEntry> products(probe.matrix()->products);
    for (int product = 0; product < probe.matrix()->products; ++product) {
        products[product] = {QString::number(product),
                             Text::tr("Product %1 of %2").arg(product + 1).arg(probe.matrix()->products)};
    }
    product_->show_entries(products, "0");
    product_->setVisible(probe.matrix()->products > 1);
    canvas_->show_probe(probe);
    verification_->show_text(translated(verification().text), verification().tone);
}

Remark FragmentView::verification() const {
    const Probe& probe = selection_.probe();
    if (canvas_->map().operands.empty()) {
        return {};
    }
    Remark note{Message::tr("No result here has checked this layout on hardware: it follows the PTX manual."),
                Tone::warning};
    for (const Source& source : workspace_->sources()) {
        const ProbeResult* result = source.stored_result(probe);
        const Verdict verdict = result != nullptr ? result->output_check.verdict : Verdict::not_checked;
        if (verdict == Verdict::failed) {
            note = {Message::tr("With this layout, the result on the %1 differed from the CPU's.")
                        .with(device_name(source.device())),
                    Tone::bad};
        } else if (verdict == Verdict::passed && note.tone == Tone::warning) {
            note = {Message::tr("With this layout, the result on the %1 matched the CPU's.")
                        .with(device_name(source.device())),
                    Tone::good};
        }
    }
    return {spaced({note.text, layout_remark(probe)}), note.tone};
}

Card fragment_card(const FragmentMap& map, std::optional<Cell> chosen) {
    Card card{.title = map.probe->title(),
              .subtitle = map.operands.empty() ? unspecified_layout_text()
                                               : Message::tr("Which lane holds which element"),
              .facts = {{Message::tr("Instruction"), map.probe->id},
                        {Message::tr("Architectures"), map.probe->targets.text()}}};
    if (!map.operands.empty()) {
        card.body = fragment_picture(map, {.chosen = chosen}, 560);
        card.table = holders_table(map);
    }
    return card;
}

}  // namespace warpscope::gui
