// Padding: bank conflicts in a transpose
//
// Shared memory has 32 banks. With rows of 32 floats, a whole column lies in one bank, and reading it
// takes 32 wavefronts. One more float in each row moves every row on by one bank.

// launch: grid=128x128, block=32x8, n=4096
template <int Pitch>
__global__ void transpose(const float* in, float* out, int n) {
    __shared__ float tile[32][Pitch];
    int x = threadIdx.x;
    for (int step = 0; step < 32; step += 8) {
        int y = threadIdx.y + step;
        tile[y][x] = in[(blockIdx.y * 32 + y) * n + blockIdx.x * 32 + x];
    }
    __syncthreads();
    for (int step = 0; step < 32; step += 8) {
        int y = threadIdx.y + step;
        float value = tile[x][y];
        out[(blockIdx.x * 32 + y) * n + blockIdx.y * 32 + x] = value;
    }
}

template __global__ void transpose<32>(const float*, float*, int);
template __global__ void transpose<33>(const float*, float*, int);
