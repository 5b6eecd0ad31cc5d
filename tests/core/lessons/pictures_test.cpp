// The fragment map and the SM's units.
#include <gmock/gmock.h>

#include "core/lessons/fragment_map.hpp"
#include "core/lessons/sm_units.hpp"
#include "core/machine/products.hpp"
#include "core/studies/timeline/simulated_point.hpp"
#include "tests/support/records.hpp"

namespace warpscope {
namespace {

/// What is wrong with a layout; empty if its threads cover each cell of each product exactly once.
std::string coverage_fault(const FragmentLayout& layout, int products) {
    std::vector<int> held(static_cast<std::size_t>(layout.rows) * layout.columns * products);
    for (int thread = 0, threads = layout.threads(); thread < threads; ++thread) {
        for (int element = 0, elements = layout.elements_per_thread(); element < elements; ++element) {
            if (const auto cell = layout.cell(thread, element)) {
                if (cell->row >= layout.rows || cell->column >= layout.columns || cell->product >= products) {
                    return "a cell is outside";
                }
                ++held[(cell->product * layout.rows + cell->row) * layout.columns + cell->column];
            }
        }
    }
    return std::ranges::count(held, 1) == std::ssize(held) ? "" : "a cell is missed or held twice";
}

/// One probe for each different set of tables.
std::vector<const Probe*> distinct_layouts() {
    std::set<std::vector<int>> seen;
    std::vector<const Probe*> probes;
    for (const Probe& probe : every_probe()) {
        std::vector<int> tables;
        for (const Operand operand : {Operand::a, Operand::b, Operand::d, Operand::metadata}) {
            const FragmentLayout layout = fragment_layout(probe, operand).value_or(FragmentLayout{});
            tables.insert(tables.end(), {layout.rows, layout.columns});
            for (const auto& digits : {layout.thread_digits, layout.element_digits}) {
                for (const auto& [size, step] : digits) {
                    tables.insert(tables.end(), {size, step.row, step.column, step.product});
                }
            }
        }
        if (fragment_layout(probe, Operand::d) && seen.insert(tables).second) {
            probes.push_back(&probe);
        }
    }
    return probes;
}

TEST(FragmentMap, EveryLayoutCoversEachCellExactlyOnce) {
    ASSERT_GT(distinct_layouts().size(), 100U);
    for (const Probe* probe : distinct_layouts()) {
        for (const Operand operand : {Operand::a, Operand::b, Operand::d, Operand::metadata}) {
            if (const auto layout = fragment_layout(*probe, operand)) {
                EXPECT_EQ(coverage_fault(*layout, probe->matrix()->products), "") << probe->id;
            }
        }
    }
    FragmentLayout broken = fragment_layout(probe_named("mma.m16n8k16.f16.f32"), Operand::d).value();
    broken.thread_digits[0].step.column = 1;
    EXPECT_NE(coverage_fault(broken, 1), "");
}

TEST(FragmentMap, DrawsEveryCellOfADenseOperandAndHalfOfASparseOne) {
    for (const Probe* probe : distinct_layouts()) {
        if (!probe->in_suite) {
            continue;
        }
        for (const OperandMap& operand : fragment_map(*probe, probe->matrix()->products - 1).operands) {
            const bool halved = probe->is_sparse() && operand.operand == Operand::a;
            EXPECT_EQ(std::ranges::count_if(operand.cells, &std::optional<Holder>::has_value),
                      std::ssize(operand.cells) / (halved ? 2 : 1))
                << probe->id;
        }
    }
}

TEST(FragmentMap, EveryLayoutInTheH100SuiteHasPassedTheResultCheck) {
    const ResultSet& h100 = recorded_h100().results;
    int checked = 0;
    for (const Probe& probe : every_probe()) {
        if (probe.in_suite && probe.targets.contains(h100.device.cc) && fragment_layout(probe, Operand::d)) {
            const ProbeResult* result = recorded_h100().result(probe);
            ASSERT_NE(result, nullptr) << probe.id;
            EXPECT_EQ(result->output_check.verdict, Verdict::passed) << probe.id;
            ++checked;
        }
    }
    EXPECT_GT(checked, 100);
}

TEST(FragmentMap, NamesTheLaneRegisterAndBitsOfACell) {
    const FragmentMap map = fragment_map(probe_named("mma.m16n8k16.f16.f32"));
    EXPECT_EQ(map.find(Operand::a)->holder(9, 11), (Holder{5, 7, 3, 16}));
    EXPECT_EQ(map.find(Operand::b)->holder(8, 2), (Holder{8, 2, 1, 0}));
    EXPECT_EQ(map.find(Operand::d)->holder(15, 7), (Holder{31, 3, 3, 0}));
    EXPECT_TRUE(fragment_map(probe_named("wmma.m16n16k16.f16.f32")).operands.empty());
    EXPECT_TRUE(fragment_map(probe_named("wgmma.m64n8k16.f16.f32.ss")).find(Operand::b)->cells.empty());
}

TEST(FragmentMap, ASparseResultIsFedOnlyByTheRowsOfBThatItsMetadataKeeps) {
    const Probe& probe = probe_named("mma.sp.m16n8k32.f16.f32");
    const FragmentMap map = fragment_map(probe);
    for (int k = 0; k < 32; ++k) {
        const unsigned pattern = example_pattern(probe, 3, k / 4);
        const bool kept = (pattern & 3U) == k % 4U || pattern >> 2U == k % 4U;
        EXPECT_EQ(map.feeds(Operand::b, {k, 5}, {3, 5}), kept);
        EXPECT_FALSE(map.feeds(Operand::b, {k, 4}, {3, 5}));
    }
}

TEST(SmUnits, ComeFromTheTables) {
    const SmUnits hopper = sm_units(product_named("H100 SXM5"));
    std::vector<std::optional<double>> counts;
    std::ranges::transform(hopper.units, std::back_inserter(counts), &SmUnit::count);
    EXPECT_THAT(counts, testing::ElementsAre(128, 64, 64, 16, 4));
    EXPECT_EQ(hopper.per_tensor_core, 512);
    EXPECT_EQ(sm_units(product_named("B200 (HGX)")).per_tensor_core, 1024);
    EXPECT_EQ(sm_units(product_named("Tesla P100 SXM")).sub_partitions, 2);
    EXPECT_NE(sm_units(product_named("Tesla P100 SXM")).units.back().kind, UnitKind::tensor);
    EXPECT_EQ(previous_generation(product_named("H100 SXM5")), &product_named("A100 SXM4"));
    EXPECT_EQ(previous_generation(product_named("GeForce RTX 5090")), &product_named("GeForce RTX 4090"));
    EXPECT_EQ(previous_generation(product_named("Tesla P100 SXM")), nullptr);
}

}  // namespace
}  // namespace warpscope
