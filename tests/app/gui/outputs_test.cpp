// What an exported file may replace, what it carries, and what it reopens as.
#include <filesystem>

#include "app/gui/export/painted_text.hpp"
#include "app/gui/pages/code/code_page.hpp"
#include "app/gui/text/text.hpp"
#include "core/machine/products.hpp"
#include "core/probes/snippets/snippet.hpp"
#include "tests/app/gui/sharing_fixture.hpp"
#include "tests/support/png_chunks.hpp"

namespace warpscope::gui {
namespace {

using testing::IsEmpty;
using testing::Not;

class Outputs : public Sharing {
public:
    const ProbeRef snippet =
        snippet_probe("// name: Mix\n// a secret comment\n.reg .b32 x;\nmul.lo.u32 x, x, x;\n");

    [[nodiscard]] static ProbeResult curve(const ProbeRef& probe, double top) {
        ProbeResult result = new_result(*probe, OperandData::random);
        result.status = Status::measured;
        result.per_clk_per_sm = PerClkPerSm{top};
        result.points = {{1, 1, {top / 4}}, {4, 1, {top}}};
        result.code = MachineCode{.chains = 1, .sass = "secret SASS"};
        return result;
    }

    /// Its label, its snippet, its SASS, its unknown field and its name all say "secret".
    [[nodiscard]] QString private_file(const std::string& label = "secret-node") const {
        const ProbeRef fma = probe_named("fma.f32");
        const ResultSet set{
            .device = test::fake_h100(),
            .results = {curve(fma, 128), curve(snippet, 64)},
            .experiments = {{.kind = "latency_hiding", .probe = snippet, .results = {curve(snippet, 64)}}},
            .unknown = {{"host", "\"secret\""}},
            .label = label};
        return put("secret.json", to_json(set));
    }

    [[nodiscard]] std::string texts_in(const QString& name) const {
        std::string all;
        for (const std::string& text : test::png_texts(contents(name))) {
            all += text;
        }
        return all;
    }

    void export_page(const QString& name) const {
        put(name, exported(window->card().value(), ExportFormat::png));
    }

