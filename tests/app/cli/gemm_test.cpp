// warpscope-cli gemm.
#include <set>

#include <boost/json.hpp>

#include "core/model/product/product_type.hpp"
#include "tests/app/cli/cli_fixture.hpp"

namespace warpscope::cli {
namespace {

class CliGemm : public Cli {
public:
    boost::json::object answer(const char* sizes, const char* gpu, const std::string& type = "bf16") {
        const Outcome outcome = call({"gemm", sizes, "--gpu", gpu, "--type", type, "--json"});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return boost::json::parse(outcome.out).at(0).as_object();
    }
};

TEST_F(CliGemm, TakesSizesAsPeopleTypeThem) {
    const boost::json::object plain = answer("4096x2048x512", "4090");
    for (const char* sizes : {"4096X2048X512", "4096×2048×512", "4096*2048*512", "4,096 x 2,048 x 512"}) {
        EXPECT_EQ(answer(sizes, "4090"), plain) << sizes;
    }
    EXPECT_EQ(call({"gemm", "4096", "x", "2048", "x", "512", "--gpu", "4090"}).out,
              call({"gemm", "4096x2048x512", "--gpu", "4090"}).out);
}

TEST_F(CliGemm, RefusesSizesThatMakeNoProduct) {
    for (const char* sizes :
         {"0x64x64", "64x-64x64", "64x64", "64x64x64x64", "64x64x99999999999999999999", "64x64x16777217"}) {
        const Outcome outcome = call({"gemm", sizes});
        EXPECT_EQ(outcome.status, 2) << sizes;
        EXPECT_THAT(outcome.err,
                    testing::AnyOf(testing::HasSubstr("M x N x K"), testing::HasSubstr("16,777,216")))
            << sizes;
    }
    EXPECT_EQ(call({"gemm", "-64x64x64"}).status, 2);
    EXPECT_THAT(call({"gemm", "64x64x64", "--tile", "0x64"}).err, testing::HasSubstr("128x256"));
    EXPECT_THAT(call({"gemm", "64x64x64", "--type", "bf17"}).err, testing::HasSubstr("w4a16"));
}

TEST_F(CliGemm, GivesEachGpuATimeOrSaysThatTheMatricesDoNotFit) {
    const boost::json::value said = boost::json::parse(
        call({"gemm", "65536x65536x65536", "--gpu", "3060", "--gpu", "h100", "--json"}).out);
    EXPECT_EQ(said.at(0).at("gpu"), "GeForce RTX 3060");
    EXPECT_TRUE(said.at(0).at("microseconds").is_null());
    EXPECT_THAT(said.at(0).at("limit").as_string().c_str(), testing::HasSubstr("do not fit"));
    // The H100's 989 TFLOPS would take 0.57 s.
    EXPECT_NEAR(said.at(1).at("microseconds").to_number<double>(), 0.78e6, 0.2e6);
    EXPECT_THAT(said.at(1).at("limit").as_string().c_str(), testing::HasSubstr("tensor cores"));
}

TEST_F(CliGemm, EveryTypeHasATimeWhereTheGpuHasItAndAReasonElsewhere) {
    const std::set<std::string> on_pascal{"bf16", "f16",  "f16-f16", "tf32", "f32",
                                          "f64",  "int8", "w8a16",   "w4a16"};
    for (const ProductType& type : product_types()) {
        const char* newer = type.key == "int4" || type.key == "b1" ? "a100" : "5090";
        EXPECT_TRUE(answer("512x512x512", newer, type.key).at("microseconds").is_number()) << type.key;
        const boost::json::object old = answer("512x512x512", "1080 ti", type.key);
        EXPECT_EQ(old.at("microseconds").is_number(), on_pascal.contains(type.key)) << type.key;
        EXPECT_THAT(old.at("limit").as_string().c_str(),
                    testing::HasSubstr(on_pascal.contains(type.key) ? "The limit" : "no instruction"));
    }
}

TEST_F(CliGemm, TheRooflineOfACardWithoutTensorCoresIsThatOfHfma2) {
    EXPECT_THAT(call({"experiment", "roofline", "--gpu", "GTX 1660 Ti"}).out,
                testing::AllOf(testing::HasSubstr("fma.f16x2"), testing::HasSubstr("takes an estimated")));
}

}  // namespace
}  // namespace warpscope::cli
