<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated from the English source texts. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Glossary</name>
    <message>
        <source>Tensor core</source>
        <translation>Tensor Core</translation>
    </message>
    <message>
        <source>Accumulator</source>
        <translation>累加器</translation>
    </message>
    <message>
        <source>accumulator, accumulators, accumulation</source>
        <translation>累加器, 累加</translation>
    </message>
    <message>
        <source>The matrix D, to which the products are added. It is often of a wider type than A and B, so that long sums stay exact.</source>
        <translation>矩阵 D，乘积累加于其中。它的类型通常比 A 和 B 更宽，使长串求和保持精确。</translation>
    </message>
    <message>
        <source>BF16</source>
        <translation>BF16</translation>
    </message>
    <message>
        <source>A 16-bit floating-point format with the range of FP32 and 7 bits of fraction.</source>
        <translation>一种 16 位浮点格式，范围与 FP32 相同，尾数为 7 位。</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>bubble, bubbles</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>Time in which a unit could take an instruction, but none is ready.</source>
        <translation>单元可以接收指令、却没有指令就绪的时间。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>依赖链</translation>
    </message>
    <message>
        <source>chain, chains</source>
        <translation>依赖链</translation>
    </message>
    <message>
        <source>A run of instructions in which each needs the result of the one before. Separate chains are independent, so they can be in flight together.</source>
        <translation>一串指令，每条都需要前一条的结果。不同的依赖链互相独立，因此可以同时在途。</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>计算能力</translation>
    </message>
    <message>
        <source>compute capability</source>
        <translation>计算能力</translation>
    </message>
    <message>
        <source>The version number of a GPU&apos;s architecture, such as 9.0 or sm_90. It decides which instructions the GPU has.</source>
        <translation>GPU 架构的版本号，如 9.0 或 sm_90。它决定 GPU 具有哪些指令。</translation>
    </message>
    <message>
        <source>Emulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>emulated, emulate, emulates, emulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Built by the compiler from other instructions, because the GPU has no hardware for it. The result is right, but usually slow.</source>
        <translation>GPU 没有相应硬件，由编译器用其他指令拼成。结果正确，但通常较慢。</translation>
    </message>
    <message>
        <source>FMA</source>
        <translation>FMA</translation>
    </message>
    <message>
        <source>FMA, FMAs, FFMA, multiply-add, multiply-adds</source>
        <translation>FMA, FFMA, 乘加</translation>
    </message>
    <message>
        <source>Fused multiply-add: a × b + c in one step. WarpScope counts it as one operation unless asked; datasheets count it as two.</source>
        <translation>融合乘加：一步完成 a × b + c。WarpScope 默认计为一次运算；规格书计为两次。</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>A 16-bit floating-point format with 5 bits of exponent and 10 of fraction. Packed FP16 holds two of them in one register.</source>
        <translation>一种 16 位浮点格式，指数 5 位，尾数 10 位。打包 FP16 在一个寄存器中存放两个数。</translation>
    </message>
    <message>
        <source>FP8</source>
        <translation>FP8</translation>
    </message>
    <message>
        <source>FP8, E4M3, E5M2</source>
        <translation>FP8, E4M3, E5M2</translation>
    </message>
    <message>
        <source>Two 8-bit floating-point formats, named for their bits of exponent and mantissa: E4M3 and E5M2.</source>
        <translation>两种 8 位浮点格式，按指数和尾数的位数命名：E4M3 和 E5M2。</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>fragment, fragments</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>The elements of a matrix that one lane holds in its registers.</source>
        <translation>一个通道在自己的寄存器中持有的矩阵元素。</translation>
    </message>
    <message>
        <source>IMAD</source>
        <translation>IMAD</translation>
    </message>
    <message>
        <source>The integer multiply-add of the machine code.</source>
        <translation>机器码中的整数乘加指令。</translation>
    </message>
    <message>
        <source>Issue interval</source>
        <translation>发射间隔</translation>
    </message>
    <message>
        <source>issue interval</source>
        <translation>发射间隔</translation>
    </message>
    <message>
        <source>The least number of cycles between the starts of two independent instructions on one unit.</source>
        <translation>同一单元上两条独立指令开始执行之间的最少周期数。</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>lane, lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>One of the 32 threads of a warp, or the piece of a unit that works for one thread.</source>
        <translation>线程束的 32 个线程之一（lane），或单元中为一个线程工作的部分。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>The number of cycles from the start of an instruction until another can use its result.</source>
        <translation>从一条指令开始，到另一条指令能使用其结果所经过的周期数。</translation>
    </message>
    <message>
        <source>mma</source>
        <translation>mma</translation>
    </message>
    <message>
        <source>mma, HMMA</source>
        <translation>mma, HMMA</translation>
    </message>
    <message>
        <source>The PTX instruction with which one warp multiplies small matrices held in its registers. For FP16 it usually becomes HMMA in the machine code.</source>
        <translation>一条 PTX 指令，线程束用它将寄存器中的小矩阵相乘。对于 FP16，它在机器码中通常变为 HMMA。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>How much work an SM has in flight: here, its warps times the chains in each.</source>
        <translation>SM 的在途工作量：这里指线程束数乘以每个线程束的依赖链数。</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>peak, theoretical</source>
        <translation>峰值, 理论值</translation>
    </message>
    <message>
        <source>The highest rate that the units allow, by the published figures. It is calculated, not measured.</source>
        <translation>按公开数据，各单元所允许的最高速率。它是计算所得，而非实测。</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s portable assembly language. The driver compiles it to the machine code of the GPU at hand.</source>
        <translation>NVIDIA 的可移植汇编语言。驱动程序将其编译为当前 GPU 的机器码。</translation>
    </message>
    <message>
        <source>SASS</source>
        <translation>SASS</translation>
    </message>
    <message>
        <source>The machine code that a GPU really runs. WarpScope reads it to check that the timed loop holds the instructions that it counts.</source>
        <translation>GPU 真正执行的机器码。WarpScope 读取它，以核对计时循环中确有所计数的指令。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>shape, shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The matrix sizes of one instruction. In m16n8k8, A is m × k = 16 × 8, B is k × n = 8 × 8, and D is m × n = 16 × 8.</source>
        <translation>一条指令的矩阵尺寸。在 m16n8k8 中，A 为 m × k = 16 × 8，B 为 k × n = 8 × 8，D 为 m × n = 16 × 8。</translation>
    </message>
    <message>
        <source>SM</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>SM, SMs</source>
        <translation>SM, SMs</translation>
    </message>
    <message>
        <source>Streaming multiprocessor: the building block of a GPU, with its own schedulers, registers and units. A GPU has from a few to over a hundred.</source>
        <translation>流式多处理器：GPU 的基本构件，有自己的调度器、寄存器和单元。一个 GPU 有几个到一百多个。</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>稀疏性</translation>
    </message>
    <message>
        <source>sparsity, sparse</source>
        <translation>稀疏性, 稀疏</translation>
    </message>
    <message>
        <source>In 2:4 sparsity, two of every four elements of A are zeros and are not stored. Metadata tells where the other two belong, and the tensor core skips the zeros.</source>
        <translation>在 2:4 稀疏中，A 的每四个元素有两个为零且不存储。元数据指明另外两个的位置，Tensor Core 会跳过这些零。</translation>
    </message>
    <message>
        <source>Sub-partition</source>
        <translation>子分区</translation>
    </message>
    <message>
        <source>sub-partition, sub-partitions</source>
        <translation>子分区</translation>
    </message>
    <message>
        <source>A part of an SM, usually a quarter, with its own warp scheduler, registers and units. A warp stays on one for its whole life.</source>
        <translation>SM 的一部分，通常是四分之一，有自己的线程束调度器、寄存器和单元。线程束自始至终留在同一个子分区上。</translation>
    </message>
    <message>
        <source>tensor core, tensor cores</source>
        <translation>Tensor Core, 张量核心</translation>
    </message>
    <message>
        <source>A unit that multiplies two small matrices and adds the product to a third.</source>
        <translation>张量核心：将两个小矩阵相乘，并把乘积加到第三个矩阵上的单元。</translation>
    </message>
    <message>
        <source>TF32</source>
        <translation>TF32</translation>
    </message>
    <message>
        <source>A tensor core format with the range of FP32 and the 10-bit fraction of FP16. It takes 32 bits in a register.</source>
        <translation>一种 Tensor Core 格式，具有 FP32 的范围和 FP16 的 10 位尾数，在寄存器中占 32 位。</translation>
    </message>
    <message>
        <source>TFLOPS</source>
        <translation>TFLOPS</translation>
    </message>
    <message>
        <source>TFLOPS, TOPS</source>
        <translation>TFLOPS, TOPS</translation>
    </message>
    <message>
        <source>10¹² floating-point operations a second, with an FMA counting as two. TOPS is the same for integers.</source>
        <translation>每秒 10¹² 次浮点运算，一次 FMA 计为两次。TOPS 是整数的对应单位。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>warp, warps</source>
        <translation>线程束, warp</translation>
    </message>
    <message>
        <source>32 threads that issue each instruction together.</source>
        <translation>一起发射每条指令的 32 个线程（warp）。</translation>
    </message>
    <message>
        <source>wgmma</source>
        <translation>wgmma</translation>
    </message>
    <message>
        <source>wgmma, warpgroup, warpgroups</source>
        <translation>wgmma, 线程束组</translation>
    </message>
    <message>
        <source>Hopper&apos;s matrix instruction for a warpgroup: four warps that work together. It reads B, and A if wanted, from shared memory.</source>
        <translation>Hopper 的矩阵指令，面向线程束组，即协同工作的四个线程束。它从共享内存读取 B，也可读取 A。</translation>
    </message>
    <message>
        <source>wmma</source>
        <translation>wmma</translation>
    </message>
    <message>
        <source>The portable interface to the tensor cores. It does not say which lane holds which element, and the compiler turns it into one or more native instructions.</source>
        <translation>Tensor Core 的可移植接口。它不规定哪个通道持有哪个元素，编译器会将其变为一条或多条原生指令。</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>One tensor core</source>
        <translation>一个 Tensor Core</translation>
    </message>
    <message>
        <source>How many FP16 FMAs does one tensor core of the {gpu} do in one clock?</source>
        <translation>{gpu} 的一个 Tensor Core 每周期能做多少次 FP16 FMA？</translation>
    </message>
    <message>
        <source>An FMA is one multiplication and one addition. An ordinary FP32 lane does one in each clock, and an SM of this GPU has {lanes} such lanes.</source>
        <translation>一次 FMA 是一次乘法加一次加法。普通的 FP32 通道每周期做一次，此 GPU 的一个 SM 有 {lanes} 个这样的通道。</translation>
    </message>
    <message>
        <source>Fewer than 100</source>
        <translation>少于 100</translation>
    </message>
    <message>
        <source>100 to 400</source>
        <translation>100 到 400</translation>
    </message>
    <message>
        <source>400 to 2,000</source>
        <translation>400 到 2,000</translation>
    </message>
    <message>
        <source>More than 2,000</source>
        <translation>多于 2,000</translation>
    </message>
    <message>
        <source>By the maker&apos;s figures, one tensor core does {each} FMAs a clock. An SM has {cores} of them, which makes {total}.</source>
        <translation>按厂商数据，一个 Tensor Core 每周期做 {each} 次 FMA。一个 SM 有 {cores} 个，合计 {total} 次。</translation>
    </message>
    <message>
        <source>The first tensor cores, in the {volta}, did {first_each} each, with {first_cores} in an SM. The rate of an SM has grown by a factor of {growth} since.</source>
        <translation>{volta} 中的第一代 Tensor Core 每个做 {first_each} 次，每个 SM 有 {first_cores} 个。如今 SM 的速率是当时的 {growth} 倍。</translation>
    </message>
    <message>
        <source>The first tensor cores, in the {volta}, gave an SM the same rate.</source>
        <translation>{volta} 中的第一代 Tensor Core 给 SM 带来的速率与此相同。</translation>
    </message>
    <message>
        <source>Can a real program reach that figure on the {gpu}?</source>
        <translation>真实程序在 {gpu} 上能达到这个数字吗？</translation>
    </message>
    <message>
        <source>The test repeats {best} on every SM and does nothing else. The tables promise {limit} FMAs a clock for each SM.</source>
        <translation>测试在每个 SM 上只重复执行 {best}。数据表给出每 SM 每周期 {limit} 次 FMA。</translation>
    </message>
    <message>
        <source>No, not even half</source>
        <translation>不能，连一半都不到</translation>
    </message>
    <message>
        <source>Between 50% and 90% of it</source>
        <translation>达到 50% 到 90%</translation>
    </message>
    <message>
        <source>Yes, within 10%</source>
        <translation>能，相差不到 10%</translation>
    </message>
    <message>
        <source>The best point is {measured} FMAs a clock for each SM: {share}% of the peak, or {each} for each tensor core.</source>
        <translation>最佳点为每 SM 每周期 {measured} 次 FMA：达到峰值的 {share}%，即每个 Tensor Core {each} 次。</translation>
    </message>
    <message>
        <source>This loop never waits for global memory. A real kernel must also fetch its matrices, so this is its upper limit.</source>
        <translation>这个循环从不等待全局内存。真实的内核还要读取矩阵，所以这是它的上限。</translation>
    </message>
    <message>
        <source>Shapes and fragments</source>
        <translation>形状与片段</translation>
    </message>
    <message>
        <source>You install the newest CUDA for a {turing}. Can it now run the FP16 shape m16n8k16?</source>
        <translation>为 {turing} 安装最新的 CUDA 后，它能运行 FP16 形状 m16n8k16 吗？</translation>
    </message>
    <message>
        <source>A tensor core multiplies matrices of fixed sizes. The shape m16n8k16 is a 16 × 16 matrix A times a 16 × 8 matrix B, added to a 16 × 8 matrix D.</source>
        <translation>Tensor Core 只做固定尺寸的矩阵乘法。形状 m16n8k16 是 16 × 16 的矩阵 A 乘以 16 × 8 的矩阵 B，再加到 16 × 8 的矩阵 D 上。</translation>
    </message>
    <message>
        <source>Yes, shapes come with the CUDA version</source>
        <translation>能，形状取决于 CUDA 版本</translation>
    </message>
    <message>
        <source>Yes, the driver builds it from smaller ones</source>
        <translation>能，驱动程序会用较小的形状拼出它</translation>
    </message>
    <message>
        <source>No, shapes come with the architecture</source>
        <translation>不能，形状取决于架构</translation>
    </message>
    <message>
        <source>A shape is built into the hardware. The {turing} is a Turing GPU, and this shape arrived with Ampere.</source>
        <translation>形状是固化在硬件中的。{turing} 是 Turing GPU，而这个形状始于 Ampere。</translation>
    </message>
    <message>
        <source>Newer does not always mean more: a later architecture may only emulate a shape that an earlier one had.</source>
        <translation>更新不一定更多：早期架构具有的形状，后来的架构可能只是模拟。</translation>
    </message>
    <message>
        <source>Where are the 16 × 8 elements of D while m16n8k16 runs?</source>
        <translation>m16n8k16 运行时，D 的 16 × 8 个元素在哪里？</translation>
    </message>
    <message>
        <source>The 32 lanes of a warp issue the instruction together.</source>
        <translation>线程束的 32 个通道一起发射这条指令。</translation>
    </message>
    <message>
        <source>In a memory inside the tensor core</source>
        <translation>在 Tensor Core 内部的存储器中</translation>
    </message>
    <message>
        <source>All in the registers of lane 0</source>
        <translation>全在通道 0 的寄存器中</translation>
    </message>
    <message>
        <source>Spread over the registers of all 32 lanes</source>
        <translation>分布在全部 32 个通道的寄存器中</translation>
    </message>
    <message>
        <source>Each lane has a copy of all of them</source>
        <translation>每个通道都有一份完整副本</translation>
    </message>
    <message>
        <source>Each lane holds a fragment: {a} elements of A, {b} of B and {d} of D.</source>
        <translation>每个通道持有一个片段：A 的 {a} 个元素、B 的 {b} 个和 D 的 {d} 个。</translation>
    </message>
    <message>
        <source>The row and the column that feed one cell of D lie in several lanes. That is why the whole warp must take part.</source>
        <translation>算出 D 的一格所需的行和列分布在多个通道中，所以整个线程束都必须参与。</translation>
    </message>
    <message>
        <source>Twice the work</source>
        <translation>两倍的工作量</translation>
    </message>
    <message>
        <source>m16n8k16 does twice the work of m16n8k8. Does it take twice as long on the {gpu}?</source>
        <translation>m16n8k16 的工作量是 m16n8k8 的两倍。它在 {gpu} 上的耗时也是两倍吗？</translation>
    </message>
    <message>
        <source>One does {large_work} FMAs and the other {small_work}. Time here is the issue interval: how soon the tensor core takes the next instruction.</source>
        <translation>一个做 {large_work} 次 FMA，另一个做 {small_work} 次。这里的时间指发射间隔：Tensor Core 多久后能接收下一条指令。</translation>
    </message>
    <message>
        <source>No, it takes the same time</source>
        <translation>不，耗时相同</translation>
    </message>
    <message>
        <source>Longer, but less than twice as long</source>
        <translation>更久，但不到两倍</translation>
    </message>
    <message>
        <source>Yes, twice as long</source>
        <translation>是，耗时两倍</translation>
    </message>
    <message>
        <source>More than twice as long</source>
        <translation>超过两倍</translation>
    </message>
    <message>
        <source>The larger shape issues every {large_time} cycles and the smaller every {small_time}: a factor of {factor}.</source>
        <translation>较大的形状每 {large_time} 个周期发射一次，较小的每 {small_time} 个周期一次：比值为 {factor}。</translation>
    </message>
    <message>
        <source>Part of the cost is paid for each instruction, whatever its size, so the larger shape does more in each clock.</source>
        <translation>每条指令无论大小都有一份固定开销，所以较大的形状每周期做得更多。</translation>
    </message>
    <message>
        <source>The tensor core is already full with the smaller shape, so the larger one gains nothing.</source>
        <translation>较小的形状已使 Tensor Core 满载，所以较大的形状没有收益。</translation>
    </message>
    <message>
        <source>A 16 × 16 tile and a 32 × 8 tile are the same amount of work. Which is faster on the {gpu}?</source>
        <translation>16 × 16 与 32 × 8 的分块工作量相同。哪个在 {gpu} 上更快？</translation>
    </message>
    <message>
        <source>Both are shapes of wmma, the portable interface to the tensor cores.</source>
        <translation>两者都是 wmma 的形状，wmma 是 Tensor Core 的可移植接口。</translation>
    </message>
    <message>
        <source>16 × 16</source>
        <translation>16 × 16</translation>
    </message>
    <message>
        <source>32 × 8</source>
        <translation>32 × 8</translation>
    </message>
    <message>
        <source>Neither: they are within 5%</source>
        <translation>差不多：相差不到 5%</translation>
    </message>
    <message>
        <source>16 × 16 reaches {square_rate} FMAs a clock for each SM, and 32 × 8 reaches {tall_rate}.</source>
        <translation>16 × 16 达到每 SM 每周期 {square_rate} 次 FMA，32 × 8 达到 {tall_rate} 次。</translation>
    </message>
    <message>
        <source>A wmma shape is no instruction of the hardware. The compiler builds it from smaller native ones, which the SASS in Explore shows.</source>
        <translation>wmma 的形状不是硬件指令。编译器用较小的原生指令拼出它，可在“探索”页的 SASS 中看到。</translation>
    </message>
    <message>
        <source>Hiding the latency</source>
        <translation>隐藏延迟</translation>
    </message>
    <message>
        <source>How many independent instructions must be in flight to keep an SM&apos;s tensor cores busy?</source>
        <translation>要让一个 SM 的 Tensor Core 保持忙碌，需要多少条独立的在途指令？</translation>
    </message>
    <message>
        <source>In a chain, each {mma} needs the result of the one before it. More warps, or more chains in each warp, put more instructions in flight.</source>
        <translation>在依赖链中，每条 {mma} 都需要前一条的结果。增加线程束，或增加每个线程束的依赖链，可使更多指令在途。</translation>
    </message>
    <message>
        <source>One is enough</source>
        <translation>一条就够</translation>
    </message>
    <message>
        <source>About 4</source>
        <translation>约 4 条</translation>
    </message>
    <message>
        <source>Between 6 and 40</source>
        <translation>6 到 40 条</translation>
    </message>
    <message>
        <source>More than 40</source>
        <translation>多于 40 条</translation>
    </message>
    <message>
        <source>A result takes {wait} cycles, but each of the {parts} sub-partitions can start an instruction every {gap}. That leaves room for about {needed} in flight.</source>
        <translation>得到结果需要 {wait} 个周期，但 {parts} 个子分区各自每 {gap} 个周期就能开始一条指令，因此可容纳约 {needed} 条在途指令。</translation>
    </message>
    <message>
        <source>In the measurement, warps × chains of {warps} × {chains} is the least that comes within 5% of the best rate.</source>
        <translation>实测中，线程束 × 依赖链至少为 {warps} × {chains} 时，与最佳速率相差不到 5%。</translation>
    </message>
    <message>
        <source>An SM runs four warps with four chains each. What does a fifth warp do to the rate?</source>
        <translation>一个 SM 运行四个线程束，各有四条依赖链。加入第五个线程束后速率会怎样？</translation>
    </message>
    <message>
        <source>Every warp has the same amount of work, and stays on one sub-partition.</source>
        <translation>每个线程束的工作量相同，且固定在一个子分区上。</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>上升</translation>
    </message>
    <message>
        <source>It stays about the same</source>
        <translation>基本不变</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>The measured rate goes from {four} to {five}.</source>
        <translation>实测速率从 {four} 变为 {five}。</translation>
    </message>
    <message>
        <source>The fifth warp shares a sub-partition with the first, which then has twice the work of the other three.</source>
        <translation>第五个线程束与第一个共用子分区，该子分区的工作量因此是其他三个的两倍。</translation>
    </message>
    <message>
        <source>The others finish early and wait for it. Launch warps in multiples of four.</source>
        <translation>其他子分区提前完成，只能等它。请按四的倍数启动线程束。</translation>
    </message>
    <message>
        <source>Here four chains leave enough bubbles for the second warp to fill.</source>
        <translation>这里四条依赖链留下的气泡足够第二个线程束填补。</translation>
    </message>
    <message>
        <source>Who shares a tensor core</source>
        <translation>谁共用 Tensor Core</translation>
    </message>
    <message>
        <source>Two warps of one SM both use the tensor cores. Do they slow each other down?</source>
        <translation>同一 SM 的两个线程束都使用 Tensor Core。它们会互相拖慢吗？</translation>
    </message>
    <message>
        <source>The test runs every pair of the first eight warps, and compares it with one warp alone.</source>
        <translation>测试运行前八个线程束的每一种配对，并与单个线程束比较。</translation>
    </message>
    <message>
        <source>Always: the SM has one tensor unit</source>
        <translation>总是会：SM 只有一个张量单元</translation>
    </message>
    <message>
        <source>Only certain pairs do</source>
        <translation>只有某些配对会</translation>
    </message>
    <message>
        <source>Never: each warp has its own</source>
        <translation>从不：每个线程束各有一个</translation>
    </message>
    <message>
        <source>Some pairs do {apart} times the work of one warp, and others only {together} times.</source>
        <translation>有些配对完成单个线程束 {apart} 倍的工作，另一些只有 {together} 倍。</translation>
    </message>
    <message>
        <source>The slow pairs form {groups} groups. So the SM has {groups} sub-partitions, each with tensor hardware of its own, and warps are dealt out to them in turn.</source>
        <translation>较慢的配对形成 {groups} 组。可见 SM 有 {groups} 个子分区，各有自己的张量硬件，线程束轮流分配给它们。</translation>
    </message>
    <message>
        <source>Can a sub-partition do FP32 work while its tensor core is busy?</source>
        <translation>Tensor Core 忙碌时，子分区还能做 FP32 运算吗？</translation>
    </message>
    <message>
        <source>With perfect overlap, a mix takes as long as the slower of its two parts. With none, it takes their sum.</source>
        <translation>完全重叠时，混合的耗时等于两部分中较慢的那个；毫无重叠时，等于两者之和。</translation>
    </message>
    <message>
        <source>Yes, almost for free</source>
        <translation>能，几乎没有代价</translation>
    </message>
    <message>
        <source>In part</source>
        <translation>部分可以</translation>
    </message>
    <message>
        <source>Hardly or not at all</source>
        <translation>几乎不能或完全不能</translation>
    </message>
    <message>
        <source>Where both parts take about equally long, {hidden}% of the shorter one is hidden.</source>
        <translation>两部分耗时相近时，较短部分的 {hidden}% 被隐藏。</translation>
    </message>
    <message>
        <source>The units are separate, but they share the warp scheduler and the registers.</source>
        <translation>这些单元彼此独立，但共用线程束调度器和寄存器。</translation>
    </message>
    <message>
        <source>Can INT32 multiply-adds run at the same time as FP32 work?</source>
        <translation>INT32 乘加能与 FP32 运算同时进行吗？</translation>
    </message>
    <message>
        <source>A warp scheduler issues to 32 lanes at a time, and a sub-partition of this GPU has {fp32} FP32 lanes.</source>
        <translation>线程束调度器一次向 32 个通道发射，此 GPU 的一个子分区有 {fp32} 个 FP32 通道。</translation>
    </message>
    <message>
        <source>FP32 alone can take an instruction in every clock, so an integer instruction needs a turn that FP32 could have used.</source>
        <translation>仅 FP32 就能每周期接收一条指令，所以整数指令会占用本可留给 FP32 的发射机会。</translation>
    </message>
    <message>
        <source>An FP32 instruction keeps its unit busy for more than one clock, which leaves the scheduler turns for another unit.</source>
        <translation>一条 FP32 指令占用其单元不止一个周期，调度器因此有空向另一个单元发射。</translation>
    </message>
    <message>
        <source>Data types</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>How much faster is FP16 on the tensor cores than plain FP32 on the {gpu}?</source>
        <translation>在 {gpu} 上，Tensor Core 的 FP16 比普通 FP32 快多少？</translation>
    </message>
    <message>
        <source>A narrower number needs a smaller multiplier and fewer bits from the registers, so more of them fit.</source>
        <translation>数越窄，所需的乘法器越小，从寄存器读取的位也越少，因此能容纳更多。</translation>
    </message>
    <message>
        <source>About twice as fast</source>
        <translation>约为 2 倍</translation>
    </message>
    <message>
        <source>About 4 times as fast</source>
        <translation>约为 4 倍</translation>
    </message>
    <message>
        <source>About 8 times as fast</source>
        <translation>约为 8 倍</translation>
    </message>
    <message>
        <source>12 times as fast or more</source>
        <translation>12 倍或以上</translation>
    </message>
    <message>
        <source>FP16 reaches {tensor} FMAs a clock for each SM, and FP32 reaches {plain}: a factor of {factor}.</source>
        <translation>FP16 达到每 SM 每周期 {tensor} 次 FMA，FP32 达到 {plain} 次：比值为 {factor}。</translation>
    </message>
    <message>
        <source>TF32 runs at {tf32_factor} times the FP16 rate.</source>
        <translation>TF32 的速率是 FP16 的 {tf32_factor} 倍。</translation>
    </message>
    <message>
        <source>FP16 products can be summed in FP16 or in FP32. What does the more exact sum cost on the {gpu}?</source>
        <translation>FP16 乘积可用 FP16 或 FP32 求和。在 {gpu} 上，更精确的求和有什么代价？</translation>
    </message>
    <message>
        <source>The matrix D, which holds the sum, is the accumulator. Training usually needs it in FP32.</source>
        <translation>存放总和的矩阵 D 就是累加器。训练通常需要 FP32 累加器。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>10% to 40% of the rate</source>
        <translation>速率的 10% 到 40%</translation>
    </message>
    <message>
        <source>About half the rate, or more</source>
        <translation>约一半速率或更多</translation>
    </message>
    <message>
        <source>The rate is {wide} with an FP32 accumulator, which is {share}% of the {narrow} with an FP16 one.</source>
        <translation>使用 FP32 累加器时速率为 {wide}，是使用 FP16 累加器时 {narrow} 的 {share}%。</translation>
    </message>
    <message>
        <source>Not every card does this: most GeForce cards run at half rate with an FP32 accumulator.</source>
        <translation>并非每张卡都如此：多数 GeForce 显卡使用 FP32 累加器时速率减半。</translation>
    </message>
    <message>
        <source>This is typical of GeForce cards. Professional cards with the same chip often run both at the full rate.</source>
        <translation>这是 GeForce 显卡的典型表现。采用相同芯片的专业卡往往两者都能全速运行。</translation>
    </message>
    <message>
        <source>INT8 has half the bits of FP16. How fast is it on the tensor cores of the {gpu}?</source>
        <translation>INT8 的位数是 FP16 的一半。它在 {gpu} 的 Tensor Core 上有多快？</translation>
    </message>
    <message>
        <source>The test runs the fastest instruction of every data type that this GPU has.</source>
        <translation>测试运行此 GPU 每种数据类型中最快的指令。</translation>
    </message>
    <message>
        <source>No faster than FP16</source>
        <translation>不比 FP16 快</translation>
    </message>
    <message>
        <source>About four times as fast</source>
        <translation>约为 4 倍</translation>
    </message>
    <message>
        <source>INT8 reaches {narrow} multiply-adds a clock for each SM, which is {factor} times the FP16 rate.</source>
        <translation>INT8 达到每 SM 每周期 {narrow} 次乘加，是 FP16 速率的 {factor} 倍。</translation>
    </message>
    <message>
        <source>Full rate, slow or emulated</source>
        <translation>全速、慢速还是模拟</translation>
    </message>
    <message>
        <source>Packed FP16 puts two numbers in each lane. How does it compare with FP32 on the {gpu}?</source>
        <translation>打包 FP16 在每个通道中放两个数。在 {gpu} 上它与 FP32 相比如何？</translation>
    </message>
    <message>
        <source>These are ordinary instructions, not those of the tensor cores. Each half counts as one FMA.</source>
        <translation>这些是普通指令，不是 Tensor Core 指令。每一半计为一次 FMA。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>大致相同</translation>
    </message>
    <message>
        <source>Packed FP16 runs at {factor} times the FP32 rate.</source>
        <translation>打包 FP16 的速率是 FP32 的 {factor} 倍。</translation>
    </message>
    <message>
        <source>On the {previous}, a generation earlier, the tables give {before} times. Its SM has {lanes_before} FP32 lanes, and this one has {lanes}.</source>
        <translation>在上一代的 {previous} 上，数据表给出 {before} 倍。它的 SM 有 {lanes_before} 个 FP32 通道，而这一代有 {lanes} 个。</translation>
    </message>
    <message>
        <source>dp4a, with four INT8 products in each lane, runs at {dot} times the FP32 rate.</source>
        <translation>dp4a 在每个通道中计算四个 INT8 乘积，速率是 FP32 的 {dot} 倍。</translation>
    </message>
    <message>
        <source>INT4 has half the bits of INT8. Is it twice as fast on the tensor cores of the {gpu}?</source>
        <translation>INT4 的位数是 INT8 的一半。它在 {gpu} 的 Tensor Core 上有两倍的速度吗？</translation>
    </message>
    <message>
        <source>Both instructions compile for this GPU without a warning.</source>
        <translation>两条指令都能为此 GPU 编译，且没有警告。</translation>
    </message>
    <message>
        <source>Yes, about twice as fast</source>
        <translation>是，约为 2 倍</translation>
    </message>
    <message>
        <source>No, about the same</source>
        <translation>不，大致相同</translation>
    </message>
    <message>
        <source>No, it is slower</source>
        <translation>不，反而更慢</translation>
    </message>
    <message>
        <source>INT4 reaches {narrow} multiply-adds a clock for each SM, and INT8 reaches {wide}.</source>
        <translation>INT4 达到每 SM 每周期 {narrow} 次乘加，INT8 达到 {wide} 次。</translation>
    </message>
    <message>
        <source>INT4 is emulated here: the compiler builds it from other instructions. Only the SASS and the timing give that away.</source>
        <translation>INT4 在这里是模拟的：编译器用其他指令拼出它。只有 SASS 和计时能揭示这一点。</translation>
    </message>
    <message>
        <source>INT4 is native here. Later architectures still accept the instruction, but emulate it.</source>
        <translation>INT4 在这里是原生的。后来的架构仍接受这条指令，但改为模拟。</translation>
    </message>
    <message>
        <source>FP8 through mma is emulated on this GPU as well.</source>
        <translation>在此 GPU 上，通过 mma 执行的 FP8 也是模拟的。</translation>
    </message>
    <message>
        <source>Integers, and how to count</source>
        <translation>整数，以及如何计数</translation>
    </message>
    <message>
        <source>How does the INT32 multiply-add, IMAD, compare with the FP32 FMA on the {gpu}?</source>
        <translation>在 {gpu} 上，INT32 乘加（IMAD）与 FP32 FMA 相比如何？</translation>
    </message>
    <message>
        <source>Address arithmetic, hashes and cryptography all depend on it.</source>
        <translation>地址计算、哈希和密码学都依赖它。</translation>
    </message>
    <message>
        <source>About the same rate</source>
        <translation>速率大致相同</translation>
    </message>
    <message>
        <source>About half the rate</source>
        <translation>约一半速率</translation>
    </message>
    <message>
        <source>Much less than half the rate</source>
        <translation>远低于一半速率</translation>
    </message>
    <message>
        <source>IMAD reaches {imad} a clock for each SM, which is {share}% of FP32&apos;s {fma}.</source>
        <translation>IMAD 达到每 SM 每周期 {imad} 次，是 FP32 的 {fma} 次的 {share}%。</translation>
    </message>
    <message>
        <source>Blackwell is said to have doubled the integer rate. For IMAD, NVIDIA&apos;s tables give {new} a clock on the {blackwell}, the same as on the {ada}.</source>
        <translation>据说 Blackwell 将整数速率翻了一番。对于 IMAD，NVIDIA 的数据表给出 {blackwell} 每周期 {new} 次，与 {ada} 相同。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tables give {new} a clock on the {blackwell}, and {old} on the {ada}.</source>
        <translation>NVIDIA 的数据表给出 {blackwell} 每周期 {new} 次，{ada} 为 {old} 次。</translation>
    </message>
    <message>
        <source>A datasheet gives TFLOPS. How many operations does it count for one FMA?</source>
        <translation>规格书给出 TFLOPS。它把一次 FMA 计为几次运算？</translation>
    </message>
    <message>
        <source>An FMA computes a × b + c in one instruction, and rounds once.</source>
        <translation>FMA 用一条指令计算 a × b + c，只舍入一次。</translation>
    </message>
    <message>
        <source>One, since it is one instruction</source>
        <translation>一次，因为它是一条指令</translation>
    </message>
    <message>
        <source>Two, a multiplication and an addition</source>
        <translation>两次，一次乘法和一次加法</translation>
    </message>
    <message>
        <source>Three, one for each operand</source>
        <translation>三次，每个操作数一次</translation>
    </message>
    <message>
        <source>{fma} FMAs a clock × 2 operations × {count} SMs × {mhz} MHz makes {tflops} TFLOPS.</source>
        <translation>每周期 {fma} 次 FMA × 2 次运算 × {count} 个 SM × {mhz} MHz，得到 {tflops} TFLOPS。</translation>
    </message>
    <message>
        <source>WarpScope counts an FMA as one unless you ask for two. When two people&apos;s figures differ by exactly a factor of two, check this first.</source>
        <translation>除非另行选择，WarpScope 把 FMA 计为一次。两个人的数字恰好差一倍时，先检查这一点。</translation>
    </message>
    <message>
        <source>From datasheet to measured</source>
        <translation>从规格书到实测</translation>
    </message>
    <message>
        <source>How much of its headline FP16 figure does the {gpu} deliver with mma?</source>
        <translation>使用 mma 时，{gpu} 能达到其 FP16 标称值的多少？</translation>
    </message>
    <message>
        <source>The test is the best case: it repeats {mma} on every SM and never touches memory.</source>
        <translation>测试是最理想的情况：在每个 SM 上重复 {mma}，从不访问内存。</translation>
    </message>
    <message>
        <source>More than 90%</source>
        <translation>高于 90%</translation>
    </message>
    <message>
        <source>60% to 90%</source>
        <translation>60% 到 90%</translation>
    </message>
    <message>
        <source>25% to 60%</source>
        <translation>25% 到 60%</translation>
    </message>
    <message>
        <source>Less than 25%</source>
        <translation>低于 25%</translation>
    </message>
    <message>
        <source>It delivers {measured} of {paper} TFLOPS, or {share}%.</source>
        <translation>标称 {paper} TFLOPS，实际达到 {measured}，即 {share}%。</translation>
    </message>
    <message>
        <source>The headline counts the zeros that sparsity skips, which accounts for {sparsity} TFLOPS.</source>
        <translation>标称值计入了稀疏性跳过的零，这部分占 {sparsity} TFLOPS。</translation>
    </message>
    <message>
        <source>A higher clock than the datasheet assumes gives {gained} TFLOPS back.</source>
        <translation>频率高于规格书的假定，补回 {gained} TFLOPS。</translation>
    </message>
    <message>
        <source>A lower clock than the datasheet assumes costs {lost} TFLOPS.</source>
        <translation>频率低于规格书的假定，损失 {lost} TFLOPS。</translation>
    </message>
    <message>
        <source>This instruction&apos;s own ceiling costs {ceiling} TFLOPS.</source>
        <translation>这条指令自身的上限损失 {ceiling} TFLOPS。</translation>
    </message>
    <message>
        <source>The tensor cores now work flat out for seconds. What gives way?</source>
        <translation>现在让 Tensor Core 全力运行数秒。什么会下降？</translation>
    </message>
    <message>
        <source>The test runs {best} on random numbers first, and then on zeros.</source>
        <translation>测试先用随机数运行 {best}，再用全零运行。</translation>
    </message>
    <message>
        <source>The work done in each clock</source>
        <translation>每周期完成的工作量</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>时钟频率</translation>
    </message>
    <message>
        <source>The work done in each clock holds steady. That is why WarpScope compares GPUs by the clock.</source>
        <translation>每周期完成的工作量保持稳定，所以 WarpScope 按周期比较 GPU。</translation>
    </message>
    <message>
        <source>The work done in each clock moved by {drift}%. Another process may be using the GPU.</source>
        <translation>每周期完成的工作量变动了 {drift}%。可能有其他进程在使用 GPU。</translation>
    </message>
    <message>
        <source>The GPU lowers its clock to stay within its limits, and the TFLOPS fall with it.</source>
        <translation>GPU 为了不超出限制而降频，TFLOPS 随之下降。</translation>
    </message>
    <message>
        <source>Zeros switch fewer transistors, so the clock recovers. A benchmark on zeros flatters the card.</source>
        <translation>全零数据翻转的晶体管更少，频率因此回升。用全零做基准测试会高估显卡。</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>&quot;%1&quot; is not a whole number. Type a list such as 1, 2, 4.</source>
        <translation>“%1”不是整数。请输入 1, 2, 4 这样的列表。</translation>
    </message>
    <message>
        <source>An axis cannot be &quot;%1&quot;: give LOW:HIGH, rising from 0 or more, such as 0:4096</source>
        <translation>坐标轴不能是“%1”：请按“下限:上限”给出，下限不小于 0，如 0:4096</translation>
    </message>
    <message>
        <source>This page is too long for one image: filter its rows, or export it as CSV</source>
        <translation>此页太长，一张图像放不下：请筛选行，或导出为 CSV</translation>
    </message>
    <message>
        <source>There is not enough memory to draw the image</source>
        <translation>内存不足，无法绘制图像</translation>
    </message>
    <message>
        <source>This view has no table to write: export it as PNG, SVG or PDF</source>
        <translation>此视图没有可写出的表格：请导出为 PNG、SVG 或 PDF</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 is too large for a lesson: the limit is %2 KiB</source>
        <translation>%1 作为课程过大：上限为 %2 KiB</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>An emulated form has no peak of its own</source>
        <translation>模拟的指令没有自己的峰值</translation>
    </message>
    <message>
        <source>As the result gives it</source>
        <translation>取自结果所载</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: choose from %3</source>
        <translation>--%1 不能是“%2”：可选 %3</translation>
    </message>
    <message>
        <source>--size cannot be &quot;%1&quot;: give WIDTHxHEIGHT from %2 to %3</source>
        <translation>--size 不能是“%1”：请给出 %2 到 %3 之间的“宽x高”</translation>
    </message>
    <message>
        <source>--export cannot be &quot;%1&quot;: the name must end in .png, .svg, .pdf, .csv or .md</source>
        <translation>--export 不能是“%1”：名称须以 .png、.svg、.pdf、.csv 或 .md 结尾</translation>
    </message>
    <message>
        <source>--%1 needs --export</source>
        <translation>--%1 需要 --export</translation>
    </message>
    <message>
        <source>--with goes only with --experiment co-issue</source>
        <translation>--with 只能与 --experiment co-issue 一起使用</translation>
    </message>
    <message>
        <source>--screenshot needs a file name that ends in .png</source>
        <translation>--screenshot 需要以 .png 结尾的文件名</translation>
    </message>
    <message>
        <source>There is nothing to export here yet: run something, or open a result file</source>
        <translation>这里还没有可导出的内容：请先运行，或打开结果文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a compute capability; write it as 9.0 or sm_90</source>
        <translation>“%1”不是计算能力；请写成 9.0 或 sm_90</translation>
    </message>
    <message>
        <source>There is no probe &quot;%1&quot;. The nearest are %2, %3 and %4.</source>
        <translation>没有测试项“%1”。最接近的是 %2、%3 和 %4。</translation>
    </message>
    <message>
        <source>Needs compute capability %1 or later; this GPU has %2</source>
        <translation>需要计算能力 %1 或更高；此 GPU 为 %2</translation>
    </message>
    <message>
        <source>Exists on %1 only; this GPU is %2</source>
        <translation>仅存在于 %1；此 GPU 为 %2</translation>
    </message>
    <message>
        <source>No such instruction</source>
        <translation>没有此指令</translation>
    </message>
    <message>
        <source>This version of WarpScope does not know this probe</source>
        <translation>此版本的 WarpScope 不认识此测试项</translation>
    </message>
    <message>
        <source>An unknown probe can be shown per clock per SM only</source>
        <translation>未知测试项只能按每 SM 每周期显示</translation>
    </message>
    <message>
        <source>Not in %1&apos;s figures</source>
        <translation>不在 %1 的数据中</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>Not in this recording</source>
        <translation>不在此记录中</translation>
    </message>
    <message>
        <source>The clock is not known</source>
        <translation>时钟频率未知</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>运行失败：%1</translation>
    </message>
    <message>
        <source>Not supported: %1</source>
        <translation>不支持：%1</translation>
    </message>
    <message>
        <source>The run ended before its first point</source>
        <translation>运行在第一个测量点之前结束</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>above peak</source>
        <translation>高于峰值</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>zero operands</source>
        <translation>全零操作数</translation>
    </message>
    <message>
        <source>third party</source>
        <translation>第三方</translation>
    </message>
    <message>
        <source>Best way to do %1</source>
        <translation>%1 的最佳方式</translation>
    </message>
    <message>
        <source>FMA = 2 ops.</source>
        <translation>FMA = 2 次运算。</translation>
    </message>
    <message>
        <source>FMA = 1 op.</source>
        <translation>FMA = 1 次运算。</translation>
    </message>
    <message>
        <source>Credit: %1.</source>
        <translation>数据来源：%1。</translation>
    </message>
    <message>
        <source>Measurements are at their own clock, theory at the datasheet&apos;s.</source>
        <translation>实测值按各自的频率，理论值按规格书频率。</translation>
    </message>
    <message>
        <source>Best way: the fastest instruction with a figure on each GPU.</source>
        <translation>最佳方式：各 GPU 上有数据的最快指令。</translation>
    </message>
    <message>
        <source>Ratios are to %1.</source>
        <translation>比值相对于 %1。</translation>
    </message>
    <message>
        <source>ops / clock / SM</source>
        <translation>运算 / 周期 / SM</translation>
    </message>
    <message>
        <source>live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>理论</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>%1–%2 MHz</source>
        <translation>%1–%2 MHz</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>计算能力</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SM 数</translation>
    </message>
    <message>
        <source>FP32 lanes / SM</source>
        <translation>FP32 通道 / SM</translation>
    </message>
    <message>
        <source>INT32 multiply lanes / SM</source>
        <translation>INT32 乘法通道 / SM</translation>
    </message>
    <message>
        <source>FP64 lanes / SM</source>
        <translation>FP64 通道 / SM</translation>
    </message>
    <message>
        <source>Tensor cores / SM</source>
        <translation>Tensor Core / SM</translation>
    </message>
    <message>
        <source>Registers / SM</source>
        <translation>寄存器 / SM</translation>
    </message>
    <message>
        <source>Shared memory / SM</source>
        <translation>共享内存 / SM</translation>
    </message>
    <message>
        <source>Threads / SM</source>
        <translation>线程 / SM</translation>
    </message>
    <message>
        <source>Highest clock</source>
        <translation>最高频率</translation>
    </message>
    <message>
        <source>Measured clock</source>
        <translation>实测频率</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动程序</translation>
    </message>
    <message>
        <source>There is no experiment &quot;%1&quot;: choose from %2</source>
        <translation>没有实验“%1”：可选 %2</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Does a shape with twice the work take twice as long?</source>
        <translation>工作量加倍的形状，耗时也加倍吗？</translation>
    </message>
    <message>
        <source>Data types</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>How do the data types compare?</source>
        <translation>各数据类型相比如何？</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>How much work in flight hides the latency?</source>
        <translation>多少在途工作才能隐藏延迟？</translation>
    </message>
    <message>
        <source>Sub-partitions</source>
        <translation>子分区</translation>
    </message>
    <message>
        <source>Which warps share a unit, and how many units has an SM?</source>
        <translation>哪些线程束共用单元？SM 有几个？</translation>
    </message>
    <message>
        <source>Co-issue</source>
        <translation>并行发射</translation>
    </message>
    <message>
        <source>Can two kinds of instruction run at the same time?</source>
        <translation>两种指令能同时运行吗？</translation>
    </message>
    <message>
        <source>Sustained</source>
        <translation>持续负载</translation>
    </message>
    <message>
        <source>What happens when the work goes on for seconds?</source>
        <translation>持续工作数秒会怎样？</translation>
    </message>
    <message>
        <source>From datasheet to measured</source>
        <translation>从规格书到实测</translation>
    </message>
    <message>
        <source>Why do I get less, or more, than the datasheet?</source>
        <translation>为什么结果比规格书低或高？</translation>
    </message>
    <message>
        <source>The pairs do not fall into clear groups, so the number of units cannot be told from them.</source>
        <translation>这些配对没有形成清晰的分组，无法据此判断单元的数量。</translation>
    </message>
    <message>
        <source>No two warps slow each other: one warp cannot keep a unit busy with this instruction, so sharing does not show.</source>
        <translation>任何两个线程束都不互相拖慢：单个线程束用此指令无法让单元满载，所以看不出共用。</translation>
    </message>
    <message>
        <source>Any two warps slow each other, so one unit serves the whole SM for this instruction.</source>
        <translation>任意两个线程束都互相拖慢，可见对此指令，整个 SM 只有一个单元。</translation>
    </message>
    <message>
        <source>The warps fall into %1 groups, so an SM has %1 sub-partitions, each with tensor hardware of its own: warps %2 and %3 share one, and together do only %4 times the work of one.</source>
        <translation>线程束分成 %1 组，可见一个 SM 有 %1 个子分区，各有自己的张量硬件：线程束 %2 和 %3 共用一个，合起来只完成单个线程束 %4 倍的工作。</translation>
    </message>
    <message>
        <source>The warps fall into %1 groups, so an SM has %1 sub-partitions, each with its own unit for this instruction: warps %2 and %3 share one, and together do only %4 times the work of one.</source>
        <translation>线程束分成 %1 组，可见一个 SM 有 %1 个子分区，各有执行此指令的单元：线程束 %2 和 %3 共用一个，合起来只完成单个线程束 %4 倍的工作。</translation>
    </message>
    <message>
        <source>They overlap in part on one sub-partition. At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.</source>
        <translation>它们在同一子分区上部分重叠。比例为 1 比 %1 时，每轮在一个线程束中需 %2 个周期，在两个中需 %3 个；完全重叠应为 %4，无重叠应为 %5。</translation>
    </message>
    <message>
        <source>They overlap as far as the scheduler&apos;s one instruction a cycle allows. At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.</source>
        <translation>它们的重叠达到了调度器每周期一条指令所允许的程度。比例为 1 比 %1 时，每轮在一个线程束中需 %2 个周期，在两个中需 %3 个；完全重叠应为 %4，无重叠应为 %5。</translation>
    </message>
    <message>
        <source>They overlap in one warp, but hardly in two: a warp that can issue in every cycle keeps the scheduler. At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.</source>
        <translation>它们在一个线程束中能重叠，在两个中几乎不能：每周期都能发射的线程束会一直占用调度器。比例为 1 比 %1 时，每轮在一个线程束中需 %2 个周期，在两个中需 %3 个；完全重叠应为 %4，无重叠应为 %5。</translation>
    </message>
    <message>
        <source>They can run at the same time on one sub-partition. At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.</source>
        <translation>它们能在同一子分区上同时运行。比例为 1 比 %1 时，每轮在一个线程束中需 %2 个周期，在两个中需 %3 个；完全重叠应为 %4，无重叠应为 %5。</translation>
    </message>
    <message>
        <source>They hardly overlap on one sub-partition. At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.</source>
        <translation>它们在同一子分区上几乎不重叠。比例为 1 比 %1 时，每轮在一个线程束中需 %2 个周期，在两个中需 %3 个；完全重叠应为 %4，无重叠应为 %5。</translation>
    </message>
    <message>
        <source>The compiler changed the work in some of these kernels, so their points are left out and nothing is concluded.</source>
        <translation>编译器改变了其中一些内核的工作，因此略去其测量点，不作结论。</translation>
    </message>
    <message>
        <source>%1 has no shapes: pick a matrix instruction</source>
        <translation>%1 没有形状：请选择矩阵指令</translation>
    </message>
    <message>
        <source>%1 takes all the sub-partitions at once: pick an instruction that one warp issues</source>
        <translation>%1 同时占用所有子分区：请选择由单个线程束发射的指令</translation>
    </message>
    <message>
        <source>A phase of a sustained run lasts over 0 and at most %1 seconds</source>
        <translation>持续负载的每个阶段须大于 0 秒且不超过 %1 秒</translation>
    </message>
    <message>
        <source>a clock setting</source>
        <translation>频率设置</translation>
    </message>
    <message>
        <source>the power limit</source>
        <translation>功耗上限</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>a hardware slowdown</source>
        <translation>硬件降速</translation>
    </message>
    <message>
        <source>the power supply&apos;s brake</source>
        <translation>电源制动</translation>
    </message>
    <message>
        <source>matching another GPU&apos;s clock</source>
        <translation>与另一 GPU 同步频率</translation>
    </message>
    <message>
        <source>The rate for each clock moved between %1 and %2, which the instruction alone does not do: another process may be using the GPU.</source>
        <translation>每周期速率在 %1 与 %2 之间变动，仅靠此指令不会如此：可能有其他进程在使用 GPU。</translation>
    </message>
    <message>
        <source>The rate for each clock held within %1%, and so did the clock, at %2 MHz: this work does not throttle the GPU.</source>
        <translation>每周期速率的波动在 %1% 以内，频率也稳定在 %2 MHz：此负载不会使 GPU 降频。</translation>
    </message>
    <message>
        <source>The rate for each clock held within %1%, but the clock fell from a possible %2 MHz to %3 on random operands, and %4 on zeros: the clock, not the pipeline, sets the rate for each second.</source>
        <translation>每周期速率的波动在 %1% 以内，但频率从可达的 %2 MHz 降至随机操作数时的 %3、全零时的 %4：决定每秒速率的是频率，而不是流水线。</translation>
    </message>
    <message>
        <source>The full rate needs N of at least %1 with A in shared memory, and %2 with A in registers; from there on, twice the work takes twice the time.</source>
        <translation>要达到全速，A 在共享内存时 N 至少为 %1，A 在寄存器时至少为 %2；此后工作量加倍，耗时也加倍。</translation>
    </message>
    <message>
        <source>The full rate needs A in registers and N of at least %1; with A in shared memory no N reaches it.</source>
        <translation>要达到全速，A 须在寄存器中且 N 至少为 %1；A 在共享内存时任何 N 都达不到。</translation>
    </message>
    <message>
        <source>The full rate needs N of at least %1.</source>
        <translation>要达到全速，N 至少为 %1。</translation>
    </message>
    <message>
        <source>%1 does twice the work of %2 in only %3 times the time, so the larger shape is the faster.</source>
        <translation>%1 的工作量是 %2 的两倍，耗时却只有 %3 倍，所以较大的形状更快。</translation>
    </message>
    <message>
        <source>%1 does twice the work of %2 in %3 times the time, so the larger shape gains nothing.</source>
        <translation>%1 的工作量是 %2 的两倍，耗时为 %3 倍，所以较大的形状没有收益。</translation>
    </message>
    <message>
        <source>The slowest shape reaches %1% of the fastest one&apos;s rate.</source>
        <translation>最慢的形状达到最快形状速率的 %1%。</translation>
    </message>
    <message>
        <source>This GPU emulates every shape of this type, so these rates are the emulation&apos;s.</source>
        <translation>此 GPU 对该类型的所有形状都是模拟，所以这些是模拟的速率。</translation>
    </message>
    <message>
        <source>FP16 on the tensor cores is %1 times as fast as FP32, and FP32 accumulation costs nothing: it runs at %2% of the rate with FP16 accumulation.</source>
        <translation>Tensor Core 上 FP16 的速度是 FP32 的 %1 倍，且 FP32 累加没有代价：其速率为 FP16 累加的 %2%。</translation>
    </message>
    <message>
        <source>FP16 on the tensor cores is %1 times as fast as FP32, but FP32 accumulation runs at only %2% of the rate with FP16 accumulation.</source>
        <translation>Tensor Core 上 FP16 的速度是 FP32 的 %1 倍，但 FP32 累加的速率只有 FP16 累加的 %2%。</translation>
    </message>
    <message>
        <source>With no tensor cores, packed FP16 runs at %1 times the FP32 rate.</source>
        <translation>没有 Tensor Core 时，打包 FP16 的速率是 FP32 的 %1 倍。</translation>
    </message>
    <message>
        <source>Warps × chains of %1 × %2 is the least that comes within 5% of the best rate; a latency of %3 cycles over an issue interval of %4 predicts %5 instructions in flight.</source>
        <translation>线程束 × 依赖链至少为 %1 × %2 时，与最佳速率相差不到 5%；由 %3 个周期的延迟和 %4 的发射间隔可预测需要 %5 条在途指令。</translation>
    </message>
    <message>
        <source>There is no valid measurement to explain.</source>
        <translation>没有可供解释的有效测量。</translation>
    </message>
    <message>
        <source>An emulated form has no datasheet figure to start from.</source>
        <translation>模拟的指令没有可作起点的规格书数据。</translation>
    </message>
    <message>
        <source>No peak or clock is known to start from.</source>
        <translation>没有已知的峰值或频率可作起点。</translation>
    </message>
    <message>
        <source>Datasheet</source>
        <translation>规格书</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>稀疏性</translation>
    </message>
    <message>
        <source>the headline counts skipped zeros</source>
        <translation>标称值计入了跳过的零</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>此设备</translation>
    </message>
    <message>
        <source>%1 SMs at %2 a clock</source>
        <translation>%1 个 SM，每周期 %2</translation>
    </message>
    <message>
        <source>Theoretical</source>
        <translation>理论值</translation>
    </message>
    <message>
        <source>no datasheet figure is listed</source>
        <translation>未收录规格书数据</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>%1 MHz assumed, %2 measured</source>
        <translation>假定 %1 MHz，实测 %2</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>reaches %1% of the peak</source>
        <translation>达到峰值的 %1%</translation>
    </message>
    <message>
        <source>warps × chains: %1 × %2</source>
        <translation>线程束 × 依赖链：%1 × %2</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%: nothing is lost on the way.</source>
        <translation>实测 %1，标称 %2，即 %3%：中间没有任何损失。</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%; the largest step is sparsity, which the headline assumes.</source>
        <translation>实测 %1，标称 %2，即 %3%；最大的落差来自标称值所假定的稀疏性。</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%; the largest step is the lower clock.</source>
        <translation>实测 %1，标称 %2，即 %3%；最大的落差来自较低的频率。</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%; the largest step is the instruction&apos;s own ceiling.</source>
        <translation>实测 %1，标称 %2，即 %3%；最大的落差来自指令自身的上限。</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%; the largest step is too little work in flight.</source>
        <translation>实测 %1，标称 %2，即 %3%；最大的落差来自在途工作太少。</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%; the largest step is that this device has less hardware than the datasheet&apos;s.</source>
        <translation>实测 %1，标称 %2，即 %3%；最大的落差来自此设备的硬件少于规格书所列。</translation>
    </message>
    <message>
        <source>Measure %1 beside it</source>
        <translation>测量 %1 作对比</translation>
    </message>
    <message>
        <source>Measure the whole sweep</source>
        <translation>测量完整扫描</translation>
    </message>
    <message>
        <source>Invalid: the timed loop holds %1 of the %2 instructions that are counted, so this rate is not real.</source>
        <translation>无效：所计数的 %2 条指令中，计时循环只含 %1 条，所以此速率不真实。</translation>
    </message>
    <message>
        <source>Invalid: %1 of %2 outputs differ from the CPU&apos;s, so the kernel does not compute what it should.</source>
        <translation>无效：%2 个输出中有 %1 个与 CPU 不同，内核的计算不正确。</translation>
    </message>
    <message>
        <source>Disturbed: the launches were stretched or disagree, as when another process uses the GPU, so this rate is too low.</source>
        <translation>受干扰：各次启动被拖长或不一致，像是有其他进程在使用 GPU，所以此速率偏低。</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>重新测量</translation>
    </message>
    <message>
        <source>Invalid: twice the trips took %1 times as long, not twice.</source>
        <translation>无效：迭代次数加倍后耗时为 %1 倍，而不是两倍。</translation>
    </message>
    <message>
        <source>Invalid: a check failed, and the file does not say which.</source>
        <translation>无效：有一项检查未通过，但文件未说明是哪一项。</translation>
    </message>
    <message>
        <source>Above the documented peak, at %1% of it: the table&apos;s figure does not fit this GPU, unless a check was skipped.</source>
        <translation>高于文档峰值，达到其 %1%：除非跳过了某项检查，否则表中数据不适用于此 GPU。</translation>
    </message>
    <message>
        <source>Emulated: this GPU has no such instruction, so the compiler builds it from others.</source>
        <translation>模拟：此 GPU 没有这条指令，编译器用其他指令拼出它。</translation>
    </message>
    <message>
        <source>Emulated: this GPU has no such instruction, so each one runs as %1.</source>
        <translation>模拟：此 GPU 没有这条指令，每条都以 %1 运行。</translation>
    </message>
    <message>
        <source>At this product&apos;s limit, which is %1% of what the same chip does in a higher class of product.</source>
        <translation>已达此产品的上限，为同一芯片在更高级别产品中的 %1%。</translation>
    </message>
    <message>
        <source>At this product&apos;s limit: it has only token units for this type, at 1/%1 of its FP32 rate.</source>
        <translation>已达此产品的上限：该类型只有象征性的少量单元，速率为 FP32 的 1/%1。</translation>
    </message>
    <message>
        <source>At the peak for each clock, but throttled: the clock ran at %1 MHz of a possible %2, which lowers the rate for each second.</source>
        <translation>每周期已达峰值，但有降频：频率为 %1 MHz，而最高可达 %2，因此每秒速率降低。</translation>
    </message>
    <message>
        <source>At the peak: %1% of the theoretical rate, so the units themselves are the limit.</source>
        <translation>已达峰值：为理论速率的 %1%，瓶颈就是单元本身。</translation>
    </message>
    <message>
        <source>Latency-bound: each instruction waits %1 cycles for the one before, and %2 in flight are too few to fill the wait.</source>
        <translation>受延迟限制：每条指令要等前一条 %1 个周期，%2 条在途指令不足以填满等待时间。</translation>
    </message>
    <message>
        <source>Unevenly loaded: %1 warps do not divide among %2 sub-partitions, and the busiest one sets the time.</source>
        <translation>负载不均：%1 个线程束无法均分到 %2 个子分区，耗时由最忙的那个决定。</translation>
    </message>
    <message>
        <source>At %1% of this sweep&apos;s best rate; neither latency nor idle sub-partitions explain it, and the cause is not known.</source>
        <translation>为本次扫描最佳速率的 %1%；延迟和空闲子分区都无法解释，原因未知。</translation>
    </message>
    <message>
        <source>Bound by shared memory: each instruction reads %1 bytes of it, which takes %2 cycles at 128 bytes a clock.</source>
        <translation>受共享内存限制：每条指令从中读取 %1 字节，按每周期 128 字节需 %2 个周期。</translation>
    </message>
    <message>
        <source>The sweep does not show whether more work in flight would give more, so the limit is not known.</source>
        <translation>本次扫描看不出增加在途工作是否还有提升，所以上限未知。</translation>
    </message>
    <message>
        <source>More work in flight gives no more, so this is the instruction&apos;s own limit; no peak is known to compare it with.</source>
        <translation>增加在途工作不再有提升，所以这是指令自身的上限；没有已知峰值可供比较。</translation>
    </message>
    <message>
        <source>The instruction stops at %1% of the peak however much is in flight; the sources disagree on that peak.</source>
        <translation>无论在途工作多少，此指令都止步于峰值的 %1%；各来源对该峰值说法不一。</translation>
    </message>
    <message>
        <source>An instruction ceiling: this form stops at %1% of the peak however much is in flight, and a larger one may reach further.</source>
        <translation>指令上限：无论在途工作多少，此指令都止步于峰值的 %1%，更大的指令可能更高。</translation>
    </message>
    <message>
        <source>The instruction stops at %1% of the peak however much is in flight; the cause is not known.</source>
        <translation>无论在途工作多少，此指令都止步于峰值的 %1%；原因未知。</translation>
    </message>
    <message>
        <source>Stopped before the sweep ended, so nothing can be concluded.</source>
        <translation>扫描结束前已停止，无法得出结论。</translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation>未测量。</translation>
    </message>
    <message>
        <source>This version of WarpScope does not know the probe, so it cannot say what limits it.</source>
        <translation>此版本的 WarpScope 不认识该测试项，无法判断其瓶颈。</translation>
    </message>
    <message>
        <source>the formula ends too soon</source>
        <translation>公式不完整</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of place in the formula</source>
        <translation>“%1”在公式中位置不当</translation>
    </message>
    <message>
        <source>a line needs a keyword and a colon, as in &quot;question: …&quot;</source>
        <translation>每行需要关键字和冒号，如“question: …”</translation>
    </message>
    <message>
        <source>nothing follows the colon</source>
        <translation>冒号后没有内容</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 to %2</source>
        <translation>“%1”不是 1 到 %2 的整数</translation>
    </message>
    <message>
        <source>a lesson needs a &quot;title:&quot; and at least one &quot;question:&quot;</source>
        <translation>课程需要一个“title:”和至少一个“question:”</translation>
    </message>
    <message>
        <source>&quot;%1:&quot; is given twice</source>
        <translation>“%1:”出现了两次</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a keyword: choose from %2</source>
        <translation>“%1”不是关键字：可选 %2</translation>
    </message>
    <message>
        <source>this line must come after a &quot;question:&quot;</source>
        <translation>此行必须位于“question:”之后</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a name of letters and digits before the colon</source>
        <translation>“%1”在冒号前需要由字母和数字组成的名称</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation>名称“%1”已被占用</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the theory-only products of the Device list</source>
        <translation>“%1”不在设备列表的仅理论产品之中</translation>
    </message>
    <message>
        <source>{%1} is no figure, probe or GPU that is named above</source>
        <translation>{%1} 不是上文已命名的数值、测试项或 GPU</translation>
    </message>
    <message>
        <source>only &quot;if&quot; and a condition can stand between &quot;%1&quot; and the colon</source>
        <translation>“%1”与冒号之间只能是“if”和一个条件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no figure that is named above</source>
        <translation>“%1”不是上文已命名的数值</translation>
    </message>
    <message>
        <source>write it as %1</source>
        <translation>请写成 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no GPU that is named above</source>
        <translation>“%1”不是上文已命名的 GPU</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be shown: choose from %2</source>
        <translation>无法显示“%1”：可选 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes at least %2 and at most %3 probes</source>
        <translation>“%1”需要至少 %2 个、至多 %3 个测试项</translation>
    </message>
    <message>
        <source>this question has no &quot;show:&quot;</source>
        <translation>此问题没有“show:”</translation>
    </message>
    <message>
        <source>a question needs 2 to %1 lines of &quot;choice:&quot; or &quot;answer:&quot;</source>
        <translation>每个问题需要 2 到 %1 行“choice:”或“answer:”</translation>
    </message>
    <message>
        <source>this question has no &quot;answer:&quot;</source>
        <translation>此问题没有“answer:”</translation>
    </message>
    <message>
        <source>only one &quot;answer:&quot; of a question can be without a condition</source>
        <translation>每个问题只能有一个不带条件的“answer:”</translation>
    </message>
    <message>
        <source>It lacks what the question is about, or its figures are not known</source>
        <translation>它不具备问题所涉及的功能，或其数据未知</translation>
    </message>
    <message>
        <source>%1() is not known: choose from %2</source>
        <translation>未知的 %1()：可选 %2</translation>
    </message>
    <message>
        <source>This experiment needs a live GPU, or a recording that holds it</source>
        <translation>此实验需要实时 GPU，或包含它的记录</translation>
    </message>
    <message>
        <source>tcgen05 is issued by one thread for the whole SM, so it cannot be placed beside another instruction</source>
        <translation>tcgen05 由一个线程代表整个 SM 发射，无法与其他指令并列</translation>
    </message>
    <message>
        <source>%1 and %2 together need more registers than a thread has</source>
        <translation>%1 和 %2 合计所需的寄存器超过一个线程的上限</translation>
    </message>
    <message>
        <source>A ratio of %1 is out of range: with %2 second, it is 1 to %3</source>
        <translation>比例 %1 超出范围：第二条指令为 %2 时，范围是 1 到 %3</translation>
    </message>
    <message>
        <source>A sweep needs at least one number of warps and one of chains</source>
        <translation>扫描至少需要一个线程束数和一个依赖链数</translation>
    </message>
    <message>
        <source>%1 cannot run on %2 warps: the range is %3 to %4, in steps of %3</source>
        <translation>%1 无法以 %2 个线程束运行：范围是 %3 到 %4，步长为 %3</translation>
    </message>
    <message>
        <source>%1 cannot run %2 chains: the range is 1 to %3</source>
        <translation>%1 无法运行 %2 条依赖链：范围是 1 到 %3</translation>
    </message>
    <message>
        <source>This probe is not in this recording</source>
        <translation>此记录中没有该测试项</translation>
    </message>
    <message>
        <source>Theory only: nothing was measured on this GPU</source>
        <translation>仅理论：未在此 GPU 上做任何测量</translation>
    </message>
    <message>
        <source>%1 results a clock</source>
        <translation>每周期 %1 个结果</translation>
    </message>
    <message>
        <source>%1 results × %2 lanes</source>
        <translation>%1 个结果 × %2 个通道</translation>
    </message>
    <message>
        <source>%1 tensor cores × %2 × %3 for sparsity</source>
        <translation>%1 个 Tensor Core × %2 × %3（稀疏）</translation>
    </message>
    <message>
        <source>%1 tensor cores × %2</source>
        <translation>%1 个 Tensor Core × %2</translation>
    </message>
    <message>
        <source>This GPU has no tensor cores</source>
        <translation>此 GPU 没有 Tensor Core</translation>
    </message>
    <message>
        <source>No published rate was found for this GPU</source>
        <translation>未找到此 GPU 的公开速率</translation>
    </message>
    <message>
        <source>No sparse rate was found for this GPU</source>
        <translation>未找到此 GPU 的稀疏速率</translation>
    </message>
    <message>
        <source>This product is cut down, by an amount that is not published</source>
        <translation>此产品经过削减，幅度未公开</translation>
    </message>
    <message>
        <source>Compute capability %1 is not in the tables</source>
        <translation>数据表中没有计算能力 %1</translation>
    </message>
    <message>
        <source>Emulated with other instructions on this GPU, so it has no peak</source>
        <translation>在此 GPU 上由其他指令模拟，因此没有峰值</translation>
    </message>
    <message>
        <source>The rate depends on the product, and this GPU&apos;s name is not recognised</source>
        <translation>速率取决于具体产品，而此 GPU 的名称无法识别</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>measured by others</source>
        <translation>他人实测</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未核实</translation>
    </message>
    <message>
        <source>sources conflict</source>
        <translation>来源冲突</translation>
    </message>
    <message>
        <source>documented</source>
        <translation>有文档</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>Stopped while waiting for %1</source>
        <translation>等待 %1 时已停止</translation>
    </message>
    <message>
        <source>%1 ended without starting warpscope-cli. It said: %2</source>
        <translation>%1 未启动 warpscope-cli 就已结束。其输出：%2</translation>
    </message>
    <message>
        <source>%1 did not start warpscope-cli in three minutes. It said: %2</source>
        <translation>%1 在三分钟内未启动 warpscope-cli。其输出：%2</translation>
    </message>
    <message>
        <source>warpscope-cli was not found on %1: copy it there, and give its path. It said: %2</source>
        <translation>在 %1 上找不到 warpscope-cli：请将其复制过去并给出路径。其输出：%2</translation>
    </message>
    <message>
        <source>%1 refused the login: check that plain ssh gets in with your key. It said: %2</source>
        <translation>%1 拒绝登录：请确认直接用 ssh 和你的密钥能够登录。其输出：%2</translation>
    </message>
    <message>
        <source>ssh could not reach %1. It said: %2</source>
        <translation>ssh 无法连接 %1。其输出：%2</translation>
    </message>
    <message>
        <source>The link to %1 was lost</source>
        <translation>与 %1 的连接已断开</translation>
    </message>
    <message>
        <source>The link to %1 was lost. It said: %2</source>
        <translation>与 %1 的连接已断开。其输出：%2</translation>
    </message>
    <message>
        <source>The other side is WarpScope %1 and this is %2: copy the same version of warpscope-cli there</source>
        <translation>对端是 WarpScope %1，本机是 %2：请将相同版本的 warpscope-cli 复制过去</translation>
    </message>
    <message>
        <source>%1 no longer leads to this GPU: add it again</source>
        <translation>%1 已不再指向此 GPU：请重新添加</translation>
    </message>
    <message>
        <source>%1 has no usable GPU: %2</source>
        <translation>%1 没有可用的 GPU：%2</translation>
    </message>
    <message>
        <source>The command is empty: give one such as &quot;srun --gpus=1&quot;</source>
        <translation>命令为空：请给出“srun --gpus=1”这样的命令</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host: write it as name, user@name or ssh://user@name:port, and put options in ~/.ssh/config</source>
        <translation>“%1”不是主机：请写成 name、user@name 或 ssh://user@name:port，选项请放入 ~/.ssh/config</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is cut short: it ends at line %2, column %3</source>
        <translation>%1 被截断：止于第 %2 行第 %3 列</translation>
    </message>
    <message>
        <source>%1 is nested too deeply at line %2, column %3</source>
        <translation>%1 在第 %2 行第 %3 列嵌套过深</translation>
    </message>
    <message>
        <source>%1 has a number out of range at line %2, column %3</source>
        <translation>%1 在第 %2 行第 %3 列有超出范围的数</translation>
    </message>
    <message>
        <source>%1 has NaN or infinity at line %2, column %3, where a finite number must be</source>
        <translation>%1 在第 %2 行第 %3 列有 NaN 或无穷大，此处必须是有限数</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at line %2, column %3</source>
        <translation>%1 在第 %2 行第 %3 列不是有效的 JSON</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 为空</translation>
    </message>
    <message>
        <source>%1: %2 must be true or false, not %3</source>
        <translation>%1：%2 必须是 true 或 false，而不是 %3</translation>
    </message>
    <message>
        <source>%1: %2 must be a number, not %3</source>
        <translation>%1：%2 必须是数字，而不是 %3</translation>
    </message>
    <message>
        <source>%1: %2 must not be negative, but is %3</source>
        <translation>%1：%2 不得为负，但其值为 %3</translation>
    </message>
    <message>
        <source>%1: %2 must be a whole number from 0 to 2147483647, not %3</source>
        <translation>%1：%2 必须是 0 到 2147483647 的整数，而不是 %3</translation>
    </message>
    <message>
        <source>%1: %2 must be text, not %3</source>
        <translation>%1：%2 必须是文本，而不是 %3</translation>
    </message>
    <message>
        <source>%1: %2 must be a compute capability such as &quot;9.0&quot;, not %3</source>
        <translation>%1：%2 必须是 &quot;9.0&quot; 这样的计算能力，而不是 %3</translation>
    </message>
    <message>
        <source>%1: %2 is %3, but must be one of %4</source>
        <translation>%1：%2 为 %3，但必须是 %4 之一</translation>
    </message>
    <message>
        <source>%1: %2 must be an object, not %3</source>
        <translation>%1：%2 必须是对象，而不是 %3</translation>
    </message>
    <message>
        <source>%1: %2 is missing</source>
        <translation>%1：缺少 %2</translation>
    </message>
    <message>
        <source>%1: %2 must be a list, not %3</source>
        <translation>%1：%2 必须是列表，而不是 %3</translation>
    </message>
    <message>
        <source>%1 is not a WarpScope result file: it lacks &quot;format&quot;: &quot;%2&quot;</source>
        <translation>%1 不是 WarpScope 结果文件：缺少 &quot;format&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 is in version %2 of the format, which is newer than this program&apos;s version %3. Update WarpScope to open it.</source>
        <translation>%1 的格式版本为 %2，比本程序的版本 %3 更新。请更新 WarpScope 后再打开。</translation>
    </message>
    <message>
        <source>%1: %2 must be 1 or more, not %3</source>
        <translation>%1：%2 必须不小于 1，而不是 %3</translation>
    </message>
    <message>
        <source>%1 is too large for a result file: the limit is %2 MB</source>
        <translation>%1 作为结果文件过大：上限为 %2 MB</translation>
    </message>
    <message>
        <source>%1: %2 is marked as measured but has no per_clk_per_sm</source>
        <translation>%1：%2 标为已测量，却没有 per_clk_per_sm</translation>
    </message>
    <message>
        <source>%1 is damaged: the results in it cannot be read</source>
        <translation>%1 已损坏：无法读取其中的结果</translation>
    </message>
    <message>
        <source>%1 is cut short: the image has no end</source>
        <translation>%1 被截断：图像没有结尾</translation>
    </message>
    <message>
        <source>%1 carries too many results: the limit is %2 GPUs and %3 MB</source>
        <translation>%1 携带的结果过多：上限为 %2 个 GPU 和 %3 MB</translation>
    </message>
    <message>
        <source>The image could not be encoded as a PNG</source>
        <translation>无法将图像编码为 PNG</translation>
    </message>
    <message>
        <source>An image can carry the results of %1 GPUs and %2 MB at most</source>
        <translation>一张图像最多携带 %1 个 GPU、%2 MB 的结果</translation>
    </message>
    <message>
        <source>%1 is an image with no results in it. Screenshots have none, and many sites strip them: ask for the PNG as WarpScope exported it, or for the result file.</source>
        <translation>%1 是不含结果的图像。截图不含结果，许多网站也会将其去除：请索取 WarpScope 导出的原始 PNG 或结果文件。</translation>
    </message>
    <message>
        <source>T FMA / s</source>
        <translation>T FMA / s</translation>
    </message>
    <message>
        <source>TFLOPS</source>
        <translation>TFLOPS</translation>
    </message>
    <message>
        <source>TOPS</source>
        <translation>TOPS</translation>
    </message>
    <message>
        <source>The number of SMs is not known</source>
        <translation>SM 数量未知</translation>
    </message>
    <message>
        <source>Not a tensor instruction</source>
        <translation>不是张量指令</translation>
    </message>
    <message>
        <source>No tensor cores are known on this GPU</source>
        <translation>此 GPU 没有已知的 Tensor Core</translation>
    </message>
    <message>
        <source>FMA / clock / tensor core</source>
        <translation>FMA / 周期 / Tensor Core</translation>
    </message>
    <message>
        <source>ops / clock / tensor core</source>
        <translation>运算 / 周期 / Tensor Core</translation>
    </message>
    <message>
        <source>FMA / clock / SM</source>
        <translation>FMA / 周期 / SM</translation>
    </message>
    <message>
        <source>FMA / clock / GPU</source>
        <translation>FMA / 周期 / GPU</translation>
    </message>
    <message>
        <source>ops / clock / GPU</source>
        <translation>运算 / 周期 / GPU</translation>
    </message>
    <message>
        <source>FMA = 2 ops</source>
        <translation>FMA = 2 次运算</translation>
    </message>
    <message>
        <source>FMA = 1 op</source>
        <translation>FMA = 1 次运算</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>The GPU&apos;s compute mode is set to prohibited</source>
        <translation>GPU 的计算模式被设为禁止</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed (libcuda.so.1 was not found)</source>
        <translation>未安装 NVIDIA 驱动程序（找不到 libcuda.so.1）</translation>
    </message>
    <message>
        <source>libcuda.so.1 is not an NVIDIA driver</source>
        <translation>libcuda.so.1 不是 NVIDIA 驱动程序</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA %1, and WarpScope needs %2</source>
        <translation>NVIDIA 驱动程序过旧：它支持 CUDA %1，而 WarpScope 需要 %2</translation>
    </message>
    <message>
        <source>The GPU faulted with CUDA error %1 (%2), and cannot be used again until WarpScope restarts</source>
        <translation>GPU 因 CUDA 错误 %1（%2）发生故障，重启 WarpScope 后才能再次使用</translation>
    </message>
    <message>
        <source>The NVIDIA driver finds no GPU</source>
        <translation>NVIDIA 驱动程序未找到 GPU</translation>
    </message>
    <message>
        <source>libcuda.so.1 is the CUDA Toolkit&apos;s stub, not a driver: take its stubs folder out of LD_LIBRARY_PATH</source>
        <translation>libcuda.so.1 是 CUDA Toolkit 的存根，不是驱动程序：请从 LD_LIBRARY_PATH 中移除 stubs 文件夹</translation>
    </message>
    <message>
        <source>The NVIDIA driver&apos;s library and kernel module differ in version: restart the machine</source>
        <translation>NVIDIA 驱动程序的库与内核模块版本不同：请重启计算机</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this instruction&apos;s PTX: update it</source>
        <translation>NVIDIA 驱动程序过旧，不支持此指令的 PTX：请更新</translation>
    </message>
    <message>
        <source>The GPU is out of memory: close other programs that use it</source>
        <translation>显存不足：请关闭其他使用 GPU 的程序</translation>
    </message>
    <message>
        <source>The GPU is busy: it is in exclusive mode, and another program holds it</source>
        <translation>GPU 正忙：它处于独占模式，且被其他程序占用</translation>
    </message>
    <message>
        <source>The display&apos;s watchdog ended the kernel, and the GPU cannot be used again until WarpScope restarts</source>
        <translation>显示看门狗终止了内核，重启 WarpScope 后才能再次使用 GPU</translation>
    </message>
    <message>
        <source>%1 failed with CUDA error %2: %3</source>
        <translation>%1 失败，CUDA 错误 %2：%3</translation>
    </message>
    <message>
        <source>This build cannot measure: install the CUDA Toolkit and build again</source>
        <translation>此构建无法测量：请安装 CUDA Toolkit 后重新构建</translation>
    </message>
    <message>
        <source>Compute capability %1 is too old; WarpScope needs %2 or later</source>
        <translation>计算能力 %1 过旧；WarpScope 需要 %2 或更高</translation>
    </message>
    <message>
        <source>%1 warps of this kernel need more registers than an SM has</source>
        <translation>此内核的 %1 个线程束所需的寄存器超过一个 SM 的容量</translation>
    </message>
    <message>
        <source>The kernel gave up waiting for the tensor cores</source>
        <translation>内核等待 Tensor Core 超时</translation>
    </message>
    <message>
        <source>No SM ran a block on its own: another program may be holding part of the GPU</source>
        <translation>没有 SM 单独运行一个线程块：可能有其他程序占用了部分 GPU</translation>
    </message>
    <message>
        <source>WarpScope&apos;s catalog has only emulated forms for this GPU</source>
        <translation>WarpScope 的目录中只有此 GPU 的模拟形式</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>受干扰</translation>
    </message>
    <message>
        <source>narrowed</source>
        <translation>范围缩小</translation>
    </message>
    <message>
        <source>not the fastest form</source>
        <translation>非最快形式</translation>
    </message>
    <message>
        <source>low clock</source>
        <translation>低频率</translation>
    </message>
    <message>
        <source>Disturbed: some launches were stretched or disagree, as when another process uses the GPU, so nothing is concluded.</source>
        <translation>受干扰：部分启动被拖长或不一致，像是有其他进程在使用 GPU，所以不下结论。</translation>
    </message>
    <message>
        <source>Invalid: a check failed, so these figures are not to be trusted.</source>
        <translation>无效：有检查未通过，这些数据不可信。</translation>
    </message>
    <message>
        <source>varies with each run&apos;s clock</source>
        <translation>随每次运行的频率变化</translation>
    </message>
    <message>
        <source>Sub-partitions are idle: a warp stays on one, so work reaches only %1 of the SM&apos;s %2.</source>
        <translation>有子分区空闲：线程束固定在一个子分区上，所以 SM 的 %2 个中只有 %1 个在工作。</translation>
    </message>
    <message>
        <source>An instruction ceiling: this form stops at %1% of the peak however much is in flight, and the packed form, with two values in a register, may reach further.</source>
        <translation>指令上限：无论在途工作多少，此指令都止步于峰值的 %1%；每个寄存器存两个值的打包形式可能更高。</translation>
    </message>
    <message>
        <source>The link to the remote GPU was lost</source>
        <translation>与远程 GPU 的连接已断开</translation>
    </message>
    <message>
        <source>The command has a %1 that is not closed</source>
        <translation>命令中有未闭合的 %1</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at line %2, column %3. A result file is JSON in UTF-8, or an exported PNG.</source>
        <translation>%1 在第 %2 行第 %3 列不是有效的 JSON。结果文件应为 UTF-8 编码的 JSON 或导出的 PNG。</translation>
    </message>
    <message>
        <source>The machine code has no loop between its readings of the clock</source>
        <translation>机器码在两次读取时钟之间没有循环</translation>
    </message>
    <message>
        <source>nvdisasm was not found: WARPSCOPE_NVDISASM names no program</source>
        <translation>未找到 nvdisasm：WARPSCOPE_NVDISASM 未指向程序</translation>
    </message>
    <message>
        <source>nvdisasm was not found; it comes with the CUDA Toolkit</source>
        <translation>未找到 nvdisasm；它随 CUDA Toolkit 提供</translation>
    </message>
    <message>
        <source>The NVIDIA driver cannot be loaded: %1</source>
        <translation>无法加载 NVIDIA 驱动：%1</translation>
    </message>
    <message>
        <source>CUDA&apos;s device %1 is left out, and later ones move up: %2</source>
        <translation>已略过 CUDA 设备 %1，其后的设备编号前移：%2</translation>
    </message>
    <message>
        <source>Machine code needs the CUDA Toolkit&apos;s ptxas, which was not found where WARPSCOPE_PTXAS (before sm_75, WARPSCOPE_PTXAS_12) or else PATH leads</source>
        <translation>机器码需要 CUDA Toolkit 的 ptxas，但在 WARPSCOPE_PTXAS（sm_75 之前为 WARPSCOPE_PTXAS_12）或 PATH 所指之处未找到</translation>
    </message>
    <message>
        <source>Stopped before the machine code was read</source>
        <translation>在读取机器码之前已停止</translation>
    </message>
    <message>
        <source>From the number of units in an SM.</source>
        <translation>由每个 SM 的单元数得出。</translation>
    </message>
    <message>
        <source>About 1 TFLOPS is reported, which is 2 a clock on 132 SMs.</source>
        <translation>据报道约为 1 TFLOPS，即 132 个 SM 上每时钟 2 次。</translation>
    </message>
    <message>
        <source>About 1 TFLOPS is reported, too round a figure to tell the rate from.</source>
        <translation>据报道约为 1 TFLOPS，数字太粗略，无法推出速率。</translation>
    </message>
    <message>
        <source>The guide counts each half and prints 256.</source>
        <translation>指南把两半分别计数，写作 256。</translation>
    </message>
    <message>
        <source>The guide counts each half and prints 128.</source>
        <translation>指南把两半分别计数，写作 128。</translation>
    </message>
    <message>
        <source>The guide counts each half and prints 2.</source>
        <translation>指南把两半分别计数，写作 2。</translation>
    </message>
    <message>
        <source>Programming Guide 12.6 has twice this. The RTX 3090&apos;s published peak agrees with the newer guide.</source>
        <translation>Programming Guide 12.6 给出的是两倍。RTX 3090 公布的峰值与较新的指南一致。</translation>
    </message>
    <message>
        <source>The guide has one row for both 16-bit formats.</source>
        <translation>指南中两种 16 位格式共用一行。</translation>
    </message>
    <message>
        <source>The guide has one row for compare, minimum and maximum in any type.</source>
        <translation>指南中各类型的比较、最小值和最大值共用一行。</translation>
    </message>
    <message>
        <source>Programming Guide 12.6 has 64. The newer guide warns that some rates need a particular sequence of instructions.</source>
        <translation>Programming Guide 12.6 给出 64。较新的指南提醒，某些速率需要特定的指令序列。</translation>
    </message>
    <message>
        <source>Programming Guide 12.6 has 64, the number of INT32 units. The newer guide warns that some rates need a particular sequence of instructions.</source>
        <translation>Programming Guide 12.6 给出 64，即 INT32 单元的数量。较新的指南提醒，某些速率需要特定的指令序列。</translation>
    </message>
    <message>
        <source>Summaries of the FlashAttention-4 paper have 32 for the exponential.</source>
        <translation>FlashAttention-4 论文的摘要中，指数函数为 32。</translation>
    </message>
    <message>
        <source>The RTX Blackwell whitepaper is quoted as doubling Ada&apos;s integer rate; the guide keeps multiply-add at 64.</source>
        <translation>据引述，RTX Blackwell 白皮书称整数速率是 Ada 的两倍；指南中乘加仍为 64。</translation>
    </message>
    <message>
        <source>From a footnote to the multiply row.</source>
        <translation>出自乘法一行的脚注。</translation>
    </message>
    <message>
        <source>Best Practices Guide 13.3 has 64 for bit reverse, but its example is not.b32.</source>
        <translation>Best Practices Guide 13.3 中位反转为 64，但其示例是 not.b32。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tables have no row for dp4a.</source>
        <translation>NVIDIA 的表格中没有 dp4a 一行。</translation>
    </message>
    <message>
        <source>The V100&apos;s 62 INT8 TOPS, taken to mean dp4a, on 80 SMs at 1,530 MHz.</source>
        <translation>V100 的 62 INT8 TOPS（视为 dp4a），80 个 SM，1,530 MHz。</translation>
    </message>
    <message>
        <source>FP64 is cut down on this product; no figure was found for conversions.</source>
        <translation>此产品的 FP64 被削减；未找到类型转换的数据。</translation>
    </message>
    <message>
        <source>The guide has one row for all such conversions.</source>
        <translation>指南中所有此类转换共用一行。</translation>
    </message>
    <message>
        <source>Programming Guide 12.6 has 16, in one row for all such conversions.</source>
        <translation>Programming Guide 12.6 给出 16，所有此类转换共用一行。</translation>
    </message>
    <message>
        <source>An earlier 13.x edition of the guide has 16.</source>
        <translation>指南较早的 13.x 版本给出 16。</translation>
    </message>
    <message>
        <source>V100: 125 TFLOPS on 80 SMs at 1,530 MHz.</source>
        <translation>V100：125 TFLOPS，80 个 SM，1,530 MHz。</translation>
    </message>
    <message>
        <source>RTX 2080 Ti: 107.6 TFLOPS on 68 SMs at 1,545 MHz.</source>
        <translation>RTX 2080 Ti：107.6 TFLOPS，68 个 SM，1,545 MHz。</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 2080 Ti: 53.8 TFLOPS.</source>
        <translation>GeForce 的 FP32 累加为半速。RTX 2080 Ti：53.8 TFLOPS。</translation>
    </message>
    <message>
        <source>Quadro RTX 6000: 130.5 TFLOPS on 72 SMs at 1,770 MHz.</source>
        <translation>Quadro RTX 6000：130.5 TFLOPS，72 个 SM，1,770 MHz。</translation>
    </message>
    <message>
        <source>RTX 2080 Ti: 215.2 TOPS on 68 SMs at 1,545 MHz.</source>
        <translation>RTX 2080 Ti：215.2 TOPS，68 个 SM，1,545 MHz。</translation>
    </message>
    <message>
        <source>RTX 2080 Ti: 430.3 TOPS on 68 SMs at 1,545 MHz.</source>
        <translation>RTX 2080 Ti：430.3 TOPS，68 个 SM，1,545 MHz。</translation>
    </message>
    <message>
        <source>A100: 312 TFLOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100：312 TFLOPS，108 个 SM，1,410 MHz。</translation>
    </message>
    <message>
        <source>A100: 156 TFLOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100：156 TFLOPS，108 个 SM，1,410 MHz。</translation>
    </message>
    <message>
        <source>A100: 19.5 TFLOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100：19.5 TFLOPS，108 个 SM，1,410 MHz。</translation>
    </message>
    <message>
        <source>A100: 624 TOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100：624 TOPS，108 个 SM，1,410 MHz。</translation>
    </message>
    <message>
        <source>A100: 1,248 TOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100：1,248 TOPS，108 个 SM，1,410 MHz。</translation>
    </message>
    <message>
        <source>A100: 4,992 TOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100：4,992 TOPS，108 个 SM，1,410 MHz。</translation>
    </message>
    <message>
        <source>RTX 3090: 142 TFLOPS on 82 SMs at 1,695 MHz.</source>
        <translation>RTX 3090：142 TFLOPS，82 个 SM，1,695 MHz。</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 3090: 71 TFLOPS.</source>
        <translation>GeForce 的 FP32 累加为半速。RTX 3090：71 TFLOPS。</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 3090: 35.6 TFLOPS.</source>
        <translation>GeForce 的 FP32 累加为半速。RTX 3090：35.6 TFLOPS。</translation>
    </message>
    <message>
        <source>RTX A6000: 154.8 TFLOPS on 84 SMs at 1,800 MHz.</source>
        <translation>RTX A6000：154.8 TFLOPS，84 个 SM，1,800 MHz。</translation>
    </message>
    <message>
        <source>RTX A6000: 77.4 TFLOPS on 84 SMs at 1,800 MHz.</source>
        <translation>RTX A6000：77.4 TFLOPS，84 个 SM，1,800 MHz。</translation>
    </message>
    <message>
        <source>RTX 3090: 284 TOPS on 82 SMs at 1,695 MHz.</source>
        <translation>RTX 3090：284 TOPS，82 个 SM，1,695 MHz。</translation>
    </message>
    <message>
        <source>RTX 3090: 568 TOPS on 82 SMs at 1,695 MHz.</source>
        <translation>RTX 3090：568 TOPS，82 个 SM，1,695 MHz。</translation>
    </message>
    <message>
        <source>AGX Orin: 170 sparse TOPS on 16 SMs at 1,300 MHz.</source>
        <translation>AGX Orin：170 稀疏 TOPS，16 个 SM，1,300 MHz。</translation>
    </message>
    <message>
        <source>Taken to be half the INT8 rate.</source>
        <translation>假定为 INT8 速率的一半。</translation>
    </message>
    <message>
        <source>RTX 4090: 330.3 TFLOPS on 128 SMs at 2,520 MHz.</source>
        <translation>RTX 4090：330.3 TFLOPS，128 个 SM，2,520 MHz。</translation>
    </message>
    <message>
        <source>RTX 4090: 660.6 TFLOPS on 128 SMs at 2,520 MHz.</source>
        <translation>RTX 4090：660.6 TFLOPS，128 个 SM，2,520 MHz。</translation>
    </message>
    <message>
        <source>RTX 4090: 660.6 TOPS on 128 SMs at 2,520 MHz.</source>
        <translation>RTX 4090：660.6 TOPS，128 个 SM，2,520 MHz。</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 4090: 165.2 TFLOPS.</source>
        <translation>GeForce 的 FP32 累加为半速。RTX 4090：165.2 TFLOPS。</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 4090: 82.6 TFLOPS.</source>
        <translation>GeForce 的 FP32 累加为半速。RTX 4090：82.6 TFLOPS。</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 4090: 330.3 TFLOPS; earlier editions of the whitepaper differ.</source>
        <translation>GeForce 的 FP32 累加为半速。RTX 4090：330.3 TFLOPS；白皮书的较早版本与此不同。</translation>
    </message>
    <message>
        <source>RTX 4090: 1,321.2 TOPS on 128 SMs at 2,520 MHz.</source>
        <translation>RTX 4090：1,321.2 TOPS，128 个 SM，2,520 MHz。</translation>
    </message>
    <message>
        <source>L40S: 733 sparse TFLOPS on 142 SMs at 2,520 MHz.</source>
        <translation>L40S：733 稀疏 TFLOPS，142 个 SM，2,520 MHz。</translation>
    </message>
    <message>
        <source>L40S: 183 TFLOPS on 142 SMs at 2,520 MHz.</source>
        <translation>L40S：183 TFLOPS，142 个 SM，2,520 MHz。</translation>
    </message>
    <message>
        <source>L40S: 733 TFLOPS on 142 SMs at 2,520 MHz.</source>
        <translation>L40S：733 TFLOPS，142 个 SM，2,520 MHz。</translation>
    </message>
    <message>
        <source>An RTX 4000 Ada measured 2,027. The L40S sheet has INT4 equal to INT8, which would be 1,024.</source>
        <translation>RTX 4000 Ada 上测得 2,027。L40S 规格书中 INT4 与 INT8 相同，即 1,024。</translation>
    </message>
    <message>
        <source>L40: 181 TFLOPS, half the L40S&apos;s on as many SMs. The sheet names no accumulator.</source>
        <translation>L40：181 TFLOPS，SM 数量相同而为 L40S 的一半。规格书未说明累加器类型。</translation>
    </message>
    <message>
        <source>Taken to equal the BF16 rate.</source>
        <translation>假定与 BF16 速率相同。</translation>
    </message>
    <message>
        <source>L40: 90.5 TFLOPS, half the L40S&apos;s on as many SMs.</source>
        <translation>L40：90.5 TFLOPS，SM 数量相同而为 L40S 的一半。</translation>
    </message>
    <message>
        <source>L40: 362 TFLOPS, half the L40S&apos;s on as many SMs. The sheet names no accumulator.</source>
        <translation>L40：362 TFLOPS，SM 数量相同而为 L40S 的一半。规格书未说明累加器类型。</translation>
    </message>
    <message>
        <source>L40: 362 TOPS, half the L40S&apos;s on as many SMs.</source>
        <translation>L40：362 TOPS，SM 数量相同而为 L40S 的一半。</translation>
    </message>
    <message>
        <source>The L40 is cut down and its sheet names no accumulator.</source>
        <translation>L40 被削减，其规格书未说明累加器类型。</translation>
    </message>
    <message>
        <source>H100 SXM5: 989.4 TFLOPS on 132 SMs at 1,830 MHz. Only wgmma reaches it.</source>
        <translation>H100 SXM5：989.4 TFLOPS，132 个 SM，1,830 MHz。只有 wgmma 能达到。</translation>
    </message>
    <message>
        <source>The same as with FP32 accumulation. Only wgmma reaches it.</source>
        <translation>与 FP32 累加时相同。只有 wgmma 能达到。</translation>
    </message>
    <message>
        <source>H100 SXM5: 494.7 TFLOPS on 132 SMs at 1,830 MHz. Only wgmma reaches it.</source>
        <translation>H100 SXM5：494.7 TFLOPS，132 个 SM，1,830 MHz。只有 wgmma 能达到。</translation>
    </message>
    <message>
        <source>H100 SXM5: 1,978.9 TFLOPS on 132 SMs at 1,830 MHz.</source>
        <translation>H100 SXM5：1,978.9 TFLOPS，132 个 SM，1,830 MHz。</translation>
    </message>
    <message>
        <source>The same as with FP32 accumulation.</source>
        <translation>与 FP32 累加时相同。</translation>
    </message>
    <message>
        <source>H100 SXM5: 1,978.9 TOPS on 132 SMs at 1,830 MHz. Only wgmma reaches it.</source>
        <translation>H100 SXM5：1,978.9 TOPS，132 个 SM，1,830 MHz。只有 wgmma 能达到。</translation>
    </message>
    <message>
        <source>H100 SXM5: 66.9 TFLOPS on 132 SMs at 1,980 MHz. It takes an m16n8 shape.</source>
        <translation>H100 SXM5：66.9 TFLOPS，132 个 SM，1,980 MHz。需要 m16n8 形状。</translation>
    </message>
    <message>
        <source>FP64 is cut down to about 1 TFLOPS; no figure was found for the tensor cores.</source>
        <translation>FP64 被削减到约 1 TFLOPS；未找到 Tensor Core 的数据。</translation>
    </message>
    <message>
        <source>148 TFLOPS on 78 SMs at an assumed 1,830 MHz.</source>
        <translation>148 TFLOPS，78 个 SM，假定 1,830 MHz。</translation>
    </message>
    <message>
        <source>Taken to equal the rate of FP16 with FP32 accumulation.</source>
        <translation>假定与 FP32 累加的 FP16 速率相同。</translation>
    </message>
    <message>
        <source>74 TFLOPS on 78 SMs at an assumed 1,830 MHz.</source>
        <translation>74 TFLOPS，78 个 SM，假定 1,830 MHz。</translation>
    </message>
    <message>
        <source>296 T(FL)OPS on 78 SMs at an assumed 1,830 MHz.</source>
        <translation>296 T(FL)OPS，78 个 SM，假定 1,830 MHz。</translation>
    </message>
    <message>
        <source>B200: 4,500 sparse TFLOPS on 148 SMs at a third party&apos;s 1,850 MHz. It takes tcgen05.</source>
        <translation>B200：4,500 稀疏 TFLOPS，148 个 SM，第三方给出的 1,850 MHz。需要 tcgen05。</translation>
    </message>
    <message>
        <source>B200: 1,100 TFLOPS on 148 SMs at a third party&apos;s 1,850 MHz. It takes tcgen05.</source>
        <translation>B200：1,100 TFLOPS，148 个 SM，第三方给出的 1,850 MHz。需要 tcgen05。</translation>
    </message>
    <message>
        <source>B200: 4,500 T(FL)OPS on 148 SMs at a third party&apos;s 1,850 MHz. It takes tcgen05.</source>
        <translation>B200：4,500 T(FL)OPS，148 个 SM，第三方给出的 1,850 MHz。需要 tcgen05。</translation>
    </message>
    <message>
        <source>B200: 9,000 TFLOPS on 148 SMs at a third party&apos;s 1,850 MHz.</source>
        <translation>B200：9,000 TFLOPS，148 个 SM，第三方给出的 1,850 MHz。</translation>
    </message>
    <message>
        <source>B200: 37 TFLOPS, the same as its scalar FP64.</source>
        <translation>B200：37 TFLOPS，与其标量 FP64 相同。</translation>
    </message>
    <message>
        <source>Twice Hopper&apos;s FP16. It takes tcgen05.</source>
        <translation>Hopper 的 FP16 的两倍。需要 tcgen05。</translation>
    </message>
    <message>
        <source>Twice Hopper&apos;s FP8.</source>
        <translation>Hopper 的 FP8 的两倍。</translation>
    </message>
    <message>
        <source>The B200&apos;s peak on as many SMs. It takes tcgen05.</source>
        <translation>B200 的峰值，SM 数量相同。需要 tcgen05。</translation>
    </message>
    <message>
        <source>The B200&apos;s peak on as many SMs.</source>
        <translation>B200 的峰值，SM 数量相同。</translation>
    </message>
    <message>
        <source>1.5 times the B200&apos;s dense peak, from shapes with K = 96 in place of 64.</source>
        <translation>B200 稠密峰值的 1.5 倍，来自 K = 96（而非 64）的形状。</translation>
    </message>
    <message>
        <source>307 sparse TOPS on 148 SMs at a third party&apos;s 2,030 MHz. NVIDIA&apos;s HGX page has 375.</source>
        <translation>307 稀疏 TOPS，148 个 SM，第三方给出的 2,030 MHz。NVIDIA 的 HGX 页面给出 375。</translation>
    </message>
    <message>
        <source>RTX 5090: 419 TFLOPS on 170 SMs at 2,407 MHz.</source>
        <translation>RTX 5090：419 TFLOPS，170 个 SM，2,407 MHz。</translation>
    </message>
    <message>
        <source>RTX 5090: 838 T(FL)OPS on 170 SMs at 2,407 MHz.</source>
        <translation>RTX 5090：838 T(FL)OPS，170 个 SM，2,407 MHz。</translation>
    </message>
    <message>
        <source>RTX 5090: 1,676 TFLOPS on 170 SMs at 2,407 MHz. GeForce does not halve it.</source>
        <translation>RTX 5090：1,676 TFLOPS，170 个 SM，2,407 MHz。GeForce 不会将其减半。</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 5090: 209.5 TFLOPS.</source>
        <translation>GeForce 的 FP32 累加为半速。RTX 5090：209.5 TFLOPS。</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 5090: 104.8 TFLOPS.</source>
        <translation>GeForce 的 FP32 累加为半速。RTX 5090：104.8 TFLOPS。</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 5090: 419 TFLOPS.</source>
        <translation>GeForce 的 FP32 累加为半速。RTX 5090：419 TFLOPS。</translation>
    </message>
    <message>
        <source>An RTX 5090 ran it as fast as FP8 with FP16 accumulation, so it is not halved.</source>
        <translation>在 RTX 5090 上与 FP16 累加的 FP8 一样快，所以未减半。</translation>
    </message>
    <message>
        <source>An RTX 5090 ran it as fast as FP8 with FP32 accumulation.</source>
        <translation>在 RTX 5090 上与 FP32 累加的 FP8 一样快。</translation>
    </message>
    <message>
        <source>One RTX 5090 D ran INT8 and FP4 at 0.58 of the RTX 5090&apos;s rate on as many SMs. No limit by type is published.</source>
        <translation>一块 RTX 5090 D 在 SM 数量相同时，INT8 和 FP4 为 RTX 5090 的 0.58 倍。未公布各类型的限制。</translation>
    </message>
    <message>
        <source>RTX PRO 6000: 503.8 TFLOPS on 188 SMs at 2,617 MHz.</source>
        <translation>RTX PRO 6000：503.8 TFLOPS，188 个 SM，2,617 MHz。</translation>
    </message>
    <message>
        <source>RTX PRO 6000: 251.9 TFLOPS on 188 SMs at 2,617 MHz.</source>
        <translation>RTX PRO 6000：251.9 TFLOPS，188 个 SM，2,617 MHz。</translation>
    </message>
    <message>
        <source>RTX PRO 6000: 1,007.6 TFLOPS on 188 SMs at 2,617 MHz.</source>
        <translation>RTX PRO 6000：1,007.6 TFLOPS，188 个 SM，2,617 MHz。</translation>
    </message>
    <message>
        <source>The rate of 12.0. The rounded headline of 1,000 sparse TFLOPS is 6% above it.</source>
        <translation>12.0 的速率。取整后的宣传值 1,000 稀疏 TFLOPS 比它高 6%。</translation>
    </message>
    <message>
        <source>Measured at an eighth of block-scaled FP4.</source>
        <translation>测得为块缩放 FP4 的八分之一。</translation>
    </message>
    <message>
        <source>Measured at half of block-scaled FP4.</source>
        <translation>测得为块缩放 FP4 的一半。</translation>
    </message>
    <message>
        <source>The RTX PRO rate is assumed. One forum run reports twice this.</source>
        <translation>假定为 RTX PRO 的速率。论坛上有一次运行报告了两倍于此的值。</translation>
    </message>
    <message>
        <source>CUDA guide 12.6</source>
        <translation>CUDA 指南 12.6</translation>
    </message>
    <message>
        <source>CUDA guide 13.3</source>
        <translation>CUDA 指南 13.3</translation>
    </message>
    <message>
        <source>Turing In-Depth</source>
        <translation>Turing In-Depth</translation>
    </message>
    <message>
        <source>Ampere In-Depth</source>
        <translation>Ampere In-Depth</translation>
    </message>
    <message>
        <source>A100 whitepaper</source>
        <translation>A100 白皮书</translation>
    </message>
    <message>
        <source>A100 datasheet</source>
        <translation>A100 规格书</translation>
    </message>
    <message>
        <source>GA102 whitepaper</source>
        <translation>GA102 白皮书</translation>
    </message>
    <message>
        <source>Orin brief</source>
        <translation>Orin 技术简介</translation>
    </message>
    <message>
        <source>Ada whitepaper</source>
        <translation>Ada 白皮书</translation>
    </message>
    <message>
        <source>L40 datasheet</source>
        <translation>L40 规格书</translation>
    </message>
    <message>
        <source>L40S datasheet</source>
        <translation>L40S 规格书</translation>
    </message>
    <message>
        <source>H100 whitepaper</source>
        <translation>H100 白皮书</translation>
    </message>
    <message>
        <source>Hopper In-Depth</source>
        <translation>Hopper In-Depth</translation>
    </message>
    <message>
        <source>H200 datasheet</source>
        <translation>H200 规格书</translation>
    </message>
    <message>
        <source>Blackwell brief</source>
        <translation>Blackwell 技术简介</translation>
    </message>
    <message>
        <source>B300 datasheet</source>
        <translation>B300 规格书</translation>
    </message>
    <message>
        <source>CUTLASS guide</source>
        <translation>CUTLASS 指南</translation>
    </message>
    <message>
        <source>RTX 50 whitepaper</source>
        <translation>RTX 50 白皮书</translation>
    </message>
    <message>
        <source>RTX PRO paper</source>
        <translation>RTX PRO 白皮书</translation>
    </message>
    <message>
        <source>GB10 whitepaper</source>
        <translation>GB10 白皮书</translation>
    </message>
    <message>
        <source>gpu-specs</source>
        <translation>gpu-specs</translation>
    </message>
    <message>
        <source>Glenn Lockwood</source>
        <translation>Glenn Lockwood</translation>
    </message>
    <message>
        <source>ASTRON</source>
        <translation>ASTRON</translation>
    </message>
    <message>
        <source>mmapeak</source>
        <translation>mmapeak</translation>
    </message>
    <message>
        <source>NVIDIA forum</source>
        <translation>NVIDIA 论坛</translation>
    </message>
    <message>
        <source>TechPowerUp</source>
        <translation>TechPowerUp</translation>
    </message>
    <message>
        <source>third parties</source>
        <translation>第三方</translation>
    </message>
    <message>
        <source>press reports</source>
        <translation>媒体报道</translation>
    </message>
    <message>
        <source>not published</source>
        <translation>未公布</translation>
    </message>
    <message>
        <source>CUDA C++ Programming Guide 12.6, Table 4</source>
        <translation>CUDA C++ Programming Guide 12.6，表 4</translation>
    </message>
    <message>
        <source>CUDA C++ Programming Guide 12.6, section 19.7.1</source>
        <translation>CUDA C++ Programming Guide 12.6，第 19.7.1 节</translation>
    </message>
    <message>
        <source>CUDA C++ Best Practices Guide 13.3, Table 5</source>
        <translation>CUDA C++ Best Practices Guide 13.3，表 5</translation>
    </message>
    <message>
        <source>NVIDIA Turing Architecture In-Depth, Table 1</source>
        <translation>NVIDIA Turing Architecture In-Depth，表 1</translation>
    </message>
    <message>
        <source>NVIDIA Ampere Architecture In-Depth, Table 2</source>
        <translation>NVIDIA Ampere Architecture In-Depth，表 2</translation>
    </message>
    <message>
        <source>NVIDIA A100 architecture whitepaper</source>
        <translation>NVIDIA A100 架构白皮书</translation>
    </message>
    <message>
        <source>NVIDIA A100 datasheet, June 2021</source>
        <translation>NVIDIA A100 规格书，2021 年 6 月</translation>
    </message>
    <message>
        <source>NVIDIA Ampere GA102 whitepaper (quoted)</source>
        <translation>NVIDIA Ampere GA102 白皮书（转引）</translation>
    </message>
    <message>
        <source>NVIDIA Jetson AGX Orin technical brief (quoted)</source>
        <translation>NVIDIA Jetson AGX Orin 技术简介（转引）</translation>
    </message>
    <message>
        <source>NVIDIA Ada whitepaper v2.02 (quoted)</source>
        <translation>NVIDIA Ada 白皮书 v2.02（转引）</translation>
    </message>
    <message>
        <source>NVIDIA L40 datasheet (quoted)</source>
        <translation>NVIDIA L40 规格书（转引）</translation>
    </message>
    <message>
        <source>NVIDIA L40S specification table</source>
        <translation>NVIDIA L40S 规格表</translation>
    </message>
    <message>
        <source>NVIDIA H100 whitepaper v1.04 (quoted)</source>
        <translation>NVIDIA H100 白皮书 v1.04（转引）</translation>
    </message>
    <message>
        <source>NVIDIA Hopper Architecture In-Depth</source>
        <translation>NVIDIA Hopper Architecture In-Depth</translation>
    </message>
    <message>
        <source>NVIDIA H200 datasheet (quoted)</source>
        <translation>NVIDIA H200 规格书（转引）</translation>
    </message>
    <message>
        <source>NVIDIA Blackwell Architecture Technical Brief v2.1 (quoted)</source>
        <translation>NVIDIA Blackwell Architecture Technical Brief v2.1（转引）</translation>
    </message>
    <message>
        <source>NVIDIA Blackwell Ultra datasheet (quoted)</source>
        <translation>NVIDIA Blackwell Ultra 规格书（转引）</translation>
    </message>
    <message>
        <source>CUTLASS Blackwell functionality guide</source>
        <translation>CUTLASS 的 Blackwell 功能指南</translation>
    </message>
    <message>
        <source>NVIDIA RTX Blackwell whitepaper (quoted)</source>
        <translation>NVIDIA RTX Blackwell 白皮书（转引）</translation>
    </message>
    <message>
        <source>NVIDIA RTX PRO Blackwell whitepaper (quoted)</source>
        <translation>NVIDIA RTX PRO Blackwell 白皮书（转引）</translation>
    </message>
    <message>
        <source>NVIDIA GB10 Superchip white paper (quoted)</source>
        <translation>NVIDIA GB10 Superchip 白皮书（转引）</translation>
    </message>
    <message>
        <source>gpu-specs catalogue, github.com/winston-zhang-orz/gpu-specs</source>
        <translation>gpu-specs 目录，github.com/winston-zhang-orz/gpu-specs</translation>
    </message>
    <message>
        <source>Glenn Lockwood&apos;s H100 notes, glennklockwood.com</source>
        <translation>Glenn Lockwood 的 H100 笔记，glennklockwood.com</translation>
    </message>
    <message>
        <source>ASTRON cudapeak-results b0971c9</source>
        <translation>ASTRON cudapeak-results b0971c9</translation>
    </message>
    <message>
        <source>mmapeak results, github.com/gakaki/mmapeak_5090_5090d</source>
        <translation>mmapeak 结果，github.com/gakaki/mmapeak_5090_5090d</translation>
    </message>
    <message>
        <source>mmapeak on a DGX Spark, NVIDIA forum thread 351993 (quoted)</source>
        <translation>DGX Spark 上的 mmapeak，NVIDIA 论坛主题 351993（转引）</translation>
    </message>
    <message>
        <source>TechPowerUp&apos;s GTX 1660 Ti review</source>
        <translation>TechPowerUp 的 GTX 1660 Ti 评测</translation>
    </message>
    <message>
        <source>Third-party listings of NVIDIA&apos;s figures</source>
        <translation>第三方转载的 NVIDIA 数据</translation>
    </message>
    <message>
        <source>Press reports; no NVIDIA sheet was found</source>
        <translation>媒体报道；未找到 NVIDIA 规格书</translation>
    </message>
    <message>
        <source>No published source</source>
        <translation>没有公开来源</translation>
    </message>
    <message>
        <source>A GPU of %1 is left out, and later ones move up: %2</source>
        <translation>已略过 %1 的一块 GPU，其后的编号前移：%2</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>Published by %1</source>
        <translation>由 %1 发布</translation>
    </message>
    <message>
        <source>Theory only</source>
        <translation>仅理论</translation>
    </message>
    <message>
        <source>scaled %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>%1 of the peak of %2</source>
        <translation>峰值 %2 的 %1</translation>
    </message>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%1 %2（%3）</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>What each GPU is made of</source>
        <translation>各 GPU 的构成</translation>
    </message>
    <message>
        <source>Best way to do each type, per second</source>
        <translation>各类型的最佳方式，每秒</translation>
    </message>
    <message>
        <source>Best way to do each type, per clock per SM</source>
        <translation>各类型的最佳方式，每 SM 每周期</translation>
    </message>
    <message>
        <source>Rates per second</source>
        <translation>每秒速率</translation>
    </message>
    <message>
        <source>Rates per clock per SM</source>
        <translation>每 SM 每周期速率</translation>
    </message>
    <message>
        <source>%1 SMs</source>
        <translation>%1 个 SM</translation>
    </message>
    <message>
        <source>The picture shows the first %1 of %2 rows; CSV and Markdown hold them all.</source>
        <translation>图中显示 %2 行中的前 %1 行；CSV 和 Markdown 包含全部。</translation>
    </message>
    <message>
        <source>Operand data of WarpScope&apos;s runs</source>
        <translation>WarpScope 运行所用的操作数</translation>
    </message>
    <message>
        <source>random, unless marked</source>
        <translation>随机，另有标注的除外</translation>
    </message>
    <message>
        <source>SM clock</source>
        <translation>SM 频率</translation>
    </message>
    <message>
        <source>Full instructions</source>
        <translation>完整指令</translation>
    </message>
    <message>
        <source>theory only</source>
        <translation>仅理论</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>published by %1</source>
        <translation>由 %1 发布</translation>
    </message>
    <message>
        <source>peak, and % of it</source>
        <translation>峰值及其百分比</translation>
    </message>
    <message>
        <source>×  ratio to %1</source>
        <translation>×  相对于 %1 的比值</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Bold on a tint: differs from the baseline, or else from the first GPU that is known. A dash: not known. Lanes are results a clock, from NVIDIA&apos;s throughput tables.</source>
        <translation>底色加粗：与基准不同，无基准时与第一个已知的 GPU 不同。短横线：未知。通道数即每周期的结果数，取自 NVIDIA 的吞吐量表。</translation>
    </message>
    <message>
        <source>unknown to this version</source>
        <translation>此版本不认识</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>测试项</translation>
    </message>
    <message>
        <source>Best point</source>
        <translation>最佳点</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>The fastest of %1 measured</source>
        <translation>%1 项实测中最快的</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Theoretical</source>
        <translation>理论值</translation>
    </message>
    <message>
        <source>%1 of peak</source>
        <translation>峰值的 %1</translation>
    </message>
    <message>
        <source>No figure</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>%1 the %2 of %3 (%4)</source>
        <translation>%1，相对于 %3（%4）的 %2</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>This version does not know the probe</source>
        <translation>此版本不认识该测试项</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>None: WarpScope did not run this</source>
        <translation>无：这不是 WarpScope 运行的</translation>
    </message>
    <message>
        <source>Interleaved in one warp</source>
        <translation>在一个线程束中交错</translation>
    </message>
    <message>
        <source>Two warps, one sub-partition</source>
        <translation>两个线程束，同一子分区</translation>
    </message>
    <message>
        <source>Different sub-partitions</source>
        <translation>不同子分区</translation>
    </message>
    <message>
        <source>%1 overlap</source>
        <translation>重叠 %1</translation>
    </message>
    <message>
        <source>1 to %1: %2 cycles a round</source>
        <translation>1 比 %1：每轮 %2 个周期</translation>
    </message>
    <message>
        <source>Perfect overlap %1, none %2</source>
        <translation>完全重叠 %1，无重叠 %2</translation>
    </message>
    <message>
        <source>%1 cycles alone</source>
        <translation>单独 %1 个周期</translation>
    </message>
    <message>
        <source>At 1 to %1</source>
        <translation>1 比 %1 时</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 个周期</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>No overlap</source>
        <translation>无重叠</translation>
    </message>
    <message>
        <source>Perfect overlap</source>
        <translation>完全重叠</translation>
    </message>
    <message>
        <source>A scheduler&apos;s limit: one a cycle</source>
        <translation>调度器上限：每周期一条</translation>
    </message>
    <message>
        <source>Instructions B for each A</source>
        <translation>每条 A 对应的 B 指令数</translation>
    </message>
    <message>
        <source>Cycles a round · lower is better</source>
        <translation>每轮周期数 · 越低越好</translation>
    </message>
    <message>
        <source>Scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>Tensor, dense</source>
        <translation>张量，稠密</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>Emulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Theoretical peak</source>
        <translation>理论峰值</translation>
    </message>
    <message>
        <source>FMA / clock / SM, log scale</source>
        <translation>FMA / 周期 / SM，对数刻度</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>稠密</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>vs FP32</source>
        <translation>对比 FP32</translation>
    </message>
    <message>
        <source>vs FP16</source>
        <translation>对比 FP16</translation>
    </message>
    <message>
        <source>SM clock cycles</source>
        <translation>SM 时钟周期</translation>
    </message>
    <message>
        <source>FMA = 2 ops</source>
        <translation>FMA = 2 次运算</translation>
    </message>
    <message>
        <source>FMA = 1 op per clock, 2 ops per second</source>
        <translation>FMA 按周期计 1 次运算，按秒计 2 次</translation>
    </message>
    <message>
        <source>FMA = 1 op</source>
        <translation>FMA = 1 次运算</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Shapes beside</source>
        <translation>形状参照</translation>
    </message>
    <message>
        <source>Second instruction</source>
        <translation>第二条指令</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>计数方式</translation>
    </message>
    <message>
        <source>Operand data</source>
        <translation>操作数数据</translation>
    </message>
    <message>
        <source>Count audit</source>
        <translation>计数审核</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Each timed loop holds the instructions that are counted: %1 of %2 checks.</source>
        <translation>每个计时循环都含有所计数的指令：%2 项检查中的 %1 项。</translation>
    </message>
    <message>
        <source>%1 of %2 failed</source>
        <translation>%2 项中 %1 项失败</translation>
    </message>
    <message>
        <source>%1 of %2 not checked</source>
        <translation>%2 项中 %1 项未检查</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>above peak</source>
        <translation>高于峰值</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Theoretical %1</source>
        <translation>理论值 %1</translation>
    </message>
    <message>
        <source>Latency %1 cycles, issue interval %2</source>
        <translation>延迟 %1 个周期，发射间隔 %2</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>运行失败：%1</translation>
    </message>
    <message>
        <source>Not supported: %1</source>
        <translation>不支持：%1</translation>
    </message>
    <message>
        <source>Stopped early: this is only a part of the experiment.</source>
        <translation>提前停止：这只是实验的一部分。</translation>
    </message>
    <message>
        <source>A part of this experiment failed, or failed a check.</source>
        <translation>此实验有一部分失败，或未通过检查。</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>Theory only: these are the peaks, and nothing is measured.</source>
        <translation>仅理论：这些是峰值，没有任何实测。</translation>
    </message>
    <message>
        <source>Percent of the best rate, %1 %2</source>
        <translation>占最佳速率（%1 %2）的百分比</translation>
    </message>
    <message>
        <source>The least in flight that saturates: %1 × %2</source>
        <translation>达到饱和的最少在途量：%1 × %2</translation>
    </message>
    <message>
        <source>Chains a warp</source>
        <translation>每线程束依赖链数</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>每 SM 线程束数</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Tensor cores</source>
        <translation>Tensor Core</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>FMA an instruction</source>
        <translation>FMA / 指令</translation>
    </message>
    <message>
        <source>Issue interval</source>
        <translation>发射间隔</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>A in registers</source>
        <translation>A 在寄存器中</translation>
    </message>
    <message>
        <source>A in shared memory</source>
        <translation>A 在共享内存中</translation>
    </message>
    <message>
        <source>M = %1</source>
        <translation>M = %1</translation>
    </message>
    <message>
        <source>N, the width of the shape</source>
        <translation>N，形状的宽度</translation>
    </message>
    <message>
        <source>Measured: two warps together, over one alone</source>
        <translation>实测：两个线程束相对于单个</translation>
    </message>
    <message>
        <source>2 means separate units; near 1, a shared one</source>
        <translation>2 表示单元独立；接近 1 表示共用</translation>
    </message>
    <message>
        <source>Warp %1</source>
        <translation>线程束 %1</translation>
    </message>
    <message>
        <source>Warps %1 and %2</source>
        <translation>线程束 %1 和 %2</translation>
    </message>
    <message>
        <source>%1 times the work of one warp</source>
        <translation>单个线程束工作量的 %1 倍</translation>
    </message>
    <message>
        <source>They share a unit</source>
        <translation>它们共用一个单元</translation>
    </message>
    <message>
        <source>Each has a unit of its own</source>
        <translation>各有自己的单元</translation>
    </message>
    <message>
        <source>Inferred: one SM</source>
        <translation>推断：一个 SM</translation>
    </message>
    <message>
        <source>Inferred: one SM has %1 units</source>
        <translation>推断：一个 SM 有 %1 个单元</translation>
    </message>
    <message>
        <source>From the pairs alone, not from a table</source>
        <translation>仅由配对得出，并非查表</translation>
    </message>
    <message>
        <source>The pairs show no groups</source>
        <translation>配对未显示出分组</translation>
    </message>
    <message>
        <source>This needs every pair</source>
        <translation>需要全部配对</translation>
    </message>
    <message>
        <source>Tensor core</source>
        <translation>Tensor Core</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Per clock</source>
        <translation>每周期</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>MHz</source>
        <translation>MHz</translation>
    </message>
    <message>
        <source>highest clock</source>
        <translation>最高频率</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>未报告</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Clock held by: %1</source>
        <translation>频率受限于：%1</translation>
    </message>
    <message>
        <source>Finding the best point to run…</source>
        <translation>正在寻找最佳运行点…</translation>
    </message>
    <message>
        <source>No samples were taken</source>
        <translation>未采集到样本</translation>
    </message>
    <message>
        <source>Clock held by</source>
        <translation>频率受限于</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>That leaves %1</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Documented by NVIDIA</source>
        <translation>NVIDIA 文档所载</translation>
    </message>
    <message>
        <source>Inferred from NVIDIA&apos;s figures for related parts or types</source>
        <translation>由 NVIDIA 相关产品或类型的数据推断</translation>
    </message>
    <message>
        <source>Measured by a third party</source>
        <translation>第三方实测</translation>
    </message>
    <message>
        <source>Unverified: no source for it has been checked</source>
        <translation>未核实：尚未查证任何来源</translation>
    </message>
    <message>
        <source>Sources conflict: see the note</source>
        <translation>来源冲突：见备注</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
    <message>
        <source>No peak</source>
        <translation>无峰值</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 × 2 ops × %2 SMs × %3 = %4 %5</source>
        <translation>%1 × 2 次运算 × %2 个 SM × %3 = %4 %5</translation>
    </message>
    <message>
        <source>%1 × %2 SMs × %3 = %4 %5</source>
        <translation>%1 × %2 个 SM × %3 = %4 %5</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>%1 = %2 %3</source>
        <translation>%1 = %2 %3</translation>
    </message>
    <message>
        <source>At the datasheet&apos;s clock</source>
        <translation>按规格书频率</translation>
    </message>
    <message>
        <source>At the measured clock</source>
        <translation>按实测频率</translation>
    </message>
    <message>
        <source>Product class</source>
        <translation>产品级别</translation>
    </message>
    <message>
        <source>Limited: the same chip does %1 %2 in its best class</source>
        <translation>受限：同一芯片在最高级别产品中可达 %1 %2</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>%1, compute capability %2</source>
        <translation>%1，计算能力 %2</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持情况</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SM 数</translation>
    </message>
    <message>
        <source>Sub-partitions per SM</source>
        <translation>每 SM 子分区数</translation>
    </message>
    <message>
        <source>Tensor cores per SM</source>
        <translation>每 SM Tensor Core 数</translation>
    </message>
    <message>
        <source>%1 (unverified)</source>
        <translation>%1（未核实）</translation>
    </message>
    <message>
        <source>Highest SM clock</source>
        <translation>最高 SM 频率</translation>
    </message>
    <message>
        <source>Threads per SM</source>
        <translation>每 SM 线程数</translation>
    </message>
    <message>
        <source>Registers per SM</source>
        <translation>每 SM 寄存器数</translation>
    </message>
    <message>
        <source>Shared memory per SM</source>
        <translation>每 SM 共享内存</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动程序</translation>
    </message>
    <message>
        <source>WarpScope version</source>
        <translation>WarpScope 版本</translation>
    </message>
    <message>
        <source>Unknown fields</source>
        <translation>未知字段</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>测量点</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>依赖链</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>占峰值</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Model, not measured</source>
        <translation>模型，非实测</translation>
    </message>
    <message>
        <source>Model of %1 × %2</source>
        <translation>%1 × %2 的模型</translation>
    </message>
    <message>
        <source>Theory only: nothing is measured</source>
        <translation>仅理论：没有实测</translation>
    </message>
    <message>
        <source>Nothing was measured</source>
        <translation>未做任何测量</translation>
    </message>
    <message>
        <source>at %1 × %2</source>
        <translation>于 %1 × %2</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>From %1 / clock / SM</source>
        <translation>由 %1 / 周期 / SM 得出</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>None: emulated</source>
        <translation>无：模拟</translation>
    </message>
    <message>
        <source>The peak is not known</source>
        <translation>峰值未知</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The peak is %1</source>
        <translation>峰值为 %1</translation>
    </message>
    <message>
        <source>in one dependent chain</source>
        <translation>在单条依赖链中</translation>
    </message>
    <message>
        <source>MHz, measured</source>
        <translation>MHz，实测</translation>
    </message>
    <message>
        <source>datasheet: %1</source>
        <translation>规格书：%1</translation>
    </message>
    <message>
        <source>MHz, from the datasheet</source>
        <translation>MHz，取自规格书</translation>
    </message>
    <message>
        <source>Spread %1 over %2 repeats</source>
        <translation>%2 次重复的离散度 %1</translation>
    </message>
    <message>
        <source>SM clock %1</source>
        <translation>SM 频率 %1</translation>
    </message>
    <message>
        <source>%1 a warp</source>
        <translation>每线程束 %1</translation>
    </message>
    <message>
        <source>Theoretical %1 at %2</source>
        <translation>理论值 %1（%2）</translation>
    </message>
    <message>
        <source>INVALID</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>The result holds no points</source>
        <translation>结果中没有测量点</translation>
    </message>
    <message>
        <source>%1 lanes</source>
        <translation>%1 个通道</translation>
    </message>
    <message>
        <source>%1 = %2 FMA</source>
        <translation>%1 = %2 FMA</translation>
    </message>
    <message>
        <source>%1 = %2 ops</source>
        <translation>%1 = %2 次运算</translation>
    </message>
    <message>
        <source>The work of one instruction</source>
        <translation>一条指令的工作量</translation>
    </message>
    <message>
        <source>The work of one instruction: %1</source>
        <translation>一条指令的工作量：%1</translation>
    </message>
    <message>
        <source>Open the fragment map</source>
        <translation>打开片段图</translation>
    </message>
    <message>
        <source>%1 FMA</source>
        <translation>%1 FMA</translation>
    </message>
    <message>
        <source>Locked axes</source>
        <translation>锁定的坐标轴</translation>
    </message>
    <message>
        <source>Drawn by WarpScope %1 on %2</source>
        <translation>由 WarpScope %1 绘制于 %2</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>计算能力 %1</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>驱动程序 %1</translation>
    </message>
    <message>
        <source>points outside the locked axes: %1</source>
        <translation>锁定坐标轴之外的点：%1</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>受干扰</translation>
    </message>
    <message>
        <source>not all checked</source>
        <translation>未全部检查</translation>
    </message>
    <message>
        <source>unknown probe</source>
        <translation>未知测试项</translation>
    </message>
    <message>
        <source>* This peak is not documented by NVIDIA. Explore says where it comes from.</source>
        <translation>* 此峰值未见于 NVIDIA 文档。“探索”页说明其来源。</translation>
    </message>
    <message>
        <source>Operations per clock per SM; latency in cycles</source>
        <translation>每 SM 每周期运算次数；延迟以周期计</translation>
    </message>
    <message>
        <source>An FMA is 1 op per clock, and 2 ops per second, as in datasheets</source>
        <translation>FMA 按周期计 1 次运算，按秒计 2 次，与规格书一致</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Measured against theoretical</source>
        <translation>实测值与理论值</translation>
    </message>
    <message>
        <source>GPU report card</source>
        <translation>GPU 成绩单</translation>
    </message>
    <message>
        <source>FP16 tensor, dense</source>
        <translation>FP16 张量，稠密</translation>
    </message>
    <message>
        <source>Passed every check</source>
        <translation>通过全部检查</translation>
    </message>
    <message>
        <source>instruction count, scaling of time, and output</source>
        <translation>指令数、耗时比例和输出</translation>
    </message>
    <message>
        <source>Only %1 of the quick suite&apos;s %2 probes have been run.</source>
        <translation>快速套件的 %2 个测试项只运行了 %1 个。</translation>
    </message>
    <message>
        <source>Source of the peak</source>
        <translation>峰值来源</translation>
    </message>
    <message>
        <source>Became</source>
        <translation>编译为</translation>
    </message>
    <message>
        <source>Exported before the run had finished.</source>
        <translation>导出时运行尚未结束。</translation>
    </message>
    <message>
        <source>each line is a doubling</source>
        <translation>每条线表示翻倍</translation>
    </message>
    <message>
        <source>* number of tensor cores unverified</source>
        <translation>* Tensor Core 数量未核实</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>已缩放</translation>
    </message>
    <message>
        <source>no tensor cores</source>
        <translation>无 Tensor Core</translation>
    </message>
    <message>
        <source>assembled</source>
        <translation>已汇编</translation>
    </message>
    <message>
        <source>audited</source>
        <translation>已审核</translation>
    </message>
    <message>
        <source>has run</source>
        <translation>已运行</translation>
    </message>
    <message>
        <source>%1 = %2 an SM</source>
        <translation>%1 = 每 SM %2</translation>
    </message>
    <message>
        <source>Source: %1 (%2)</source>
        <translation>来源：%1（%2）</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>native</source>
        <translation>原生</translation>
    </message>
    <message>
        <source>%1 tensor cores</source>
        <translation>%1 个 Tensor Core</translation>
    </message>
    <message>
        <source>%1 tensor cores, unverified</source>
        <translation>%1 个 Tensor Core，未核实</translation>
    </message>
    <message>
        <source>not tensor</source>
        <translation>非张量</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Emulated: the assembler builds it from other instructions. A dash: absent. Under each architecture: whether WarpScope&apos;s kernels have run on such hardware, or were only audited or assembled.</source>
        <translation>模拟：汇编器用其他指令拼出它。短横线：没有。各架构下方：WarpScope 的内核是已在此类硬件上运行，还是仅经审核或汇编。</translation>
    </message>
    <message>
        <source>Sources: %1.</source>
        <translation>来源：%1。</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>没有匹配的术语。</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>搜索术语表</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Fragment map</source>
        <translation>片段图</translation>
    </message>
    <message>
        <source>Point at a cell or a lane. Choose a cell of D to see what feeds it.</source>
        <translation>请指向一格或一个通道。选择 D 的一格可查看它由哪些元素算出。</translation>
    </message>
    <message>
        <source>D[%1][%2] adds up the products of row %1 of A and column %2 of B.</source>
        <translation>D[%1][%2] 是 A 的第 %1 行与 B 的第 %2 列的乘积之和。</translation>
    </message>
    <message>
        <source>wmma does not specify which lane holds which element, and the layout may differ between architectures. Pick mma to see a layout that a program can rely on.</source>
        <translation>wmma 不规定哪个通道持有哪个元素，布局可能因架构而异。选择 mma 可查看程序能够依赖的布局。</translation>
    </message>
    <message>
        <source>Warp %1, lane %2. Elements held: %3 of A, %4 of B, %5 of D.</source>
        <translation>线程束 %1，通道 %2。持有的元素：A %3 个，B %4 个，D %5 个。</translation>
    </message>
    <message>
        <source>%1  %2 × %3</source>
        <translation>%1  %2 × %3</translation>
    </message>
    <message>
        <source>in shared memory</source>
        <translation>在共享内存中</translation>
    </message>
    <message>
        <source>Lanes, a row for each warp</source>
        <translation>通道，每个线程束一行</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>%1 is read from shared memory: no lane holds it.</source>
        <translation>%1 从共享内存读取：没有通道持有它。</translation>
    </message>
    <message>
        <source>%1 is a zero that is not stored.</source>
        <translation>%1 是不存储的零。</translation>
    </message>
    <message>
        <source>%1: warp %7, lane %2, register %3, element %4, bits %5 to %6.</source>
        <translation>%1：线程束 %7，通道 %2，寄存器 %3，元素 %4，第 %5 到 %6 位。</translation>
    </message>
    <message>
        <source>%1: lane %2, register %3, element %4, bits %5 to %6.</source>
        <translation>%1：通道 %2，寄存器 %3，元素 %4，第 %5 到 %6 位。</translation>
    </message>
    <message>
        <source>The blank cells of A are the zeros that sparsity skips, in an example pattern. Each cell of metadata names the two quarters of its chunk that are kept.</source>
        <translation>A 中的空白格是稀疏性跳过的零，图案仅为示例。元数据的每一格指明其所在分段的四份中保留哪两份。</translation>
    </message>
    <message>
        <source>D is in tensor memory, and is drawn as the lanes read it from there.</source>
        <translation>D 位于张量内存中，图中按各通道从那里读取的方式绘制。</translation>
    </message>
    <message>
        <source>One instruction does four separate products, on eight lanes each.</source>
        <translation>一条指令计算四个独立的乘积，各用八个通道。</translation>
    </message>
    <message>
        <source>Data type</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>Large cells</source>
        <translation>大格显示</translation>
    </message>
    <message>
        <source>Product %1 of %2</source>
        <translation>乘积 %1 / %2</translation>
    </message>
    <message>
        <source>No result here has checked this layout on hardware: it follows the PTX manual.</source>
        <translation>这里没有结果在硬件上验证过此布局：它依据 PTX 手册。</translation>
    </message>
    <message>
        <source>With this layout, the result on the %1 differed from the CPU&apos;s.</source>
        <translation>使用此布局时，%1 上的结果与 CPU 不同。</translation>
    </message>
    <message>
        <source>With this layout, the result on the %1 matched the CPU&apos;s.</source>
        <translation>使用此布局时，%1 上的结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>Which lane holds which element</source>
        <translation>哪个通道持有哪个元素</translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>the upright line is the theoretical peak</source>
        <translation>竖线为理论峰值</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Tensor cores: %1 × %2 FMA</source>
        <translation>Tensor Core：%1 × %2 FMA</translation>
    </message>
    <message>
        <source>Sub-partition %1</source>
        <translation>子分区 %1</translation>
    </message>
    <message>
        <source>Scheduler: warp %1</source>
        <translation>调度器：线程束 %1</translation>
    </message>
    <message>
        <source>Warp scheduler</source>
        <translation>线程束调度器</translation>
    </message>
    <message>
        <source>Results a clock, from the peak tables. Some architectures use the same lanes for FP32 and INT32.</source>
        <translation>每周期的结果数，取自峰值表。有些架构的 FP32 和 INT32 共用通道。</translation>
    </message>
    <message>
        <source>What each unit issues, as warp.chain. Hatched time is a bubble.</source>
        <translation>各单元发射的指令，记作“线程束.依赖链”。斜线部分是气泡。</translation>
    </message>
    <message>
        <source>Each chain of the first row waits for its last result.</source>
        <translation>第一行的每条依赖链都在等待其上一个结果。</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Whole SM</source>
        <translation>整个 SM</translation>
    </message>
    <message>
        <source>Warp %1, chain %2</source>
        <translation>线程束 %1，链 %2</translation>
    </message>
    <message>
        <source>Model %1, measured %2 %3</source>
        <translation>模型 %1，实测 %2 %3</translation>
    </message>
    <message>
        <source>Model %1 %2; this point was not measured</source>
        <translation>模型 %1 %2；此点未测量</translation>
    </message>
    <message>
        <source>The timeline needs this instruction&apos;s measured latency and rate. Measure it, or pick a recording.</source>
        <translation>时间线需要此指令的实测延迟和速率。请先测量，或选择一份记录。</translation>
    </message>
    <message>
        <source>A model, not a trace, from a measured latency of %1 cycles and an issue interval of %2. The busiest sub-partition sets the pace.</source>
        <translation>这是模型而非实际跟踪，依据实测延迟 %1 个周期和发射间隔 %2。速度由最忙的子分区决定。</translation>
    </message>
    <message>
        <source>The SM&apos;s units and issue timeline</source>
        <translation>SM 的单元与发射时间线</translation>
    </message>
    <message>
        <source>Inside an SM</source>
        <translation>SM 内部</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Page Down steps forward, and Page Up back</source>
        <translation>Page Down 前进一步，Page Up 后退一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Follows the measurement</source>
        <translation>测量之后进行</translation>
    </message>
    <message>
        <source>Theory only: nothing was run</source>
        <translation>仅理论：未运行任何内容</translation>
    </message>
    <message>
        <source>Nothing has been run</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>The result gives no reason</source>
        <translation>结果未给出原因</translation>
    </message>
    <message>
        <source>The run did not finish</source>
        <translation>运行未完成</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>scaling not checked</source>
        <translation>未检查耗时比例</translation>
    </message>
    <message>
        <source>2× trips, %1× time</source>
        <translation>2× 迭代，%1× 耗时</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>%1 of %2 in the loop</source>
        <translation>循环中有 %1 / %2</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>Expected to be emulated</source>
        <translation>预计为模拟</translation>
    </message>
    <message>
        <source>Became %1</source>
        <translation>编译为 %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>All %1 values match the CPU&apos;s</source>
        <translation>全部 %1 个值与 CPU 一致</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%1 of %2 values differ from the CPU&apos;s</source>
        <translation>%2 个值中有 %1 个与 CPU 不同</translation>
    </message>
    <message>
        <source>Invalid: a check failed, so these figures are not to be trusted.</source>
        <translation>无效：有检查未通过，这些数据不可信。</translation>
    </message>
    <message>
        <source>Above the theoretical peak: the peak or the measurement is wrong.</source>
        <translation>高于理论峰值：峰值或测量有误。</translation>
    </message>
    <message>
        <source>Stopped early: the best point may be missing.</source>
        <translation>提前停止：可能缺少最佳点。</translation>
    </message>
    <message>
        <source>Emulated: this GPU builds the form from other instructions, so it has no peak of its own.</source>
        <translation>模拟：此 GPU 用其他指令拼出该指令，因此它没有自己的峰值。</translation>
    </message>
    <message>
        <source>Finish the selected run, export the page as png, svg, pdf, csv or md, and exit. May be repeated.</source>
        <translation>完成所选运行，将页面导出为 png、svg、pdf、csv 或 md，然后退出。可重复使用。</translation>
    </message>
    <message>
        <source>With --export: the GPU&apos;s report card, from the quick suite.</source>
        <translation>配合 --export：导出由快速套件得出的 GPU 成绩单。</translation>
    </message>
    <message>
        <source>With --export: draw a PNG at 1 (default) or 2 times the size.</source>
        <translation>配合 --export：以 1 倍（默认）或 2 倍尺寸绘制 PNG。</translation>
    </message>
    <message>
        <source>Lock the x axis of exported charts, such as 0:33.</source>
        <translation>锁定导出图表的 x 轴，如 0:33。</translation>
    </message>
    <message>
        <source>Lock the value axis of exported charts, such as 0:4096.</source>
        <translation>锁定导出图表的数值轴，如 0:4096。</translation>
    </message>
    <message>
        <source>Measures a GPU instruction and plots it against its theoretical peak.
