// Register tiling: more results for each thread
//
// Both kernels multiply two n x n matrices, a tile at a time. A thread with 4 x 4 results gets 16 FMAs
// out of 8 values from shared memory, and a thread with one result gets 1 out of 2.

template <int Side>
__device__ void multiply(const float* a, const float* b, float* c, int n) {
    constexpr int tile = 16 * Side;
    __shared__ float a_tile[16][tile], b_tile[16][tile];
    int x = threadIdx.x, y = threadIdx.y;
    float sums[Side][Side] = {};
    for (int start = 0; start < n; start += 16) {
        for (int i = 0; i < Side; ++i) {
            a_tile[y][x + 16 * i] = a[(start + y) * n + blockIdx.y * tile + x + 16 * i];
            b_tile[y][x + 16 * i] = b[(start + y) * n + blockIdx.x * tile + x + 16 * i];
        }
        __syncthreads();
#pragma unroll 8
        for (int k = 0; k < 16; ++k)
            for (int i = 0; i < Side; ++i)
                for (int j = 0; j < Side; ++j)
                    sums[i][j] += a_tile[k][y * Side + i] * b_tile[k][x * Side + j];
        __syncthreads();
    }
    for (int i = 0; i < Side; ++i)
        for (int j = 0; j < Side; ++j)
            c[(blockIdx.y * tile + y * Side + i) * n + blockIdx.x * tile + x * Side + j] = sums[i][j];
}

// launch: grid=128x128, block=16x16, n=2048
__global__ void one_result(const float* a, const float* b, float* c, int n) { multiply<1>(a, b, c, n); }

// launch: grid=32x32, block=16x16, n=2048
__global__ void sixteen_results(const float* a, const float* b, float* c, int n) { multiply<4>(a, b, c, n); }
