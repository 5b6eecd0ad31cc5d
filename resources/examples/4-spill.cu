// A spill: too few registers
//
// Each thread keeps 40 running values. With at most 32 registers more blocks fit an SM, but the compiler
// must keep some values on the stack: look for LDL and STL.

__device__ void smooth(const float* in, float* out, int steps) {
    int thread = blockIdx.x * blockDim.x + threadIdx.x;
    float first = in[thread], values[40];
    for (int i = 0; i < 40; ++i) values[i] = first + i;
#pragma unroll 1
    for (int step = 0; step < steps; ++step)
        for (int i = 0; i < 40; ++i)
            values[i] = values[i] * 0.5f + values[(i + 7) % 40];
    float sum = 0;
    for (int i = 0; i < 40; ++i) sum += values[i];
    out[thread] = sum;
}

// launch: grid=4096, block=256, steps=200
__global__ __maxnreg__(32) void with_32_registers(const float* in, float* out, int steps) { smooth(in, out, steps); }

// launch: grid=4096, block=256, steps=200
__global__ void with_enough_registers(const float* in, float* out, int steps) { smooth(in, out, steps); }
