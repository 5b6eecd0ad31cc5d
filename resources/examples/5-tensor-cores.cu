// A tensor-core loop: feeding the tensor cores
//
// Each warp multiplies FP16 fragments of 16 x 16 straight from global memory. With 2 x 2 fragments, it uses
// each one that it loads twice. The tensor cores still wait for their operands most of the time.
#include <mma.h>
using namespace nvcuda::wmma;

template <int Side>
__device__ void multiply(const half* a, const half* b, float* c, int n) {
    int row = (blockIdx.y * 2 + threadIdx.y / 2) * 16 * Side;
    int column = (blockIdx.x * 2 + threadIdx.y % 2) * 16 * Side;
    fragment<matrix_a, 16, 16, 16, half, row_major> of_a[Side];
    fragment<matrix_b, 16, 16, 16, half, col_major> of_b[Side];
    fragment<accumulator, 16, 16, 16, float> sums[Side * Side];
    for (auto& sum : sums) fill_fragment(sum, 0);
#pragma unroll 2
    for (int k = 0; k < n; k += 16) {
        for (int i = 0; i < Side; ++i) {
            load_matrix_sync(of_a[i], a + (row + 16 * i) * n + k, n);
            load_matrix_sync(of_b[i], b + (column + 16 * i) * n + k, n);
        }
        for (int i = 0; i < Side * Side; ++i)
            mma_sync(sums[i], of_a[i / Side], of_b[i % Side], sums[i]);
    }
    for (int i = 0; i < Side * Side; ++i)
        store_matrix_sync(c + (row + i / Side * 16) * n + column + i % Side * 16, sums[i], n, mem_row_major);
}

// launch: grid=64x64, block=32x4, n=2048
__global__ void one_fragment(const half* a, const half* b, float* c, int n) { multiply<1>(a, b, c, n); }

// launch: grid=32x32, block=32x4, n=2048
__global__ void four_fragments(const half* a, const half* b, float* c, int n) { multiply<2>(a, b, c, n); }
