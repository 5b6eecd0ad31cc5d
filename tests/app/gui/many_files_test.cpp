// Opening many files, and the start after it.
#include <QSignalSpy>

#include "app/gui/text/text.hpp"
#include "tests/app/gui/sharing_fixture.hpp"

namespace warpscope::gui {
namespace {

class ManyFiles : public Sharing {
public:
    ManyFiles() {
        have_no_gpu();
        ResultSet set = new_result_set(test::fake_h100());
        set.results = {result_of("fma.f32", 128)};
        for (int node = 0; node < 12; ++node) {
            set.label = std::to_string(node);
            files << put(qt(set.label + ".json"), to_json(set));
        }
    }

    [[nodiscard]] QStringList compared_files() const {
        QStringList paths;
        for (const Source* member : find<ComparePage>("compare").gpus().members()) {
            paths << qt(member->file.string());
        }
        return paths;
    }

    QStringList files;
    QSettings settings{folder.filePath("settings.ini"), QSettings::IniFormat};
};

TEST_F(ManyFiles, ThePagesFollowOnceAndABadFileCostsNoOther) {
    start({.page = "compare"});
    const QSignalSpy sources(&window->workspace(), &Workspace::sources_changed);
    const QSignalSpy current(&window->workspace(), &Workspace::current_changed);
    window->findChild<FileCommands*>()->open(QStringList{put("bad.json", "{")} + files + files.mid(0, 1));
    EXPECT_EQ(sources.size(), 1);
    EXPECT_EQ(current.size(), 1);
    EXPECT_EQ(compared_files(), files);
    EXPECT_THAT(banner("error"), HasSubstr("bad.json"));
}

TEST_F(ManyFiles, NoOutputReplacesOneOfThem) {
    const QString image = folder.filePath("results.png");
    QFile::rename(files.takeLast(), image);
    const std::string before = contents("results.png");
    EXPECT_THROW(run_command(files + QStringList{image, "--screenshot", image}), Error);
    EXPECT_EQ(contents("results.png"), before);
}

TEST_F(ManyFiles, TheNextStartReadsThemOnlyForCompare) {
    start({.files = files});
    restart(settings);
    EXPECT_EQ(std::ranges::count(window->workspace().sources(), Origin::recorded, &Source::origin), 1);
    restart(settings, {.files = {write_recording("new.json")}});
    press(Qt::Key_5, Qt::ControlModifier);
    EXPECT_EQ(compared_files(), files + QStringList{folder.filePath("new.json")});
}

TEST_F(ManyFiles, AFileThatIsMissingForOneStartStaysOnTheList) {
    start({.files = files});
    QFile::rename(files[3], folder.filePath("away"));
    restart(settings, {.page = "compare"});
    EXPECT_EQ(compared_files().size(), files.size() - 1);
    QFile::rename(folder.filePath("away"), files[3]);
    restart(settings, {.page = "compare"});
    EXPECT_EQ(compared_files(), files);
}

}  // namespace
}  // namespace warpscope::gui