Exit status: 0 done, 1 a run or a file failed, 2 bad usage.</source>
        <translation>测量一条 GPU 指令，并对照其理论峰值绘图。
退出状态：0 完成，1 运行或文件出错，2 用法错误。</translation>
    </message>
    <message>
        <source>Result files or exported PNG images to open.</source>
        <translation>要打开的结果文件或导出的 PNG 图像。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Select this probe, such as fma.f32 or mma.m16n8k16.f16.f32.</source>
        <translation>选择此测试项，如 fma.f32 或 mma.m16n8k16.f16.f32。</translation>
    </message>
    <message>
        <source>Open this page: %1.</source>
        <translation>打开此页面：%1。</translation>
    </message>
    <message>
        <source>Open this experiment: %1.</source>
        <translation>打开此实验：%1。</translation>
    </message>
    <message>
        <source>The second instruction of the co-issue experiment.</source>
        <translation>co-issue 实验的第二条指令。</translation>
    </message>
    <message>
        <source>Open this lesson file on the Learn page.</source>
        <translation>在“学习”页打开此课程文件。</translation>
    </message>
    <message>
        <source>Start in presentation mode: full screen, unless --size is given.</source>
        <translation>以演示模式启动：全屏，除非指定 --size。</translation>
    </message>
    <message>
        <source>Use these colours: %1.</source>
        <translation>使用此配色：%1。</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>使用此语言：%1。</translation>
    </message>
    <message>
        <source>Give the window this size, such as 1280x720.</source>
        <translation>设定窗口大小，如 1280x720。</translation>
    </message>
    <message>
        <source>Finish the selected run, save a picture of the window, and exit.</source>
        <translation>完成所选运行，保存窗口图像，然后退出。</translation>
    </message>
    <message>
        <source>About WarpScope</source>
        <translation>关于 WarpScope</translation>
    </message>
    <message>
        <source>Measures what one GPU instruction delivers, beside what its maker says it can.</source>
        <translation>测量一条 GPU 指令的实际性能，并与厂商的标称值对照。</translation>
    </message>
    <message>
        <source>Tested on hardware: %1
