#include "kernels/compile/code_compiler.hpp"

#include <gmock/gmock.h>

#include "core/probes/snippets/tokens.hpp"
#include "core/studies/code/examples.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/toolkit.hpp"

namespace warpscope {
namespace {

class CodeCompiler : public testing::Test {
public:
    void SetUp() override {
        if (!has_compiler_tool("nvcc")) {
            GTEST_SKIP() << "It needs nvcc and nvdisasm.";
        }
    }

    [[nodiscard]] std::vector<KernelRef> compiled(const UserCode& code, ComputeCapability cc = {9, 0}) const {
        return compile_code(code, cc, {}, {}, cache);
    }

    [[nodiscard]] std::string complaint_about(const UserCode& code, ComputeCapability cc = {9, 0}) const try {
        return "It has kernels: " + std::to_string(compiled(code, cc).size());
    } catch (const Error& error) {
        return error.what();
    }

    ScratchFolder folder;
    DiskCache cache{folder.file("cache")};
};

TEST_F(CodeCompiler, AProgramFromAForumOpensAndFollowsItsHeader) {
    replace_file(folder.file("tile size.h"), "#define TILE 32\n");
    replace_file(folder.file("KERNEL.CU"),
                 "\xef\xbb\xbf#include <cstdio>\r\n#include \"tile size.h\"\r\n"
                 "template <int Rows>\r\n__global__ void shift(float* values, int by) {\r\n"
                 "    __shared__ float tile[Rows * TILE];\r\n    tile[threadIdx.x] = "
                 "values[threadIdx.x];\r\n    values[threadIdx.x] = tile[by];\r\n}\r\n"
                 "int main() { shift<2><<<1, 32>>>(nullptr, 1); shift<16><<<1, 32>>>(nullptr, 1); "
                 "std::puts(\"done\"); }\r\n");
    UserCode code = read_code(folder.file("KERNEL.CU"));
    code.instances = {"shift<4>"};
    const std::vector<KernelRef> kernels = compiled(code);
    ASSERT_EQ(kernels.size(), 3U);
    EXPECT_EQ(kernels[0]->name + kernels[1]->name + kernels[2]->name, "shift<2>shift<4>shift<16>");
    EXPECT_EQ(kernels[0]->sass.parameters.at(1).name, "by");
    EXPECT_THAT(kernels[0]->sass.source_lines, testing::Contains(7));
    EXPECT_EQ(kernels[0]->sass.static_shared_bytes, 256U);
    EXPECT_THAT(*kernels[0]->cubin, testing::Not(testing::HasSubstr("KERNEL.CU")));

    replace_file(folder.file("tile size.h"), "#define TILE 128\n");
    EXPECT_EQ(compiled(code).at(0)->sass.static_shared_bytes, 1024U);
}

TEST_F(CodeCompiler, AMistakeNamesItsLineOrItsCause) {
    EXPECT_EQ(complaint_about({.text = "\n__global__ void k() {\n    missing = 1;\n}"}),
              "line 3: identifier \"missing\" is undefined");
    EXPECT_THAT(complaint_about({.text = "\n#include \"absent.h\"\n"}),
                testing::StartsWith("line 2: absent.h"));
    EXPECT_EQ(complaint_about({.text = "int main() {}"}), "It holds no kernel.");
    EXPECT_THAT(complaint_about({.text = "template <int N> __global__ void k() {}"}),
                testing::HasSubstr("k<int N>"));
    EXPECT_THAT(
        complaint_about({.text = "template <int N> __global__ void k() {}", .instances = {"k<float>"}}),
        testing::StartsWith("k<float>: "));
    EXPECT_THAT(complaint_about({CodeKind::ptx, ".version 7.8\n.target sm_90\n"}, {8, 0}),
                testing::HasSubstr("is for sm_90"));
}

TEST_F(CodeCompiler, EveryCallOfALoneFunctionStaysInItsLoop) {
    const std::vector<KernelRef> kernels = compiled(
        {.text =
             "__device__ __forceinline__ float soft(const float& x, uint8_t k) { return __expf(x * k); }"});
    ASSERT_EQ(kernels.size(), 1U);
    EXPECT_GE(std::ranges::count(kernels[0]->sass.code, "MUFU.EX2", &SassInstruction::opcode), 16);
    EXPECT_EQ(kernels[0]->launches.size(), 1U);
}

TEST_F(CodeCompiler, AProgramGivesItsCubinOrElseItsPtx) {
    if (!has_compiler_tool("cuobjdump")) {
        GTEST_SKIP() << "It needs cuobjdump.";
    }
    const TemporaryFolder work;
    work.write("main.cu",
               "__global__ void fill(int* to) { *to = 1; }\nint main() { fill<<<1, 1>>>(nullptr); }\n");
    run_tool({require_compiler_tool("nvcc", {9, 0}).string(), "-arch=sm_80", "-o", "program", "main.cu"},
             work, {});
    const UserCode code = read_code(work.path() / "program");
    EXPECT_EQ(own_target(code), "sm_80");
    EXPECT_EQ(compiled(code, {8, 6}).at(0)->target, "sm_80");
    const KernelRef from_ptx = compiled(code, {9, 0}).at(0);
    EXPECT_EQ(from_ptx->name + ' ' + from_ptx->target, "fill sm_90a");
    EXPECT_THAT(complaint_about(code, {7, 5}), testing::HasSubstr("no code that runs on sm_75"));
}

TEST_F(CodeCompiler, ABundledListingIsWhatItsExampleCompilesTo) {
    if (!tool_version(require_compiler_tool("nvcc", {9, 0})).starts_with("13.0.")) {
        GTEST_SKIP() << "The listings were made by CUDA 13.0.";
    }
    const auto lines_of = [](const std::vector<KernelRef>& kernels) {
        std::string text;
        for (const KernelRef& kernel : kernels) {
            for (std::size_t at = 0; at < kernel->sass.code.size(); ++at) {
                text += std::to_string(kernel->sass.source_lines[at]) + kernel->sass.code[at].opcode + '\n';
            }
        }
        return text;
    };
    const UserCode code{.text = code_examples().at(1).text};
    EXPECT_EQ(lines_of(compiled(code, {8, 0})), lines_of(bundled_kernels(code, {8, 0})));
}

}  // namespace
}  // namespace warpscope
