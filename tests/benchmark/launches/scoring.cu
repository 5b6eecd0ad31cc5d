// The launches that score the model of the whole GPU. They had no part in making it: see README.md.
#include <cuda_fp16.h>
#include <mma.h>

// Streaming

// launch: grid=195313, block=256, n=50000000, a=2
// launch: grid=3907, block=512, n=2000000, a=2
// launch: grid=262144, block=128, n=33554432, a=2
__global__ void saxpy(int n, float a, const float* x, float* y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = a * x[i] + y[i];
}

// launch: grid=2112, block=256, n=20000000
// launch: grid=264, block=512, n=8000000
// launch: grid=40, block=256, n=500000
__global__ void triad(double* a, const double* b, const double* c, size_t n) {
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) a[i] = b[i] + 3.0 * c[i];
}

// launch: grid=32768, block=256
// launch: grid=4096, block=128
__global__ void gelu(const uint4* in, uint4* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    uint4 packed = in[i];
    half* values = reinterpret_cast<half*>(&packed);
    for (int j = 0; j < 8; ++j) {
        float x = __half2float(values[j]);
        values[j] = __float2half(__fdividef(x, 1 + __expf(-1.702f * x)));
    }
    out[i] = packed;
}

// launch: grid=240x270, block=32x16, width=7680, height=4320
// launch: grid=240x135, block=16x16, width=3840, height=2160
__global__ void to_grey(const unsigned char* rgb, unsigned char* grey, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width && y < height) {
        const unsigned char* pixel = rgb + 3 * (y * width + x);
        grey[y * width + x] = 0.21f * pixel[0] + 0.72f * pixel[1] + 0.07f * pixel[2];
    }
}

// Strided

// launch: grid=32768, block=256, step=3
// launch: grid=16384, block=256, step=12
// launch: grid=8192, block=128, step=64
__global__ void scale_every(float* values, int step) {
    size_t i = (size_t)(blockIdx.x * blockDim.x + threadIdx.x) * step;
    values[i] *= 1.5f;
}

struct Particle {
    float x, y, z, vx, vy, vz, mass;
};

// launch: grid=31250, block=256, dt=0.1
// launch: grid=2000, block=256, dt=0.1
__global__ void move_particles(Particle* particles, float dt) {
    Particle& one = particles[blockIdx.x * blockDim.x + threadIdx.x];
    one.x += dt * one.vx;
    one.y += dt * one.vy;
    one.z += dt * one.vz;
}

// launch: grid=64, block=256, rows=4096, columns=16384
// launch: grid=1024, block=128, rows=512, columns=131072
__global__ void column_sums(const float* matrix, float* sums, int rows, int columns) {
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int row = 0; row < rows; ++row) sum += matrix[(size_t)row * columns + column];
    sums[column] = sum;
}

// Transposes

// launch: grid=192x192, block=32x8, n=6144
// launch: grid=48x48, block=32x8, n=1536
__global__ void flip_directly(double* out, const double* in, int n) {
    int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 32 + threadIdx.y;
    for (int j = 0; j < 32; j += 8) out[x * n + y + j] = in[(y + j) * n + x];
}

// launch: grid=128x128, block=64x4, n=8192
// launch: grid=24x24, block=64x4, n=1536
template <int Padding>
__global__ void flip_through_tile(float* out, const float* in, int n) {
    __shared__ float tile[64][64 + Padding];
    for (int j = 0; j < 64; j += 4) tile[threadIdx.y + j][threadIdx.x] = in[(blockIdx.y * 64 + threadIdx.y + j) * n + blockIdx.x * 64 + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < 64; j += 4) out[(blockIdx.x * 64 + threadIdx.y + j) * n + blockIdx.y * 64 + threadIdx.x] = tile[threadIdx.x][threadIdx.y + j];
}
template __global__ void flip_through_tile<0>(float*, const float*, int);
template __global__ void flip_through_tile<1>(float*, const float*, int);

// Reductions

__device__ float sum_of_warp(float value) {
    for (int distance = 16; distance > 0; distance /= 2) value += __shfl_xor_sync(~0u, value, distance);
    return value;
}

// launch: grid=32768, block=512
// launch: grid=16384, block=128
__global__ void interleaved_sum(const int* in, int* out) {
    __shared__ int part[512];
    unsigned t = threadIdx.x;
    part[t] = in[blockIdx.x * blockDim.x + t];
    __syncthreads();
    for (unsigned s = 1; s < blockDim.x; s *= 2) {
        if (t % (2 * s) == 0) part[t] += part[t + s];
        __syncthreads();
    }
    if (t == 0) out[blockIdx.x] = part[0];
}