Assembled and audited: %2
Assembled only: %3</source>
        <translation>已在硬件上测试：%1
已汇编并审核：%2
仅汇编：%3</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later, with no warranty. Built with Qt, QCustomPlot, Boost and {fmt}.</source>
        <translation>自由软件，遵循 GNU GPL 第 3 版或更高版本，不提供任何担保。使用 Qt、QCustomPlot、Boost 和 {fmt} 构建。</translation>
    </message>
    <message>
        <source>Not restarted, since your results would be lost: %1</source>
        <translation>未重启，否则结果会丢失：%1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Probe %1 of %2: %3</source>
        <translation>测试项 %1 / %2：%3</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>正在测量 %1…</translation>
    </message>
    <message>
        <source>Replaying %1…</source>
        <translation>正在回放 %1…</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 probes; %3 failed</source>
        <translation>完成 %1 / %2 个测试项后停止；%3 个失败</translation>
    </message>
    <message>
        <source>Done: %1 of %2 probes; %3 failed</source>
        <translation>完成：%1 / %2 个测试项；%3 个失败</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>已停止：%1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>完成：%1</translation>
    </message>
    <message>
        <source>This version of WarpScope does not know this probe.</source>
        <translation>此版本的 WarpScope 不认识此测试项。</translation>
    </message>
    <message>
        <source>one warp, portable layout</source>
        <translation>单线程束，可移植布局</translation>
    </message>
    <message>
        <source>one warp</source>
        <translation>单线程束</translation>
    </message>
    <message>
        <source>one warp, sparse A</source>
        <translation>单线程束，稀疏 A</translation>
    </message>
    <message>
        <source>four warps, A in shared memory</source>
        <translation>四线程束，A 在共享内存中</translation>
    </message>
    <message>
        <source>four warps, A in registers</source>
        <translation>四线程束，A 在寄存器中</translation>
    </message>
    <message>
        <source>four warps, sparse A in shared memory</source>
        <translation>四线程束，稀疏 A 在共享内存中</translation>
    </message>
    <message>
        <source>four warps, sparse A in registers</source>
        <translation>四线程束，稀疏 A 在寄存器中</translation>
    </message>
    <message>
        <source>one block, D in tensor memory</source>
        <translation>单线程块，D 在张量内存中</translation>
    </message>
    <message>
        <source>fused multiply-add</source>
        <translation>融合乘加</translation>
    </message>
    <message>
        <source>add</source>
        <translation>加法</translation>
    </message>
    <message>
        <source>multiply</source>
        <translation>乘法</translation>
    </message>
    <message>
        <source>integer multiply-add (IMAD)</source>
        <translation>整数乘加（IMAD）</translation>
    </message>
    <message>
        <source>integer multiply-add, high half</source>
        <translation>整数乘加，高半部分</translation>
    </message>
    <message>
        <source>integer multiply-add, 64-bit result</source>
        <translation>整数乘加，64 位结果</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>power of two</source>
        <translation>2 的幂</translation>
    </message>
    <message>
        <source>base-two logarithm</source>
        <translation>以 2 为底的对数</translation>
    </message>
    <message>
        <source>reciprocal</source>
        <translation>倒数</translation>
    </message>
    <message>
        <source>reciprocal square root</source>
        <translation>平方根倒数</translation>
    </message>
    <message>
        <source>square root</source>
        <translation>平方根</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>hyperbolic tangent</source>
        <translation>双曲正切</translation>
    </message>
    <message>
        <source>exclusive or</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>three-input logic</source>
        <translation>三输入逻辑</translation>
    </message>
    <message>
        <source>shift left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>funnel shift</source>
        <translation>漏斗移位</translation>
    </message>
    <message>
        <source>count set bits</source>
        <translation>置位计数</translation>
    </message>
    <message>
        <source>count leading zeros</source>
        <translation>前导零计数</translation>
    </message>
    <message>
        <source>reverse bits</source>
        <translation>位反转</translation>
    </message>
    <message>
        <source>four-way dot product</source>
        <translation>四路点积</translation>
    </message>
    <message>
        <source>two-way dot product</source>
        <translation>两路点积</translation>
    </message>
    <message>
        <source>add, then maximum (DPX)</source>
        <translation>相加后取最大值（DPX）</translation>
    </message>
    <message>
        <source>maximum of three (DPX)</source>
        <translation>三数最大值（DPX）</translation>
    </message>
    <message>
        <source>convert</source>
        <translation>类型转换</translation>
    </message>
    <message>
        <source>shuffle between lanes</source>
        <translation>通道间交换</translation>
    </message>
    <message>
        <source>1 warp</source>
        <translation>1 个线程束</translation>
    </message>
    <message>
        <source>%1 warps</source>
        <translation>%1 个线程束</translation>
    </message>
    <message>
        <source>1 chain</source>
        <translation>1 条依赖链</translation>
    </message>
    <message>
        <source>%1 chains</source>
        <translation>%1 条依赖链</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>random operands</source>
        <translation>随机操作数</translation>
    </message>
    <message>
        <source>zero operands</source>
        <translation>全零操作数</translation>
    </message>
    <message>
        <source>%1 is not in WarpScope&apos;s tables</source>
        <translation>WarpScope 的数据表中没有 %1</translation>
    </message>
    <message>
        <source>%1 kernels: tested on hardware</source>
        <translation>%1 内核：已在硬件上测试</translation>
    </message>
    <message>
        <source>%1 kernels: assembled and audited, not tested on hardware</source>
        <translation>%1 内核：已汇编并审核，未在硬件上测试</translation>
    </message>
    <message>
        <source>%1 kernels: assembled only, not tested on hardware</source>
        <translation>%1 内核：仅汇编，未在硬件上测试</translation>
    </message>
    <message>
        <source>Recorded %1</source>
        <translation>记录于 %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Recorded, date unknown</source>
        <translation>记录，日期未知</translation>
    </message>
    <message>
        <source>documented</source>
        <translation>有文档</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>third party</source>
        <translation>第三方</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未核实</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>bundled</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>%1 (recorded)</source>
        <translation>%1（记录）</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>%1 (theory)</source>
        <translation>%1（理论）</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>best per clock: %1 × %2</source>
        <translation>每时钟最佳：%1 × %2</translation>
    </message>
    <message>
        <source>narrowed</source>
        <translation>范围缩小</translation>
    </message>
    <message>
        <source>over the stated %1</source>
        <translation>高于标称的 %1</translation>
    </message>
    <message>
        <source>The driver gives %1 as the highest clock, but the GPU ran faster for this short launch. That raises the rate per second, not the rate per clock.</source>
        <translation>驱动给出的最高频率为 %1，但 GPU 在这次短暂启动中运行得更快。这会提高每秒速率，不影响每时钟速率。</translation>
    </message>
    <message>
        <source>No valid result</source>
        <translation>没有有效结果</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>Disturbed, as by another process: the rate is too low.</source>
        <translation>受到干扰（如其他进程）：速率偏低。</translation>
    </message>
    <message>
        <source>Narrowed sweep: the best point may be missing.</source>
        <translation>扫描范围已缩小：可能缺少最佳点。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ChartView</name>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::CodePane</name>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>No listing. %1</source>
        <translation>没有代码清单。%1</translation>
    </message>
    <message>
        <source>no spills</source>
        <translation>无寄存器溢出</translation>
    </message>
    <message>
        <source>%1 bytes spilled</source>
        <translation>溢出 %1 字节</translation>
    </message>
    <message>
        <source>as it ran</source>
        <translation>实际运行的代码</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>%1 个寄存器</translation>
    </message>
    <message>
        <source>SASS</source>
        <translation>SASS</translation>
    </message>
    <message>
        <source>timed loop shaded</source>
        <translation>阴影为计时循环</translation>
    </message>
    <message>
        <source>Assembling…</source>
        <translation>正在汇编…</translation>
    </message>
    <message>
        <source>assembled here by ptxas, not run</source>
        <translation>由本机 ptxas 汇编，未运行</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ComparePage</name>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形图</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Main types</source>
        <translation>主要类型</translation>
    </message>
    <message>
        <source>the best way to do each</source>
        <translation>各自的最佳方式</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Shared probes</source>
        <translation>共有测试项</translation>
    </message>
    <message>
        <source>those that every GPU has a figure for</source>
        <translation>每个 GPU 都有数据的项</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter: mma fp16…</source>
        <translation>筛选：mma fp16…</translation>
    </message>
    <message>
        <source>Add a GPU on the left, or open a result file.</source>
        <translation>请在左侧添加 GPU，或打开结果文件。</translation>
    </message>
    <message>
        <source>No row matches. Choose other rows, or clear the filter.</source>
        <translation>没有匹配的行。请选择其他行，或清除筛选。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::CompareSidebar</name>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Add a GPU</source>
        <translation>添加 GPU</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Run the quick suite</source>
        <translation>运行快速套件</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation>在“探索”中打开</translation>
    </message>
    <message>
        <source>Add a GPU…</source>
        <translation>添加 GPU…</translation>
    </message>
    <message>
        <source>Per clock per SM</source>
        <translation>每 SM 每周期</translation>
    </message>
    <message>
        <source>architecture against architecture</source>
        <translation>架构对比架构</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>card against card</source>
        <translation>显卡对比显卡</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Ratios to</source>
        <translation>比值基准</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>显示为</translation>
    </message>
    <message>
        <source>← Back to the GPUs</source>
        <translation>← 返回 GPU 列表</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>No ratios</source>
        <translation>不显示比值</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ExhibitView</name>
    <message>
        <source>The evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Peak rates by generation</source>
        <translation>各代峰值速率</translation>
    </message>
    <message>
        <source>The dense shapes of mma for FP16, INT8 and INT4</source>
        <translation>mma 在 FP16、INT8 和 INT4 下的稠密形状</translation>
    </message>
    <message>
        <source>From the tables, not measured</source>
        <translation>取自数据表，非实测</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ExperimentsPage</name>
    <message>
        <source>Run when the selection changes</source>
        <translation>选择改变时运行</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Replay the recording</source>
        <translation>回放记录</translation>
    </message>
    <message>
        <source>Theory only: nothing to run</source>
        <translation>仅理论：无可运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>1,200 pixels wide</source>
        <translation>宽 1,200 像素</translation>
    </message>
    <message>
        <source>PNG at 2x</source>
        <translation>2 倍 PNG</translation>
    </message>
    <message>
        <source>2,400 pixels wide</source>
        <translation>宽 2,400 像素</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Lock the &amp;value axis</source>
        <translation>锁定数值轴(&amp;V)</translation>
    </message>
    <message>
        <source>Lock the &amp;x axis</source>
        <translation>锁定 x 轴(&amp;X)</translation>
    </message>
    <message>
        <source>Automatic, or such as 0:4096</source>
        <translation>自动，或如 0:4096</translation>
    </message>
    <message>
        <source>Automatic, or such as 0:33</source>
        <translation>自动，或如 0:33</translation>
    </message>
    <message>
        <source>Two charts with the same locks line up.

