// The toolkit's own occupancy calculator is the reference.
#if __has_include(<cuda_occupancy.h>)

#include "core/model/gpu/occupancy.hpp"

#include <random>

#include <cuda_occupancy.h>
#include <gtest/gtest.h>

#include "core/base/text/reason.hpp"
#include "core/machine/sm_limits.hpp"

namespace warpscope {
namespace {

cudaOccResult toolkit_occupancy(const BlockResources& block, ComputeCapability cc) {
    const TableRow& limits = sm_limits_of(cc);
    const auto bytes = [&](const char* column) {
        return static_cast<std::size_t>(limits.integer(column)) << 10;
    };
    cudaOccDeviceProp device;
    device.computeMajor = cc.major;
    device.computeMinor = cc.minor;
    device.maxThreadsPerBlock = 1024;
    device.maxThreadsPerMultiprocessor = limits.integer("threads");
    device.regsPerBlock = limits.integer("block_registers");
    device.regsPerMultiprocessor = limits.integer("registers");
    device.warpSize = 32;
    device.sharedMemPerBlock = 48 << 10;
    device.sharedMemPerMultiprocessor = bytes("shared_kib");
    device.numSms = 1;
    device.sharedMemPerBlockOptin = bytes("block_shared_kib");
    device.reservedSharedMemPerBlock = limits.integer("reserved");
    cudaOccFuncAttributes kernel;
    kernel.maxThreadsPerBlock = 1024;
    kernel.numRegs = block.registers;
    kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
    kernel.maxDynamicSharedSizeBytes = device.sharedMemPerBlockOptin;
    const cudaOccDeviceState state;
    cudaOccResult result{};
    EXPECT_EQ(cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, block.threads,
                                                      block.shared_bytes),
              CUDA_OCC_SUCCESS);
    return result;
}

TEST(Occupancy, AgreesWithTheToolkitOnEveryArchitecture) {
    constexpr std::array<unsigned, 4> limiters{OCC_LIMIT_WARPS, OCC_LIMIT_BLOCKS, OCC_LIMIT_REGISTERS,
                                               OCC_LIMIT_SHARED_MEMORY};
    std::mt19937 random(25);
    const auto up_to = [&](unsigned most) { return 1 + static_cast<int>(random() % (most >> random() % 5)); };
    for (const Architecture& architecture : architectures()) {
        for (int trial = 0; trial < 1000; ++trial) {
            const BlockResources block{up_to(1024), up_to(255),
                                       trial % 3 == 0 ? 0 : up_to(trial % 3 == 1 ? 16'000 : 240'000)};
            const cudaOccResult expected = toolkit_occupancy(block, architecture.cc);
            Occupancy own;
            try {
                own = occupancy_of(block, architecture.cc);
                ASSERT_NE(expected.limitingFactors & limiters.at(static_cast<std::size_t>(own.limiter)), 0U)
                    << sm_name(architecture.cc);
            } catch (const Error&) {
                own.blocks = 0;
            }
            ASSERT_EQ(own.blocks, expected.activeBlocksPerMultiprocessor)
                << sm_name(architecture.cc) << ": " << block.threads << " threads, " << block.registers
                << " registers, " << block.shared_bytes << " bytes";
        }
    }
}

}  // namespace
}  // namespace warpscope

#endif