// launch: grid=1024, block=256, n=60000000
// launch: grid=132, block=1024, n=2500000
__global__ void dot(const float* a, const float* b, float* result, int n) {
    float sum = 0;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) sum += a[i] * b[i];
    sum = sum_of_warp(sum);
    if (threadIdx.x % 32 == 0) atomicAdd(result, sum);
}

// launch: grid=4096, block=256, columns=2048
// launch: grid=8192, block=128, columns=512
// launch: grid=16, block=128, columns=32768
__global__ void normalise_rows(const float* in, const float* weights, float* out, int columns) {
    size_t start = (size_t)(blockIdx.x * blockDim.x + threadIdx.x) / 32 * columns;
    float squares = 0;
    for (int i = threadIdx.x % 32; i < columns; i += 32) squares += in[start + i] * in[start + i];
    float scale = rsqrtf(sum_of_warp(squares) / columns + 1e-6f);
    for (int i = threadIdx.x % 32; i < columns; i += 32) out[start + i] = in[start + i] * scale * weights[i];
}

// Stencils

// launch: grid=12x96x192, block=32x4x2, n=384
// launch: grid=16x16x16, block=8x8x8, n=128
__global__ void seven_points(const float* in, float* out, int n) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y, z = blockIdx.z * blockDim.z + threadIdx.z;
    if (x < 1 || y < 1 || z < 1 || x >= n - 1 || y >= n - 1 || z >= n - 1) return;
    int at = (z * n + y) * n + x;
    out[at] = in[at] + 0.1f * (in[at - 1] + in[at + 1] + in[at - n] + in[at + n] + in[at - n * n] + in[at + n * n]);
}

// launch: grid=128x512, block=32x8, n=4096
// launch: grid=64x64, block=16x16, n=1024
__global__ void blur(const float* in, float* out, int n) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    float sum = 0;
    for (int dy = -2; dy <= 2; ++dy)
        for (int dx = -2; dx <= 2; ++dx) sum += in[min(max(y + dy, 0), n - 1) * n + min(max(x + dx, 0), n - 1)];
    out[y * n + x] = sum * 0.04f;
}

__constant__ float taps[33];

// launch: grid=65536, block=256
// launch: grid=8000, block=256
__global__ void filter(const float* in, float* out) {
    __shared__ float window[256 + 32];
    int i = blockIdx.x * 256 + threadIdx.x;
    window[threadIdx.x] = in[i];
    if (threadIdx.x < 32) window[256 + threadIdx.x] = in[i + 256];
    __syncthreads();
    float sum = 0;
    for (int tap = 0; tap < 33; ++tap) sum += taps[tap] * window[threadIdx.x + tap];
    out[i] = sum;
}

// Matrix products

// launch: grid=96x96, block=32x32, n=3072
// launch: grid=16x16, block=32x32, n=512
__global__ void tiled_product(const float* a, const float* b, float* c, int n) {
    __shared__ float left[32][32], right[32][32];
    int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * 32 + y, column = blockIdx.x * 32 + x;
    float sum = 0;
    for (int start = 0; start < n; start += 32) {
        left[y][x] = a[row * n + start + x];
        right[y][x] = b[(start + y) * n + column];
        __syncthreads();
        for (int k = 0; k < 32; ++k) sum += left[y][k] * right[k][x];
        __syncthreads();
    }
    c[row * n + column] = sum;
}

// launch: grid=32x32, block=256, n=4096
// launch: grid=12x12, block=256, n=1536
// launch: grid=4x4, block=256, n=512
__global__ __launch_bounds__(256) void register_product(const float* a, const float* b, float* c, int n) {
    __shared__ float left[8][128], right[8][128];
    int t = threadIdx.x, x = t % 16 * 8, y = t / 16 * 8;
    float sums[8][8] = {};
    for (int start = 0; start < n; start += 8) {
        float4 four = *(const float4*)&a[(blockIdx.y * 128 + t / 2) * n + start + t % 2 * 4];
        left[t % 2 * 4][t / 2] = four.x, left[t % 2 * 4 + 1][t / 2] = four.y;
        left[t % 2 * 4 + 2][t / 2] = four.z, left[t % 2 * 4 + 3][t / 2] = four.w;
        *(float4*)&right[t / 32][t % 32 * 4] = *(const float4*)&b[(start + t / 32) * n + blockIdx.x * 128 + t % 32 * 4];
        __syncthreads();
        for (int k = 0; k < 8; ++k)
            for (int i = 0; i < 8; ++i)
                for (int j = 0; j < 8; ++j) sums[i][j] += left[k][y + i] * right[k][x + j];
        __syncthreads();
    }
    for (int i = 0; i < 8; ++i)
        for (int j = 0; j < 8; j += 4)
            *(float4*)&c[(blockIdx.y * 128 + y + i) * n + blockIdx.x * 128 + x + j] = {sums[i][j], sums[i][j + 1], sums[i][j + 2], sums[i][j + 3]};
}

