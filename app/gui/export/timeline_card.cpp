#include "app/gui/export/timeline_card.hpp"

#include "app/gui/views/timeline/sass_picture.hpp"
#include "app/gui/views/timeline/timeline_picture.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/studies/report/facts.hpp"
#include "core/studies/timeline/timeline_rows.hpp"

namespace warpscope::gui {

Picture timeline_beside_sass(const TimelineScene& scene) {
    constexpr int sass_width = 340;
    constexpr int lowest = 360;
    const Picture timeline = timeline_picture(scene);
    const auto paint = [scene, timeline](const Canvas& canvas) {
        // Of a long loop, the part around the marked instruction or the one with the most stalls.
        const std::vector<InstructionCost>& costs = scene.profile->instructions;
        const std::ptrdiff_t room = (canvas.box.height() - sass_heading_height) / sass_line_height;
        const std::ptrdiff_t centre = scene.marked.value_or(most_stalled_instruction(*scene.profile));
        const std::ptrdiff_t first =
            std::max<std::ptrdiff_t>(0, std::min(centre - room / 2, std::ssize(costs) - room));
        sass_picture(scene.profile, {scene.marked}, first)
            .paint({canvas.painter, canvas.box.adjusted(canvas.box.width() - sass_width, 0, 0, 0),
                    canvas.theme});
        return timeline.paint({canvas.painter, canvas.box.adjusted(0, 0, -sass_width - 20, 0), canvas.theme});
    };
    return {[timeline](int width, const Theme& theme) {
                return timeline.least_size(width, theme).expandedTo({width, lowest});
            },
            paint};
}

Card timeline_card(const Assessment& assessment, const Source& source, const SimulatedPoint& simulated,
                   const TimelineScene& scene) {
    Card card{
        .title = title_text(*assessment.probe),
        .subtitle = dotted({Message::tr("Simulated timeline"), point_text(simulated.point),
                            device_summary(assessment.device)}),
        .body = timeline_beside_sass(scene),
        .notes = {{scene.profile->limit.sentence, Tone::accent}, simulation_remark(simulated, assessment)},
        .facts = {{Message::tr("Instruction"), assessment.probe->id},
                  {Message::tr("Assumptions"), spaced(simulated.assumptions)}},
        .sources = {source.without_results()},
        .table = timeline_table(*scene.profile, scene.from, scene.from + scene.span)};
    card.code = assessment.probe->snippet() != nullptr ? assessment.probe->snippet()->text : "";
    if (assessment.result && !assessment.is_estimate() && !assessment.running) {
        card.sources.front().results.results = {*assessment.result};
    }
    return card;
}

std::optional<Card> timeline_card(const TimelinePane& pane, const Source& source) {
    const std::optional<TimelineScene>& scene = pane.canvas().scene();
    return scene ? std::optional(timeline_card(pane.assessment(), source, pane.simulated(), *scene))
                 : std::nullopt;
}

}  // namespace warpscope::gui
