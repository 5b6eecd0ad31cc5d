// The launches that informed the model of the whole GPU. The first ones each isolate one constant.
#include <mma.h>

__device__ int thread() { return blockIdx.x * blockDim.x + threadIdx.x; }

// The launch, the rate at which blocks start, and with one block on an SM the time between two.
// launch: grid=1, block=32
// launch: grid=132, block=1024
// launch: grid=132000, block=32
// launch: grid=132000, block=256
// launch: grid=132000, block=512
// launch: grid=132000, block=1024
// launch: grid=13200, block=32, shared=200000
// launch: grid=13200, block=256, shared=200000
// launch: grid=13200, block=1024, shared=200000
// launch: grid=13200, block=256, shared=100000
__global__ void empty() {}

// What L2 keeps, and the bandwidths.
// launch: grid=1056, block=256, n=262144
// launch: grid=1056, block=256, n=1048576
// launch: grid=1056, block=256, n=1572864
// launch: grid=1056, block=256, n=2097152
// launch: grid=1056, block=256, n=2621440
// launch: grid=1056, block=256, n=3145728
// launch: grid=1056, block=256, n=4194304
// launch: grid=1056, block=256, n=8388608
// launch: grid=1056, block=256, n=33554432
// launch: grid=132, block=128, n=8388608
// launch: grid=264, block=256, n=8388608
// launch: grid=16, block=1024, n=8388608
__global__ void read_all(const float4* in, float* out, int n) {
    float sum = 0;
#pragma unroll 4
    for (int i = thread(); i < n; i += gridDim.x * blockDim.x) sum += in[i].x + in[i].y + in[i].z + in[i].w;
    out[thread()] = sum;
}

// launch: grid=4096, block=256
// launch: grid=8192, block=256
// launch: grid=16384, block=256
// launch: grid=131072, block=256
__global__ void write_all(float4* out) { out[thread()] = make_float4(1, 2, 3, 4); }

// launch: grid=2048, block=256
// launch: grid=4096, block=256
// launch: grid=6144, block=256
// launch: grid=8192, block=256
// launch: grid=65536, block=256
__global__ void copy_wide(const float4* in, float4* out) { out[thread()] = in[thread()]; }

// The latency under load.
// launch: grid=8192, block=256
// launch: grid=262144, block=256
// launch: grid=65536, block=1024
// launch: grid=131072, block=512
// launch: grid=65536, block=256, shared=100000
// launch: grid=65536, block=256, shared=50000
__global__ void copy_narrow(const float* in, float* out) { out[thread()] = in[thread()]; }

// Sectors, from DRAM and from L2.
// launch: grid=32768, block=256, stride=2, mask=0x7fffffff
// launch: grid=32768, block=256, stride=8, mask=0x7fffffff
// launch: grid=32768, block=256, stride=16, mask=0x7fffffff
// launch: grid=32768, block=256, stride=32, mask=0x7fffffff
// launch: grid=8192, block=256, stride=129, mask=0x7fffffff
// launch: grid=32768, block=256, stride=8, mask=0x3fffff
// launch: grid=32768, block=256, stride=40, mask=0x3fffff
__global__ void read_strided(const float* in, float* out, int stride, int mask) { out[thread()] = in[thread() * stride & mask]; }

// launch: grid=32768, block=256, stride=2, mask=0x7fffffff
// launch: grid=32768, block=256, stride=8, mask=0x7fffffff
// launch: grid=16384, block=256, stride=32, mask=0x7fffffff
// launch: grid=32768, block=256, stride=2, mask=0x3fffff
// launch: grid=32768, block=256, stride=8, mask=0x3fffff
// launch: grid=32768, block=256, stride=40, mask=0x3fffff
__global__ void write_strided(float* out, int stride, int mask) { out[thread() * stride & mask] = 1; }

// Whole sectors that lie in lines of their own.
// launch: grid=32768, block=256, mask=0xfffff
__global__ void write_sectors(float4* out, int mask) { out[(thread() / 2 * 10 + thread() % 2) & mask] = make_float4(1, 2, 3, 4); }

// launch: grid=2048, block=256, mask=0
// launch: grid=2048, block=256, mask=31
// launch: grid=8192, block=256, mask=1023
// launch: grid=32768, block=256, mask=0xfffff
__global__ void add_atomically(float* out, int mask) { atomicAdd(out + (thread() & mask), 1.0f); }

// launch: grid=32768, block=256
__global__ void add_once_per_warp(float* out) {
    if (threadIdx.x % 32 == 0) atomicAdd(out, 1.0f);
}

// Whole kernels.
// launch: grid=128x512, block=32x8, n=4096
// launch: grid=32x128, block=32x8, n=1024
// launch: grid=256x256, block=16x16, n=4096
__global__ void transpose_writing_columns(const float* in, float* out, int n) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    out[x * n + y] = in[y * n + x];
}

// launch: grid=128x512, block=32x8, n=4096
// launch: grid=128x128, block=32x32, n=4096
__global__ void transpose_reading_columns(const float* in, float* out, int n) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    out[y * n + x] = in[x * n + y];
}

// launch: grid=65536, block=256
// launch: grid=16384, block=1024
// launch: grid=4096, block=256
__global__ void sum_in_a_tree(const float* in, float* out) {
    __shared__ float part[1024];
    part[threadIdx.x] = in[thread()];
    __syncthreads();
    for (int half = blockDim.x / 2; half > 0; half /= 2) {
        if (threadIdx.x < half) part[threadIdx.x] += part[threadIdx.x + half];
        __syncthreads();
    }
    if (threadIdx.x == 0) out[blockIdx.x] = part[0];
}

// launch: grid=256x1024, block=32x8, n=8192
// launch: grid=96x96, block=16x16, n=1536
__global__ void five_points(const float* in, float* out, int n) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x > 0 && y > 0 && x < n - 1 && y < n - 1) {
        int at = y * n + x;
        out[at] = in[at - 1] + in[at + 1] + in[at - n] + in[at + n] - 4 * in[at];
    }
}

// launch: grid=64x64, block=32x32, n=2048, swapped=0
// launch: grid=32x32, block=32x32, n=1024, swapped=1
// launch: grid=64x64, block=16x16, n=1024, swapped=0
__global__ void plain_product(const float* a, const float* b, float* c, int n, int swapped) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    int row = swapped ? x : y, column = swapped ? y : x;
    float sum = 0;
    for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}

// launch: grid=64, block=128, n=8192
// launch: grid=8, block=256, n=2048
__global__ void row_per_thread(const float* a, const float* x, float* y, int n) {
    float sum = 0;
    for (int k = 0; k < n; ++k) sum += a[(size_t)thread() * n + k] * x[k];
    y[thread()] = sum;
}

// launch: grid=1, block=32, n=100000
// launch: grid=200, block=256, n=20000
// launch: grid=20000, block=128, n=400
__global__ void iterate(float* values, int n) {
    float x = values[thread()];
    for (int i = 0; i < n; ++i) x = x * x + 0.1f;
    values[thread()] = x;
}
