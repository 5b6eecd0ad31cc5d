#include "core/probes/catalog/query.hpp"

#include <gmock/gmock.h>

#include "core/base/embedded/embedded.hpp"
#include "core/machine/product_search.hpp"
#include "core/probes/catalog/catalog.hpp"

namespace warpscope {
namespace {

using testing::ElementsAre;

TEST(FullNames, MeanTheProbeOfThatInstruction) {
    for (const auto& [name, id] : std::vector<std::pair<std::string, std::string>>{
             {"mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", "mma.m16n8k16.f16.f32"},
             {"mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f16.f16.f16.f16",
              "mma.sp.m16n8k32.f16.f16"},
             {"wgmma.mma_async.sync.aligned.m64n256k16.f32.bf16.bf16 rs", "wgmma.m64n256k16.bf16.f32.rs"},
             {"fma.rn.f16x2", "fma.f16x2"},
             {"@%p1 mad.lo.s32 %r1, %r2, %r3, %r4;", "mad.u32"},
             {"ld.shared.v4.f32", "ld.shared.b128"},
             {"cvt.rn.f32.s32", "cvt.f32.s32"},
             {"HMMA.16816.F32.BF16", "mma.m16n8k16.bf16.f32"},
             {"hmma.16816.f32", "mma.m16n8k16.f16.f32"},
             {"/*0a30*/ @P0 LDSM.16.MT88.4 R4, [R2] ;", "ldmatrix.x4.trans"},
             {"HFMA2", "fma.f16x2"},
             {"HFMA2.BF16_V2", "fma.bf16x2"},
             {"HADD", "add.f16x2"},
             {"__hadd", "add.f16"},
             {"fma half2", "fma.f16x2"},
             {"16×16×16 bf16", "wmma.m16n16k16.bf16.f32"}}) {
        EXPECT_EQ(probe_named(name).id, id) << name;
        EXPECT_THAT(Catalog::built_in().search(name), testing::Contains(ProbeRef(probe_named(id)))) << name;
    }
}

TEST(FullNames, OfAnotherInstructionAreRefused) {
    for (const char* name :
         {"sqrt.rn.f32", "cvt.rn.f32.f64", "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32"}) {
        EXPECT_THROW(probe_named(name), Error) << name;
    }
    EXPECT_THAT([] { probe_named("HMMA.1688"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("mma.m16n8k8.tf32.f32")));
}

TEST(Query, TellsGpusFromTheInstruction) {
    for (const char* text : {"3060 vs 5070 ti", "3060VS5070 Ti", "3060, 5070 ti", "3060 5070 ti"}) {
        EXPECT_THAT(read_query(text).gpus, ElementsAre("3060", "5070 ti")) << text;
    }
    for (const char* text : {"fp8 dense rtx 4090", "RTX 4090 fp8 dense", "fp8 dense on rtx 4090"}) {
        EXPECT_THAT(read_query(text).gpus, ElementsAre("rtx 4090")) << text;
        EXPECT_EQ(read_query(text).instruction, "fp8 dense");
    }
    for (const char* text : {"max f32", "ld.global l2", "add.f32 t4, a2, a10;"}) {
        EXPECT_EQ(read_query(text).instruction, text);
    }
}

TEST(Chips, EachFindsListedProductsOfOneGeneration) {
    for (const TableRow& row : embedded_table("chips")) {
        const std::vector<const DeviceInfo*> products = products_fitting(row.text("chip"));
        ASSERT_EQ(std::ssize(products), 1 + std::ranges::count(row.text("products"), '|'))
            << row.text("chip");
        for (const DeviceInfo* product : products) {
            EXPECT_EQ(product->cc, products.front()->cc) << product->name;
        }
    }
    EXPECT_THAT(products_fitting("GP104"), testing::Contains(&product_named("1080")));
    EXPECT_THAT(choose_product("GH100").choices, testing::IsEmpty());
    EXPECT_EQ(product_named("GP100").name, "Quadro GP100");
}

}  // namespace
}  // namespace warpscope