// launch: grid=2048, block=256, n=16384
// launch: grid=256, block=256, n=2048
__global__ void row_per_warp(const half2* matrix, const half2* x, float* y, int n) {
    int row = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
    float sum = 0;
    for (int k = threadIdx.x % 32; k < n / 2; k += 32) {
        float2 product = __half22float2(matrix[(size_t)row * (n / 2) + k] * x[k]);
        sum += product.x + product.y;
    }
    sum = sum_of_warp(sum);
    if (threadIdx.x % 32 == 0) y[row] = sum;
}

// launch: grid=32x32, block=256, n=4096
// launch: grid=8x8, block=256, n=1024
template <int Pitch>
__global__ __launch_bounds__(256) void tensor_product(const half* a, const half* b, float* c, int n) {
    using namespace nvcuda::wmma;
    __shared__ __align__(32) half left[128][Pitch], right[128][Pitch];
    int t = threadIdx.x, row = t / 32 / 4 * 64, column = t / 32 % 4 * 32;
    fragment<accumulator, 16, 16, 16, float> sums[4][2];
    for (int i = 0; i < 8; ++i) fill_fragment(sums[i / 2][i % 2], 0);
    for (int start = 0; start < n; start += 32) {
        for (int part = 0; part < 128; part += 64) {
            *(uint4*)&left[part + t / 4][t % 4 * 8] = *(const uint4*)&a[(blockIdx.y * 128 + part + t / 4) * n + start + t % 4 * 8];
            *(uint4*)&right[part + t / 4][t % 4 * 8] = *(const uint4*)&b[(blockIdx.x * 128 + part + t / 4) * n + start + t % 4 * 8];
        }
        __syncthreads();
        for (int k = 0; k < 32; k += 16) {
            fragment<matrix_a, 16, 16, 16, half, row_major> of_a;
            fragment<matrix_b, 16, 16, 16, half, col_major> of_b[2];
            for (int j = 0; j < 2; ++j) load_matrix_sync(of_b[j], &right[column + 16 * j][k], Pitch);
            for (int i = 0; i < 4; ++i) {
                load_matrix_sync(of_a, &left[row + 16 * i][k], Pitch);
                for (int j = 0; j < 2; ++j) mma_sync(sums[i][j], of_a, of_b[j], sums[i][j]);
            }
        }
        __syncthreads();
    }
    for (int i = 0; i < 8; ++i)
        store_matrix_sync(c + (blockIdx.y * 128 + row + i / 2 * 16) * n + blockIdx.x * 128 + column + i % 2 * 16, sums[i / 2][i % 2], n, mem_row_major);
}
template __global__ void tensor_product<32>(const half*, const half*, float*, int);
template __global__ void tensor_product<40>(const half*, const half*, float*, int);

// Tiny grids

// launch: grid=1, block=256, n=256
// launch: grid=8, block=256, n=2048
// launch: grid=128, block=256, n=32768
__global__ void attract(const float4* bodies, float4* forces, int n) {
    __shared__ float4 others[256];
    float4 own = bodies[blockIdx.x * 256 + threadIdx.x], force = {};
    for (int start = 0; start < n; start += 256) {
        others[threadIdx.x] = bodies[start + threadIdx.x];
        __syncthreads();
        for (int j = 0; j < 256; ++j) {
            float dx = others[j].x - own.x, dy = others[j].y - own.y, dz = others[j].z - own.z;
            float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + 0.01f), pull = others[j].w * inverse * inverse * inverse;
            force.x += pull * dx, force.y += pull * dy, force.z += pull * dz;
        }
        __syncthreads();
    }
    forces[blockIdx.x * 256 + threadIdx.x] = force;
}

// launch: grid=1, block=1024
// launch: grid=4000, block=1024
__global__ void prefix_sums(const float* in, float* out) {
    __shared__ float sums[2][1024];
    int t = threadIdx.x, from = 0;
    sums[0][t] = in[blockIdx.x * 1024 + t];
    for (int distance = 1; distance < 1024; distance *= 2, from ^= 1) {
        __syncthreads();
        sums[from ^ 1][t] = sums[from][t] + (t >= distance ? sums[from][t - distance] : 0);
    }
    out[blockIdx.x * 1024 + t] = sums[from][t];
}
