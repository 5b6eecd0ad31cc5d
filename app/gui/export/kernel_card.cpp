#include "app/gui/export/kernel_card.hpp"

#include <QRegularExpression>

#include "app/gui/text/text.hpp"
#include "app/gui/views/table_picture.hpp"
#include "core/machine/products.hpp"
#include "core/studies/code/kernel_report.hpp"

namespace warpscope::gui {

namespace {

/// Those that change the code and name no file or folder.
Message shareable_options(const UserCode& code) {
    static const QRegularExpression harmless(
        R"(^(-[DUO][^/\\]*|--?(use_fast_math|maxrregcount|fmad|ftz|prec-div|prec-sqrt|std|Xptxas)[^/\\]*|\d+|true|false|\w+=[^/\\]*)$)");
    std::vector<Message> shown;
    std::ranges::copy_if(code.options, std::back_inserter(shown),
                         [](const std::string& one) { return harmless.match(qt(one)).hasMatch(); });
    return spaced(shown);
}

std::string shareable_source(const UserKernel& kernel, const UserCode& code) {
    constexpr std::ptrdiff_t most_lines = 64;
    constexpr std::size_t most_bytes = 8 << 10;
    static const QRegularExpression path(R"((["<]|(?<![*/])\s)(~?/[\w.-]+/|[A-Za-z]:[\\/]|\\\\\w))");
    const bool fits = kernel.is_in_own_text && code.text.size() <= most_bytes &&
                      std::ranges::count(code.text, '\n') <= most_lines;
    return !fits || qt(code.text).contains(path) ? ""
           : code.text.ends_with('\n')           ? code.text
                                                 : code.text + '\n';
}

}  // namespace

std::vector<TileContent> kernel_tiles(const KernelStudy& study) {
    const KernelAnalysis& analysis = study.analysis;
    const SassFunction& kernel = study.kernel->sass;
    const Occupancy& occupancy = analysis.run.occupancy;
    const double shared = 1.0 * kernel.static_shared_bytes + study.launch.dynamic_shared_bytes;
    std::vector<TileContent> tiles{
        {.title = Text::tr("Estimated time"),
         .value = analysis.time ? translated(duration_text(*analysis.time)) : QString(),
         .caption = analysis.cycles
                        ? Text::tr("%1 cycles").arg(translated(Number{analysis.cycles->value, 0}))
                        : Text::tr("unknown until these have a value: %1")
                              .arg(translated(parameter_names(kernel, analysis.run.wanted_arguments))),
         .detail = !analysis.cycles ? QString()
                   : analysis.clock ? Text::tr("at %1 MHz").arg(translated(Number{analysis.clock->value, 0}))
                                    : Text::tr("the clock is not known"),
         .tone = Tone::warning},
        {.title = Text::tr("Occupancy"),
         .value = translated(percent_text(occupancy.percent(), 0)),
         .detail = translated(limiter_text(occupancy.limiter)),
         .meter = occupancy.percent() / 100},
        {.title = Text::tr("Registers"),
         .value = kernel.registers ? number(*kernel.registers) : QString(),
         .caption = Text::tr("per thread"),
         .detail = kernel.stack_bytes > 0 ? Text::tr("%1 bytes on the stack").arg(number(kernel.stack_bytes))
                                          : Text::tr("no spills"),
         .flag = kernel.stack_bytes > 0 ? Text::tr("stack") : QString()},
        {.title = Text::tr("Shared memory"),
         .value = number(shared),
         .caption = Text::tr("bytes per block"),
         .detail = Text::tr("blocks per SM: %1").arg(number(occupancy.blocks))}};
    if (study.measured) {
        // Five tiles are narrow, and only a caption wraps.
        tiles[1] = {tiles[1].title, tiles[1].value, tiles[1].detail};
        tiles[2] = {tiles[2].title, tiles[2].value, tiles[2].caption + ", " + tiles[2].detail};
        tiles.insert(
            tiles.begin() + 1,
            {.title = Text::tr("Measured time"),
             .value = translated(duration_text(study.measured->time)),
             .caption =
                 analysis.time ? translated(deviation_text(*analysis.time, study.measured->time)) : QString(),
             .tone = Tone::accent});
    }
    return tiles;
}

Card kernel_card(const KernelStudy& study, const UserCode& code, Table table) {
    constexpr std::size_t most_painted_rows = 40;
    Table painted = table;
    if (painted.rows.size() > most_painted_rows) {
        painted.notes.push_back(
            Message::tr("These are the first %1 of %2 rows.").with(most_painted_rows, painted.rows.size()));
        painted.rows.resize(most_painted_rows);
    }
    std::vector<Message> arguments;
    for (const auto& [position, value] : study.launch.arguments) {
        arguments.push_back(spaced({parameter_names(study.kernel->sass, {&position, 1}), "=", value}));
    }
    Card card{.title = study.kernel->name,
              .subtitle = dotted({device_name(study.gpu), study.kernel->target, launch_text(study.launch)}),
              .values = kernel_tiles(study),
              .body = table_picture(std::move(painted)),
              .notes = {{study.analysis.limit, Tone::accent}, {worst_access_sentence(study), Tone::warning}},
              .facts = {{Message::tr("Arguments"), listed(arguments)},
                        {Message::tr("Compiler options"), shareable_options(code)},
                        {Message::tr("Assumptions"), spaced(study.analysis.run.assumptions)}},
              .sources = {Source{Origin::theory, {.device = study.gpu}}},
              .table = std::move(table),
              .code = shareable_source(*study.kernel, code)};
    std::erase_if(card.notes, [](const Remark& note) { return note.text.empty(); });
    return card;
}

Card side_by_side_card(const KernelStudy& one, const KernelStudy& other) {
    const Table table = side_by_side_table(std::array{one, other});
    Card card{.title = one.kernel->name == other.kernel->name
                           ? Message(one.kernel->name)
                           : Message::tr("%1 and %2").with(one.kernel->name, other.kernel->name),
              .subtitle = side_by_side_sentence(one, other),
              .body = table_picture(table),
              .facts = {{Message::tr("Assumptions on the left"), spaced(one.analysis.run.assumptions)},
                        {Message::tr("Assumptions on the right"), spaced(other.analysis.run.assumptions)}},
              .sources = {Source{Origin::theory, {.device = one.gpu}}},
              .table = table,
              .table_names_its_gpus = true};
    if (one.gpu.name != other.gpu.name) {
        card.sources.push_back({Origin::theory, {.device = other.gpu}});
    }
    return card;
}

}  // namespace warpscope::gui
