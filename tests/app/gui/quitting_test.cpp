// However the window ends, drafts and measured results are on disk, or the user has given them up.
#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>

#include "core/studies/experiments/registry.hpp"
#include "tests/app/gui/writing_fixture.hpp"

namespace warpscope::gui {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Quitting : public Writing {
public:
    void measure_and_write_with_no_room() {
        block_the_history();
        start();
        finish();
        write("// mine");
    }

    /// Returns the question.
    std::string quit_and_answer(const std::function<void(QMessageBox&)>& answer) const {
        std::string question;
        const QObject while_quitting;
        QTimer::singleShot(0, &while_quitting, [&] {
            auto& box = find<QMessageBox>("unsaved_work");
            question = box.text().toStdString();
            answer(box);
        });
        find<QAction>("quit").trigger();
        return question;
    }
};

TEST_F(Quitting, AsksAboutWhatCannotBeWrittenAndCanBeCancelled) {
    measure_and_write_with_no_room();
    EXPECT_THAT(quit_and_answer([](QMessageBox& box) { box.button(QMessageBox::Cancel)->click(); }),
                testing::AllOf(HasSubstr("Your code and measured results"), HasSubstr("data/history")));
    EXPECT_TRUE(window->isVisible());

    unblock_the_history();
    EXPECT_TRUE(window->close());
    EXPECT_THAT(drafts(), ElementsAre("// mine"));
    EXPECT_THAT(texts_in(services.history_folder, "*.json"), SizeIs(1));
}

TEST_F(Quitting, SavesInAnotherFolder) {
    measure_and_write_with_no_room();
    const QTemporaryDir elsewhere;
    QTimer choosing;
    QObject::connect(&choosing, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->setDirectory(elsewhere.path());
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    choosing.start(1);
    quit_and_answer([this](QMessageBox&) { click("save_elsewhere"); });
    EXPECT_FALSE(window->isVisible());
    EXPECT_THAT(texts_in(elsewhere.path(), "*.ptx"), ElementsAre("// mine"));
    EXPECT_EQ(from_json(texts_in(elsewhere.path(), "*.json").at(0), "").results,
              window->workspace().current().results.results);
}

TEST_F(Quitting, WithoutSavingLeavesNothingToRescue) {
    measure_and_write_with_no_room();
    quit_and_answer([this](QMessageBox&) { click("quit_without_saving"); });
    EXPECT_FALSE(window->isVisible());
    EXPECT_EQ(window->save_without_asking(), "");
}

TEST_F(Quitting, WithNobodyToAskRescuesTheWorkForALaterStart) {
    measure_and_write_with_no_room();
    EXPECT_THAT(window->save_without_asking().toStdString(), HasSubstr("warpscope-unsaved-"));
    have_no_gpu();
    window.reset();
    start();
    EXPECT_THAT(banner("notice"), HasSubstr("warpscope-unsaved-"));

    unblock_the_history();
    window.reset();
    start();
    EXPECT_EQ(banner("notice"), "");
    EXPECT_EQ(editor().toPlainText(), "// mine");
    EXPECT_THAT(History(services.history_folder, nullptr).entries(), SizeIs(1));
}

TEST_F(Quitting, InMidRunKeepsWhatAnExperimentHasMeasured) {
    start({.page = "suite"});
    finish();
    gpu->allow_points(7);
    const Source& source = window->workspace().current();
    window->controller().start(RunKind::experiment, source,
                               default_plan(experiment_named("sustained"), source.device().cc));
    wait_until([this] { return window->controller().run().value().progress > 0.0; });
    EXPECT_TRUE(window->close());
    const std::vector<std::string> entries = texts_in(services.history_folder, "*_sustained*.json");
    ASSERT_THAT(entries, SizeIs(1));
    EXPECT_THAT(from_json(entries.front(), "").experiments.at(0).samples, testing::Not(IsEmpty()));
}

}  // namespace
}  // namespace warpscope::gui
