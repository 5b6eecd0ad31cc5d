#include <QDir>

#include "app/gui/export/formats.hpp"
#include "app/gui/views/pin_bar.hpp"
#include "core/base/platform/files.hpp"
#include "core/machine/products.hpp"
#include "core/probes/snippets/snippet.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::gui {

namespace {

constexpr const char* own_code = "// <i>mine</i> ```\n.reg .f32 x, a;\nfma.rn.f32 x, x, a, a;\n";

CodeEditor& editor_of(const Window& test) {
    return test.find<CodeEditor>("code_editor");
}

void write_code(const Window& test, const QString& code) {
    editor_of(test).setFocus();
    editor_of(test).selectAll();
    editor_of(test).insertPlainText(code);
}

QString export_png(const Window& test) {
    QString path = test.folder.filePath("post.png");
    replace_file(path.toStdString(), exported(test.window->page().card().value(), ExportFormat::png, {}));
    return path;
}

TEST_F(Window, ASnippetGoesFromTheEditorToAnImageIntoAFreshProfileAndRunsOnlyWhenAsked) {
    start({.page = "code"});
    finish();
    write_code(*this, own_code);
    QTest::keyClick(&editor_of(*this), Qt::Key_Return, Qt::ControlModifier);
    finish();
    EXPECT_EQ(tile("snippet_throughput").value, "50");
    EXPECT_EQ(badge("snippet_correctness").verdict.english(), "not checked");
    EXPECT_THAT(exported(window->page().card().value(), ExportFormat::markdown, {}),
                HasSubstr(std::string("\n``````\n") + own_code + "``````\n"));
    EXPECT_THAT(exported(window->page().card().value(), ExportFormat::svg, {}),
                HasSubstr("// &lt;i&gt;mine"));
    const QString image = export_png(*this);

    window.reset();
    const int runs = gpu->runs_begun;
    start({.files = {image}});
    finish();
    EXPECT_EQ(window->page().objectName(), "code");
    EXPECT_EQ(editor_of(*this).toPlainText(), own_code);
    EXPECT_EQ(std::pair(gpu->runs_begun.load(), compiled_a_snippet.load()), std::pair(runs, false));
    EXPECT_THAT(find<QPushButton>("run_snippet").text().toStdString(), HasSubstr("Run on H100"));
    click("run_snippet");
    finish();
    EXPECT_NE(window->workspace().current().result(*snippet_probe(own_code)), nullptr);
    EXPECT_EQ(window->workspace().current().origin, Origin::live);
    EXPECT_EQ(find<ChartView>("snippet_chart").chart().panels.at(0).series.back().style,
              SeriesStyle::pinned_curve);
}

TEST(PinnedSnippets, ACurveInPassesIsNotDrawnOnAnAxisInOperations) {
    const Source& gpu = bundled_recordings().front();
    const auto assessed = [&](const std::string& code) {
        ProbeResult result = *gpu.result(probe_named("fma.f32"));
        result.probe = snippet_probe(code);
        return Assessment(result, gpu.device());
    };
    const std::string code = ".reg .f32 x, a;\nfma.rn.f32 x, x, a, a;\n";
    PinBar bar;
    bar.show_assessment(assessed(code), gpu);
    bar.pin();
    bar.show_assessment(assessed("// ops: 8\n" + code), gpu);
    EXPECT_EQ(bar.drawn_ids().size(), 0);
    bar.show_assessment(assessed(code + "add.f32 x, x, a;\n"), gpu);
    EXPECT_EQ(bar.drawn_ids().size(), 1);
}

TEST_F(Window, AStoredSnippetThatHasAnotherIdTodayShowsItsResult) {
    start({.files = {WARPSCOPE_SOURCE_DIR "/tests/fixtures/annotated_snippet.json"}});
    finish();
    EXPECT_EQ(tile("snippet_throughput").value, "64");
    EXPECT_FALSE(find<QWidget>("snippet_stale").isVisible());
}

TEST_F(Window, WithNoGpuASnippetIsEstimatedAndItsImageCarriesOnlyTheCode) {
    have_no_gpu();
    start({.page = "code", .gpus = {&product_named("3060")}});
    write_code(*this, own_code);
    click("run_snippet");
    finish();
    EXPECT_EQ(tile("snippet_throughput").title, "Estimated");
    EXPECT_TRUE(find<ChartView>("snippet_chart").chart().is_estimate);
    const QString image = export_png(*this);
    EXPECT_THROW(open_sources(image.toStdString()), Error);
    EXPECT_TRUE(compiled_a_snippet.exchange(false));
    window.reset();
    start({.files = {image}});
    EXPECT_EQ(editor_of(*this).toPlainText(), own_code);
    EXPECT_EQ(std::pair(window->error(), compiled_a_snippet.load()), std::pair(QString(), false));
}

TEST_F(Window, AMistakeIsMarkedAtItsLineAndUnsavedTextIsOnDiskBeforeAnyCrash) {
    services.history_folder = folder.filePath("history");
    start({.page = "code"});
    const QString wrong = ".reg .f32 x;\nld.global.f32 x, [x];\n";
    write_code(*this, wrong);
    wait_until([this] { return editor_of(*this).marked_line() == 2; });
    EXPECT_THAT(text("snippet_error"), HasSubstr("line 2: ld is not allowed"));
    EXPECT_FALSE(find<QPushButton>("run_snippet").isEnabled());
    const QFileInfoList drafts = QDir(services.history_folder + "/drafts").entryInfoList({"*.ptx"});
    ASSERT_EQ(drafts.size(), 1);
    EXPECT_EQ(read_file(drafts.front().filePath().toStdString(), 1000), wrong.toStdString());
    pick("snippet", "Exact division");
    pick("snippet", ".reg .f32 x;");
    EXPECT_EQ(editor_of(*this).toPlainText(), wrong);
}

TEST_F(Window, EditAsPtxStartsFromExploresProbe) {
    start();
    finish();
    window->explore().result_view().show_pane(ResultView::Pane::code);
    click("edit_as_ptx");
    EXPECT_EQ(window->page().objectName(), "code");
    EXPECT_EQ(text("snippet_title"), "mma.m16n8k16.f16.f32");
}

}  // namespace

}  // namespace warpscope::gui
