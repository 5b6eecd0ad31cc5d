#include "core/results/measure/estimates.hpp"

#include <random>

#include <gmock/gmock.h>

#include "core/machine/products.hpp"
#include "core/model/probes/probe_simulator.hpp"
#include "core/probes/snippets/snippet.hpp"
#include "core/results/measure/deferred_estimates.hpp"
#include "core/results/records/result_file.hpp"
#include "core/studies/assessment/finding.hpp"
#include "core/studies/compare/comparison.hpp"
#include "core/studies/experiments/analysis.hpp"
#include "core/studies/experiments/registry.hpp"
#include "core/studies/experiments/running.hpp"
#include "tests/support/estimate_errors.hpp"

namespace warpscope {
namespace {

using testing::HasSubstr;

/// The share of the errors that pass, and the others by name.
std::pair<double, std::string> score(const std::vector<EstimateError>& errors,
                                     const std::function<bool(const EstimateError&)>& passes) {
    std::string misses;
    for (const EstimateError& error : errors) {
        misses += passes(error) ? "" : error.text() + '\n';
    }
    return {static_cast<double>(std::ranges::count_if(errors, passes)) / static_cast<double>(errors.size()),
            misses};
}

Source listed_gpu(std::string_view name) {
    return {Origin::theory, {.device = product_named(name)}};
}

TEST(Estimates, MatchThePublishedMeasurementsThatHadNoPartInThem) {
    std::vector<EstimateError> errors;
    for (const PublishedValue& value : published_values()) {
        if (can_be_scored(value) && !value.informed_tables) {
            errors.push_back(error_of(value));
        }
    }
    const auto [share, misses] = score(errors, &EstimateError::is_close);
    EXPECT_GT(errors.size(), 250U);
    EXPECT_GE(share, 0.96) << misses;
}

TEST(Estimates, MatchTheH100sProbesAndExampleSnippets) {
    std::vector<EstimateError> emulated;
    for (int native = 0; const ProbeResult* result : recorded_h100().current_results()) {
        if (result->probe->metric != Metric::operations) {
            continue;
        }
        if (result->emulated == true && result->probe->in_suite) {
            emulated.push_back({result->probe->id, error_of(*result).throughput});
        } else if (result->probe->snippet() != nullptr || (result->probe->in_suite && native++ % 5 == 0)) {
            const EstimateError error{result->probe->id, error_of(*result).throughput};
            EXPECT_TRUE(error.is_within(0.05)) << error.text();
        }
    }
    const auto [share, misses] = score(emulated, [](const EstimateError& one) { return one.is_within(0.1); });
    EXPECT_GE(share, 30.0 / 35) << misses;
}

TEST(Estimates, MatchTheH100sExperiments) {
    std::set<std::string> wanted{"co_issue", "sub_partitions", "overlap_budget", "latency_hiding"};
    std::vector<EstimateError> errors;
    for (const ExperimentResult& experiment : recorded_h100().results.experiments) {
        if (wanted.erase(experiment.kind) > 0) {
            std::ranges::copy(errors_of(experiment), std::back_inserter(errors));
        }
    }
    const auto [share, misses] = score(errors, [](const EstimateError& one) { return one.is_within(0.05); });
    EXPECT_TRUE(wanted.empty());
    EXPECT_GE(share, 0.9) << misses;
}

TEST(Estimates, GiveEveryProbeOfCommonCardsAThroughput) {
    for (const char* name : {"GTX 1080", "4090"}) {
        const DeviceInfo& gpu = product_named(name);
        for (const SweepPlan& plan : suite_plans(Suite::full, gpu)) {
            const ProbeResult& result = Assessment(*plan.probe, gpu).estimate();
            // No source gives the bandwidth of Pascal's L2.
            const bool is_unknown = gpu.cc.major == 6 && plan.probe->id.starts_with("ld.global.l2");
            EXPECT_EQ(result.per_clk_per_sm > PerClkPerSm{0}, !is_unknown)
                << name << ' ' << plan.probe->id << ": " << result.reason.message().english();
        }
    }
}

TEST(Estimates, OfAnyPointAreThoseOfTheWholeSmAndTheSameEachTime) {
    std::mt19937 random(1);
    for (int round = 0; round < 12; ++round) {
        const DeviceInfo& device = listed_products()[random() % listed_products().size()];
        const std::vector<SweepPlan> plans = suite_plans(Suite::full, device);
        const SweepPlan& plan = plans[random() % plans.size()];
        const Probe& probe = *plan.probe;
        const ProbeResult result = SimulatedBackend(device).estimate(plan);
        if (result.status != Status::estimated) {
            continue;
        }
        const Point& point = result.points[random() % result.points.size()];
        SCOPED_TRACE(fmt::format("{} {} {} {}", device.name, probe.id, point.warps, point.chains));
        const ProbeSimulator gpu(device);
        const Cycles whole =
            Simulator(device).cycles_per_repeat(gpu.workload(probe, point.warps, point.chains));
        const double work = probe.work_per_instruction * gpu.loop(probe, point.chains).per_iteration *
                            point.warps / probe.warps_per_instruction;
        EXPECT_NEAR(point.per_clk_per_sm.value * whole.value / work, 1, 0.02);
        EXPECT_EQ(SimulatedBackend(device).estimate(plan), result);
        EXPECT_NEAR(
            Assessment(probe, device).estimate().per_clk_per_sm.value() / result.per_clk_per_sm.value(), 1,
            0.02);
    }
}

TEST(Estimates, OfAVeryLongIterationComeFromItsRepeatingPart) {
    const Probe& probe = probe_named("mma.m8n8k4.f64.f64");
    const ProbeSimulator gpu(product_named("5090"));
    for (const auto& [warps, chains] : {std::pair(1, 1), {8, 8}}) {
        const Workload whole = gpu.workload(probe, warps, chains);
        EXPECT_LT(repeating_part_of(whole).value().paths[0][0].steps.size(),
                  whole.paths[0][0].steps.size() / 4);
        const double work = probe.work_per_instruction * gpu.loop(probe, chains).per_iteration * warps;
        EXPECT_NEAR(gpu.throughput(probe, warps, chains).value *
                        gpu.simulator().cycles_per_repeat(whole).value / work,
                    1, 0.01);
    }
    EXPECT_FALSE(repeating_part_of(gpu.workload(probe_named("fma.f32"), 4, 1)));
}

TEST(Estimates, FindTheBestPointOfAnEmulationThatIsFastestWithOneChain) {
    const SimulatedBackend gpu(product_named("5090"));
    const SweepPlan plan = default_sweep(probe_named("mma.m16n8k32.u4.s32"));
    EXPECT_NEAR(gpu.estimate(plan, SweepDetail::best_point).per_clk_per_sm.value() /
                    gpu.estimate(plan).per_clk_per_sm.value(),
                1, 0.01);
}

TEST(Estimates, LeaveOutThePointsThatTheH100HadNoRegistersFor) {
    for (const char* id : {"wgmma.m64n256k16.f16.f32.ss", "wmma.m16n16k16.f16.f32"}) {
        EXPECT_EQ(
            SimulatedBackend(recorded_h100().device()).estimate(default_sweep(probe_named(id))).points.size(),
            h100_result(id).points.size())
            << id;
    }
}

TEST(Estimates, ThatAreDeferredAreNotedAndNotMade) {
    const Source gpu{Origin::theory, {.device = {"A GPU that no other test has", {6, 1}}}};
    DeferredEstimates::Tasks tasks;
    {
        const DeferredEstimates deferred;
        EXPECT_EQ(gpu.result(probe_named("fma.f32")), nullptr);
        EXPECT_FALSE(best_of_type(gpu, *std::ranges::find(work_types(), "f32", &WorkType::key), {}).value);
        tasks = deferred.tasks();
    }
    ASSERT_EQ(tasks.size(), 2U);
    for (const auto& make : tasks) {
        make();
    }
    const DeferredEstimates deferred;
    EXPECT_NE(gpu.result(probe_named("fma.f32")), nullptr);
    EXPECT_TRUE(deferred.tasks().empty());
}

TEST(Estimates, OfTheExampleSnippetsNeedNoCompilerAndOfAnyOtherSaySo) {
    const Source gpu = listed_gpu("3060");
    for (const ProbeRef& example : example_snippets()) {
        EXPECT_THAT(
            finding_for({Assessment(*example, gpu.device()).estimate(), gpu.device()}).sentence.english(),
            testing::StartsWith("Estimate: A pass takes"))
            << example->name;
    }
    EXPECT_THAT(
        Assessment(*snippet_probe(".reg .f32 x; add.f32 x, x, x;"), gpu.device()).estimate_basis().english(),
        HasSubstr("must be compiled"));
}

TEST(Estimates, SayWhatLimitsThemAndWhereTheirLoopsComeFrom) {
    const Source gpu = listed_gpu("4090");
    EXPECT_THAT(Assessment(probe_named("mma.m16n8k16.f16.f32"), gpu.device()).estimate_basis().english(),
                testing::AllOf(HasSubstr("tensor pipe"), HasSubstr("ptxas 13"), HasSubstr("Hopper")));
    const ExperimentPlan freely_chosen{
        "co_issue", probe_named("ex2.f32"), probe_named("lop3.b32"), {{"ratios", {3}}}};
    EXPECT_THAT(estimate_basis(stored_experiment(freely_chosen, gpu)).english(),
                HasSubstr("built from compiled parts"));
}

TEST(Estimates, StayUnknownWhereTheProductIsCappedOrNotRecognised) {
    const auto is_known = [](const char* id, const DeviceInfo& device) {
        return Assessment(probe_named(id), device).estimate().per_clk_per_sm.has_value();
    };
    EXPECT_FALSE(is_known("fma.f64", product_named("H20")));
    EXPECT_FALSE(is_known("fma.f32", {"NVIDIA CMP 170HX", {8, 0}}));
    EXPECT_FALSE(is_known("mma.m16n8k16.f16.f32", {"Mystery", {8, 9}}));
    EXPECT_FALSE(is_known("fma.f32", {"Future", {15, 0}}));
    EXPECT_FALSE(is_known("wgmma.m64n8k16.f16.f32.ss", product_named("4090")));
    EXPECT_TRUE(is_known("fma.f32", {"Mystery", {8, 9}}));
}

TEST(Estimates, AreNamedInEveryAssessmentAndNeverStored) {
    const Source gpu = listed_gpu("4090");
    const ProbeResult estimated = *gpu.result(probe_named("mma.m16n8k16.f16.f32"));
    const Assessment assessment(estimated, gpu.device());
    EXPECT_EQ(assessment.flag_labels().english(), "estimate");
    EXPECT_THAT(finding_for(assessment).sentence.english(), testing::StartsWith("Estimate: "));
    const ExperimentResult shapes = stored_experiment(default_plan(experiment_named("shapes"), {8, 9}), gpu);
    EXPECT_TRUE(analyse({shapes, gpu.device()}).chart.is_estimate);
    const ResultSet stored = from_json(
        to_json({.device = gpu.device(), .results = {estimated}, .experiments = {shapes}}), "a.json");
    EXPECT_TRUE(stored.results.empty() && stored.experiments.empty());
}

TEST(Estimates, AnswerEveryExperimentButThoseOnPowerAndPrecision) {
    const Source gpu = listed_gpu("RTX 3060");
    for (const Experiment& experiment : all_experiments()) {
        const ExperimentPlan plan = default_plan(experiment, gpu.device().cc);
        const bool needs_a_gpu = experiment.key == "sustained" || experiment.key == "precision";
        SimulatedBackend backend(gpu.device());
        const ExperimentResult result = run_experiment(plan, backend, [](const RunProgress&) {}, {});
        const Analysis analysis = analyse({result, gpu.device()});
        EXPECT_EQ(analysis.conclusion.sentence.english().starts_with("Estimate: "), !needs_a_gpu)
            << experiment.key;
        EXPECT_EQ(analysis.chart.is_estimate, holds_data(result)) << experiment.key;
        EXPECT_EQ(result.reason.is(Cause::needs_live_gpu), needs_a_gpu) << experiment.key;
        EXPECT_EQ(why_unavailable(plan, gpu).is(Cause::needs_live_gpu), needs_a_gpu) << experiment.key;
    }
}

TEST(Estimates, ADifferenceFromAMeasurementIsAFinding) {
    ProbeResult result = h100_result("mad.u32");
    EXPECT_THAT(finding_for({result, recorded_h100().device()}).sentence.english(),
                testing::Not(HasSubstr("estimate")));
    result.per_clk_per_sm = PerClkPerSm{32};
    result.latency_cycles = Cycles{9};
    EXPECT_THAT(
        finding_for({result, recorded_h100().device()}).sentence.english(),
        testing::AllOf(HasSubstr("50% of the estimate"), HasSubstr("9 cycles, where 4 were estimated")));
}

}  // namespace

}  // namespace warpscope
