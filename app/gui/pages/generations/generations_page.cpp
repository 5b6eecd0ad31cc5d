#include "app/gui/pages/generations/generations_page.hpp"

#include <array>

#include "app/gui/text/text.hpp"
#include "app/gui/views/table_picture.hpp"
#include "core/studies/report/facts.hpp"

namespace warpscope::gui {

namespace {

constexpr std::array scalar_generation_probes{"fma.f32", "fma.f64", "fma.f16x2", "mad.u32",
                                              "add.u32", "shf.b32", "dp4a.s8",   "ex2.f32"};

Table scalar_generations(const Generations& all) {
    Table table{.columns = all.grid().columns, .row_height = 44};
    table.columns.front() = {.title = Message::tr("Instruction"), .width = 150, .alignment = Alignment::left};
    for (const char* id : scalar_generation_probes) {
        const Probe& probe = probe_named(id);
        std::vector<TableCell>& row = table.rows.emplace_back(
            1,
            TableCell{.text = probe.title(), .caption = Assessment(probe, *all.products.back()).unit_text()});
        for (const DeviceInfo* product : all.products) {
            const Assessment one(probe, *product);
            const std::optional<double> peak = one.theoretical();
            const bool is_sure = !peak || one.peak.confidence == PeakConfidence::documented;
            row.push_back({.text = one.emulated ? Message::tr("emulated") : value_text(peak),
                           .number = peak,
                           .caption = is_sure ? Message() : confidence_text(one.peak.confidence),
                           .tooltip = lines({dotted({product->name, probe.id}),
                                             spaced({value_text(peak), one.unit_text()}), one.peak.source}),
                           .bold = peak.has_value(),
                           .wash = peak ? 0.08F : 0.0F,
                           .wash_tone = is_sure ? Tone::accent : Tone::warning});
        }
    }
    return table;
}

}  // namespace

GenerationsPage::GenerationsPage(const Workspace& workspace)
    : workspace_(&workspace),
      title_(new ElidedLabel("title")),
      subtitle_(new ElidedLabel("note")),
      tabs_(make_tabs("generation_views", {tr("Chart"), tr("Table"), tr("Shapes"), tr("Scalar")})),
      line_(new Picker("product_line", tr("Product line"))),
      basis_(new Picker("generation_basis", tr("Unit"))),
      family_(new Picker("shape_family", tr("Instruction"))),
      chart_(new ChartView("generation_chart")),
      table_(new PictureView("generation_table", tr("Generations"))) {
    setObjectName("generations");
    setWindowTitle(tr("Generations"));
    line_->show_entries({{stored_name(ProductLine::datacenter), tr("Data centre")},
                         {stored_name(ProductLine::geforce), "GeForce"},
                         {stored_name(ProductLine::workstation), tr("Workstation")}},
                        stored_name(ProductLine::datacenter));
    basis_->show_entries({{stored_name(UnitBasis::per_tensor_core), tr("Per tensor core")},
                          {stored_name(UnitBasis::per_sm), tr("Per SM")}},
                         stored_name(UnitBasis::per_tensor_core));
    family_->show_entries({{stored_name(Family::mma), "mma, mma.sp"},
                           {stored_name(Family::wmma), "wmma"},
                           {stored_name(Family::wgmma), "wgmma"},
                           {stored_name(Family::tcgen05), "tcgen05"},
                           {"all", tr("All instructions")}},
                          stored_name(Family::mma));
    setLayout(make_column(
        {make_card(make_column({make_row({{title_, 1}, line_, basis_, family_, tabs_}, 8, {0, 0, 6, 0}),
                                subtitle_,
                                {chart_, 1},
                                {table_, 1}},
                               6, {18, 12, 8, 10}))}));
    for (Picker* picker : {line_, basis_, family_}) {
        picker->setMinimumContentsLength(13);
        connect(picker, &Picker::picked, this, &GenerationsPage::show_pane);
    }
    connect(tabs_, &QTabBar::currentChanged, this, &GenerationsPage::show_pane);
    connect(&workspace, &Workspace::current_changed, this, [this] {
        if (isVisible()) {
            show_pane();
        }
    });
    for (const SpotCursor* cursor : {&chart_->cursor(), &table_->cursor()}) {
        connect(cursor, &SpotCursor::activated, this, &GenerationsPage::open_cell);
    }
}

QVariantMap GenerationsPage::view() const {
    QVariantMap state{{"view", tabs_->currentIndex()}};
    for (const Picker* picker : {line_, basis_, family_}) {
        state[picker->objectName()] = picker->key();
    }
    return state;
}

void GenerationsPage::show_view(const QVariantMap& state, const Gpus& /*gpus*/) {
    for (Picker* picker : {line_, basis_, family_}) {
        picker->show_key_if_listed(state[picker->objectName()].toString());
    }
    tabs_->setCurrentIndex(state["view"].toInt());
    if (isVisible()) {
        show_pane();
    }
}

std::optional<Card> GenerationsPage::card() const {
    if (pane() >= Pane::shapes) {
        const Table shown = table();
        return Card{.title = title(), .subtitle = subtitle(), .body = table_picture(shown), .table = shown};
    }
    const Generations all = generations();
    const Table grid = all.grid();
    return Card{.title = title(),
                .subtitle = subtitle(),
                .body = pane() == Pane::chart ? chart_picture(all.chart(), 480) : table_picture(grid),
                .notes = {{pane() == Pane::chart ? labelled(Message::tr("Sources"), all.chart_sources())
                                                 : Message()}},
                .facts = {{Message::tr("Origin"), Message::tr("theoretical: nothing here was measured")},
                          {Message::tr("Unit"), all.unit_text()}},
                .table = all.list(),
                .brief_table = all.brief_grid()};
}

void GenerationsPage::show_pane() {
    const bool of_shapes = pane() == Pane::shapes;
    line_->setVisible(!of_shapes);
    basis_->setVisible(pane() < Pane::shapes);
    family_->setVisible(of_shapes);
    title_->show_text(translated(title()));
    subtitle_->show_text(translated(spaced({subtitle(), Message::tr("A click opens Explore.")})));
    chart_->reset_zoom();
    pane() == Pane::chart ? chart_->show_chart(generations().chart())
                          : table_->show_picture(table_picture(table()));
    chart_->setVisible(pane() == Pane::chart);
    table_->setVisible(pane() != Pane::chart);
}

void GenerationsPage::open_cell(int row, int column) {
    ProbeRef probe;
    const DeviceInfo* product = nullptr;
    if (pane() == Pane::shapes) {
        const ShapeSupport support = shapes();
        probe = support.probe(row);
        product = support.architectures[column];
    } else if (pane() == Pane::scalar) {
        probe = probe_named(scalar_generation_probes.at(row));
        product = generations().products.at(column);
    } else {
        const Generations all = generations();
        const std::optional<Assessment>& shown = all.cells[row][column].assessment;
        // Where the GPU has no such instruction, Explore says what the type's first one needs.
        probe = shown ? shown->probe : all.types[row]->probes.front();
        product = all.products[column];
    }
    const std::deque<Source>& sources = workspace_->sources();
    const auto measured = std::ranges::find_if(sources, [&](const Source& one) {
        return one.origin <= Origin::recorded && one.device().cc == product->cc &&
               one.stored_result(*probe) != nullptr &&
               theoretical_peak(*probe, one.device()).throughput ==
                   theoretical_peak(*probe, *product).throughput;
    });
    emit probe_opened(
        probe,
        &*(measured != sources.end() ? measured : std::ranges::find(sources, *product, &Source::device)));
}

ShapeSupport GenerationsPage::shapes() const {
    return ShapeSupport([key = family_->key()](const Probe& probe) {
        return key == "all" || key == stored_name(probe.family);
    });
}

Table GenerationsPage::table() const {
    return pane() == Pane::shapes   ? shapes().table()
           : pane() == Pane::scalar ? scalar_generations(generations())
                                    : generations().grid();
}

Message GenerationsPage::title() const {
    if (pane() == Pane::scalar) {
        return Message::tr("Scalar peaks per clock per SM, by generation");
    }
    if (pane() == Pane::shapes) {
        return Message::tr("Which shapes exist on which architecture");
    }
    return basis_->key() == stored_name(UnitBasis::per_sm)
               ? Message::tr("FMAs per clock per SM, by generation")
               : Message::tr("FMAs per clock per tensor core, by generation");
}

Message GenerationsPage::subtitle() const {
    return std::array{Message::tr("Theoretical dense peaks, with FP32 or INT32 accumulation except for FP64. "
                                  "A pale bar is not documented by NVIDIA."),
                      Message::tr("Theoretical dense peaks. A value with no word beside it is documented, "
                                  "and a dash means that there is no such instruction."),
                      Message::tr("Shapes follow the architecture, not the CUDA version. The table comes "
                                  "from the PTX ISA 9.2 and from what ptxas compiles each one to."),
                      Message::tr("An FMA, such as IMAD, counts as one operation here, and as two in a "
                                  "datasheet. A dash means that no peak is known.")}
        .at(tabs_->currentIndex());
}

}  // namespace warpscope::gui