A PNG carries its results: drop it on WarpScope to compare with them.</source>
        <translation>锁定范围相同的两张图表可以对齐。

PNG 携带其结果：将它拖入 WarpScope 即可比较。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::FileCommands</name>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>打开结果</translation>
    </message>
    <message>
        <source>Result files and exported images (*.json *.png);;All files (*)</source>
        <translation>结果文件和导出的图像 (*.json *.png);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Save results</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Result files (*.json)</source>
        <translation>结果文件 (*.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save reproducer</source>
        <translation>保存复现程序</translation>
    </message>
    <message>
        <source>CUDA source (*.cu)</source>
        <translation>CUDA 源代码 (*.cu)</translation>
    </message>
    <message>
        <source>Copied the reproducer of %1</source>
        <translation>已复制 %1 的复现程序</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Copied the image</source>
        <translation>已复制图像</translation>
    </message>
    <message>
        <source>Copied the text</source>
        <translation>已复制文本</translation>
    </message>
    <message>
        <source>Only a file on this computer can be opened: save it first, then drop it here.</source>
        <translation>只能打开本机上的文件：请先保存，再拖到这里。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::FindingBar</name>
    <message>
        <source>What limits it shows when the sweep and its checks have ended.</source>
        <translation>扫描及其检查结束后将显示瓶颈所在。</translation>
    </message>
    <message>
        <source>Show %1 beside it</source>
        <translation>显示 %1 作对比</translation>
    </message>
    <message>
        <source>Measure %1 beside it</source>
        <translation>测量 %1 作对比</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::GenerationView</name>
    <message>
        <source>Generations</source>
        <translation>历代架构</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::GenerationsPage</name>
    <message>
        <source>Product line</source>
        <translation>产品线</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>历代架构</translation>
    </message>
    <message>
        <source>Data centre</source>
        <translation>数据中心</translation>
    </message>
    <message>
        <source>Workstation</source>
        <translation>工作站</translation>
    </message>
    <message>
        <source>Per tensor core</source>
        <translation>每 Tensor Core</translation>
    </message>
    <message>
        <source>Per SM</source>
        <translation>每 SM</translation>
    </message>
    <message>
        <source>All instructions</source>
        <translation>所有指令</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>theoretical: nothing here was measured</source>
        <translation>理论值：这里没有任何实测</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>计数方式</translation>
    </message>
    <message>
        <source>FMA = 1 op</source>
        <translation>FMA = 1 次运算</translation>
    </message>
    <message>
        <source>A click opens Explore.</source>
        <translation>单击可打开“探索”。</translation>
    </message>
    <message>
        <source>Which shapes exist on which architecture</source>
        <translation>各架构具有哪些形状</translation>
    </message>
    <message>
        <source>Multiply-adds a clock in one SM, by generation</source>
        <translation>各代单个 SM 每周期的乘加次数</translation>
    </message>
    <message>
        <source>Multiply-adds a clock in one tensor core, by generation</source>
        <translation>各代单个 Tensor Core 每周期的乘加次数</translation>
    </message>
    <message>
        <source>Theoretical dense peaks with FP32 or INT32 accumulation, FP64 apart. A pale bar is not documented by NVIDIA.</source>
        <translation>采用 FP32 或 INT32 累加的理论稠密峰值，FP64 除外。浅色条未见于 NVIDIA 文档。</translation>
    </message>
    <message>
        <source>Theoretical dense peaks. A rate with no word beside it is documented. A dash: no such instruction.</source>
        <translation>理论稠密峰值。未加标注的速率有文档依据。短横线：没有此指令。</translation>
    </message>
    <message>
        <source>A shape follows the architecture, not the CUDA version. From the PTX ISA 9.2 and what ptxas makes of each form.</source>
        <translation>形状取决于架构，而非 CUDA 版本。依据 PTX ISA 9.2 以及 ptxas 对各指令的汇编结果。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::History</name>
    <message>
        <source>The run is not in the history, but is still open and can be saved elsewhere. %1</source>
        <translation>此次运行未存入历史记录，但仍处于打开状态，可另行保存。%1</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss</source>
        <translation>yyyy年M月d日 HH:mm:ss</translation>
    </message>
    <message>
        <source>Each run on a live GPU is kept here once it finishes.</source>
        <translation>实时 GPU 上的每次运行结束后都保存在这里。</translation>
    </message>
    <message>
        <source>Delete this run for good?</source>
        <translation>永久删除此次运行？</translation>
    </message>
    <message>
        <source>Delete these %1 runs for good?</source>
        <translation>永久删除这 %1 次运行？</translation>
    </message>
    <message>
        <source>What was run</source>
        <translation>运行内容</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::LearnPage</name>
    <message>
        <source>Open a &amp;lesson…</source>
        <translation>打开课程(&amp;L)…</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.lesson *.txt);;All files (*)</source>
        <translation>课程 (*.lesson *.txt);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::LessonView</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation>在“探索”中打开</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>问题 %1 / %2</translation>
    </message>
    <message>
        <source>The %1 cannot show this. %2.</source>
        <translation>%1 无法展示这一点。%2。</translation>
    </message>
    <message>
        <source>Use the %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Find out</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>This data does not settle it.</source>
        <translation>这些数据不足以得出答案。</translation>
    </message>
    <message>
        <source>As predicted.</source>
        <translation>与预测一致。</translation>
    </message>
    <message>
        <source>The prediction was: %1</source>
        <translation>预测是：%1</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::MainWindow</name>
    <message>
        <source>Looking for GPUs…</source>
        <translation>正在查找 GPU…</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>已连接到 %1</translation>
    </message>
    <message>
        <source>Showing a recording</source>
        <translation>当前显示记录</translation>
    </message>
    <message>
        <source>Showing theory only</source>
        <translation>当前仅显示理论值</translation>
    </message>
    <message>
        <source>%1, as no live GPU was found. %2</source>
        <translation>未找到实时 GPU，%1。%2</translation>
    </message>
    <message>
        <source>No live GPU. %1</source>
        <translation>没有实时 GPU。%1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open results…</source>
        <translation>打开结果(&amp;O)…</translation>
    </message>
    <message>
        <source>Open rece&amp;nt</source>
        <translation>最近打开(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>历史记录(&amp;H)…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Save results…</source>
        <translation>保存结果(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Add remote GPU…</source>
        <translation>添加远程 GPU(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Save CUDA &amp;reproducer…</source>
        <translation>保存 CUDA 复现程序(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Copy CUDA reproducer</source>
        <translation>复制 CUDA 复现程序(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export this page…</source>
        <translation>导出此页(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Copy as &amp;image</source>
        <translation>复制为图像(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>复制为 Markdown(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>GPU &amp;report card…</source>
        <translation>GPU 成绩单(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>The report card needs results of the quick suite. Run it on a live GPU, or pick a recording.</source>
        <translation>成绩单需要快速套件的结果。请在实时 GPU 上运行它，或选择一份记录。</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run the selection</source>
        <translation>运行所选项(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Run &amp;quick suite</source>
        <translation>运行快速套件(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Run &amp;full suite</source>
        <translation>运行完整套件(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+U</source>
        <translation>Ctrl+Shift+U</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>图表(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>代码(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>测量点(&amp;P)</translation>
    </message>
    <message>
        <source>Where the pea&amp;k comes from</source>
        <translation>峰值的来源(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>重置缩放(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / &amp;Language</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About WarpScope</source>
        <translation>关于 WarpScope(&amp;A)</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::PinBar</name>
    <message>
        <source>Keep this curve on the chart while you change the instruction or the GPU (Ctrl+K)</source>
        <translation>更换指令或 GPU 时在图表上保留此曲线（Ctrl+K）</translation>
    </message>
    <message>
        <source>Pin curve</source>
        <translation>固定曲线</translation>
    </message>
    <message>
        <source>Unpin curve</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Clear pins (%1)</source>
        <translation>清除固定（%1）</translation>
    </message>
    <message>
        <source>Clear pins (%1; %2 not in this unit)</source>
        <translation>清除固定（%1；%2 条不适用此单位）</translation>
    </message>
    <message>
        <source>live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::PlanBar</name>
    <message>
        <source>Ready-made pairs</source>
        <translation>预设配对</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Second instruction</source>
        <translation>第二条指令</translation>
    </message>
    <message>
        <source>Time on each kind of operand</source>
        <translation>每种操作数的时长</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>直到停止</translation>
    </message>
    <message>
        <source>The point to end on</source>
        <translation>作为终点的测量点</translation>
    </message>
    <message>
        <source>Your own pair</source>
        <translation>自选配对</translation>
    </message>
    <message>
        <source>Instructions B for each A</source>
        <translation>每条 A 对应的 B 指令数</translation>
    </message>
    <message>
        <source>Instructions B for each A, such as 4 or 1, 2, 4</source>
        <translation>每条 A 对应的 B 指令数，如 4 或 1, 2, 4</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Each phase</source>
        <translation>每阶段</translation>
    </message>
    <message>
        <source>End on</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The best point</source>
        <translation>最佳点</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Presentation</name>
    <message>
        <source>Presentation &amp;mode</source>
        <translation>演示模式(&amp;M)</translation>
    </message>
    <message>
        <source>Press any key to reveal</source>
        <translation>按任意键揭晓</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::RemoteDialog</name>
    <message>
        <source>How to reach it</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>Add remote GPU</source>
        <translation>添加远程 GPU</translation>
    </message>
    <message>
        <source>Over ssh</source>
        <translation>通过 ssh</translation>
    </message>
    <message>
        <source>Behind a command</source>
        <translation>通过命令</translation>
    </message>
    <message>
        <source>Path of warpscope-cli there</source>
        <translation>对端 warpscope-cli 的路径</translation>
    </message>
    <message>
        <source>Copy the same version of warpscope-cli to that machine first. WarpScope opens no port and keeps no password.</source>
        <translation>请先将相同版本的 warpscope-cli 复制到那台机器。WarpScope 不开放端口，也不保存密码。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Command prefix</source>
        <translation>命令前缀</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::RestartOffer</name>
    <message>
        <source>Restart WarpScope</source>
        <translation>重启 WarpScope</translation>
    </message>
    <message>
        <source>The GPU has faulted, and can measure again only after a restart. Your results and this view will be kept.</source>
        <translation>GPU 发生故障，重启后才能再次测量。结果和当前视图都会保留。</translation>
    </message>
    <message>
        <source>The language changes at the next start. A restart now keeps your results and this page.</source>
        <translation>语言将在下次启动时切换。现在重启会保留结果和当前页面。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ResultView</name>
    <message>
        <source>Where the peak comes from</source>
        <translation>峰值的来源</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>测量点</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Draw what the measured latency and issue interval predict</source>
        <translation>绘制由实测延迟和发射间隔得出的预测</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Roster</name>
    <message>
        <source>Measured with WarpScope</source>
        <translation>由 WarpScope 测得</translation>
    </message>
    <message>
        <source>Published by %1</source>
        <translation>由 %1 发布</translation>
    </message>
    <message>
        <source>Theory only</source>
        <translation>仅理论</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Sidebar</name>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Data type</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Run when the selection changes</source>
        <translation>选择改变时运行</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>How an FMA is counted</source>
        <translation>FMA 的计数方式</translation>
    </message>
    <message>
        <source>None: a scalar instruction</source>
        <translation>无：标量指令</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Instruction</source>
        <translation>指令(&amp;I)</translation>
    </message>
    <message>
        <source>Data &amp;type</source>
        <translation>数据类型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>形状(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;as</source>
        <translation>显示为(&amp;A)</translation>
    </message>
    <message>
        <source>Per clock, per tensor core</source>
        <translation>每周期，每 Tensor Core</translation>
    </message>
    <message>
        <source>Per clock, per SM</source>
        <translation>每周期，每 SM</translation>
    </message>
    <message>
        <source>Per clock, whole GPU</source>
        <translation>每周期，整个 GPU</translation>
    </message>
    <message>
        <source>Per second, whole GPU</source>
        <translation>每秒，整个 GPU</translation>
    </message>
    <message>
        <source>An FMA counts as 1 op</source>
        <translation>FMA 计为 1 次运算</translation>
    </message>
    <message>
        <source>as the hardware does</source>
        <translation>与硬件一致</translation>
    </message>
    <message>
        <source>An FMA counts as 2 ops</source>
        <translation>FMA 计为 2 次运算</translation>
    </message>
    <message>
        <source>as datasheets do</source>
        <translation>与规格书一致</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Replay the recording</source>
        <translation>回放记录</translation>
    </message>
    <message>
        <source>Theory only: nothing to run</source>
        <translation>仅理论：无可运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::StatusLine</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::SuitePage</name>
    <message>
        <source>Run quick suite</source>
        <translation>运行快速套件</translation>
    </message>
    <message>
        <source>Run full suite</source>
        <translation>运行完整套件</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter: wgmma, f64, emulated…</source>
        <translation>筛选：wgmma、f64、模拟…</translation>
    </message>
    <message>
        <source>Measured and theoretical are per clock per SM with an FMA as 1 op; per second counts it as 2. Latency is in cycles. Double-click a row, or press Enter, to open it in Explore.</source>
        <translation>实测值和理论值按每 SM 每周期计，FMA 计为 1 次运算；按秒计时为 2 次。延迟以周期计。双击一行或按 Enter 可在“探索”中打开。</translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation>%1 项实测</translation>
    </message>
    <message>
        <source>%1 emulated</source>
        <translation>%1 项模拟</translation>
    </message>
    <message>
        <source>%1 invalid</source>
        <translation>%1 项无效</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 项失败</translation>
    </message>
    <message>
        <source>Nothing measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>No result matches the filter.</source>
        <translation>没有符合筛选条件的结果。</translation>
    </message>
    <message>
        <source>The quick suite measures a headline set; the full suite, all that this GPU supports.</source>
        <translation>快速套件测量主要项目；完整套件测量此 GPU 支持的全部项目。</translation>
    </message>
    <message>
        <source>This device has no results. Pick a live GPU or a recording.</source>
        <translation>此设备没有结果。请选择实时 GPU 或一份记录。</translation>
    </message>
    <message>
        <source>Needs a live GPU</source>
        <translation>需要实时 GPU</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <translation>显示 %1 项</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::SuiteTable</name>
    <message>
        <source>Probe</source>
        <translation>测试项</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Theoretical</source>
        <translation>理论值</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>占峰值</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::SweepOptions</name>
    <message>
        <source>Operand data</source>
        <translation>操作数数据</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>每 SM 线程束数</translation>
    </message>
    <message>
        <source>Independent chains per warp</source>
        <translation>每线程束的独立依赖链数</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>draws the power of real work</source>
        <translation>功耗与真实负载相当</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>draws less, so the clock may be higher</source>
        <translation>功耗较低，频率可能更高</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>依赖链</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Warps, chains, operand data</source>
        <translation>线程束、依赖链、操作数</translation>
    </message>
</context>
</TS>
