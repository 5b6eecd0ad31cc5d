#include "core/lessons/figure.hpp"

#include <utility>

#include "core/base/display/highlight.hpp"
#include "core/base/text/number_list.hpp"
#include "core/lessons/digits.hpp"
#include "core/lessons/format_chart.hpp"
#include "core/lessons/worked_examples.hpp"
#include "core/machine/products.hpp"
#include "core/model/probes/probe_simulator.hpp"
#include "core/results/measure/deferred_estimates.hpp"
#include "core/studies/assessment/result_charts.hpp"
#include "core/studies/compare/generations.hpp"
#include "core/studies/compare/shape_support.hpp"
#include "core/studies/experiments/analysis.hpp"
#include "core/studies/experiments/registry.hpp"
#include "core/studies/timeline/timeline_rows.hpp"

namespace warpscope {
namespace {

/// Of the product line that has this GPU's tensor core, so that the chart holds the value in the words.
Generations generations_around(const DeviceInfo& device, const WorkType* only) {
    const auto has_it = [&](const Generations& line) {
        return std::ranges::count(line.products, device.cc, &DeviceInfo::cc) > 0;
    };
    const Generations datacenter(ProductLine::datacenter, UnitBasis::per_tensor_core, nullptr, only);
    const Generations geforce(ProductLine::geforce, UnitBasis::per_tensor_core, nullptr, only);
    if (has_it(datacenter) || has_it(geforce)) {
        return has_it(datacenter) ? datacenter : geforce;
    }
    const auto kin = std::ranges::find(listed_products(), device.cc, &DeviceInfo::cc);
    return {ProductLine::datacenter, UnitBasis::per_tensor_core,
            kin == listed_products().end() ? nullptr : &*kin, only};
}

/// As much as a class can take in: three dense types, on the main architectures with tensor cores.
Table lesson_shapes() {
    ShapeSupport shapes([](const Probe& probe) {
        return probe.family == Family::mma && !probe.is_sparse() &&
               (probe.input == "f16" || probe.input == "s8" || probe.input == "s4");
    });
    std::string previous;
    std::erase_if(shapes.architectures, [&](const DeviceInfo* product) {
        const std::string& name = find_architecture(product->cc)->name;
        return (std::exchange(previous, name) == name && product->cc.minor != 0) ||
               !tensor_cores_per_sm(*product);
    });
    Table table = shapes.table();
    table.notes = {Message::tr("The assembler builds an emulated shape from other instructions.")};
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        auto cell = table.rows[row].end() - std::ssize(shapes.architectures);
        for (const DeviceInfo* product : shapes.architectures) {
            std::ranges::transform(shapes.rows[row], std::back_inserter(cell->tags), &ProbeRef::id);
            (cell++)->tags.push_back(sm_name(product->cc));
        }
    }
    return table;
}

TimelineFigure timeline_figure(const Assessment& of, const Visual& visual) {
    static Memo<std::string, SimulatedPoint> kept;
    const int group = of.probe->warps_per_instruction;
    const Point point{std::max(1, visual.warps / group) * group, visual.chains};
    const SimulatedPoint* simulated = DeferredEstimates::kept_or_deferred(
        kept,
        "timeline " + simulated_gpu_key(of.device) + ' ' + of.probe->id + ' ' + point_text(point).english(),
        [probe = of.probe, device = of.device, point] { return simulate_point(*probe, device, point); });
    return {simulated != nullptr ? *simulated
                                 : SimulatedPoint{.point = point, .why_none = Message::tr("Estimating…")},
            sub_partitions_of(of.device.cc)};
}

LessonFigure figure_of_results(const PosedQuestion& posed, bool running) {
    const Visual& visual = posed.visual();
    const Source& source = posed.source();
    std::vector<Message> subject{experiment_title(visual.experiment)};
    for (const ProbeRef& probe : posed.probes()) {
        subject.emplace_back(visual.kind == VisualKind::throughputs ? "" : probe->id);
    }
    LessonFigure figure{
        .subject = dotted(subject), .origin = source.origin_text(), .basis = device_name(source.device())};
    if (visual.kind == VisualKind::experiment) {
        Analysis analysis = analyse({posed.evidence(), source.device(), visual.settings, running});
        if (analysis.chart.panels.empty() && analysis.chart.notice.empty()) {
            analysis.chart.notice = running ? Message::tr("Measuring…") : Message::tr("Not measured yet");
        }
        figure.body = std::move(analysis.chart);
        // The lesson words the answer itself.
        figure.warning = analysis.conclusion.tone == Tone::accent
                             ? Remark()
                             : Remark{analysis.conclusion.sentence, analysis.conclusion.tone};
        return figure;
    }
    const std::vector<Assessment> all = shown_assessments(posed, running);
    if (visual.kind == VisualKind::sm) {
        const TimelineFigure timeline = timeline_figure(all.front(), visual);
        figure.body = timeline;
        figure.caption =
            timeline.simulated.profile ? simulation_remark(timeline.simulated, all.front()).text : Message();
    } else {
        figure.body = visual.kind == VisualKind::sweep
                          ? sweep_chart(all.front(), all.front().probe->warps.defaults)
                          : throughput_bars(all);
    }
    if (const std::optional<Flag> warning = warning_for(posed.evidence())) {
        figure.warning = {warning->sentence, warning->tone};
    }
    return figure;
}

LessonFigure figure_of_estimates(const Visual& visual) {
    const bool per_second = visual.kind == VisualKind::per_second;
    std::vector<Assessment> all;
    all.reserve(visual.gpus.size());
    for (const DeviceInfo* gpu : visual.gpus) {
        all.push_back(best_estimate(*visual.work, *gpu, per_second ? tera_ops : ThroughputUnit()));
    }
    return {.subject = Message::tr("Fastest %1").with(visual.work->label),
            .body = throughput_bars(all, BarNames::gpus),
            .origin = Message::tr("Estimated"),
            .basis = per_second ? Message::tr("at the datasheet's clock") : Message()};
}

LessonFigure figure_of_dot(const Calculation& dot) {
    const DotAnswer& answer = dot.answers.at(dot.usual_answer());
    const DotModel& model = answer.model.value();
    std::vector<BlockTrace> blocks;
    std::ignore = model(dot.inputs.a, dot.inputs.b, dot.inputs.c, &blocks);
    const std::size_t block = first_inexact_block(blocks);
    constexpr int fp32_bits = 23;
    BitRows bits = bit_rows(blocks.at(block), model);
    for (BitRow& row : bits.rows) {
        row.value = localised_digits(row.value.english());
    }
    return {.subject = dotted({answer.name, dot.probe->type_label}),
            .body = bits,
            .caption = spaced(
                {dot.reading_note,
                 Message::tr("This is addition %1 of %2. The exact sum is %3, and the tensor core gives %4.")
                     .with(block + 1, blocks.size(), localised_digits(decimal_text(dot.exact, fp32_bits)),
                           localised_digits(decimal_text(answer.d, fp32_bits)))}),
            .origin = Message::tr("Model"),
            .basis = known_rule(*dot.probe, dot.device.cc).value().basis()};
}

LessonFigure figure_of_tables(const PosedQuestion& posed, int step) {
    const Visual& visual = posed.visual();
    const ProbeRef probe = posed.plan().probe;
    LessonFigure figure{.subject = probe.id(),
                        .origin = Message::tr("Theory only"),
                        .basis = Message::tr("From the tables, not measured")};
    if (visual.kind == VisualKind::generations) {
        figure.subject = Message::tr("Peak throughput by generation");
        figure.body = generations_around(posed.source().device(), visual.work).chart();
    } else if (visual.kind == VisualKind::shape_grid) {
        figure.subject = Message::tr("The dense shapes of mma for FP16, INT8 and INT4");
        figure.body = lesson_shapes();
    } else if (visual.kind == VisualKind::fragments) {
        figure.body = FragmentFigure{fragment_map(*probe)};
    } else if (visual.kind == VisualKind::formats) {
        figure.subject = Message::tr("Number formats");
        figure.body = format_chart(visual.formats, visual.stored_number);
    } else if (visual.kind == VisualKind::tiles) {
        figure.basis = Message::tr("Worked out, not measured");
        figure.body = (probe ? visual.tiling.cut_into({probe->matrix()->shape.m, probe->matrix()->shape.n})
                             : visual.tiling)
                          .chart();
    } else {
        const ProductStep drawn{probe->matrix()->shape, visual.method, visual.steps.at(step)};
        figure.basis = Message::tr("Worked out, not measured");
        figure.body = drawn.chart();
        figure.caption = drawn.caption();
    }
    return figure;
}

LessonFigure figure_of_code(const CodeChoice& code, const DeviceInfo& device) {
    const CodeExcerpt excerpt = code_excerpt(code, device.cc);
    return {.subject = dotted({excerpt.kernel, excerpt.target}),
            .body = excerpt,
            .origin = Message::tr("Estimated"),
            .basis = device_name(device)};
}

bool highlight_in(KeptAnimation& /*animation*/, const Tags& /*wanted*/) {
    return false;
}

bool highlight_in(CodeExcerpt& code, const Tags& wanted) {
    bool is_found = false;
    for (auto* lines : {&code.source, &code.sass}) {
        for (CodeExcerpt::Line& line : *lines) {
            line.highlighted |= has_all(line.tags, wanted);
            is_found |= has_all(line.tags, wanted);
        }
    }
    return is_found;
}

Tags tags_of(const BitRow& row) {
    Tags tags{std::array{"accumulator", "products", "sum", "result"}.at(static_cast<int>(row.role))};
    tags.insert(tags.end(), row.loses_digits() ? 1 : 0, "lost");
    return tags;
}

bool highlight_in(Chart& chart, const Tags& wanted) {
    return highlight(chart, wanted);
}

bool highlight_in(Table& table, const Tags& wanted) {
    bool is_found = false;
    for (std::vector<TableCell>& row : table.rows) {
        for (TableCell& cell : row) {
            cell.highlighted |= has_all(cell.tags, wanted);
            is_found |= has_all(cell.tags, wanted);
        }
    }
    return is_found;
}

bool highlight_in(BitRows& bits, const Tags& wanted) {
    bool is_found = false;
    for (BitRow& row : bits.rows) {
        row.highlighted |= has_all(tags_of(row), wanted);
        is_found |= has_all(tags_of(row), wanted);
    }
    return is_found;
}

bool highlight_in(FragmentFigure& fragments, const Tags& wanted) {
    for (int thread = 0; thread < fragments.map.threads; ++thread) {
        if (wanted == Tags{number_tag("lane", thread)}) {
            fragments.thread = thread;
            return true;
        }
    }
    const OperandMap* d = fragments.map.find(Operand::d);
    for (int index = 0; d != nullptr && index < d->rows * d->columns; ++index) {
        const Cell cell{index / d->columns, index % d->columns};
        if (has_all(wanted, {number_tag("row", cell.row), number_tag("column", cell.column)})) {
            fragments.result = cell;
            return true;
        }
    }
    return false;
}

bool has_part(const TimelineFigure& timeline, const Tags& wanted) {
    return std::ranges::any_of(timeline.parts(), [&](const Tags& own) { return has_all(own, wanted); });
}

bool highlight_in(TimelineFigure& timeline, const Tags& wanted) {
    timeline.marks.highlighted.push_back(wanted);
    return has_part(timeline, wanted);
}

}  // namespace

