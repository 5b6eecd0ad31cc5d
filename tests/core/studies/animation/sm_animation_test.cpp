#include "core/studies/animation/sm_animation.hpp"

#include <algorithm>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/base/text/reason.hpp"
#include "core/machine/products.hpp"
#include "core/model/probes/probe_simulator.hpp"
#include "core/probes/catalog/catalog.hpp"

namespace warpscope {
namespace {

std::shared_ptr<const SmAnimation> animated_sm(const std::map<std::string, std::string>& settings,
                                               const char* gpu = "H100 SXM5") {
    return std::dynamic_pointer_cast<const SmAnimation>(make_animation({"sm", settings}, product_named(gpu)));
}

TEST(SmAnimation, ADependentChainWaitsForTheResultThatIsInItsPipe) {
    for (const auto& [instruction, latency] : {std::pair("ffma", 4), {"mma", 24}, {"lds", 23}}) {
        SCOPED_TRACE(instruction);
        const auto chain = animated_sm({{"instruction", instruction}, {"view", "one"}});
        const Flight& first = *chain->state_of(0, 0).flight;
        EXPECT_EQ(first.ready - first.issued, latency);
        const AnimatedWarp waiting = chain->state_of(0, latency - 1);
        EXPECT_EQ(waiting.activity, WarpActivity::waits_for_result);
        EXPECT_EQ(waiting.until, first.ready);
        EXPECT_THAT(chain->in_flight(0, latency - 1),
                    testing::Contains(testing::Pointee(testing::Field(&Flight::issued, first.issued))));
        EXPECT_THAT(chain->sentence(latency - 1).english(), testing::HasSubstr(waiting.awaited));
        EXPECT_EQ(chain->state_of(0, latency).activity, WarpActivity::issues);
        EXPECT_EQ(chain->key_frames().back().moment, latency);
    }
}

TEST(SmAnimation, EachSettingHasItsEffect) {
    const auto value = [](const char* name, std::map<std::string, std::string> settings) {
        settings.emplace("instruction", "mma");
        return animated_sm(settings)->values().at(name);
    };
    const double alone = value("per_clock", {});
    EXPECT_NEAR(value("per_clock", {{"chains", "2"}}) / alone, 2, 0.05);
    EXPECT_NEAR(value("per_clock", {{"warps", "2"}, {"view", "one"}}) / alone, 2, 0.05);
    EXPECT_NEAR(value("pipe_busy", {{"warps", "2"}, {"view", "one"}}), 50, 2);
    // On four sub-partitions the SM does four times as much, and each pipe no more.
    EXPECT_NEAR(value("per_clock", {{"warps", "4"}}) / alone, 4, 0.05);
    EXPECT_NEAR(value("pipe_busy", {{"warps", "4"}}), 25, 1);
    const auto mix = animated_sm({{"instruction", "mma"}, {"partner", "lop3"}});
    EXPECT_THAT(mix->pipes(), testing::ElementsAre(Unit::alu, Unit::tensor));
    EXPECT_GT(mix->values().at("pipe_busy") + mix->values().at("partner_pipe_busy"), 110);
}

TEST(SmAnimation, AgreesWithTheEventsInEveryCycleOfSixtyFourWarps) {
    const ProbeSimulator gpu(product_named("H100 SXM5"));
    Workload workload = gpu.workload(probe_named("ex2.f32"), 1, 2);
    workload.paths.front().front().steps.resize(8);
    workload.warps.assign(64, 0);
    const auto profile = std::make_shared<const Profile>(profile_of(gpu.simulator(), shortened(workload, 1)));
    const auto run = animation_of_run(profile, std::nullopt);
    ASSERT_EQ(run->warps_of(3).size(), 16U);
    for (const int warp : {0, 33, 63}) {
        const Timeline::Warp& events = profile->timeline.warps[warp];
        for (const double moment : run->steps()) {
            const auto cycle = static_cast<Cycle>(run->time_at(moment));
            const AnimatedWarp state = run->state_of(warp, moment + 0.5);
            ASSERT_EQ(state.activity == WarpActivity::issues,
                      std::ranges::binary_search(events.issues, cycle, {}, &IssueEvent::cycle));
            ASSERT_EQ(state.activity == WarpActivity::finished, cycle > events.issues.back().cycle);
        }
    }
    std::set<std::pair<double, int>> busy;
    for (const BusyEvent& event : profile->timeline.units.at({1, Unit::xu})) {
        busy.emplace(event.from, event.warp);
    }
    int flown = 0;
    for (const Flight& flight : run->issued_between(1, 0, run->length())) {
        flown += flight.pipe == Unit::xu ? 1 : 0;
        ASSERT_TRUE(flight.pipe != Unit::xu || busy.erase({flight.start, flight.warp}) == 1);
    }
    EXPECT_GT(flown, 100);
}

TEST(SmAnimation, WorksOnEveryArchitecture) {
    std::set<ComputeCapability> seen;
    for (const DeviceInfo& product : listed_products()) {
        if (seen.insert(product.cc).second) {
            const AnimationRef chain = make_animation({"sm"}, product);
            EXPECT_THAT(chain->values().at("cycles_per_instruction"),
                        testing::AllOf(testing::Ge(3.9), testing::Le(7)))
                << product.name;
            EXPECT_THAT(chain->sentence(0).english(), testing::HasSubstr("FFMA")) << product.name;
        }
    }
    EXPECT_GT(seen.size(), 10U);
}

TEST(SmAnimation, SaysWhatIsWrongWithAPlan) {
    const auto refusal = [](const AnimationPlan& plan) -> std::string {
        try {
            make_animation(plan, product_named("Tesla P100 SXM"));
            return "";
        } catch (const Error& error) {
            return error.what();
        }
    };
    EXPECT_EQ(completed({" SM", {{"Instruction", " FFMA "}, {"warps", "01"}}}), completed({"sm"}));
    EXPECT_THAT(refusal({"smm"}), testing::HasSubstr("no animation"));
    EXPECT_THAT(refusal({"sm", {{"wraps", "2"}}}), testing::HasSubstr("chains"));
    EXPECT_THAT(refusal({"sm", {{"warps", "9"}, {"view", "one"}}}), testing::HasSubstr("from 1 to 8"));
    EXPECT_THAT(refusal({"sm", {{"partner", "fmma"}}}), testing::HasSubstr("ffma"));
    EXPECT_THAT(refusal({"sm", {{"instruction", "mma"}}}), testing::HasSubstr("compute capability 7.0"));
}

}  // namespace
}  // namespace warpscope
