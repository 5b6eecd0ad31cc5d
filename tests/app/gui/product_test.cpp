// The view of a matrix product.
#include "app/gui/pages/experiments/product_view.hpp"
#include "core/machine/products.hpp"
#include "tests/app/gui/sharing_fixture.hpp"

namespace warpscope::gui {
namespace {

/// Takes a microsecond for each row.
class GpuWithCublas : public test::FakeBackend {
public:
    GpuWithCublas() : FakeBackend(product_named("H100 SXM5")) {}
    std::vector<MeasuredTime> time(const TimingPlan& plan, const std::stop_token& /*stop*/) override {
        return {{{1.0 * plan.products.at(0).m}}};
    }
};

class Products : public Sharing {
public:
    void enter(const char* field, const QString& text) const {
        find<QLineEdit>(field).selectAll();
        QTest::keyClicks(&find<QLineEdit>(field), text);
        EstimateJob::wait_for_all();
    }
    [[nodiscard]] const Table& times() const { return find<TableView>("product_table").contents().table(); }
};

TEST_F(Products, FollowTheFieldsAndTheGpusAndAreMeasuredByOneClick) {
    gpu = std::make_shared<GpuWithCublas>();
    start(parse_command_line({"warpscope", "--experiment", "gemm"}));
    ASSERT_EQ(times().rows.size(), 5U);
    EXPECT_EQ(times().rows[0][0].text.english(), "H100 SXM5");
    EXPECT_THAT(banner("product_limit"), HasSubstr("tensor cores"));
    enter("product_m", "16");
    EXPECT_THAT(banner("product_limit"), HasSubstr("DRAM"));
    click("product_measure");
    finish();
    EXPECT_EQ(times().rows[0][2].number, 16);
    EXPECT_FALSE(times().rows[1][2].number);
    enter("product_m", "0");
    EXPECT_THAT(banner("product_limit"), HasSubstr("M must be a whole number"));
    EXPECT_THAT(times().rows, testing::IsEmpty());
    enter("product_m", "32");
    EXPECT_FALSE(times().rows.at(0)[2].number);
    find<TableView>("product_table").selectRow(1);
    EstimateJob::wait_for_all();
    EXPECT_THAT(banner("product_limit"), testing::StartsWith("GeForce RTX 3060"));
    click("product_remove");
    EXPECT_EQ(times().rows.size(), 4U);
    pick("product_add", "L40S");
    EXPECT_EQ(times().rows.back()[0].text.english(), "L40S");
    EXPECT_THAT(banner("product_limit"), testing::StartsWith("L40S"));

    const QVariantMap state = window->card().value().view.state;
    window = std::make_unique<MainWindow>(services);
    start(parse_command_line({"warpscope", "--experiment", "gemm"}));
    find<ProductView>("product_view").show_state(state);
    EXPECT_THAT(window->card().value().subtitle.english(),
                testing::AllOf(HasSubstr("32 × 4,096"), HasSubstr("L40S")));
}

}  // namespace
}  // namespace warpscope::gui
