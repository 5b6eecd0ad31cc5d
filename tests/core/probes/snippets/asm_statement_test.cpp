#include <gmock/gmock.h>

#include "core/probes/snippets/snippet.hpp"
#include "core/probes/snippets/tokens.hpp"

namespace warpscope {
namespace {

TEST(PastedSnippet, AnAsmStatementGivesItsInstructionsOnTheirLines) {
    const std::string statement = R"ptx(// Widen
asm volatile("{\n\t.reg .b64 %%wide;\n"
             "mul.wide.u32 %%wide, %0, %1;\n"
             "cvt.u32.u64 %0, %%wide; }" : "+r"(words[(at)]) : "r"(factor));
)ptx";
    const ProbeRef probe = snippet_probe(statement);
    const auto& snippet = std::get<SnippetDetails>(probe->details);
    EXPECT_EQ(probe->name, "Widen");
    ASSERT_EQ(snippet.instructions.size(), 2U);
    EXPECT_EQ(snippet.instructions[1].line, 4);
    EXPECT_TRUE(snippet.feedback.empty());
    EXPECT_THROW(snippet_probe(statement + statement), SnippetError);
}

TEST(PastedSnippet, AResultThatNothingReadsIsHandedOnWithNoInstruction) {
    const ProbeRef probe = snippet_probe(
        ".reg .b32 word, field; .reg .f32 value; and.b32 field, word, 0xff; cvt.rn.f32.u32 value, field;");
    const auto& snippet = std::get<SnippetDetails>(probe->details);
    EXPECT_EQ(snippet.instructions.size(), 2U);
    ASSERT_EQ(snippet.feedback.size(), 1U);
    EXPECT_EQ(snippet.registers[snippet.feedback[0].first].name, "value");
    EXPECT_EQ(snippet.registers[snippet.feedback[0].second].name, "word");
}

}  // namespace
}  // namespace warpscope
