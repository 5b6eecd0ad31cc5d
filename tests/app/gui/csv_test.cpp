// The CSV files that the window saves.
#include <QClipboard>

#include "tests/app/gui/sharing_fixture.hpp"
#include "tests/support/csv_records.hpp"

namespace warpscope::gui {
namespace {

class WindowCsv : public Sharing {
public:
    static constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    const QString mixed = WARPSCOPE_SOURCE_DIR "/tests/release/fixtures/0.2.0/mixed.json";

    WindowCsv() { have_no_gpu(); }

    std::vector<test::CsvRecord> saved_rows(const QStringList& arguments) {
        EXPECT_THAT(run_command(arguments + QStringList{"--export", folder.filePath("a.csv")}),
                    testing::IsEmpty());
        EXPECT_TRUE(contents("a.csv").starts_with(byte_order_mark));
        return test::csv_records(contents("a.csv").substr(byte_order_mark.size()));
    }
};

TEST_F(WindowCsv, AFileIsMarkedAsUtf8AndTheClipboardHasNoMark) {
    EXPECT_THAT(saved_rows({"--page", "generations"}), test::has_row({{"data_type", "FP16 → FP32"}}));
    copy_to_clipboard(contents("a.csv"), ExportFormat::csv);
    EXPECT_TRUE(QGuiApplication::clipboard()->text().startsWith("data_type,"));
}

TEST_F(WindowCsv, APageHasTheKeysOfTheCommandLine) {
    const auto suite = saved_rows({mixed, "--page", "suite"});
    EXPECT_THAT(suite, test::has_row({{"probe", "ld.shared.b128"},
                                      {"per_clk_per_sm", ""},
                                      {"tera_ops_fma_as_2", ""},
                                      {"peak_bytes_per_clk_per_sm", "128"},
                                      {"gpu", "Fake GPU"},
                                      {"origin", "file"}}));
    EXPECT_THAT(
        saved_rows({mixed, "--probe", "ld.shared.b128"}),
        test::has_row({{"warps", "4"}, {"peak_bytes_per_clk_per_sm", "128"}, {"unit", "B / clock / SM"}}));
    EXPECT_THAT(saved_rows({"--gpu", "4090", "--experiment", "roofline"}),
                test::has_row({{"probe", "ld.global.dram"}, {"unit", "TB/s"}, {"origin", "estimate"}}));
    EXPECT_THAT(saved_rows({"--gpu", "4090", "--gpu", "5090"}), test::has_row({{"row", "best.f32"}}));
}

TEST_F(WindowCsv, NoViewOfAnyPageRepeatsAKey) {
    services.recordings = bundled_recordings;
    start();
    int tables = 0;
    for (Page* page : navigation().all()) {
        navigation().show_page(page);
        auto* views = window->page().findChild<QTabBar*>();
        for (int view = 0; view < (views != nullptr ? views->count() : 1); ++view) {
            if (views != nullptr) {
                views->setCurrentIndex(view);
            }
            finish();
            if (const std::optional<Card> card = window->card(); card && !card->table.rows.empty()) {
                SCOPED_TRACE(card->title.english());
                EXPECT_EQ(test::csv_records(exported(*card, ExportFormat::csv, {})).size(),
                          card->table.rows.size());
                ++tables;
            }
        }
    }
    EXPECT_GE(tables, 15);
}

}  // namespace
}  // namespace warpscope::gui
