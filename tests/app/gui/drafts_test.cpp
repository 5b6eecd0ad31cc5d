// No text that was typed into the editor is lost.
#include <QClipboard>
#include <QGuiApplication>

#include "core/probes/snippets/snippet.hpp"
#include "tests/app/gui/writing_fixture.hpp"

namespace warpscope::gui {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

TEST_F(Writing, UndoDoesNotGoBackPastTheLoadingOfAText) {
    store_draft("// one\n", 2);
    store_draft("// two\n", 1);
    start({.page = "code"});
    QTest::keyClick(&editor(), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(editor().toPlainText(), "// two\n");
    pick("snippet", "one");
    QTest::keyClick(&editor(), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(editor().toPlainText(), "// one\n");
    QTest::keyClicks(&editor(), "x");
    QTest::keyClick(&editor(), Qt::Key_Z, Qt::ControlModifier);
    window.reset();
    EXPECT_THAT(drafts(), UnorderedElementsAre("// one\n", "// two\n"));
}

TEST_F(Writing, ASecondWindowNeitherResumesNorChangesTheDraftOfTheFirst) {
    store_draft("// one\n", 1);
    start({.page = "code"});
    std::unique_ptr<MainWindow> first = std::move(window);
    start({.page = "code"});
    EXPECT_NE(editor().toPlainText(), "// one\n");
    pick("snippet", "one");
    EXPECT_EQ(editor().toPlainText(), "// one\n");
    write("// second");
    window.reset();
    EXPECT_THAT(drafts(), UnorderedElementsAre("// one\n", "// second"));
    editor_in(*first).insertPlainText("// first\n");
    first.reset();
    EXPECT_THAT(drafts(), UnorderedElementsAre("// first\n// one\n", "// second"));
}

TEST_F(Writing, TheWindowOfARestartResumesTheDraft) {
    start({.page = "code"});
    write("// mine");
    EXPECT_EQ(window->save_without_asking(), "");
    EXPECT_EQ(editor_in(MainWindow(services)).toPlainText(), "// mine");
}

TEST_F(Writing, TypingWithoutAPauseIsSaved) {
    have_no_gpu();
    start({.page = "code"});
    wait_until([this] {
        QTest::keyClicks(&editor(), "x");
        return !drafts().empty();
    });
    EXPECT_THAT(drafts(), ElementsAre(testing::StartsWith("xx")));
}

TEST_F(Writing, ADraftThatCannotBeWrittenStaysInTheListAndIsWrittenLater) {
    have_no_gpu();
    block_the_history();
    start({.page = "code"});
    write("// mine");
    pick("snippet", "Exact division");
    EXPECT_THAT(banner("error"), HasSubstr("The draft could not be saved"));
    pick("snippet", "mine");
    EXPECT_EQ(editor().toPlainText(), "// mine");
    unblock_the_history();
    wait_until([this] { return !drafts().empty(); });
    EXPECT_THAT(drafts(), ElementsAre("// mine"));
    EXPECT_EQ(banner("error"), "");
}

TEST_F(Writing, APastePastTheLimitIsRefusedAndChangesNothing) {
    start({.page = "code"});
    write("// mine");
    editor().selectAll();
    QGuiApplication::clipboard()->setText(QString(most_snippet_bytes + 1, '\n'));
    editor().paste();
    EXPECT_EQ(editor().toPlainText(), "// mine");
    EXPECT_THAT(banner("error"), HasSubstr("up to 16 KiB"));

    QGuiApplication::clipboard()->setText(QString(most_snippet_bytes, ' '));
    editor().paste();
    EXPECT_EQ(editor().toPlainText().size(), most_snippet_bytes);
}

TEST_F(Writing, AHugeStoredDraftIsNotResumedButOpensWhole) {
    const QString huge = "// huge\n" + QString("not.b32 x, x;\n").repeated(10'000);
    store_draft("// small\n", 2);
    store_draft(huge.toStdString(), 1);
    start({.page = "code"});
    EXPECT_EQ(editor().toPlainText(), "// small\n");
    pick("snippet", "huge");
    EXPECT_TRUE(editor().toPlainText() == huge);
    window.reset();
    EXPECT_EQ(std::ranges::count(drafts(), huge.toStdString()), 1);
}

}  // namespace
}  // namespace warpscope::gui
