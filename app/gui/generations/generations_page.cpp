#include "app/gui/generations/generations_page.hpp"

#include <QSettings>
#include <QTabBar>
#include <QVBoxLayout>

#include "app/gui/generations/generation_views.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "app/gui/widgets/picker.hpp"

namespace warpscope::gui {
namespace {

DeviceId device_like(const Workspace& workspace, const Probe& probe, const DeviceInfo& product) {
    DeviceId listed = workspace.current().id;
    for (const Device& device : workspace.devices()) {
        if (device.origin() == Origin::theory) {
            listed = device.info() == product ? device.id : listed;
        } else if (device.info().cc == product.cc && device.result(probe.id) != nullptr &&
                   theoretical_peak(probe, device.info()).rate == theoretical_peak(probe, product).rate) {
            return device.id;
        }
    }
    return listed;
}

TextTable rates_as_text(const GenerationTable& table) {
    const Message unit = unit_name({table.basis}, *work_types().front().ways.front());
    TextTable text{{"Type", "GPU", "CC", unit.english(), "Instruction", "Standing", "Source"}};
    for (const GenerationRow& row : table.rows) {
        for (std::size_t column = 0; column < row.rates.size(); ++column) {
            const GenerationRate& rate = row.rates[column];
            const DeviceInfo& product = *table.products[column];
            if (rate.value) {
                text.rows.push_back({row.type->label, product.name, product.cc.text(),
                                     Message::Number{*rate.value}, rate.probe->id,
                                     describe(rate.peak.standing).english(), rate.peak.source});
            } else {
                text.rows.push_back(
                    {row.type->label, product.name, product.cc.text(), "", "", rate.why_blank.english(), ""});
            }
        }
    }
    return text;
}

TextTable shapes_as_text(const ShapeGrid& grid) {
    TextTable text{{"Instruction", "Shape", "Inputs"}};
    for (const DeviceInfo* product : grid.architectures) {
        text.columns.push_back(sm_name(product->cc));
    }
    for (const ShapeRow& row : grid.rows) {
        std::string inputs;
        for (const std::string& input : row.inputs) {
            inputs += (inputs.empty() ? "" : ", ") + input;
        }
        text.rows.push_back({row.instruction, row.shape, inputs});
        for (const Support support : row.support) {
            text.rows.back().emplace_back(
                std::array{"absent", "emulated", "native"}.at(static_cast<int>(support)));
        }
    }
    return text;
}

QString charted_sources(const GenerationTable& table) {
    QStringList sources;
    for (const GenerationRow& row : table.rows) {
        for (const GenerationRate& rate : row.rates) {
            if (rate.value && !row.type->chart_label.empty()) {
                sources << translated_if_known(rate.peak.source);
            }
        }
    }
    sources.removeDuplicates();
    return Text::tr("Sources: %1.").arg(sources.join("; "));
}

}  // namespace

GenerationsPage::GenerationsPage(const Workspace& workspace)
    : title_(new ElidedLabel("title")),
      subtitle_(new ElidedLabel("note")),
      tabs_(new QTabBar),
      line_(new Picker("product_line", tr("Product line"))),
      basis_(new Picker("generation_basis", tr("Unit"))),
      family_(new Picker("shape_family", tr("Instruction"))),
      view_(new GenerationView) {
    setObjectName("generations");
    setWindowTitle(tr("Generations"));
    const auto key = [](auto value) { return QString::number(static_cast<int>(value)); };
    line_->show_entries({{key(ProductLine::datacenter), tr("Data centre")},
                         {key(ProductLine::geforce), "GeForce"},
                         {key(ProductLine::workstation), tr("Workstation")}},
                        key(ProductLine::datacenter));
    basis_->show_entries(
        {{key(RateBasis::per_tensor_core), tr("Per tensor core")}, {key(RateBasis::per_sm), tr("Per SM")}},
        key(RateBasis::per_tensor_core));
    family_->show_entries({{key(Family::mma), "mma, mma.sp"},
                           {key(Family::wmma), "wmma"},
                           {key(Family::wgmma), "wgmma"},
                           {key(Family::tcgen05), "tcgen05"},
                           {"all", tr("All instructions")}},
                          key(Family::mma));
    tabs_->setObjectName("generation_views");
    tabs_->setAccessibleName(tr("View"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    for (const QString& name : {tr("Chart"), tr("Table"), tr("Shapes")}) {
        tabs_->addTab(name);
    }

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    QFrame* sheet = make_card();
    page->addWidget(sheet);
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(18, 12, 8, 10);
    auto* heading = new QHBoxLayout;
    column->addLayout(heading);
    heading->setContentsMargins(0, 0, 6, 0);
    heading->addWidget(title_, 1);
    for (Picker* picker : {line_, basis_, family_}) {
        picker->setMinimumContentsLength(13);
        heading->addWidget(picker);
        connect(picker, &Picker::picked, this, &GenerationsPage::show_view);
    }
    heading->addSpacing(gutter);
    heading->addWidget(tabs_);
    column->addWidget(subtitle_);
    column->addWidget(view_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, &GenerationsPage::show_view);
    connect(view_, &GenerationView::opened, this,
            [this, &workspace](const Probe* probe, const DeviceInfo* product) {
                emit probe_opened(probe, device_like(workspace, *probe, *product));
            });
}

void GenerationsPage::restore(const QSettings& settings) {
    for (Picker* picker : {line_, basis_, family_}) {
        picker->setCurrentIndex(
            std::max(0, picker->findData(settings.value(picker->objectName()).toString())));
    }
    tabs_->setCurrentIndex(settings.value("view").toInt());
}

void GenerationsPage::save(QSettings& settings) const {
    for (const Picker* picker : {line_, basis_, family_}) {
        settings.setValue(picker->objectName(), picker->key());
    }
    settings.setValue("view", tabs_->currentIndex());
}

std::optional<Card> GenerationsPage::card() const {
    Card made{.title = title(), .subtitle = subtitle()};
    if (view() == View::shapes) {
        const ShapeGrid grid = shape_grid(family());
        set_body(made, shape_support(grid));
        made.table = shapes_as_text(grid);
        return made;
    }
    const GenerationTable table = generation_table(line(), basis());
    const bool chart = view() == View::chart;
    set_body(made, chart ? generation_bars(table) : generation_rates(table), 460);
    if (chart) {
        made.notes.push_back({charted_sources(table)});
    }
    made.facts = {{tr("Origin"), tr("theoretical: nothing here was measured")},
                  {tr("Unit"), generation_unit(table)},
                  {tr("Counting"), tr("FMA = 1 op")}};
    made.table = rates_as_text(table);
    return made;
}

void GenerationsPage::showEvent(QShowEvent* /*event*/) {
    show_view();
}

void GenerationsPage::show_view() {
    const bool shapes = view() == View::shapes;
    line_->setVisible(!shapes);
    basis_->setVisible(!shapes);
    family_->setVisible(shapes);
    title_->show_text(title());
    subtitle_->show_text(subtitle() + ' ' + tr("A click opens Explore."));
    switch (view()) {
        case View::chart:
            return view_->show_chart(line(), basis());
        case View::table:
            return view_->show_table(line(), basis());
        case View::shapes:
            return view_->show_shapes(family());
    }
}

GenerationsPage::View GenerationsPage::view() const {
    return static_cast<View>(tabs_->currentIndex());
}

ProductLine GenerationsPage::line() const {
    return static_cast<ProductLine>(line_->key().toInt());
}

RateBasis GenerationsPage::basis() const {
    return static_cast<RateBasis>(basis_->key().toInt());
}

std::optional<Family> GenerationsPage::family() const {
    return family_->key() == "all" ? std::nullopt
                                   : std::optional(static_cast<Family>(family_->key().toInt()));
}

QString GenerationsPage::title() const {
    if (view() == View::shapes) {
        return tr("Which shapes exist on which architecture");
    }
    return basis() == RateBasis::per_sm ? tr("Multiply-adds a clock in one SM, by generation")
                                        : tr("Multiply-adds a clock in one tensor core, by generation");
}

QString GenerationsPage::subtitle() const {
    switch (view()) {
        case View::chart:
            return tr(
                "Theoretical dense peaks with FP32 or INT32 accumulation, FP64 apart. A pale bar is not "
                "documented by NVIDIA.");
        case View::table:
            return tr(
                "Theoretical dense peaks. A rate with no word beside it is documented. A dash: no "
                "such instruction.");
        case View::shapes:
            break;
    }
    return tr(
        "A shape follows the architecture, not the CUDA version. From the PTX ISA 9.2 and what ptxas makes "
        "of each form.");
}

}  // namespace warpscope::gui