    /// The top of the curve on show, and of each pin.
    [[nodiscard]] static std::vector<double> tops(const Assessment& shown, const PinBar& pins) {
        std::vector all{shown.measured().value_or(0)};
        for (const PinBar::Pin& pin : pins.all()) {
            all.push_back(pin.assessment.measured().value_or(0));
        }
        return all;
    }
};

TEST_F(Outputs, AnOutputThatIsAnInputOrAnotherOutputIsRefused) {
    const QString image = folder.filePath("a.png");
    const QString slides = folder.filePath("a.pdf");
    ASSERT_THAT(run_command({"--export", image}), IsEmpty());
    const std::string before = contents("a.png");
    const std::string lesson = read_file(WARPSCOPE_SOURCE_DIR "/resources/lessons/03-shapes.lesson", 1 << 20);
    std::filesystem::create_symlink(put("own.lesson", lesson).toStdString(),
                                    folder.filePath("link.pdf").toStdString());
    const QString course = put("own.course", "title: Mine\nlesson: own.lesson\n");
    for (const QStringList& arguments :
         {QStringList{image, "--screenshot", image},
          {image, "--export", folder.filePath("./a.png")},
          {"--screenshot", image, "--export", image},
          {"--lesson", "tiles", "--deck", slides, "--key", folder.filePath("./a.pdf")},
          {"--lesson", course, "--worksheet", folder.filePath("link.pdf")}}) {
        EXPECT_THAT([&] { run_command(arguments); },
                    testing::ThrowsMessage<Error>(HasSubstr("Choose another name")));
    }
    EXPECT_EQ(contents("a.png"), before);
    EXPECT_EQ(contents("own.lesson"), lesson);
}

TEST_F(Outputs, ADialogDoesNotReplaceAnOpenFileOfAnotherKind) {
    const QString results = write_recording("results.csv");
    const QString again = write_recording("again.json");
    start({.files = {results, again}});
    const FileCommands& files = *window->findChild<FileCommands*>();
    EXPECT_THROW(files.check_output(results), Error);
    EXPECT_NO_THROW(files.check_output(again));
}

TEST_F(Outputs, AnExportOfAFailedRunKeepsACopyOfTheEarlierFile) {
    ASSERT_THAT(run_command({"--export", put("a.png", "earlier")}), IsEmpty());
    EXPECT_FALSE(QFileInfo::exists(folder.filePath("a.earlier-1.png")));
    const std::string good = contents("a.png");
    ProbeResult invalid = curve(probe_named("fma.f32"), 1);
    invalid.valid = false;
    const QString bad = put("bad.json", to_json({.device = test::fake_h100(), .results = {invalid}}));
    EXPECT_THAT(run_command({bad, "--probe", "fma.f32", "--export", folder.filePath("a.png")}),
                Not(IsEmpty()));
    EXPECT_EQ(contents("a.earlier-1.png"), good);
}

TEST_F(Outputs, AnImageHoldsNothingPrivateThatItDoesNotShowAndReopensAsItsView) {
    have_no_gpu();
    const QString image = folder.filePath("a.png");
    for (const QStringList& arguments : {QStringList{"--page", "suite"},
                                         {"--probe", "fma.f32"},
                                         {"--report-card"},
                                         {"--experiment", "latency-hiding"}}) {
        SCOPED_TRACE(arguments.join(' ').toStdString());
        run_command(arguments + QStringList{private_file(), "--export", image, "--export",
                                            folder.filePath("a.pdf"), "--export", folder.filePath("a.md")});
        EXPECT_THAT(texts_in("a.png") + contents("a.pdf") + contents("a.md"), Not(HasSubstr("secret")));
        const auto shown = [this] {
            const Card card = window->card().value();
            return std::tuple(card.title.english(), card.view.state, card.table.rows.size());
        };
        const auto before = shown();
        run_command({image});
        EXPECT_TRUE(arguments.contains("--report-card") || shown() == before);
    }
}

TEST_F(Outputs, CompareAndPostersCarryALabelAsFarAsTheyShowIt) {
    have_no_gpu();
    const QString image = folder.filePath("a.png");
    ASSERT_THAT(
        run_command({private_file("node17"), "--gpu", "4090", "--page", "compare", "--export", image}),
        IsEmpty());
    EXPECT_EQ(result_sets_in(contents("a.png"), "").at(0).label, "node17");
    const std::string label =
        "a-very-long-name-of-a-node.in-a-rack.in-a-hall.secret.example.org.and-more-of-it";
    ASSERT_THAT(run_command({private_file(label), "--gpu", "4090", "--type", "f32", "--poster", "1:1",
                             "--headline", "FP32", "--export", image}),
                IsEmpty());
    EXPECT_THAT(texts_in("a.png"), testing::AllOf(HasSubstr("a-very-long"), Not(HasSubstr("secret"))));
}

TEST_F(Outputs, TwoRunsOfAProbeAndTwoCardsOfAModelReopenApart) {
    const auto twin = std::make_shared<test::FakeBackend>();
    services.find_devices = [&] { return LiveDevices{.backends = {gpu, twin}}; };
    const ProbeRef fma = probe_named("fma.f32");
    start({.probe = fma});
    finish();
    Workspace& workspace = window->workspace();
    PinBar& pins = window->explore().result_view().pins();
    const Source* first = &workspace.current();
    workspace.set_current(&workspace.sources().back());
    finish();
    for (const auto& [card, top] : {std::pair(&workspace.current(), 100.0), {first, 127.2}}) {
        workspace.set_current(card);
        finish();
        workspace.store(card, curve(fma, top));
        pins.pin();
    }
    workspace.store(first, curve(fma, 63.6));
    ASSERT_THAT(tops(explored(), pins), testing::ElementsAre(63.6, 100, 127.2));
    EXPECT_EQ(window->poster_choices().gpus.size(), 2U);
    export_page("a.png");
    have_no_gpu();
    run_command({folder.filePath("a.png")});
    EXPECT_THAT(tops(explored(), window->explore().result_view().pins()),
                testing::ElementsAre(63.6, 100, 127.2));
}

TEST_F(Outputs, APinnedSnippetReopensAsItsCurveWithoutItsCode) {
    have_no_gpu();
    const std::string code = "// name: Shown\n// " + std::string(200, 'x') + " 名称 é\n" +
                             std::string(450, '\n') + ".reg .b32 y;\nmul.hi.u32 y, y, y;\n";
    const ProbeRef shown = snippet_probe(code);
    start({.files = {put("two.json", to_json({.device = test::fake_h100(),
                                              .results = {curve(snippet, 64), curve(shown, 32)}}))}});
    const auto pins = [this]() -> PinBar& { return *find<CodePage>("code").findChild<PinBar*>(); };
    pins().pin();
    find<CodePage>("code").show_text(qt(code));
    export_page("a.png");
    EXPECT_THAT(texts_in("a.png"), Not(HasSubstr("secret")));
    run_command({folder.filePath("a.png")});
    const Assessment reopened = find<CodePage>("code").assessment();
    EXPECT_EQ(reopened.probe, shown);
    EXPECT_THAT(tops(reopened, pins()), testing::ElementsAre(32, 64));
    EXPECT_THAT(exported(window->card().value(), ExportFormat::svg), HasSubstr("· Mix ·"));
}

TEST_F(Outputs, AHealthCheckReopensWithItsKnownGoodGpuAndItsTolerance) {
    have_no_gpu();
    start({.files = {write_recording("good.json"), private_file("node17")}, .page = "suite"});
    window->page().show_view({{"view", 1}}, {});
    pick("known_good", "H100");
    pick("tolerance", "20");
    const auto standard = [this] { return window->card().value().notes.back().text.english(); };
    const std::string before = standard();
    ASSERT_THAT(before, testing::AllOf(HasSubstr("H100"), HasSubstr("20")));
    export_page("a.png");
    EXPECT_THAT(texts_in("a.png"), Not(HasSubstr("secret")));
    run_command({folder.filePath("a.png")});
    EXPECT_EQ(standard(), before);
}

TEST_F(Outputs, APosterShowsEveryRemarkWholeInEveryShape) {
    have_no_gpu();
    start();
    PosterChoices choices{.row = "best.fp8"};
    for (const char* name :
         {"RTX 5070 Ti", "DGX Spark", "RTX 5090", "RTX 4090", "RTX 5060", "RTX 5080", "L4", "RTX 4060"}) {
        choices.gpus.push_back(&window->workspace().listed(product_named(name)));
        for (const PosterShape shape : {PosterShape::wide, PosterShape::square, PosterShape::tall}) {
            choices.shape = shape;
            if (!choices.gpus.empty()) {
                const PosterImage poster(choices);
                const std::string drawn =
                    painted_text(poster.size(1200), [&](QPainter& painter) { poster.paint(painter, 1200); });
                EXPECT_THAT(drawn, Not(HasSubstr("…")));
                for (const SummaryBar& bar : poster.poster().rows.front().bars) {
                    EXPECT_TRUE(std::ranges::all_of(bar.remarks, [&](const Message& remark) {
                        return ShownText(drawn).has(remark.english());
                    })) << drawn;
                }
            }
        }
    }
}

}  // namespace
}  // namespace warpscope::gui
