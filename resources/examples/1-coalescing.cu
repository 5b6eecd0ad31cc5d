// Coalescing: along rows or down columns
//
// Both kernels add 1 to each element of an n x n matrix. Memory moves in sectors of 32 bytes.

// Neighbouring threads are a row apart, so each touches a sector of its own and uses an eighth of it.
// launch: grid=128x512, block=32x8, n=4096
__global__ void down_columns(const float* in, float* out, int n) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    int column = blockIdx.y * blockDim.y + threadIdx.y;
    float value = in[row * n + column];
    out[row * n + column] = value + 1;
}

// Neighbouring threads are neighbours in memory, so a warp touches 4 sectors.
// launch: grid=128x512, block=32x8, n=4096
__global__ void along_rows(const float* in, float* out, int n) {
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    float value = in[row * n + column];
    out[row * n + column] = value + 1;
}
