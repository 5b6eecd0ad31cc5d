#include "core/studies/code/user_code.hpp"

#include <set>

#include <gmock/gmock.h>

#include "core/base/embedded/embedded.hpp"
#include "core/base/platform/files.hpp"
#include "core/base/text/reason.hpp"
#include "core/sass/cubin.hpp"
#include "core/studies/code/declarations.hpp"
#include "core/studies/code/examples.hpp"
#include "core/studies/code/kernel_report.hpp"
#include "tests/support/scratch_folder.hpp"

namespace warpscope {
namespace {

TEST(Declarations, OnlyDefinitionsOutsideCommentsAndStringsCount) {
    const std::vector<Declaration> found = declarations_in(R"(
// __global__ void commented(int a) {}
const char* text = "__global__ void quoted() {}";
__global__ void declared(int a);
// Launch: grid=4, n=1'000
template <typename T, int N = (4 > 2)>
__global__ void __launch_bounds__(N * (32), 2)
tiled(const T* __restrict__ in, /* rows, */ Pair<int, T> both, float tile[], int n = 3) { int x = 1'000; }
extern "C" __global__ void bare(void) {})",
                                                           "__global__");
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0].name, "tiled");
    EXPECT_THAT(found[0].template_parameters, testing::StartsWith("typename T, int N"));
    EXPECT_THAT(found[0].launches, testing::ElementsAre("grid=4, n=1'000"));
    std::string parameters;
    for (const DeclaredParameter& one : found[0].parameters) {
        parameters += one.type + '|' + one.name + ';';
    }
    EXPECT_EQ(parameters, "const T*|in;Pair<int, T>|both;float*|tile;int|n;");
    EXPECT_TRUE(found[1].parameters.empty() && found[1].template_parameters.empty() &&
                found[1].launches.empty());
}

TEST(UserCode, OnlyTextWithNoKernelGetsOneAndItsLinesKeepTheirNumbers) {
    const std::string function = "__device__ float twice(float x) { return 2 * x; }\n";
    EXPECT_THAT(completed_source({.text = function}),
                testing::AllOf(testing::StartsWith(function), testing::HasSubstr("twice_in_a_loop(")));
    const std::string whole = function + "__global__ void own() {}\n";
    EXPECT_EQ(completed_source({.text = whole}), whole);
}

TEST(UserCode, AnInstanceGetsTheNamespacesOfItsTemplate) {
    const std::string text =
        "namespace other { int k; }\nnamespace a { namespace { namespace b::c {\ntemplate <int N> __global__ "
        "void k() {} }}}";
    EXPECT_THAT(completed_source({.text = text, .instances = {"k<1>"}}),
                testing::EndsWith("&a::b::c::k<1>;\n"));
}

TEST(UserCode, SourcePastTheLimitIsRefused) {
    const ScratchFolder folder;
    replace_file(folder.file("long.cu"), std::string(most_source_bytes + 1, ' '));
    EXPECT_THAT([&] { read_code(folder.file("long.cu")); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("2 MiB")));
}

TEST(UserCode, AFractionForAParameterOfUnknownTypeIsAFloat) {
    EXPECT_EQ(argument_bits(0, {.bytes = 4}, "5E-1"), 0x3f00'0000U);
    EXPECT_EQ(argument_bits(0, {.bytes = 4}, "5e1"), 50U);
}

TEST(CodeExamples, EachIsBundledForEveryArchitectureWithItsLaunchesAndAMeaningForEachOpcode) {
    const std::string unknown = opcode_meaning(SassInstruction{.opcode = "UNHEARD"}).english();
    std::set<std::string> opcodes;
    for (const CodeExample& example : code_examples()) {
        for (const Architecture& architecture : architectures()) {
            EXPECT_TRUE((architecture.cc.major < 7 && example.text.find("<mma.h>") != std::string::npos) ||
                        std::ranges::any_of(embedded_listings(),
                                            [&](const auto& entry) {
                                                const auto& [name, listing] = entry;
                                                return name.starts_with(example.key + '@') &&
                                                       target_runs_on(name.substr(name.find('@') + 1),
                                                                      architecture.cc);
                                            }))
                << example.key << ' ' << sm_name(architecture.cc);
        }
        for (const ComputeCapability cc :
             {ComputeCapability{&example == code_examples().data() ? 5 : 7, 0}, {12, 0}}) {
            const std::vector<KernelRef> kernels = bundled_kernels({.text = example.text}, cc);
            EXPECT_GE(kernels.size(), declarations_in(example.text, "__global__").size()) << example.key;
            for (const KernelRef& kernel : kernels) {
                EXPECT_FALSE(kernel->launches.empty()) << kernel->name;
                for (const SassInstruction& one : kernel->sass.code) {
                    EXPECT_FALSE(opcodes.insert(one.opcode).second &&
                                 opcode_meaning(one).english() == unknown)
                        << one.opcode;
                }
            }
        }
    }
}

}  // namespace
}  // namespace warpscope
