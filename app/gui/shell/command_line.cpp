#include "app/gui/shell/command_line.hpp"

#include <QCommandLineParser>
#include <QRegularExpression>
#include <QStringLiteral>
#include <Qt>

#include "app/gui/export/axis_lock.hpp"
#include "app/gui/export/formats.hpp"
#include "app/gui/shell/file_commands.hpp"
#include "app/gui/text/language.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/animation/timeline_pane.hpp"
#include "core/base/text/user_text.hpp"
#include "core/machine/products.hpp"
#include "core/probes/snippets/snippet.hpp"
#include "core/results/measure/plan.hpp"
#include "core/studies/experiments/registry.hpp"

namespace warpscope::gui {
namespace {

constexpr QSize smallest_size(960, 600);
constexpr QSize largest_size(7680, 4320);

qsizetype index_among(const QCommandLineParser& parser, const QString& option, const QStringList& values) {
    const qsizetype index = values.indexOf(parser.value(option).trimmed().toLower());
    if (index < 0) {
        throw Error(Message::tr("--%1 cannot be \"%2\": choose from %3")
                        .with(option.toStdString(), parser.value(option).toStdString(),
                              values.join(", ").toStdString()));
    }
    return index;
}

QSize parse_window_size(const QString& text) {
    static const QRegularExpression pattern(QStringLiteral("^\\s*(\\d+)\\s*[xX×]\\s*(\\d+)\\s*$"));
    const QRegularExpressionMatch parts = pattern.match(text);
    const QSize size(parts.captured(1).toInt(), parts.captured(2).toInt());
    if (size != size.expandedTo(smallest_size).boundedTo(largest_size)) {
        const auto spelled = [](QSize limit) {
            return std::to_string(limit.width()) + 'x' + std::to_string(limit.height());
        };
        throw Error(Message::tr("--size cannot be \"%1\": give WIDTHxHEIGHT from %2 to %3")
                        .with(text.toStdString(), spelled(smallest_size), spelled(largest_size)));
    }
    return size;
}

QString read_language(const QCommandLineParser& parser) {
    QString code = language_code_of(parser.value("lang"));
    if (parser.isSet("lang") && code.isEmpty()) {
        throw Error(
            Message::tr("--%1 cannot be \"%2\": choose from %3")
                .with("lang", parser.value("lang").toStdString(), language_codes().join(", ").toStdString()));
    }
    return code;
}

void add_export_options(QCommandLineParser& parser) {
    parser.addOptions(
        {{"export",
          Text::tr("Finish the selected run, export the page as png, svg, pdf, csv or md, and exit. May be "
                   "repeated."),
          "OUT"},
         {"report-card", Text::tr("With --export: the GPU's report card, from the quick suite.")},
         {"poster", Text::tr("With --export: a poster of the compared GPUs, at 16:9, 1:1 or 4:5."), "SHAPE"},
         {"type", Text::tr("With --poster: this data type, such as fp8, in place of --probe or the summary."),
          "TYPE"},
         {"headline", Text::tr("With --poster: this headline, in place of the one that the data gives."),
          "TEXT"},
         {"scale", Text::tr("With --export: draw a PNG at 1 (default) or 2 times the size."), "N"},
         {"x-axis", Text::tr("Lock the x axis of exported charts, such as 0:33."), "LOW:HIGH"},
         {"y-axis", Text::tr("Lock the value axis of exported charts, such as 0:4096."), "LOW:HIGH"}});
}

void add_teaching_options(QCommandLineParser& parser) {
    parser.addOptions(
        {{"lesson",
          Text::tr(
              "Open this lesson or course on the Learn page: a file, or a bundled name such as 45-minutes."),
          "FILE"},
         {"deck", Text::tr("With --lesson: write it as 16:9 slides, and exit."), "OUT.pdf"},
         {"worksheet", Text::tr("With --lesson: write it as a worksheet, and exit."), "OUT.pdf"},
         {"key", Text::tr("With --lesson: write its answers and teacher's notes, and exit."), "OUT.pdf"}});
}

void read_teaching_options(const QCommandLineParser& parser, CommandLine& line) {
    line.lesson = parser.value("lesson");
    // A desktop passes a lesson that was double-clicked as a plain file.
    if (const auto named = std::ranges::find_if(line.files, is_lesson_path);
        named != line.files.end() && line.lesson.isEmpty()) {
        line.lesson = line.files.takeAt(named - line.files.begin());
    }
    for (const auto& [option, kind] :
         {std::pair("deck", Handout::deck), {"worksheet", Handout::worksheet}, {"key", Handout::key}}) {
        if (!parser.isSet(option)) {
            continue;
        }
        if (line.lesson.isEmpty()) {
            throw Error(Message::tr("--%1 needs --%2").with(option, "lesson"));
        }
        if (!parser.value(option).endsWith(".pdf", Qt::CaseInsensitive)) {
            throw Error(Message::tr("--%1 needs a file name that ends in %2").with(option, ".pdf"));
        }
        line.handouts[kind] = parser.value(option);
    }
}

void read_poster_options(const QCommandLineParser& parser, CommandLine& line) {
    if (parser.isSet("per")) {
        line.per_second = index_among(parser, "per", {"clock", "second"}) == 1;
    }
    for (const char* option : {"headline", "type"}) {
        if (parser.isSet(option) && !parser.isSet("poster")) {
            throw Error(Message::tr("--%1 needs --%2").with(option, "poster"));
        }
    }
    if (!parser.isSet("poster")) {
        return;
    }
    line.poster = static_cast<PosterShape>(index_among(parser, "poster", poster_shape_names()));
    line.page = line.page.isEmpty() ? "compare" : line.page;
    line.headline = parser.value("headline");
    line.poster_type =
        parser.isSet("type") ? work_type_named(normalised(parser.value("type").toStdString())).key : "";
    if (line.headline.size() > longest_headline) {
        throw Error(Message::tr("--headline may have up to %1 characters").with(longest_headline));
    }
    if (std::ranges::any_of(line.exports, [](const QString& path) {
            return format_of(path) != ExportFormat::png && format_of(path) != ExportFormat::markdown;
        })) {
        throw Error(Message::tr("--%1 needs a file name that ends in %2").with("poster", ".png, .md"));
    }
}

void read_export_options(const QCommandLineParser& parser, CommandLine& line) {
    line.exports = parser.values("export");
    for (const QString& path : line.exports) {
        if (!format_of(path)) {
            throw Error(
                Message::tr("--export cannot be \"%1\": the name must end in .png, .svg, .pdf, .csv or .md")
                    .with(path.toStdString()));
        }
    }
    for (const char* option : {"report-card", "scale", "poster"}) {
        if (parser.isSet(option) && line.exports.isEmpty()) {
            throw Error(Message::tr("--%1 needs --%2").with(option, "export"));
        }
    }
    line.report_card = parser.isSet("report-card");
    line.png_at_2x = parser.isSet("scale") && index_among(parser, "scale", {"1", "2"}) == 1;
    line.axes = {parse_axis_range(parser.value("x-axis")), parse_axis_range(parser.value("y-axis"))};
    if (line.report_card) {
        line.page = "suite";
    }
}

void read_gpu_options(const QCommandLineParser& parser, CommandLine& line) {
    for (const QString& name : parser.values("gpu")) {
        const ProductChoice choice = choose_product(name.toStdString());
        if (choice.product == nullptr) {
            throw Error(choice.note);
        }
        line.gpus.push_back(choice.product);
        line.editions_taken = lines({line.editions_taken, choice.note});
    }
}

void read_timeline_option(const QCommandLineParser& parser, CommandLine& line) {
    if (!parser.isSet("timeline")) {
        return;
    }
    line.timeline = parser.value("timeline").trimmed().toLower();
    if (line.timeline != "best" && !point_named(line.timeline)) {
        throw Error(
            Message::tr("--timeline cannot be \"%1\": give best, or up to %2 warps and %3 chains as in 8x4")
                .with(parser.value("timeline").toStdString(), max_warps, max_chains));
    }
    if (!(line.page.isEmpty() || line.page == "explore") ||
        (line.probe && line.probe->snippet() != nullptr)) {
        throw Error(Message::tr("--timeline goes only with the Explore page and a built-in probe"));
    }
    line.page = "explore";
}

void read_experiment_options(const QCommandLineParser& parser, CommandLine& line) {
    if (parser.isSet("experiment")) {
        line.shows_product = parser.value("experiment").trimmed().toLower() == "gemm";
        line.experiment =
            line.shows_product ? nullptr : &experiment_named(parser.value("experiment").toStdString());
        line.page = line.page.isEmpty() ? "experiments" : line.page;
    } else if (line.page == "experiments" && line.probe) {
        line.experiment = &experiment_named(line.probe->on_tensor_cores() ? "shapes" : "latency-hiding");
    }
    if (parser.isSet("with")) {
        if (line.experiment == nullptr || line.experiment->instructions < 2) {
            throw Error(Message::tr("--with goes only with --experiment co-issue or overlap-budget"));
        }
        line.partner = probe_or_snippet(parser.value("with").toStdString());
    }
}

}  // namespace

void CommandLine::check_outputs() const {
    std::vector<Path> outputs(screenshot.isEmpty() ? 0 : 1, screenshot.toStdString());
    std::ranges::transform(exports, std::back_inserter(outputs), &QString::toStdString);
    for (const auto& [kind, path] : handouts) {
        outputs.emplace_back(path.toStdString());
    }
    inputs.check_outputs(outputs);
}

CommandLine parse_command_line(const QStringList& arguments) {
    const QStringList pages{"explore", "suite",     "generations", "experiments",
                            "code",    "precision", "compare",     "learn"};
    const QStringList themes{"system", "light", "dark"};
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Measures a GPU instruction and plots it against its theoretical peak.\n"
                 "Exit status: 0 done, 1 a run or a file failed, 2 bad usage."));
    parser.addPositionalArgument("FILE",
                                 Text::tr("Result files, exported PNG images, code (.cu, .ptx, .cubin or a "
                                          "program), or a bundled recording such as h100."),
                                 "[FILE...]");
    parser.addOptions(
        {{{"h", "help"}, Text::tr("Print this help.")},
         {"version", Text::tr("Print the version.")},
         {"probe", Text::tr("Select this probe, such as FFMA, mma.m16n8k16.f16.f32 or mine.ptx."), "ID"},
         {"gpu",
          Text::tr("Pick a listed GPU, such as 4090, and show its estimates. Repeat it to compare several."),
          "NAME"},
         {"page", Text::tr("Open this page: %1.").arg(pages.join(", ")), "PAGE"},
         {"timeline",
          Text::tr("Open the timeline of this point on Explore: best, or warps and chains such as 8x4."),
          "POINT"},
         {"experiment", Text::tr("Open this experiment: %1.").arg("gemm, " + translated(experiment_names())),
          "NAME"},
         {"with", Text::tr("The second instruction of an experiment that takes two."), "ID"},
         {"per", Text::tr("Compare GPUs per clock or per second."), "clock|second"},
         {"present", Text::tr("Start in presentation mode: full screen, unless --size is given.")},
         {"theme", Text::tr("Use these colours: %1.").arg(themes.join(", ")), "THEME"},
         {"lang", Text::tr("Use this language: %1.").arg(language_codes().join(", ")), "LANG"},
         {"size", Text::tr("Give the window this size, such as 1280x720."), "WxH"},
         {"screenshot", Text::tr("Finish the selected run, save a picture of the window, and exit."),
          "OUT.png"}});
    add_teaching_options(parser);
    add_export_options(parser);
    if (!parser.parse(arguments)) {
        throw Error(Message(parser.errorText().toStdString()));
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return {.reply = parser.isSet("help") ? parser.helpText()
                                              : QStringLiteral("warpscope " WARPSCOPE_VERSION "\n"),
                .language = read_language(parser)};
    }

    CommandLine line{.files = parser.positionalArguments(), .screenshot = parser.value("screenshot")};
    if (parser.isSet("screenshot") && !line.screenshot.endsWith(".png", Qt::CaseInsensitive)) {
        throw Error(Message::tr("--%1 needs a file name that ends in %2").with("screenshot", ".png"));
    }
    if (parser.isSet("probe")) {
        line.probe = probe_or_snippet(parser.value("probe").toStdString());
    }
    read_gpu_options(parser, line);
    line.page = line.gpus.size() > 1 && !parser.isSet("experiment") ? "compare" : "";
    if (parser.isSet("page")) {
        // "ptx" is the name that the page had when it took only snippets.
        line.page = parser.value("page").trimmed().toLower() == "ptx"
                        ? "code"
                        : pages.at(index_among(parser, "page", pages));
    }
    read_experiment_options(parser, line);
    read_timeline_option(parser, line);
    if (parser.isSet("theme")) {
        line.theme = static_cast<ThemeChoice>(index_among(parser, "theme", themes));
    }
    if (parser.isSet("size")) {
        line.size = parse_window_size(parser.value("size"));
    }
    read_teaching_options(parser, line);
    line.present = parser.isSet("present");
    line.language = read_language(parser);
    read_export_options(parser, line);
    read_poster_options(parser, line);
    line.check_outputs();
    return line;
}

}  // namespace warpscope::gui
