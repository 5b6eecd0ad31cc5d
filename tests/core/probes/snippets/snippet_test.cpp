#include "core/probes/snippets/snippet.hpp"

#include <gmock/gmock.h>

#include "core/results/records/result_file.hpp"
#include "core/studies/assessment/checks.hpp"
#include "core/studies/assessment/snippet_answer.hpp"
#include "core/studies/experiments/analysis.hpp"
#include "core/studies/experiments/registry.hpp"
#include "core/studies/experiments/running.hpp"
#include "core/studies/report/report.hpp"
#include "tests/support/fake_backend.hpp"
#include "tests/support/records.hpp"

namespace warpscope {

namespace {

constexpr const char* plain_snippet =
    "// my sequence\n.reg .b32 x, a, b;\nprmt.b32 x, x, a, b;\nfma.rn.f16x2 x, x, a, b;\n";

std::string refusal_of(const std::string& text) try {
    return "accepted as " + snippet_probe(text)->id;
} catch (const SnippetError& error) {
    return error.what();
}

std::string many(int count, const std::string& text) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

TEST(Snippet, FindsTheCarriedRegistersTheInputsAndTheirFormat) {
    using enum SnippetRegister::Role;
    const ProbeRef probe = snippet_probe(plain_snippet);
    EXPECT_EQ(probe->name, "my sequence");
    // Result files hold the id, so it may never change.
    EXPECT_EQ(probe->id, "ptx.my_sequence.b95865d2d873");
    const std::vector<SnippetRegister>& registers = probe->snippet()->registers;
    EXPECT_EQ(std::tuple(registers.at(0).role, registers.at(1).role, registers.at(2).role),
              std::tuple(carried, input, input));
    EXPECT_EQ(registers.at(0).start_type, &element_type("f16"));
    EXPECT_TRUE(probe->snippet()->is_dependent);
    EXPECT_FALSE(probe->targets.contains({5, 0}));
}

TEST(Snippet, IsTheSameHoweverItWasSaved) {
    EXPECT_EQ(snippet_probe("\ufeff// my sequence \r\n.reg .b32 x, a, b;\t\r\nprmt.b32\u00a0x, x, a, "
                            "b;\rfma.rn.f16x2 x, x, a, b;\r\n\r\n"),
              snippet_probe(plain_snippet));
    EXPECT_THAT(snippet_probe(".REG .F32 x;\nMAX.NAN.F32 x, x, 1.5e-3;")->snippet()->instructions.at(0).words,
                testing::ElementsAre("max", "NaN", "f32"));
}

TEST(Snippet, EveryRefusalNamesItsLineAndItsCause) {
    for (const auto& [second_line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"ld.global.b32 x, [w];", "ld is not allowed"},
             {"{ st.shared.b32 [x], x; }", "st is not allowed"},
             {"/* */ bra top;", "bra is not allowed"},
             {"@p trap;", "trap is not allowed"},
             {"not.b32 x, x; bar.sync 0;", "bar is not allowed"},
             {"call f;", "call is not allowed"},
             {"EXIT;", "exit is not allowed"},
             {"nanosleep.u32 x;", "nanosleep is not allowed"},
             {"wgmma.fence.sync.aligned;", "wgmma is not allowed"},
             {"top: not.b32 x, x;", "labels are not allowed"},
             {".shared .b32 s;", "the directive .shared is not allowed"},
             {"#include \"a\"", "\"#\" is not expected"},
             {"mov.b32 x, [w];", "memory access is not allowed"},
             {"mov.u32 x, %clock;", "%clock is not declared"},
             {"mov.u64 w, operands;", "operands is not declared"},
             {"mov.b32 x, {x; ret; x};", "\";\" is not expected"},
             {"} ret; {", "\"}\" is not expected"},
             {"{ not.b32 x, x;", "never closed"},
             {"/* not.b32 x, x;", "no closing */"},
             {"\"not.b32 x, x;\"", "quotation marks"},
             {"not.b32 x, x\nnot.b32 x, x;", "semicolon is missing"},
             {"asm volatile(", "paste only the PTX"},
             {"{ .reg .b32 t; } not.b32 x, t;", "t is not declared"},
             {"add.u32 x, x,", "ends in the middle"},
             {"add.u32 1, x, x;", "\"1\" is not expected"},
             {"neg.s32 x, -x;", "\"x\" is not expected"},
             {"shfl.sync.idx.b32 x, x, 0, 31, 1;", "shfl needs .sync, and the full mask"},
             {"vote.ballot.b32 x, p, -1;", "vote needs .sync"},
             {"redux.sync.add.u32 x, x, x;", "redux needs"},
             {"setp.eq.u32 p, x, 0; @p shfl.sync.idx.b32 x, x, 0, 31, -1;", "the whole warp must execute"},
             {".reg .b32 .f32 v;", ".reg needs one type"},
             {".reg .b16 x;", "declared twice"},
             {".reg .b32 r<2000>;", "declare up to 1,024"},
             {".reg .b32 r<x>;", "\"x\" is not expected"},
             {many(200, "a") + ";", "up to 160 characters"},
             {many(257, "not.b32 x,x;"), "up to 256 instructions"},
             {many(9, "div.rn.f64 w,w,w;"), "counts as several"},
             {"// " + many(17'000, "a"), "up to 16 KiB"},
             {"// nothing", "no instruction"},
             {"not.b32 x, x; // ops: 0", "whole number from 1"},
             {"not.b32 x, x; // start: y = 1", "start takes registers"},
             {"not.b32 x, x; // start: x = 1.5", "cannot hold"},
             {"not.b32 x, x; // start: x = 0x100000000", "cannot hold"},
             {"not.b32 x, x; // start: x = two", "not a number"}}) {
        EXPECT_THAT(refusal_of(".reg .b32 x; .reg .b64 w; .reg .pred p;\n" + second_line),
                    testing::AllOf(testing::StartsWith("line 2: "), testing::HasSubstr(cause)));
    }
    std::string wide = ".reg .b32 r<97>;\n";
    for (int index = 0; index < 97; ++index) {
        wide += "not.b32 r0, r" + std::to_string(index) + ";\n";
    }
    EXPECT_EQ(refusal_of(wide), "line 98: a snippet may use up to 96 registers");
}

TEST(Snippet, CommentsGiveANameStartingValuesAndOperations) {
    const ProbeRef probe = snippet_probe(
        "// Name: halves\n// FMAs: 2\n// start: x = -1, n = 0xff, p = false\n// chains: 2\n.reg .b32 x, n; "
        ".reg .pred p;\n@!p fma.rn.f16x2 x, x, x, n;");
    EXPECT_EQ(probe->name, "halves");
    EXPECT_EQ(probe->work_per_instruction, 64);
    EXPECT_EQ(unit_key({}, *probe), "FMA / clock / SM");
    EXPECT_THAT(probe->chains.defaults, testing::ElementsAre(1, 2));
    std::map<std::string, std::uint64_t> starts;
    for (const SnippetRegister& one : probe->snippet()->registers) {
        starts[one.name] = one.start.value();
    }
    EXPECT_EQ(starts, (std::map<std::string, std::uint64_t>{{"x", 0xbc00bc00}, {"n", 0xff}, {"p", 0}}));
}

TEST(Snippet, BracesGiveARegisterItsOwnScope) {
    const ProbeRef probe = snippet_probe(
        ".reg .f32 x, t; { .reg .f16 t; cvt.rn.f16.f32 t, x; cvt.f32.f16 x, t; } add.f32 x, x, t; // start: "
        "x = 1.0f");
    const SnippetDetails& snippet = *probe->snippet();
    EXPECT_EQ(snippet.registers.at(0).bits, 16);
    EXPECT_EQ(snippet.registers.at(1).start, 0x3f800000U);
    EXPECT_EQ(snippet.registers.at(snippet.instructions.back().reads.back()).role,
              SnippetRegister::Role::input);
}

TEST(Snippet, ADependencyMustComeBackToItself) {
    const auto is_dependent = [](const std::string& code) {
        return snippet_probe(".reg .f32 x, y, t, a; .reg .pred p;" + code)->snippet()->is_dependent;
    };
    EXPECT_FALSE(is_dependent("setp.lt.f32 p, x, a;"));
    EXPECT_FALSE(is_dependent("mul.f32 y, x, a; mul.f32 x, a, a;"));
    EXPECT_TRUE(is_dependent("mul.f32 t, x, a; mul.f32 x, y, a; mov.f32 y, t;"));
    EXPECT_TRUE(is_dependent("@p mul.f32 y, x, a;"));
    EXPECT_TRUE(
        why_cannot_run(*snippet_probe(".reg .f32 x; .reg .f64 y; cvt.f64.f32 y, x;"), test::fake_h100())
            .is(Cause::nothing_carried));
}

TEST(Snippet, TheFindingNamesThePipeAndWhatWasLeftOutAndNeverClaimsCorrectness) {
    const Assessment of(
        ProbeResult{
            .probe = example_snippets().back(),
            .per_clk_per_sm = PerClkPerSm{16},
            .count_check = {.verdict = Verdict::passed, .asked = 4, .found = 1, .opcodes = {{"MUFU.EX2", 1}}},
            .output_check = {.verdict = Verdict::passed, .compared = 128, .not_finite = 5}},
        test::fake_h100());
    EXPECT_THAT(
        finding_for(of).sentence.english(),
        testing::AllOf(testing::HasSubstr("takes 8.0 cycles of a sub-partition. The limit is the XU pipe."),
                       testing::HasSubstr("hoists line 5"), testing::HasSubstr("removes line 6"),
                       testing::HasSubstr("merged 2 PTX instructions into 1"),
                       testing::HasSubstr("5 of 128 values went to NaN")));
    EXPECT_EQ(checks_of(of)[2].verdict.english(), "not checked");
}

TEST(Snippet, TravelsInAFileAndATamperedTextIsKeptButNeverTaken) {
    const ProbeRef probe = snippet_probe(std::string(plain_snippet) + "// <b>|`x`\n");
    const ResultSet set{.device = test::fake_h100(),
                        .results = {{.probe = probe, .status = Status::cancelled}},
                        .experiments = {{.kind = "co_issue", .partner = probe}}};
    std::string json = to_json(set);
    const ResultSet read = from_json(json, "a.json");
    EXPECT_EQ(read.results.at(0).probe->snippet()->text, probe->snippet()->text);
    EXPECT_EQ(read.experiments.at(0).partner->family, Family::snippet);
    EXPECT_THAT(results_report(read, TableFormat::markdown, RowPer::result),
                testing::AllOf(testing::HasSubstr("prmt"), testing::Not(testing::HasSubstr("<b>"))));
    const ResultSet tampered = from_json(json.replace(json.find("prmt.b32"), 8, "trap;"), "a.json");
    EXPECT_EQ(tampered.results.at(0).probe->family, Family::unknown);
    EXPECT_THAT(to_json(tampered), testing::HasSubstr("trap;"));
}

TEST(Snippet, EveryExperimentTakesOneOrSaysWhyNot) {
    test::FakeBackend gpu;
    const ProbeRef probe = snippet_probe(plain_snippet);
    std::set<std::string> measured;
    for (const Experiment& experiment : all_experiments()) {
        const ExperimentResult result =
            run_experiment({experiment.key, experiment.instructions > 0 ? probe : ProbeRef(),
                            experiment.instructions > 1 ? probe : ProbeRef()},
                           gpu, [](const RunProgress&) {}, {});
        EXPECT_FALSE(analyse({result, gpu.device()}).conclusion.tone == Tone::bad)
            << experiment.key << ": " << result.reason.message().english();
        measured.insert(result.status == Status::measured ? experiment.key : "");
    }
    EXPECT_THAT(measured, testing::IsSupersetOf({"co_issue", "overlap_budget", "latency_hiding",
                                                 "sub_partitions", "sustained"}));
}

/// The matrix instruction takes 128 cycles, and each second one takes 1 beside it, or 2 in another warp.
class OverlappingGpu : public test::FakeBackend {
    void run_mixes(std::span<const MixPlan> plans, const std::function<void(const MixPoint&)>& on_point,
                   const std::stop_token& /*stop*/) override {
        for (const MixPlan& plan : plans) {
            const double second =
                plan.second_warps.empty()
                    ? 0
                    : plan.ratio * (plan.arrangement == Arrangement::same_partition ? 2 : 1);
            on_point({.arrangement = plan.arrangement,
                      .ratio = plan.ratio,
                      .cycles_per_round = {plan.first_warps.empty() ? 1 : std::max(128.0, second)}});
        }
    }
};

TEST(OverlapBudget, IsTheExactCountAtWhichFivePercentIsReached) {
    OverlappingGpu gpu;
    const ExperimentResult result =
        run_experiment({"overlap_budget", probe_named("wgmma.m64n256k16.f16.f32.ss"), probe_named("fma.f32")},
                       gpu, [](const RunProgress&) {}, {});
    EXPECT_THAT(analyse({result, gpu.device()}).conclusion.sentence.english(),
                testing::HasSubstr("room for 134 of B (FFMA) in the same warp, or for 67 in another"));
    EXPECT_LT(result.mixes.size(), 28U);
}

}  // namespace

}  // namespace warpscope
