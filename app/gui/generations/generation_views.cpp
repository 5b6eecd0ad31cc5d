#include "app/gui/generations/generation_views.hpp"

#include "app/gui/picture/grid.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

GridColumn architecture_column(const DeviceInfo& product) {
    const Architecture& architecture = *find_architecture(product.cc);
    const std::array proven{Text::tr("assembled"), Text::tr("audited"), Text::tr("has run")};
    return {qt(architecture.name), qt(sm_name(product.cc)), proven.at(static_cast<int>(architecture.proven)),
            architecture.proven == Proven::run ? Tone::good : Tone::neutral};
}

GridCell support_cell(const ShapeRow& row, const DeviceInfo& product, Support support) {
    const QString description =
        QStringList{probe_title(*row.probe), dotted({architecture_text(product.cc), support_text(support)}),
                    proven_text(product.cc)}
            .join('\n');
    if (support == Support::absent) {
        return {.text = no_figure(), .tone = Tone::neutral, .description = description};
    }
    const Tone tone = support == Support::native ? Tone::good : Tone::warning;
    return {support_text(support), {}, tone, tone, 0.15F, false, description};
}

}  // namespace

QString generation_unit(const GenerationTable& table) {
    return translated(unit_name({table.basis}, *work_types().front().ways.front()));
}

QString describe_rate(const GenerationTable& table, std::size_t row, std::size_t column) {
    const GenerationRate& rate = table.rows[row].rates[column];
    QStringList lines{dotted({device_name(*table.products[column]), qt(table.rows[row].type->label)})};
    if (!rate.value || !rate.peak.rate) {
        return (lines << translated(rate.why_blank)).join('\n');
    }
    lines << figure(rate.value) + ' ' + generation_unit(table)
          << Text::tr("%1 = %2 an SM").arg(translated(rate.peak.arithmetic), figure(rate.peak.rate->value))
          << probe_title(*rate.probe)
          << Text::tr("Source: %1 (%2)")
                 .arg(translated_if_known(rate.peak.source), translated(describe(rate.peak.standing)));
    if (!rate.peak.note.empty()) {
        lines << translated_if_known(rate.peak.note);
    }
    return lines.join('\n');
}

QString support_text(Support support) {
    return std::array{Text::tr("absent"), Text::tr("emulated"), Text::tr("native")}.at(
        static_cast<int>(support));
}

Picture generation_rates(const GenerationTable& table) {
    Grid grid{.label_width = 100, .least_row_height = 21};
    for (const DeviceInfo* product : table.products) {
        const Architecture& architecture = *find_architecture(product->cc);
        const auto cores = tensor_cores_per_sm(*product);
        const QString count = architecture.tensor_cores_verified ? Text::tr("%1 tensor cores")
                                                                 : Text::tr("%1 tensor cores, unverified");
        grid.columns.push_back({device_name(*product), architecture_text(product->cc),
                                cores ? count.arg(*cores) : Text::tr("no tensor cores")});
    }
    QStringList sources;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        GridRow& line = grid.rows.emplace_back(GridRow{qt(table.rows[row].type->label)});
        for (const GenerationRate& rate : table.rows[row].rates) {
            GridCell cell{.text = figure(rate.value),
                          .description = describe_rate(table, row, line.cells.size())};
            if (rate.value) {
                if (!sources.contains(translated_if_known(rate.peak.source))) {
                    sources << translated_if_known(rate.peak.source);
                }
                const bool documented = rate.peak.standing == PeakStanding::documented;
                cell.detail =
                    QStringLiteral("[%1]").arg(sources.indexOf(translated_if_known(rate.peak.source)) + 1) +
                    (documented ? QString() : ' ' + standing_text(rate.peak.standing));
                cell.bold = true;
                cell.ground = documented ? Tone::accent : Tone::warning;
                cell.ground_strength = 0.02F * std::log2(std::max(2.0F, static_cast<float>(*rate.value) / 8));
            } else {
                cell.tone = Tone::neutral;
                if (rate.probe != nullptr &&
                    rate.probe->emulated_on.contains(table.products[line.cells.size()]->cc)) {
                    cell.text = support_text(Support::emulated);
                } else if (rate.probe != nullptr) {
                    cell.text = rate.peak.rate ? Text::tr("not tensor") : Text::tr("unknown");
                }
            }
            line.cells.push_back(std::move(cell));
        }
    }
    for (qsizetype place = 0; place < sources.size(); ++place) {
        sources[place] = QStringLiteral("[%1]\u00a0%2").arg(QString::number(place + 1), sources[place]);
    }
    grid.footnotes << sources.join("   ");
    return grid_picture(std::move(grid));
}

Picture shape_support(const ShapeGrid& shapes) {
    Grid grid{.label_width = 312, .least_column_width = 60, .least_row_height = 19};
    for (const DeviceInfo* product : shapes.architectures) {
        grid.columns.push_back(architecture_column(*product));
    }
    for (const ShapeRow& row : shapes.rows) {
        QStringList inputs;
        std::ranges::transform(row.inputs, std::back_inserter(inputs), qt);
        GridRow& line =
            grid.rows.emplace_back(GridRow{qt(row.instruction + ' ' + row.shape), inputs.join(", ")});
        for (const Support support : row.support) {
            line.cells.push_back(support_cell(row, *shapes.architectures[line.cells.size()], support));
        }
    }
    grid.footnotes << Text::tr(
        "Emulated: the assembler builds it from other instructions. A dash: absent. Under each architecture: "
        "whether WarpScope's kernels have run on such hardware, or were only audited or assembled.");
    return grid_picture(std::move(grid));
}

GenerationView::GenerationView() : PictureView("generation_view", tr("Generations")) {
    show_chart(ProductLine::datacenter, RateBasis::per_tensor_core);
    connect(this, &PictureView::activated, this, [this](int row, int column) {
        if (const auto* grid = std::get_if<ShapeGrid>(&content_)) {
            emit opened(grid->rows[row].probe, grid->architectures[column]);
            return;
        }
        const auto& table = std::get<GenerationTable>(content_);
        const Probe* probe = table.rows[row].rates[column].probe;
        // Where the GPU has no way, Explore says what the type's first instruction needs.
        emit opened(probe != nullptr ? probe : table.rows[row].type->ways.front(), table.products[column]);
    });
}

void GenerationView::show_chart(ProductLine line, RateBasis basis) {
    show_picture(generation_bars(content_.emplace<GenerationTable>(generation_table(line, basis))));
}

void GenerationView::show_table(ProductLine line, RateBasis basis) {
    show_picture(generation_rates(content_.emplace<GenerationTable>(generation_table(line, basis))));
}

void GenerationView::show_shapes(std::optional<Family> family) {
    show_picture(shape_support(content_.emplace<ShapeGrid>(shape_grid(family))));
}

}  // namespace warpscope::gui