std::vector<Tags> TimelineFigure::parts() const {
    std::vector<Tags> all(std::max(sub_partitions, simulated.point.warps));
    for (int warp = 0; warp < std::ssize(all); ++warp) {
        all[warp] = TimelineRow{warp % sub_partitions,
                                warp < simulated.point.warps ? std::optional(warp) : std::nullopt}
                        .tags();
    }
    return all;
}

std::optional<TimelineScene> TimelineFigure::scene() const {
    if (!simulated.profile) {
        return std::nullopt;
    }
    TimelineScene marked(simulated.profile);
    marked.marks = marks;
    return marked;
}

bool LessonFigure::highlight(const Tags& wanted) {
    return std::visit([&](auto& drawn) { return highlight_in(drawn, wanted); }, body);
}

bool LessonFigure::hide(const Tags& wanted) {
    if (auto* timeline = std::get_if<TimelineFigure>(&body)) {
        timeline->marks.hidden.push_back(wanted);
        return has_part(*timeline, wanted);
    }
    auto* chart = std::get_if<Chart>(&body);
    return chart != nullptr && warpscope::hide(*chart, wanted);
}

std::set<std::string> LessonFigure::tags() const {
    std::set<std::string> all;
    if (const auto* chart = std::get_if<Chart>(&body)) {
        all = tags_in(*chart);
    } else if (const auto* table = std::get_if<Table>(&body)) {
        for (const std::vector<TableCell>& row : table->rows) {
            std::ranges::for_each(
                row, [&](const TableCell& cell) { all.insert(cell.tags.begin(), cell.tags.end()); });
        }
    } else if (const auto* bits = std::get_if<BitRows>(&body)) {
        for (const BitRow& row : bits->rows) {
            std::ranges::copy(tags_of(row), std::inserter(all, all.end()));
        }
    } else if (const auto* timeline = std::get_if<TimelineFigure>(&body)) {
        for (const Tags& part : timeline->parts()) {
            all.insert(part.begin(), part.end());
        }
    } else if (const auto* code = std::get_if<CodeExcerpt>(&body)) {
        for (const CodeExcerpt::Line& line : code->sass) {
            all.insert(line.tags.begin(), line.tags.end());
        }
    } else if (std::holds_alternative<FragmentFigure>(body)) {
        all = {"lane=0", "row=0", "column=0"};
    }
    return all;
}

LessonFigure whole_figure(const PosedQuestion& posed, int step, bool running) {
    if (posed.visual().shows_results()) {
        return figure_of_results(posed, running);
    }
    const DeviceInfo& device = posed.source().device();
    if (posed.visual().kind == VisualKind::none) {
        return {};
    }
    if (posed.visual().kind == VisualKind::animation) {
        const AnimationPlan& plan = posed.visual().animation;
        return {.subject = animation_kind(plan.name).title,
                .body = kept_animation(plan, device),
                .origin = Message::tr("Simulated"),
                .basis = device_name(device)};
    }
    if (posed.visual().kind == VisualKind::code) {
        return figure_of_code(posed.visual().code, device);
    }
    if (posed.visual().kind == VisualKind::dot) {
        return figure_of_dot(dot_example(posed.visual(), device).value());
    }
    return posed.is_estimate() ? figure_of_estimates(posed.visual()) : figure_of_tables(posed, step);
}

LessonFigure lesson_figure(const PosedQuestion& posed, int step, Highlights highlights, bool running) {
    LessonFigure figure = whole_figure(posed, step, running);
    for (const LessonSentence& line : posed.question().hidden) {
        if (posed.applies(line)) {
            figure.hide(posed.tags(line));
        }
    }
    for (const LessonSentence& line : posed.question().highlights) {
        if (highlights == Highlights::on && !running && posed.applies(line)) {
            figure.highlight(posed.tags(line));
        }
    }
    return figure;
}

std::vector<LessonFigure> still_frames(const LessonFigure& figure) {
    const auto* kept = std::get_if<KeptAnimation>(&figure.body);
    if (kept == nullptr || !kept->animation) {
        return {figure};
    }
    const std::vector<KeyFrame> frames = kept->animation->key_frames();
    std::vector<LessonFigure> stills(frames.size(), figure);
    for (std::size_t index = 0; index < frames.size(); ++index) {
        std::get<KeptAnimation>(stills[index].body).moment = frames[index].moment;
        stills[index].subject =
            dotted({figure.subject, Message::tr("Frame %1 of %2").with(index + 1, frames.size())});
        stills[index].caption = frames[index].sentence;
    }
    return stills;
}

std::vector<Assessment> shown_assessments(const PosedQuestion& posed, bool running) {
    const std::vector<ProbeResult>& results = posed.evidence().results;
    std::vector<Assessment> all;
    for (const ProbeRef& probe : posed.probes()) {
        const auto result = std::ranges::find(results, probe, &ProbeResult::probe);
        all.emplace_back(*probe, posed.source().device(),
                         result == results.end() ? std::nullopt : std::optional(*result), ThroughputUnit{},
                         running);
    }
    return all;
}

}  // namespace warpscope
