<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated from the English source texts. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Glossary</name>
    <message>
        <source>Tensor core</source>
        <translation>Tensor Core</translation>
    </message>
    <message>
        <source>Accumulator</source>
        <translation>Akkumulator</translation>
    </message>
    <message>
        <source>accumulator, accumulators, accumulation</source>
        <translation>Akkumulator, Akkumulatoren, Akkumulation</translation>
    </message>
    <message>
        <source>The matrix D, to which the products are added. It is often of a wider type than A and B, so that long sums stay exact.</source>
        <translation>Die Matrix D, zu der die Produkte addiert werden. Ihr Typ ist oft breiter als der von A und B, damit lange Summen genau bleiben.</translation>
    </message>
    <message>
        <source>BF16</source>
        <translation>BF16</translation>
    </message>
    <message>
        <source>A 16-bit floating-point format with the range of FP32 and 7 bits of fraction.</source>
        <translation>Ein 16-Bit-Gleitkommaformat mit dem Wertebereich von FP32 und 7 Bit Mantisse.</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Blase</translation>
    </message>
    <message>
        <source>bubble, bubbles</source>
        <translation>Blase, Blasen</translation>
    </message>
    <message>
        <source>Time in which a unit could take an instruction, but none is ready.</source>
        <translation>Zeit, in der eine Einheit einen Befehl annehmen könnte, aber keiner bereit ist.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>chain, chains</source>
        <translation>Kette, Ketten</translation>
    </message>
    <message>
        <source>A run of instructions in which each needs the result of the one before. Separate chains are independent, so they can be in flight together.</source>
        <translation>Eine Folge von Befehlen, von denen jeder das Ergebnis des vorigen braucht. Verschiedene Ketten sind unabhängig und können daher zugleich in Arbeit sein.</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>Compute Capability</translation>
    </message>
    <message>
        <source>compute capability</source>
        <translation>Compute Capability</translation>
    </message>
    <message>
        <source>The version number of a GPU&apos;s architecture, such as 9.0 or sm_90. It decides which instructions the GPU has.</source>
        <translation>Die Versionsnummer einer GPU-Architektur, etwa 9.0 oder sm_90. Sie bestimmt, welche Befehle die GPU hat.</translation>
    </message>
    <message>
        <source>Emulated</source>
        <translation>Emuliert</translation>
    </message>
    <message>
        <source>emulated, emulate, emulates, emulation</source>
        <translation>emuliert, emulierte, emulieren, Emulation</translation>
    </message>
    <message>
        <source>Built by the compiler from other instructions, because the GPU has no hardware for it. The result is right, but usually slow.</source>
        <translation>Vom Compiler aus anderen Befehlen gebaut, weil die GPU keine Hardware dafür hat. Das Ergebnis stimmt, kommt aber meist langsam.</translation>
    </message>
    <message>
        <source>FMA</source>
        <translation>FMA</translation>
    </message>
    <message>
        <source>FMA, FMAs, FFMA, multiply-add, multiply-adds</source>
        <translation>FMA, FMAs, FFMA, Multiply-Add, Multiply-Adds</translation>
    </message>
    <message>
        <source>Fused multiply-add: a × b + c in one step. WarpScope counts it as one operation unless asked; datasheets count it as two.</source>
        <translation>Fused Multiply-Add: a × b + c in einem Schritt. WarpScope zählt es als eine Operation, wenn nicht anders gewählt; Datenblätter zählen zwei.</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>A 16-bit floating-point format with 5 bits of exponent and 10 of fraction. Packed FP16 holds two of them in one register.</source>
        <translation>Ein 16-Bit-Gleitkommaformat mit 5 Bit Exponent und 10 Bit Mantisse. Gepacktes FP16 hält zwei Werte in einem Register.</translation>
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
        <translation>Zwei 8-Bit-Gleitkommaformate, benannt nach den Bits von Exponent und Mantisse: E4M3 und E5M2.</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>Fragment</translation>
    </message>
    <message>
        <source>fragment, fragments</source>
        <translation>Fragment, Fragmente</translation>
    </message>
    <message>
        <source>The elements of a matrix that one lane holds in its registers.</source>
        <translation>Die Elemente einer Matrix, die eine Lane in ihren Registern hält.</translation>
    </message>
    <message>
        <source>IMAD</source>
        <translation>IMAD</translation>
    </message>
    <message>
        <source>The integer multiply-add of the machine code.</source>
        <translation>Das ganzzahlige Multiply-Add des Maschinencodes.</translation>
    </message>
    <message>
        <source>Issue interval</source>
        <translation>Startabstand</translation>
    </message>
    <message>
        <source>issue interval</source>
        <translation>Startabstand</translation>
    </message>
    <message>
        <source>The least number of cycles between the starts of two independent instructions on one unit.</source>
        <translation>Die kleinste Zahl von Takten zwischen den Starts zweier unabhängiger Befehle auf einer Einheit (issue interval).</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>lane, lanes</source>
        <translation>Lane, Lanes</translation>
    </message>
    <message>
        <source>One of the 32 threads of a warp, or the piece of a unit that works for one thread.</source>
        <translation>Einer der 32 Threads eines Warps, oder der Teil einer Einheit, der für einen Thread arbeitet.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>The number of cycles from the start of an instruction until another can use its result.</source>
        <translation>Die Zahl der Takte vom Start eines Befehls, bis ein anderer sein Ergebnis nutzen kann.</translation>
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
        <translation>Der PTX-Befehl, mit dem ein Warp kleine Matrizen aus seinen Registern multipliziert. Für FP16 wird er im Maschinencode meist zu HMMA.</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>Belegung, Occupancy</translation>
    </message>
    <message>
        <source>How much work an SM has in flight: here, its warps times the chains in each.</source>
        <translation>Wie viel ein SM zugleich in Arbeit hat (occupancy): hier seine Warps mal die Ketten in jedem.</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitzenwert</translation>
    </message>
    <message>
        <source>peak, theoretical</source>
        <translation>Spitzenwert, Spitzenwerts, Spitzenwerte, theoretisch</translation>
    </message>
    <message>
        <source>The highest rate that the units allow, by the published figures. It is calculated, not measured.</source>
        <translation>Die höchste Rate, die die Einheiten laut den veröffentlichten Angaben erlauben. Sie ist berechnet, nicht gemessen.</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s portable assembly language. The driver compiles it to the machine code of the GPU at hand.</source>
        <translation>NVIDIAs portable Assemblersprache. Der Treiber übersetzt sie in den Maschinencode der jeweiligen GPU.</translation>
    </message>
    <message>
        <source>SASS</source>
        <translation>SASS</translation>
    </message>
    <message>
        <source>The machine code that a GPU really runs. WarpScope reads it to check that the timed loop holds the instructions that it counts.</source>
        <translation>Der Maschinencode, den eine GPU wirklich ausführt. WarpScope prüft daran, ob die Messschleife die gezählten Befehle enthält.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>shape, shapes</source>
        <translation>Form, Formen</translation>
    </message>
    <message>
        <source>The matrix sizes of one instruction. In m16n8k8, A is m × k = 16 × 8, B is k × n = 8 × 8, and D is m × n = 16 × 8.</source>
        <translation>Die Matrixgrößen eines Befehls. Bei m16n8k8 ist A m × k = 16 × 8, B ist k × n = 8 × 8 und D ist m × n = 16 × 8.</translation>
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
        <translation>Streaming-Multiprozessor: der Baustein einer GPU, mit eigenen Schedulern, Registern und Einheiten. Eine GPU hat einige wenige bis über hundert.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Sparsity</translation>
    </message>
    <message>
        <source>sparsity, sparse</source>
        <translation>Sparsity, sparse</translation>
    </message>
    <message>
        <source>In 2:4 sparsity, two of every four elements of A are zeros and are not stored. Metadata tells where the other two belong, and the tensor core skips the zeros.</source>
        <translation>Bei 2:4-Sparsity sind zwei von je vier Elementen von A Nullen und werden nicht gespeichert. Metadaten geben an, wohin die anderen zwei gehören, und der Tensor Core überspringt die Nullen.</translation>
    </message>
    <message>
        <source>Sub-partition</source>
        <translation>Subpartition</translation>
    </message>
    <message>
        <source>sub-partition, sub-partitions</source>
        <translation>Subpartition, Subpartitionen</translation>
    </message>
    <message>
        <source>A part of an SM, usually a quarter, with its own warp scheduler, registers and units. A warp stays on one for its whole life.</source>
        <translation>Ein Teil eines SM, meist ein Viertel, mit eigenem Warp-Scheduler, eigenen Registern und Einheiten. Ein Warp bleibt bis zu seinem Ende auf derselben.</translation>
    </message>
    <message>
        <source>tensor core, tensor cores</source>
        <translation>Tensor Core, Tensor Cores</translation>
    </message>
    <message>
        <source>A unit that multiplies two small matrices and adds the product to a third.</source>
        <translation>Eine Einheit, die zwei kleine Matrizen multipliziert und das Produkt zu einer dritten addiert.</translation>
    </message>
    <message>
        <source>TF32</source>
        <translation>TF32</translation>
    </message>
    <message>
        <source>A tensor core format with the range of FP32 and the 10-bit fraction of FP16. It takes 32 bits in a register.</source>
        <translation>Ein Format der Tensor Cores mit dem Wertebereich von FP32 und der 10-Bit-Mantisse von FP16. Im Register belegt es 32 Bit.</translation>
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
        <translation>10¹² Gleitkommaoperationen pro Sekunde, wobei ein FMA doppelt zählt. TOPS ist dasselbe für Ganzzahlen.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Warp</translation>
    </message>
    <message>
        <source>warp, warps</source>
        <translation>Warp, Warps</translation>
    </message>
    <message>
        <source>32 threads that issue each instruction together.</source>
        <translation>32 Threads, die jeden Befehl gemeinsam starten.</translation>
    </message>
    <message>
        <source>wgmma</source>
        <translation>wgmma</translation>
    </message>
    <message>
        <source>wgmma, warpgroup, warpgroups</source>
        <translation>wgmma, Warpgroup, Warpgroups</translation>
    </message>
    <message>
        <source>Hopper&apos;s matrix instruction for a warpgroup: four warps that work together. It reads B, and A if wanted, from shared memory.</source>
        <translation>Hoppers Matrixbefehl für eine Warpgroup: vier Warps, die zusammenarbeiten. Er liest B, auf Wunsch auch A, aus dem Shared Memory.</translation>
    </message>
    <message>
        <source>wmma</source>
        <translation>wmma</translation>
    </message>
    <message>
        <source>The portable interface to the tensor cores. It does not say which lane holds which element, and the compiler turns it into one or more native instructions.</source>
        <translation>Die portable Schnittstelle zu den Tensor Cores. Sie legt nicht fest, welche Lane welches Element hält, und der Compiler macht daraus einen oder mehrere native Befehle.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>One tensor core</source>
        <translation>Ein Tensor Core</translation>
    </message>
    <message>
        <source>How many FP16 FMAs does one tensor core of the {gpu} do in one clock?</source>
        <translation>Wie viele FP16-FMAs schafft ein Tensor Core der {gpu} in einem Takt?</translation>
    </message>
    <message>
        <source>An FMA is one multiplication and one addition. An ordinary FP32 lane does one in each clock, and an SM of this GPU has {lanes} such lanes.</source>
        <translation>Ein FMA ist eine Multiplikation und eine Addition. Eine gewöhnliche FP32-Lane schafft eines pro Takt, und ein SM dieser GPU hat {lanes} solche Lanes.</translation>
    </message>
    <message>
        <source>Fewer than 100</source>
        <translation>Weniger als 100</translation>
    </message>
    <message>
        <source>100 to 400</source>
        <translation>100 bis 400</translation>
    </message>
    <message>
        <source>400 to 2,000</source>
        <translation>400 bis 2.000</translation>
    </message>
    <message>
        <source>More than 2,000</source>
        <translation>Mehr als 2.000</translation>
    </message>
    <message>
        <source>By the maker&apos;s figures, one tensor core does {each} FMAs a clock. An SM has {cores} of them, which makes {total}.</source>
        <translation>Laut Hersteller schafft ein Tensor Core {each} FMAs pro Takt. Ein SM hat {cores} davon, das macht {total}.</translation>
    </message>
    <message>
        <source>The first tensor cores, in the {volta}, did {first_each} each, with {first_cores} in an SM. The rate of an SM has grown by a factor of {growth} since.</source>
        <translation>Die ersten Tensor Cores, in der {volta}, schafften je {first_each}, bei {first_cores} pro SM. Die Rate eines SM ist seither um den Faktor {growth} gewachsen.</translation>
    </message>
    <message>
        <source>The first tensor cores, in the {volta}, gave an SM the same rate.</source>
        <translation>Die ersten Tensor Cores, in der {volta}, gaben einem SM dieselbe Rate.</translation>
    </message>
    <message>
        <source>Can a real program reach that figure on the {gpu}?</source>
        <translation>Kann ein echtes Programm diesen Wert auf der {gpu} erreichen?</translation>
    </message>
    <message>
        <source>The test repeats {best} on every SM and does nothing else. The tables promise {limit} FMAs a clock for each SM.</source>
        <translation>Der Test wiederholt {best} auf jedem SM und tut sonst nichts. Die Tabellen versprechen {limit} FMAs pro Takt und SM.</translation>
    </message>
    <message>
        <source>No, not even half</source>
        <translation>Nein, nicht einmal die Hälfte</translation>
    </message>
    <message>
        <source>Between 50% and 90% of it</source>
        <translation>Zwischen 50&#xa0;% und 90&#xa0;% davon</translation>
    </message>
    <message>
        <source>Yes, within 10%</source>
        <translation>Ja, bis auf 10&#xa0;%</translation>
    </message>
    <message>
        <source>The best point is {measured} FMAs a clock for each SM: {share}% of the peak, or {each} for each tensor core.</source>
        <translation>Der beste Punkt liegt bei {measured} FMAs pro Takt und SM: {share}&#xa0;% des Spitzenwerts, oder {each} pro Tensor Core.</translation>
    </message>
    <message>
        <source>This loop never waits for global memory. A real kernel must also fetch its matrices, so this is its upper limit.</source>
        <translation>Diese Schleife wartet nie auf den globalen Speicher. Ein echter Kernel muss seine Matrizen auch laden; dies ist also seine Obergrenze.</translation>
    </message>
    <message>
        <source>Shapes and fragments</source>
        <translation>Formen und Fragmente</translation>
    </message>
    <message>
        <source>You install the newest CUDA for a {turing}. Can it now run the FP16 shape m16n8k16?</source>
        <translation>Sie installieren das neueste CUDA für eine {turing}. Kann sie nun die FP16-Form m16n8k16 ausführen?</translation>
    </message>
    <message>
        <source>A tensor core multiplies matrices of fixed sizes. The shape m16n8k16 is a 16 × 16 matrix A times a 16 × 8 matrix B, added to a 16 × 8 matrix D.</source>
        <translation>Ein Tensor Core multipliziert Matrizen fester Größe. Die Form m16n8k16 ist eine Matrix A (16 × 16) mal eine Matrix B (16 × 8), addiert zu einer Matrix D (16 × 8).</translation>
    </message>
    <message>
        <source>Yes, shapes come with the CUDA version</source>
        <translation>Ja, Formen kommen mit der CUDA-Version</translation>
    </message>
    <message>
        <source>Yes, the driver builds it from smaller ones</source>
        <translation>Ja, der Treiber baut sie aus kleineren</translation>
    </message>
    <message>
        <source>No, shapes come with the architecture</source>
        <translation>Nein, Formen kommen mit der Architektur</translation>
    </message>
    <message>
        <source>A shape is built into the hardware. The {turing} is a Turing GPU, and this shape arrived with Ampere.</source>
        <translation>Eine Form ist in die Hardware eingebaut. Die {turing} ist eine Turing-GPU, und diese Form kam mit Ampere.</translation>
    </message>
    <message>
        <source>Newer does not always mean more: a later architecture may only emulate a shape that an earlier one had.</source>
        <translation>Neuer heißt nicht immer mehr: Eine spätere Architektur emuliert manche Form nur, die eine frühere hatte.</translation>
    </message>
    <message>
        <source>Where are the 16 × 8 elements of D while m16n8k16 runs?</source>
        <translation>Wo liegen die 16 × 8 Elemente von D, während m16n8k16 läuft?</translation>
    </message>
    <message>
        <source>The 32 lanes of a warp issue the instruction together.</source>
        <translation>Die 32 Lanes eines Warps starten den Befehl gemeinsam.</translation>
    </message>
    <message>
        <source>In a memory inside the tensor core</source>
        <translation>In einem Speicher im Tensor Core</translation>
    </message>
    <message>
        <source>All in the registers of lane 0</source>
        <translation>Alle in den Registern von Lane 0</translation>
    </message>
    <message>
        <source>Spread over the registers of all 32 lanes</source>
        <translation>Verteilt auf die Register aller 32 Lanes</translation>
    </message>
    <message>
        <source>Each lane has a copy of all of them</source>
        <translation>Jede Lane hat eine Kopie von allen</translation>
    </message>
    <message>
        <source>Each lane holds a fragment: {a} elements of A, {b} of B and {d} of D.</source>
        <translation>Jede Lane hält ein Fragment: {a} Elemente von A, {b} von B und {d} von D.</translation>
    </message>
    <message>
        <source>The row and the column that feed one cell of D lie in several lanes. That is why the whole warp must take part.</source>
        <translation>Zeile und Spalte, die in eine Zelle von D eingehen, liegen in mehreren Lanes. Darum muss der ganze Warp mitmachen.</translation>
    </message>
    <message>
        <source>Twice the work</source>
        <translation>Doppelte Arbeit</translation>
    </message>
    <message>
        <source>m16n8k16 does twice the work of m16n8k8. Does it take twice as long on the {gpu}?</source>
        <translation>m16n8k16 leistet doppelt so viel wie m16n8k8. Dauert es auf der {gpu} doppelt so lange?</translation>
    </message>
    <message>
        <source>One does {large_work} FMAs and the other {small_work}. Time here is the issue interval: how soon the tensor core takes the next instruction.</source>
        <translation>Das eine macht {large_work} FMAs, das andere {small_work}. Als Zeit gilt hier der Startabstand: wie bald der Tensor Core den nächsten Befehl annimmt.</translation>
    </message>
    <message>
        <source>No, it takes the same time</source>
        <translation>Nein, es dauert gleich lange</translation>
    </message>
    <message>
        <source>Longer, but less than twice as long</source>
        <translation>Länger, aber nicht doppelt so lange</translation>
    </message>
    <message>
        <source>Yes, twice as long</source>
        <translation>Ja, doppelt so lange</translation>
    </message>
    <message>
        <source>More than twice as long</source>
        <translation>Mehr als doppelt so lange</translation>
    </message>
    <message>
        <source>The larger shape issues every {large_time} cycles and the smaller every {small_time}: a factor of {factor}.</source>
        <translation>Die größere Form startet alle {large_time} Takte, die kleinere alle {small_time}: ein Faktor von {factor}.</translation>
    </message>
    <message>
        <source>Part of the cost is paid for each instruction, whatever its size, so the larger shape does more in each clock.</source>
        <translation>Ein Teil der Kosten fällt bei jedem Befehl an, gleich welcher Größe; die größere Form schafft daher mehr pro Takt.</translation>
    </message>
    <message>
        <source>The tensor core is already full with the smaller shape, so the larger one gains nothing.</source>
        <translation>Der Tensor Core ist schon mit der kleineren Form ausgelastet; die größere gewinnt also nichts.</translation>
    </message>
    <message>
        <source>A 16 × 16 tile and a 32 × 8 tile are the same amount of work. Which is faster on the {gpu}?</source>
        <translation>Eine Kachel von 16 × 16 und eine von 32 × 8 sind gleich viel Arbeit. Welche ist auf der {gpu} schneller?</translation>
    </message>
    <message>
        <source>Both are shapes of wmma, the portable interface to the tensor cores.</source>
        <translation>Beide sind Formen von wmma, der portablen Schnittstelle zu den Tensor Cores.</translation>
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
        <translation>Keine: Sie liegen keine 5&#xa0;% auseinander</translation>
    </message>
    <message>
        <source>16 × 16 reaches {square_rate} FMAs a clock for each SM, and 32 × 8 reaches {tall_rate}.</source>
        <translation>16 × 16 erreicht {square_rate} FMAs pro Takt und SM, 32 × 8 erreicht {tall_rate}.</translation>
    </message>
    <message>
        <source>A wmma shape is no instruction of the hardware. The compiler builds it from smaller native ones, which the SASS in Explore shows.</source>
        <translation>Eine wmma-Form ist kein Befehl der Hardware. Der Compiler baut sie aus kleineren nativen, wie das SASS unter „Erkunden“ zeigt.</translation>
    </message>
    <message>
        <source>Hiding the latency</source>
        <translation>Die Latenz verbergen</translation>
    </message>
    <message>
        <source>How many independent instructions must be in flight to keep an SM&apos;s tensor cores busy?</source>
        <translation>Wie viele unabhängige Befehle müssen in Arbeit sein, um die Tensor Cores eines SM auszulasten?</translation>
    </message>
    <message>
        <source>In a chain, each {mma} needs the result of the one before it. More warps, or more chains in each warp, put more instructions in flight.</source>
        <translation>In einer Kette braucht jedes {mma} das Ergebnis des vorigen. Mehr Warps oder mehr Ketten pro Warp bringen mehr Befehle zugleich in Arbeit.</translation>
    </message>
    <message>
        <source>One is enough</source>
        <translation>Einer genügt</translation>
    </message>
    <message>
        <source>About 4</source>
        <translation>Etwa 4</translation>
    </message>
    <message>
        <source>Between 6 and 40</source>
        <translation>Zwischen 6 und 40</translation>
    </message>
    <message>
        <source>More than 40</source>
        <translation>Mehr als 40</translation>
    </message>
    <message>
        <source>A result takes {wait} cycles, but each of the {parts} sub-partitions can start an instruction every {gap}. That leaves room for about {needed} in flight.</source>
        <translation>Ein Ergebnis braucht {wait} Takte, doch jede der {parts} Subpartitionen kann alle {gap} Takte einen Befehl starten. So können etwa {needed} in Arbeit sein.</translation>
    </message>
    <message>
        <source>In the measurement, warps × chains of {warps} × {chains} is the least that comes within 5% of the best rate.</source>
        <translation>In der Messung ist Warps × Ketten = {warps} × {chains} das Kleinste, das bis auf 5&#xa0;% an die beste Rate herankommt.</translation>
    </message>
    <message>
        <source>An SM runs four warps with four chains each. What does a fifth warp do to the rate?</source>
        <translation>Ein SM führt vier Warps mit je vier Ketten aus. Was macht ein fünfter Warp mit der Rate?</translation>
    </message>
    <message>
        <source>Every warp has the same amount of work, and stays on one sub-partition.</source>
        <translation>Jeder Warp hat gleich viel Arbeit und bleibt auf einer Subpartition.</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>Sie steigt</translation>
    </message>
    <message>
        <source>It stays about the same</source>
        <translation>Sie bleibt etwa gleich</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Sie sinkt</translation>
    </message>
    <message>
        <source>The measured rate goes from {four} to {five}.</source>
        <translation>Die gemessene Rate geht von {four} auf {five}.</translation>
    </message>
    <message>
        <source>The fifth warp shares a sub-partition with the first, which then has twice the work of the other three.</source>
        <translation>Der fünfte Warp teilt sich eine Subpartition mit dem ersten; sie hat dann doppelt so viel Arbeit wie die anderen drei.</translation>
    </message>
    <message>
        <source>The others finish early and wait for it. Launch warps in multiples of four.</source>
        <translation>Die anderen sind früher fertig und warten auf sie. Starten Sie Warps in Vielfachen von vier.</translation>
    </message>
    <message>
        <source>Here four chains leave enough bubbles for the second warp to fill.</source>
        <translation>Hier lassen vier Ketten genug Blasen, die der zweite Warp füllen kann.</translation>
    </message>
    <message>
        <source>Who shares a tensor core</source>
        <translation>Wer teilt sich einen Tensor Core</translation>
    </message>
    <message>
        <source>Two warps of one SM both use the tensor cores. Do they slow each other down?</source>
        <translation>Zwei Warps eines SM nutzen beide die Tensor Cores. Bremsen sie einander?</translation>
    </message>
    <message>
        <source>The test runs every pair of the first eight warps, and compares it with one warp alone.</source>
        <translation>Der Test führt jedes Paar der ersten acht Warps aus und vergleicht es mit einem Warp allein.</translation>
    </message>
    <message>
        <source>Always: the SM has one tensor unit</source>
        <translation>Immer: Der SM hat nur eine Tensor-Einheit</translation>
    </message>
    <message>
        <source>Only certain pairs do</source>
        <translation>Nur bestimmte Paare</translation>
    </message>
    <message>
        <source>Never: each warp has its own</source>
        <translation>Nie: Jeder Warp hat seine eigene</translation>
    </message>
    <message>
        <source>Some pairs do {apart} times the work of one warp, and others only {together} times.</source>
        <translation>Manche Paare leisten das {apart}-Fache eines Warps, andere nur das {together}-Fache.</translation>
    </message>
    <message>
        <source>The slow pairs form {groups} groups. So the SM has {groups} sub-partitions, each with tensor hardware of its own, and warps are dealt out to them in turn.</source>
        <translation>Die langsamen Paare bilden {groups} Gruppen. Der SM hat also {groups} Subpartitionen mit je eigener Tensor-Hardware, und die Warps werden reihum auf sie verteilt.</translation>
    </message>
    <message>
        <source>Can a sub-partition do FP32 work while its tensor core is busy?</source>
        <translation>Kann eine Subpartition in FP32 rechnen, während ihr Tensor Core beschäftigt ist?</translation>
    </message>
    <message>
        <source>With perfect overlap, a mix takes as long as the slower of its two parts. With none, it takes their sum.</source>
        <translation>Bei voller Überlappung dauert eine Mischung so lange wie der langsamere ihrer zwei Teile, ohne Überlappung so lange wie beide zusammen.</translation>
    </message>
    <message>
        <source>Yes, almost for free</source>
        <translation>Ja, fast umsonst</translation>
    </message>
    <message>
        <source>In part</source>
        <translation>Zum Teil</translation>
    </message>
    <message>
        <source>Hardly or not at all</source>
        <translation>Kaum oder gar nicht</translation>
    </message>
    <message>
        <source>Where both parts take about equally long, {hidden}% of the shorter one is hidden.</source>
        <translation>Wo beide Teile etwa gleich lange dauern, werden {hidden}&#xa0;% des kürzeren verborgen.</translation>
    </message>
    <message>
        <source>The units are separate, but they share the warp scheduler and the registers.</source>
        <translation>Die Einheiten sind getrennt, teilen sich aber den Warp-Scheduler und die Register.</translation>
    </message>
    <message>
        <source>Can INT32 multiply-adds run at the same time as FP32 work?</source>
        <translation>Können INT32-Multiply-Adds zugleich mit FP32-Arbeit laufen?</translation>
    </message>
    <message>
        <source>A warp scheduler issues to 32 lanes at a time, and a sub-partition of this GPU has {fp32} FP32 lanes.</source>
        <translation>Ein Warp-Scheduler startet Befehle für 32 Lanes auf einmal, und eine Subpartition dieser GPU hat {fp32} FP32-Lanes.</translation>
    </message>
    <message>
        <source>FP32 alone can take an instruction in every clock, so an integer instruction needs a turn that FP32 could have used.</source>
        <translation>FP32 allein kann in jedem Takt einen Befehl annehmen; ein Ganzzahlbefehl braucht also einen Takt, den FP32 hätte nutzen können.</translation>
    </message>
    <message>
        <source>An FP32 instruction keeps its unit busy for more than one clock, which leaves the scheduler turns for another unit.</source>
        <translation>Ein FP32-Befehl belegt seine Einheit länger als einen Takt; so bleiben dem Scheduler Takte für eine andere Einheit.</translation>
    </message>
    <message>
        <source>Data types</source>
        <translation>Datentypen</translation>
    </message>
    <message>
        <source>How much faster is FP16 on the tensor cores than plain FP32 on the {gpu}?</source>
        <translation>Wie viel schneller ist auf der {gpu} FP16 auf den Tensor Cores als gewöhnliches FP32?</translation>
    </message>
    <message>
        <source>A narrower number needs a smaller multiplier and fewer bits from the registers, so more of them fit.</source>
        <translation>Eine schmalere Zahl braucht einen kleineren Multiplizierer und weniger Bits aus den Registern, also passen mehr davon hinein.</translation>
    </message>
    <message>
        <source>About twice as fast</source>
        <translation>Etwa doppelt so schnell</translation>
    </message>
    <message>
        <source>About 4 times as fast</source>
        <translation>Etwa 4-mal so schnell</translation>
    </message>
    <message>
        <source>About 8 times as fast</source>
        <translation>Etwa 8-mal so schnell</translation>
    </message>
    <message>
        <source>12 times as fast or more</source>
        <translation>12-mal so schnell oder mehr</translation>
    </message>
    <message>
        <source>FP16 reaches {tensor} FMAs a clock for each SM, and FP32 reaches {plain}: a factor of {factor}.</source>
        <translation>FP16 erreicht {tensor} FMAs pro Takt und SM, FP32 erreicht {plain}: ein Faktor von {factor}.</translation>
    </message>
    <message>
        <source>TF32 runs at {tf32_factor} times the FP16 rate.</source>
        <translation>TF32 läuft mit dem {tf32_factor}-Fachen der FP16-Rate.</translation>
    </message>
    <message>
        <source>FP16 products can be summed in FP16 or in FP32. What does the more exact sum cost on the {gpu}?</source>
        <translation>FP16-Produkte lassen sich in FP16 oder FP32 summieren. Was kostet die genauere Summe auf der {gpu}?</translation>
    </message>
    <message>
        <source>The matrix D, which holds the sum, is the accumulator. Training usually needs it in FP32.</source>
        <translation>Die Matrix D, die die Summe hält, ist der Akkumulator. Beim Training braucht man ihn meist in FP32.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>10% to 40% of the rate</source>
        <translation>10&#xa0;% bis 40&#xa0;% der Rate</translation>
    </message>
    <message>
        <source>About half the rate, or more</source>
        <translation>Etwa die halbe Rate oder mehr</translation>
    </message>
    <message>
        <source>The rate is {wide} with an FP32 accumulator, which is {share}% of the {narrow} with an FP16 one.</source>
        <translation>Mit FP32-Akkumulator beträgt die Rate {wide}, also {share}&#xa0;% der {narrow} mit FP16-Akkumulator.</translation>
    </message>
    <message>
        <source>Not every card does this: most GeForce cards run at half rate with an FP32 accumulator.</source>
        <translation>Das gilt nicht für jede Karte: Die meisten GeForce-Karten laufen mit FP32-Akkumulator halb so schnell.</translation>
    </message>
    <message>
        <source>This is typical of GeForce cards. Professional cards with the same chip often run both at the full rate.</source>
        <translation>Das ist typisch für GeForce-Karten. Profikarten mit demselben Chip schaffen oft beides mit voller Rate.</translation>
    </message>
    <message>
        <source>INT8 has half the bits of FP16. How fast is it on the tensor cores of the {gpu}?</source>
        <translation>INT8 hat halb so viele Bits wie FP16. Wie schnell ist es auf den Tensor Cores der {gpu}?</translation>
    </message>
    <message>
        <source>The test runs the fastest instruction of every data type that this GPU has.</source>
        <translation>Der Test führt für jeden Datentyp dieser GPU den schnellsten Befehl aus.</translation>
    </message>
    <message>
        <source>No faster than FP16</source>
        <translation>Nicht schneller als FP16</translation>
    </message>
    <message>
        <source>About four times as fast</source>
        <translation>Etwa viermal so schnell</translation>
    </message>
    <message>
        <source>INT8 reaches {narrow} multiply-adds a clock for each SM, which is {factor} times the FP16 rate.</source>
        <translation>INT8 erreicht {narrow} Multiply-Adds pro Takt und SM, das {factor}-Fache der FP16-Rate.</translation>
    </message>
    <message>
        <source>Full rate, slow or emulated</source>
        <translation>Volle Rate, langsam oder emuliert</translation>
    </message>
    <message>
        <source>Packed FP16 puts two numbers in each lane. How does it compare with FP32 on the {gpu}?</source>
        <translation>Gepacktes FP16 legt zwei Zahlen in jede Lane. Wie schneidet es auf der {gpu} gegen FP32 ab?</translation>
    </message>
    <message>
        <source>These are ordinary instructions, not those of the tensor cores. Each half counts as one FMA.</source>
        <translation>Dies sind gewöhnliche Befehle, nicht die der Tensor Cores. Jede Hälfte zählt als ein FMA.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>Etwa gleich</translation>
    </message>
    <message>
        <source>Packed FP16 runs at {factor} times the FP32 rate.</source>
        <translation>Gepacktes FP16 läuft mit dem {factor}-Fachen der FP32-Rate.</translation>
    </message>
    <message>
        <source>On the {previous}, a generation earlier, the tables give {before} times. Its SM has {lanes_before} FP32 lanes, and this one has {lanes}.</source>
        <translation>Für die {previous}, eine Generation früher, nennen die Tabellen das {before}-Fache. Ihr SM hat {lanes_before} FP32-Lanes, dieser hat {lanes}.</translation>
    </message>
    <message>
        <source>dp4a, with four INT8 products in each lane, runs at {dot} times the FP32 rate.</source>
        <translation>dp4a, mit vier INT8-Produkten pro Lane, läuft mit dem {dot}-Fachen der FP32-Rate.</translation>
    </message>
    <message>
        <source>INT4 has half the bits of INT8. Is it twice as fast on the tensor cores of the {gpu}?</source>
        <translation>INT4 hat halb so viele Bits wie INT8. Ist es auf den Tensor Cores der {gpu} doppelt so schnell?</translation>
    </message>
    <message>
        <source>Both instructions compile for this GPU without a warning.</source>
        <translation>Beide Befehle lassen sich für diese GPU ohne Warnung übersetzen.</translation>
    </message>
    <message>
        <source>Yes, about twice as fast</source>
        <translation>Ja, etwa doppelt so schnell</translation>
    </message>
    <message>
        <source>No, about the same</source>
        <translation>Nein, etwa gleich schnell</translation>
    </message>
    <message>
        <source>No, it is slower</source>
        <translation>Nein, es ist langsamer</translation>
    </message>
    <message>
        <source>INT4 reaches {narrow} multiply-adds a clock for each SM, and INT8 reaches {wide}.</source>
        <translation>INT4 erreicht {narrow} Multiply-Adds pro Takt und SM, INT8 erreicht {wide}.</translation>
    </message>
    <message>
        <source>INT4 is emulated here: the compiler builds it from other instructions. Only the SASS and the timing give that away.</source>
        <translation>INT4 wird hier emuliert: Der Compiler baut es aus anderen Befehlen. Nur das SASS und die Messung verraten das.</translation>
    </message>
    <message>
        <source>INT4 is native here. Later architectures still accept the instruction, but emulate it.</source>
        <translation>INT4 ist hier nativ. Spätere Architekturen nehmen den Befehl noch an, emulieren ihn aber.</translation>
    </message>
    <message>
        <source>FP8 through mma is emulated on this GPU as well.</source>
        <translation>Auch FP8 über mma wird auf dieser GPU emuliert.</translation>
    </message>
    <message>
        <source>Integers, and how to count</source>
        <translation>Ganzzahlen, und wie man zählt</translation>
    </message>
    <message>
        <source>How does the INT32 multiply-add, IMAD, compare with the FP32 FMA on the {gpu}?</source>
        <translation>Wie schneidet auf der {gpu} das INT32-Multiply-Add, IMAD, gegen das FP32-FMA ab?</translation>
    </message>
    <message>
        <source>Address arithmetic, hashes and cryptography all depend on it.</source>
        <translation>Adressrechnung, Hashes und Kryptografie hängen alle davon ab.</translation>
    </message>
    <message>
        <source>About the same rate</source>
        <translation>Etwa dieselbe Rate</translation>
    </message>
    <message>
        <source>About half the rate</source>
        <translation>Etwa die halbe Rate</translation>
    </message>
    <message>
        <source>Much less than half the rate</source>
        <translation>Weit weniger als die halbe Rate</translation>
    </message>
    <message>
        <source>IMAD reaches {imad} a clock for each SM, which is {share}% of FP32&apos;s {fma}.</source>
        <translation>IMAD erreicht {imad} pro Takt und SM, also {share}&#xa0;% der {fma} von FP32.</translation>
    </message>
    <message>
        <source>Blackwell is said to have doubled the integer rate. For IMAD, NVIDIA&apos;s tables give {new} a clock on the {blackwell}, the same as on the {ada}.</source>
        <translation>Blackwell soll die Ganzzahlrate verdoppelt haben. Für IMAD nennen NVIDIAs Tabellen {new} pro Takt auf der {blackwell}, genau wie auf der {ada}.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tables give {new} a clock on the {blackwell}, and {old} on the {ada}.</source>
        <translation>NVIDIAs Tabellen nennen {new} pro Takt auf der {blackwell} und {old} auf der {ada}.</translation>
    </message>
    <message>
        <source>A datasheet gives TFLOPS. How many operations does it count for one FMA?</source>
        <translation>Ein Datenblatt nennt TFLOPS. Wie viele Operationen zählt es für ein FMA?</translation>
    </message>
    <message>
        <source>An FMA computes a × b + c in one instruction, and rounds once.</source>
        <translation>Ein FMA berechnet a × b + c in einem Befehl und rundet einmal.</translation>
    </message>
    <message>
        <source>One, since it is one instruction</source>
        <translation>Eine, denn es ist ein Befehl</translation>
    </message>
    <message>
        <source>Two, a multiplication and an addition</source>
        <translation>Zwei, eine Multiplikation und eine Addition</translation>
    </message>
    <message>
        <source>Three, one for each operand</source>
        <translation>Drei, eine pro Operand</translation>
    </message>
    <message>
        <source>{fma} FMAs a clock × 2 operations × {count} SMs × {mhz} MHz makes {tflops} TFLOPS.</source>
        <translation>{fma} FMAs pro Takt × 2 Operationen × {count} SMs × {mhz} MHz ergibt {tflops} TFLOPS.</translation>
    </message>
    <message>
        <source>WarpScope counts an FMA as one unless you ask for two. When two people&apos;s figures differ by exactly a factor of two, check this first.</source>
        <translation>WarpScope zählt ein FMA einfach, sofern Sie nichts anderes wählen. Wenn zwei Angaben genau um den Faktor zwei abweichen, prüfen Sie zuerst dies.</translation>
    </message>
    <message>
        <source>From datasheet to measured</source>
        <translation>Vom Datenblatt zur Messung</translation>
    </message>
    <message>
        <source>How much of its headline FP16 figure does the {gpu} deliver with mma?</source>
        <translation>Wie viel ihres beworbenen FP16-Werts liefert die {gpu} mit mma?</translation>
    </message>
    <message>
        <source>The test is the best case: it repeats {mma} on every SM and never touches memory.</source>
        <translation>Der Test ist der beste Fall: Er wiederholt {mma} auf jedem SM und greift nie auf den Speicher zu.</translation>
    </message>
    <message>
        <source>More than 90%</source>
        <translation>Mehr als 90&#xa0;%</translation>
    </message>
    <message>
        <source>60% to 90%</source>
        <translation>60&#xa0;% bis 90&#xa0;%</translation>
    </message>
    <message>
        <source>25% to 60%</source>
        <translation>25&#xa0;% bis 60&#xa0;%</translation>
    </message>
    <message>
        <source>Less than 25%</source>
        <translation>Weniger als 25&#xa0;%</translation>
    </message>
    <message>
        <source>It delivers {measured} of {paper} TFLOPS, or {share}%.</source>
        <translation>Sie liefert {measured} von {paper} TFLOPS, also {share}&#xa0;%.</translation>
    </message>
    <message>
        <source>The headline counts the zeros that sparsity skips, which accounts for {sparsity} TFLOPS.</source>
        <translation>Der beworbene Wert zählt die Nullen mit, die Sparsity überspringt; das macht {sparsity} TFLOPS aus.</translation>
    </message>
    <message>
        <source>A higher clock than the datasheet assumes gives {gained} TFLOPS back.</source>
        <translation>Eine höhere Taktfrequenz als im Datenblatt bringt {gained} TFLOPS zurück.</translation>
    </message>
    <message>
        <source>A lower clock than the datasheet assumes costs {lost} TFLOPS.</source>
        <translation>Eine niedrigere Taktfrequenz als im Datenblatt kostet {lost} TFLOPS.</translation>
    </message>
    <message>
        <source>This instruction&apos;s own ceiling costs {ceiling} TFLOPS.</source>
        <translation>Die eigene Obergrenze dieses Befehls kostet {ceiling} TFLOPS.</translation>
    </message>
    <message>
        <source>The tensor cores now work flat out for seconds. What gives way?</source>
        <translation>Die Tensor Cores arbeiten nun sekundenlang unter Volllast. Was gibt nach?</translation>
    </message>
    <message>
        <source>The test runs {best} on random numbers first, and then on zeros.</source>
        <translation>Der Test führt {best} zuerst mit Zufallszahlen aus, dann mit Nullen.</translation>
    </message>
    <message>
        <source>The work done in each clock</source>
        <translation>Die Arbeit pro Takt</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Die Taktfrequenz</translation>
    </message>
    <message>
        <source>The work done in each clock holds steady. That is why WarpScope compares GPUs by the clock.</source>
        <translation>Die Arbeit pro Takt bleibt gleich. Darum vergleicht WarpScope GPUs pro Takt.</translation>
    </message>
    <message>
        <source>The work done in each clock moved by {drift}%. Another process may be using the GPU.</source>
        <translation>Die Arbeit pro Takt schwankte um {drift}&#xa0;%. Vielleicht nutzt ein anderer Prozess die GPU.</translation>
    </message>
    <message>
        <source>The GPU lowers its clock to stay within its limits, and the TFLOPS fall with it.</source>
        <translation>Die GPU senkt ihre Taktfrequenz, um in ihren Grenzen zu bleiben, und die TFLOPS sinken mit.</translation>
    </message>
    <message>
        <source>Zeros switch fewer transistors, so the clock recovers. A benchmark on zeros flatters the card.</source>
        <translation>Nullen schalten weniger Transistoren, daher erholt sich die Taktfrequenz. Ein Benchmark mit Nullen schmeichelt der Karte.</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>&quot;%1&quot; is not a whole number. Type a list such as 1, 2, 4.</source>
        <translation>„%1“ ist keine ganze Zahl. Geben Sie eine Liste wie 1, 2, 4 ein.</translation>
    </message>
    <message>
        <source>An axis cannot be &quot;%1&quot;: give LOW:HIGH, rising from 0 or more, such as 0:4096</source>
        <translation>„%1“ ist keine Achse: Geben Sie VON:BIS an, aufsteigend ab 0 oder mehr, etwa 0:4096</translation>
    </message>
    <message>
        <source>This page is too long for one image: filter its rows, or export it as CSV</source>
        <translation>Diese Seite ist zu lang für ein Bild: Filtern Sie die Zeilen oder exportieren Sie als CSV</translation>
    </message>
    <message>
        <source>There is not enough memory to draw the image</source>
        <translation>Der Speicher reicht nicht, um das Bild zu zeichnen</translation>
    </message>
    <message>
        <source>This view has no table to write: export it as PNG, SVG or PDF</source>
        <translation>Diese Ansicht hat keine Tabelle: Exportieren Sie sie als PNG, SVG oder PDF</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 lässt sich nicht löschen: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>%1 is too large for a lesson: the limit is %2 KiB</source>
        <translation>%1 ist zu groß für eine Lektion: Die Grenze liegt bei %2 KiB</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>An emulated form has no peak of its own</source>
        <translation>Eine emulierte Variante hat keinen eigenen Spitzenwert</translation>
    </message>
    <message>
        <source>As the result gives it</source>
        <translation>Wie im Ergebnis angegeben</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: choose from %3</source>
        <translation>--%1 kann nicht „%2“ sein: Zur Wahl stehen %3</translation>
    </message>
    <message>
        <source>--size cannot be &quot;%1&quot;: give WIDTHxHEIGHT from %2 to %3</source>
        <translation>--size kann nicht „%1“ sein: Geben Sie BREITExHÖHE von %2 bis %3 an</translation>
    </message>
    <message>
        <source>--export cannot be &quot;%1&quot;: the name must end in .png, .svg, .pdf, .csv or .md</source>
        <translation>--export kann nicht „%1“ sein: Der Name muss auf .png, .svg, .pdf, .csv oder .md enden</translation>
    </message>
    <message>
        <source>--%1 needs --export</source>
        <translation>--%1 braucht --export</translation>
    </message>
    <message>
        <source>--with goes only with --experiment co-issue</source>
        <translation>--with geht nur mit --experiment co-issue</translation>
    </message>
    <message>
        <source>--screenshot needs a file name that ends in .png</source>
        <translation>--screenshot braucht einen Dateinamen, der auf .png endet</translation>
    </message>
    <message>
        <source>There is nothing to export here yet: run something, or open a result file</source>
        <translation>Hier gibt es noch nichts zu exportieren: Messen Sie etwas oder öffnen Sie eine Ergebnisdatei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a compute capability; write it as 9.0 or sm_90</source>
        <translation>„%1“ ist keine Compute Capability; schreiben Sie 9.0 oder sm_90</translation>
    </message>
    <message>
        <source>There is no probe &quot;%1&quot;. The nearest are %2, %3 and %4.</source>
        <translation>Es gibt keinen Test „%1“. Am ähnlichsten sind %2, %3 und %4.</translation>
    </message>
    <message>
        <source>Needs compute capability %1 or later; this GPU has %2</source>
        <translation>Braucht Compute Capability %1 oder höher; diese GPU hat %2</translation>
    </message>
    <message>
        <source>Exists on %1 only; this GPU is %2</source>
        <translation>Gibt es nur auf %1; diese GPU ist %2</translation>
    </message>
    <message>
        <source>No such instruction</source>
        <translation>Befehl nicht vorhanden</translation>
    </message>
    <message>
        <source>This version of WarpScope does not know this probe</source>
        <translation>Diese Version von WarpScope kennt diesen Test nicht</translation>
    </message>
    <message>
        <source>An unknown probe can be shown per clock per SM only</source>
        <translation>Ein unbekannter Test lässt sich nur pro Takt und SM zeigen</translation>
    </message>
    <message>
        <source>Not in %1&apos;s figures</source>
        <translation>Nicht in den Angaben von %1</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Noch nicht gemessen</translation>
    </message>
    <message>
        <source>Not in this recording</source>
        <translation>Nicht in dieser Aufzeichnung</translation>
    </message>
    <message>
        <source>The clock is not known</source>
        <translation>Die Taktfrequenz ist nicht bekannt</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>Der Lauf ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Not supported: %1</source>
        <translation>Nicht unterstützt: %1</translation>
    </message>
    <message>
        <source>The run ended before its first point</source>
        <translation>Der Lauf endete vor dem ersten Punkt</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>above peak</source>
        <translation>über Spitzenwert</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>emuliert</translation>
    </message>
    <message>
        <source>zero operands</source>
        <translation>Null-Operanden</translation>
    </message>
    <message>
        <source>third party</source>
        <translation>von Dritten</translation>
    </message>
    <message>
        <source>Best way to do %1</source>
        <translation>Bester Weg für %1</translation>
    </message>
    <message>
        <source>FMA = 2 ops.</source>
        <translation>FMA = 2 Ops.</translation>
    </message>
    <message>
        <source>FMA = 1 op.</source>
        <translation>FMA = 1 Op.</translation>
    </message>
    <message>
        <source>Credit: %1.</source>
        <translation>Urheber: %1.</translation>
    </message>
    <message>
        <source>Measurements are at their own clock, theory at the datasheet&apos;s.</source>
        <translation>Messungen gelten bei ihrer eigenen Taktfrequenz, die Theorie bei der des Datenblatts.</translation>
    </message>
    <message>
        <source>Best way: the fastest instruction with a figure on each GPU.</source>
        <translation>Bester Weg: der schnellste Befehl mit Wert je GPU.</translation>
    </message>
    <message>
        <source>Ratios are to %1.</source>
        <translation>Basis: %1.</translation>
    </message>
    <message>
        <source>ops / clock / SM</source>
        <translation>Ops / Takt / SM</translation>
    </message>
    <message>
        <source>live</source>
        <translation>live</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>aufgezeichnet</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>Theorie</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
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
        <translation>Architektur</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>Compute Capability</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SMs</translation>
    </message>
    <message>
        <source>FP32 lanes / SM</source>
        <translation>FP32-Lanes / SM</translation>
    </message>
    <message>
        <source>INT32 multiply lanes / SM</source>
        <translation>IMAD-Lanes / SM</translation>
    </message>
    <message>
        <source>FP64 lanes / SM</source>
        <translation>FP64-Lanes / SM</translation>
    </message>
    <message>
        <source>Tensor cores / SM</source>
        <translation>Tensor Cores / SM</translation>
    </message>
    <message>
        <source>Registers / SM</source>
        <translation>Register / SM</translation>
    </message>
    <message>
        <source>Shared memory / SM</source>
        <translation>Shared Memory / SM</translation>
    </message>
    <message>
        <source>Threads / SM</source>
        <translation>Threads / SM</translation>
    </message>
    <message>
        <source>Highest clock</source>
        <translation>Höchster Takt</translation>
    </message>
    <message>
        <source>Measured clock</source>
        <translation>Gemessener Takt</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2-Cache</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>There is no experiment &quot;%1&quot;: choose from %2</source>
        <translation>Es gibt kein Experiment „%1“: Zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Does a shape with twice the work take twice as long?</source>
        <translation>Dauert eine Form mit doppelter Arbeit doppelt so lange?</translation>
    </message>
    <message>
        <source>Data types</source>
        <translation>Datentypen</translation>
    </message>
    <message>
        <source>How do the data types compare?</source>
        <translation>Wie schneiden die Datentypen ab?</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>How much work in flight hides the latency?</source>
        <translation>Wie viel parallele Arbeit verbirgt die Latenz?</translation>
    </message>
    <message>
        <source>Sub-partitions</source>
        <translation>Subpartitionen</translation>
    </message>
    <message>
        <source>Which warps share a unit, and how many units has an SM?</source>
        <translation>Welche Warps teilen sich eine Einheit, und wie viele hat ein SM?</translation>
    </message>
    <message>
        <source>Co-issue</source>
        <translation>Co-Issue</translation>
    </message>
    <message>
        <source>Can two kinds of instruction run at the same time?</source>
        <translation>Können zwei Arten von Befehlen zugleich laufen?</translation>
    </message>
    <message>
        <source>Sustained</source>
        <translation>Dauerlast</translation>
    </message>
    <message>
        <source>What happens when the work goes on for seconds?</source>
        <translation>Was geschieht, wenn die Arbeit Sekunden dauert?</translation>
    </message>
    <message>
        <source>From datasheet to measured</source>
        <translation>Vom Datenblatt zur Messung</translation>
    </message>
    <message>
        <source>Why do I get less, or more, than the datasheet?</source>
        <translation>Warum erhalte ich weniger oder mehr als im Datenblatt?</translation>
    </message>
    <message>
        <source>The pairs do not fall into clear groups, so the number of units cannot be told from them.</source>
        <translation>Die Paare bilden keine klaren Gruppen; die Zahl der Einheiten lässt sich daraus nicht ablesen.</translation>
    </message>
    <message>
        <source>No two warps slow each other: one warp cannot keep a unit busy with this instruction, so sharing does not show.</source>
        <translation>Keine zwei Warps bremsen einander: Ein Warp kann mit diesem Befehl keine Einheit auslasten, daher zeigt sich das Teilen nicht.</translation>
    </message>
    <message>
        <source>Any two warps slow each other, so one unit serves the whole SM for this instruction.</source>
        <translation>Je zwei Warps bremsen einander, also dient für diesen Befehl eine Einheit dem ganzen SM.</translation>
    </message>
    <message>
        <source>The warps fall into %1 groups, so an SM has %1 sub-partitions, each with tensor hardware of its own: warps %2 and %3 share one, and together do only %4 times the work of one.</source>
        <translation>Die Warps bilden %1 Gruppen, also hat ein SM %1 Subpartitionen mit je eigener Tensor-Hardware: Die Warps %2 und %3 teilen sich eine und leisten zusammen nur das %4-Fache eines Warps.</translation>
    </message>
    <message>
        <source>The warps fall into %1 groups, so an SM has %1 sub-partitions, each with its own unit for this instruction: warps %2 and %3 share one, and together do only %4 times the work of one.</source>
        <translation>Die Warps bilden %1 Gruppen, also hat ein SM %1 Subpartitionen mit je eigener Einheit für diesen Befehl: Die Warps %2 und %3 teilen sich eine und leisten zusammen nur das %4-Fache eines Warps.</translation>
    </message>
    <message>
        <source>They overlap in part on one sub-partition. At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.</source>
        <translation>Auf einer Subpartition überlappen sie zum Teil. Bei 1 zu %1 dauert eine Runde %2 Takte in einem Warp und %3 in zweien; volle Überlappung bräuchte %4, keine %5.</translation>
    </message>
    <message>
        <source>They overlap as far as the scheduler&apos;s one instruction a cycle allows. At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.</source>
        <translation>Sie überlappen, soweit es der Scheduler mit einem Befehl pro Takt erlaubt. Bei 1 zu %1 dauert eine Runde %2 Takte in einem Warp und %3 in zweien; volle Überlappung bräuchte %4, keine %5.</translation>
    </message>
    <message>
        <source>They overlap in one warp, but hardly in two: a warp that can issue in every cycle keeps the scheduler. At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.</source>
        <translation>In einem Warp überlappen sie, in zweien kaum: Ein Warp, der in jedem Takt starten kann, behält den Scheduler. Bei 1 zu %1 dauert eine Runde %2 Takte in einem Warp und %3 in zweien; volle Überlappung bräuchte %4, keine %5.</translation>
    </message>
    <message>
        <source>They can run at the same time on one sub-partition. At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.</source>
        <translation>Sie können auf einer Subpartition zugleich laufen. Bei 1 zu %1 dauert eine Runde %2 Takte in einem Warp und %3 in zweien; volle Überlappung bräuchte %4, keine %5.</translation>
    </message>
    <message>
        <source>They hardly overlap on one sub-partition. At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.</source>
        <translation>Auf einer Subpartition überlappen sie kaum. Bei 1 zu %1 dauert eine Runde %2 Takte in einem Warp und %3 in zweien; volle Überlappung bräuchte %4, keine %5.</translation>
    </message>
    <message>
        <source>The compiler changed the work in some of these kernels, so their points are left out and nothing is concluded.</source>
        <translation>Der Compiler hat in einigen dieser Kernel die Arbeit verändert; ihre Punkte fehlen daher, und es wird nichts gefolgert.</translation>
    </message>
    <message>
        <source>%1 has no shapes: pick a matrix instruction</source>
        <translation>%1 hat keine Formen: Wählen Sie einen Matrixbefehl</translation>
    </message>
    <message>
        <source>%1 takes all the sub-partitions at once: pick an instruction that one warp issues</source>
        <translation>%1 belegt alle Subpartitionen zugleich: Wählen Sie einen Befehl, den ein einzelner Warp startet</translation>
    </message>
    <message>
        <source>A phase of a sustained run lasts over 0 and at most %1 seconds</source>
        <translation>Eine Phase unter Dauerlast dauert mehr als 0 und höchstens %1 Sekunden</translation>
    </message>
    <message>
        <source>a clock setting</source>
        <translation>eine Takteinstellung</translation>
    </message>
    <message>
        <source>the power limit</source>
        <translation>die Leistungsgrenze</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>die Temperatur</translation>
    </message>
    <message>
        <source>a hardware slowdown</source>
        <translation>eine Hardware-Drosselung</translation>
    </message>
    <message>
        <source>the power supply&apos;s brake</source>
        <translation>die Bremse des Netzteils</translation>
    </message>
    <message>
        <source>matching another GPU&apos;s clock</source>
        <translation>Angleichung an den Takt einer anderen GPU</translation>
    </message>
    <message>
        <source>The rate for each clock moved between %1 and %2, which the instruction alone does not do: another process may be using the GPU.</source>
        <translation>Die Rate pro Takt schwankte zwischen %1 und %2, was der Befehl allein nicht bewirkt: Vielleicht nutzt ein anderer Prozess die GPU.</translation>
    </message>
    <message>
        <source>The rate for each clock held within %1%, and so did the clock, at %2 MHz: this work does not throttle the GPU.</source>
        <translation>Die Rate pro Takt blieb bis auf %1&#xa0;% gleich, ebenso die Taktfrequenz von %2 MHz: Diese Arbeit drosselt die GPU nicht.</translation>
    </message>
    <message>
        <source>The rate for each clock held within %1%, but the clock fell from a possible %2 MHz to %3 on random operands, and %4 on zeros: the clock, not the pipeline, sets the rate for each second.</source>
        <translation>Die Rate pro Takt blieb bis auf %1&#xa0;% gleich, doch die Taktfrequenz fiel von möglichen %2 MHz auf %3 bei Zufallsoperanden und %4 bei Nullen: Sie, nicht die Pipeline, bestimmt die Rate pro Sekunde.</translation>
    </message>
    <message>
        <source>The full rate needs N of at least %1 with A in shared memory, and %2 with A in registers; from there on, twice the work takes twice the time.</source>
        <translation>Die volle Rate braucht ein N von mindestens %1 mit A im Shared Memory und %2 mit A in Registern; ab da kostet doppelte Arbeit doppelte Zeit.</translation>
    </message>
    <message>
        <source>The full rate needs A in registers and N of at least %1; with A in shared memory no N reaches it.</source>
        <translation>Die volle Rate braucht A in Registern und ein N von mindestens %1; mit A im Shared Memory erreicht kein N sie.</translation>
    </message>
    <message>
        <source>The full rate needs N of at least %1.</source>
        <translation>Die volle Rate braucht ein N von mindestens %1.</translation>
    </message>
    <message>
        <source>%1 does twice the work of %2 in only %3 times the time, so the larger shape is the faster.</source>
        <translation>%1 leistet die doppelte Arbeit von %2 in nur der %3-fachen Zeit; die größere Form ist also die schnellere.</translation>
    </message>
    <message>
        <source>%1 does twice the work of %2 in %3 times the time, so the larger shape gains nothing.</source>
        <translation>%1 leistet die doppelte Arbeit von %2 in der %3-fachen Zeit; die größere Form gewinnt also nichts.</translation>
    </message>
    <message>
        <source>The slowest shape reaches %1% of the fastest one&apos;s rate.</source>
        <translation>Die langsamste Form erreicht %1&#xa0;% der Rate der schnellsten.</translation>
    </message>
    <message>
        <source>This GPU emulates every shape of this type, so these rates are the emulation&apos;s.</source>
        <translation>Diese GPU emuliert jede Form dieses Typs; dies sind also die Raten der Emulation.</translation>
    </message>
    <message>
        <source>FP16 on the tensor cores is %1 times as fast as FP32, and FP32 accumulation costs nothing: it runs at %2% of the rate with FP16 accumulation.</source>
        <translation>FP16 auf den Tensor Cores ist %1-mal so schnell wie FP32, und FP32-Akkumulation kostet nichts: Sie läuft mit %2&#xa0;% der Rate bei FP16-Akkumulation.</translation>
    </message>
    <message>
        <source>FP16 on the tensor cores is %1 times as fast as FP32, but FP32 accumulation runs at only %2% of the rate with FP16 accumulation.</source>
        <translation>FP16 auf den Tensor Cores ist %1-mal so schnell wie FP32, doch FP32-Akkumulation läuft nur mit %2&#xa0;% der Rate bei FP16-Akkumulation.</translation>
    </message>
    <message>
        <source>With no tensor cores, packed FP16 runs at %1 times the FP32 rate.</source>
        <translation>Ohne Tensor Cores läuft gepacktes FP16 mit dem %1-Fachen der FP32-Rate.</translation>
    </message>
    <message>
        <source>Warps × chains of %1 × %2 is the least that comes within 5% of the best rate; a latency of %3 cycles over an issue interval of %4 predicts %5 instructions in flight.</source>
        <translation>Warps × Ketten = %1 × %2 ist das Kleinste, das bis auf 5&#xa0;% an die beste Rate herankommt; eine Latenz von %3 Takten bei einem Startabstand von %4 sagt %5 Befehle in Arbeit voraus.</translation>
    </message>
    <message>
        <source>There is no valid measurement to explain.</source>
        <translation>Es gibt keine gültige Messung zu erklären.</translation>
    </message>
    <message>
        <source>An emulated form has no datasheet figure to start from.</source>
        <translation>Für eine emulierte Variante gibt es keinen Datenblattwert als Ausgangspunkt.</translation>
    </message>
    <message>
        <source>No peak or clock is known to start from.</source>
        <translation>Als Ausgangspunkt ist kein Spitzenwert oder Takt bekannt.</translation>
    </message>
    <message>
        <source>Datasheet</source>
        <translation>Datenblatt</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Sparsity</translation>
    </message>
    <message>
        <source>the headline counts skipped zeros</source>
        <translation>Werbung zählt Nullen mit</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>Dieses Gerät</translation>
    </message>
    <message>
        <source>%1 SMs at %2 a clock</source>
        <translation>%1 SMs mit %2 pro Takt</translation>
    </message>
    <message>
        <source>Theoretical</source>
        <translation>Theoretisch</translation>
    </message>
    <message>
        <source>no datasheet figure is listed</source>
        <translation>kein Datenblattwert verzeichnet</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>%1 MHz assumed, %2 measured</source>
        <translation>%1 MHz laut Blatt, %2 gemessen</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>reaches %1% of the peak</source>
        <translation>erreicht %1&#xa0;% des Spitzenwerts</translation>
    </message>
    <message>
        <source>warps × chains: %1 × %2</source>
        <translation>Warps × Ketten: %1 × %2</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%: nothing is lost on the way.</source>
        <translation>%1 gemessen gegenüber %2 auf dem Papier, also %3&#xa0;%: Unterwegs geht nichts verloren.</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%; the largest step is sparsity, which the headline assumes.</source>
        <translation>%1 gemessen gegenüber %2 auf dem Papier, also %3&#xa0;%; die größte Stufe ist die Sparsity, die der beworbene Wert voraussetzt.</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%; the largest step is the lower clock.</source>
        <translation>%1 gemessen gegenüber %2 auf dem Papier, also %3&#xa0;%; die größte Stufe ist die niedrigere Taktfrequenz.</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%; the largest step is the instruction&apos;s own ceiling.</source>
        <translation>%1 gemessen gegenüber %2 auf dem Papier, also %3&#xa0;%; die größte Stufe ist die eigene Obergrenze des Befehls.</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%; the largest step is too little work in flight.</source>
        <translation>%1 gemessen gegenüber %2 auf dem Papier, also %3&#xa0;%; die größte Stufe ist zu wenig parallele Arbeit.</translation>
    </message>
    <message>
        <source>%1 measured against %2 on paper, or %3%; the largest step is that this device has less hardware than the datasheet&apos;s.</source>
        <translation>%1 gemessen gegenüber %2 auf dem Papier, also %3&#xa0;%; die größte Stufe ist, dass dieses Gerät weniger Hardware hat als das im Datenblatt.</translation>
    </message>
    <message>
        <source>Measure %1 beside it</source>
        <translation>%1 daneben messen</translation>
    </message>
    <message>
        <source>Measure the whole sweep</source>
        <translation>Die ganze Messreihe messen</translation>
    </message>
    <message>
        <source>Invalid: the timed loop holds %1 of the %2 instructions that are counted, so this rate is not real.</source>
        <translation>Ungültig: Die Messschleife enthält %1 der %2 gezählten Befehle; diese Rate ist also nicht echt.</translation>
    </message>
    <message>
        <source>Invalid: %1 of %2 outputs differ from the CPU&apos;s, so the kernel does not compute what it should.</source>
        <translation>Ungültig: %1 von %2 Ausgaben weichen von denen der CPU ab; der Kernel berechnet nicht, was er soll.</translation>
    </message>
    <message>
        <source>Disturbed: the launches were stretched or disagree, as when another process uses the GPU, so this rate is too low.</source>
        <translation>Gestört: Die Starts waren gedehnt oder uneinheitlich, etwa weil ein anderer Prozess die GPU nutzt; diese Rate ist zu niedrig.</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Erneut messen</translation>
    </message>
    <message>
        <source>Invalid: twice the trips took %1 times as long, not twice.</source>
        <translation>Ungültig: Doppelt so viele Durchläufe dauerten %1-mal so lange, nicht doppelt.</translation>
    </message>
    <message>
        <source>Invalid: a check failed, and the file does not say which.</source>
        <translation>Ungültig: Eine Prüfung schlug fehl, und die Datei sagt nicht, welche.</translation>
    </message>
    <message>
        <source>Above the documented peak, at %1% of it: the table&apos;s figure does not fit this GPU, unless a check was skipped.</source>
        <translation>Über dem dokumentierten Spitzenwert, bei %1&#xa0;%: Der Tabellenwert passt nicht zu dieser GPU, sofern keine Prüfung ausfiel.</translation>
    </message>
    <message>
        <source>Emulated: this GPU has no such instruction, so the compiler builds it from others.</source>
        <translation>Emuliert: Diese GPU hat keinen solchen Befehl, daher baut der Compiler ihn aus anderen.</translation>
    </message>
    <message>
        <source>Emulated: this GPU has no such instruction, so each one runs as %1.</source>
        <translation>Emuliert: Diese GPU hat keinen solchen Befehl, daher läuft jeder als %1.</translation>
    </message>
    <message>
        <source>At this product&apos;s limit, which is %1% of what the same chip does in a higher class of product.</source>
        <translation>An der Grenze dieses Produkts: %1&#xa0;% dessen, was derselbe Chip in einer höheren Produktklasse leistet.</translation>
    </message>
    <message>
        <source>At this product&apos;s limit: it has only token units for this type, at 1/%1 of its FP32 rate.</source>
        <translation>An der Grenze dieses Produkts: Es hat für diesen Typ nur symbolische Einheiten, mit 1/%1 seiner FP32-Rate.</translation>
    </message>
    <message>
        <source>At the peak for each clock, but throttled: the clock ran at %1 MHz of a possible %2, which lowers the rate for each second.</source>
        <translation>Pro Takt am Spitzenwert, aber gedrosselt: Die GPU lief mit %1 von möglichen %2 MHz, was die Rate pro Sekunde senkt.</translation>
    </message>
    <message>
        <source>At the peak: %1% of the theoretical rate, so the units themselves are the limit.</source>
        <translation>Am Spitzenwert: %1&#xa0;% der theoretischen Rate; die Einheiten selbst sind also die Grenze.</translation>
    </message>
    <message>
        <source>Latency-bound: each instruction waits %1 cycles for the one before, and %2 in flight are too few to fill the wait.</source>
        <translation>Durch Latenz begrenzt: Jeder Befehl wartet %1 Takte auf den vorigen, und %2 in Arbeit sind zu wenige, um die Zeit zu füllen.</translation>
    </message>
    <message>
        <source>Unevenly loaded: %1 warps do not divide among %2 sub-partitions, and the busiest one sets the time.</source>
        <translation>Ungleich belastet: %1 Warps gehen nicht in %2 Subpartitionen auf, und die vollste bestimmt die Zeit.</translation>
    </message>
    <message>
        <source>At %1% of this sweep&apos;s best rate; neither latency nor idle sub-partitions explain it, and the cause is not known.</source>
        <translation>Bei %1&#xa0;% der besten Rate dieser Messreihe; weder Latenz noch brachliegende Subpartitionen erklären das, die Ursache ist unbekannt.</translation>
    </message>
    <message>
        <source>Bound by shared memory: each instruction reads %1 bytes of it, which takes %2 cycles at 128 bytes a clock.</source>
        <translation>Durch Shared Memory begrenzt: Jeder Befehl liest daraus %1 Bytes, was bei 128 Bytes pro Takt %2 Takte dauert.</translation>
    </message>
    <message>
        <source>The sweep does not show whether more work in flight would give more, so the limit is not known.</source>
        <translation>Die Messreihe zeigt nicht, ob mehr parallele Arbeit mehr brächte; die Grenze ist daher unbekannt.</translation>
    </message>
    <message>
        <source>More work in flight gives no more, so this is the instruction&apos;s own limit; no peak is known to compare it with.</source>
        <translation>Mehr parallele Arbeit bringt nicht mehr, dies ist also die eigene Grenze des Befehls; ein Spitzenwert zum Vergleich ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The instruction stops at %1% of the peak however much is in flight; the sources disagree on that peak.</source>
        <translation>Der Befehl bleibt bei %1&#xa0;% des Spitzenwerts, wie viel auch in Arbeit ist; die Quellen sind sich über diesen Spitzenwert uneins.</translation>
    </message>
    <message>
        <source>An instruction ceiling: this form stops at %1% of the peak however much is in flight, and a larger one may reach further.</source>
        <translation>Eine Obergrenze des Befehls: Diese Variante bleibt bei %1&#xa0;% des Spitzenwerts, wie viel auch in Arbeit ist; eine größere kommt vielleicht weiter.</translation>
    </message>
    <message>
        <source>The instruction stops at %1% of the peak however much is in flight; the cause is not known.</source>
        <translation>Der Befehl bleibt bei %1&#xa0;% des Spitzenwerts, wie viel auch in Arbeit ist; die Ursache ist unbekannt.</translation>
    </message>
    <message>
        <source>Stopped before the sweep ended, so nothing can be concluded.</source>
        <translation>Vor dem Ende der Messreihe gestoppt; es lässt sich nichts folgern.</translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation>Nicht gemessen.</translation>
    </message>
    <message>
        <source>This version of WarpScope does not know the probe, so it cannot say what limits it.</source>
        <translation>Diese Version von WarpScope kennt den Test nicht und kann daher nicht sagen, was ihn begrenzt.</translation>
    </message>
    <message>
        <source>the formula ends too soon</source>
        <translation>die Formel endet zu früh</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of place in the formula</source>
        <translation>„%1“ ist in der Formel fehl am Platz</translation>
    </message>
    <message>
        <source>a line needs a keyword and a colon, as in &quot;question: …&quot;</source>
        <translation>eine Zeile braucht ein Schlüsselwort und einen Doppelpunkt, wie in „question: …“</translation>
    </message>
    <message>
        <source>nothing follows the colon</source>
        <translation>nach dem Doppelpunkt folgt nichts</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 to %2</source>
        <translation>„%1“ ist keine ganze Zahl von 1 bis %2</translation>
    </message>
    <message>
        <source>a lesson needs a &quot;title:&quot; and at least one &quot;question:&quot;</source>
        <translation>eine Lektion braucht „title:“ und mindestens ein „question:“</translation>
    </message>
    <message>
        <source>&quot;%1:&quot; is given twice</source>
        <translation>„%1:“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a keyword: choose from %2</source>
        <translation>„%1“ ist kein Schlüsselwort: Zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>this line must come after a &quot;question:&quot;</source>
        <translation>diese Zeile muss nach einem „question:“ stehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a name of letters and digits before the colon</source>
        <translation>„%1“ braucht vor dem Doppelpunkt einen Namen aus Buchstaben und Ziffern</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation>der Name „%1“ ist vergeben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the theory-only products of the Device list</source>
        <translation>„%1“ ist keines der rein theoretischen Produkte der Geräteliste</translation>
    </message>
    <message>
        <source>{%1} is no figure, probe or GPU that is named above</source>
        <translation>{%1} ist kein oben benannter Wert, Test oder GPU-Name</translation>
    </message>
    <message>
        <source>only &quot;if&quot; and a condition can stand between &quot;%1&quot; and the colon</source>
        <translation>zwischen „%1“ und dem Doppelpunkt können nur „if“ und eine Bedingung stehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no figure that is named above</source>
        <translation>„%1“ ist kein oben benannter Wert</translation>
    </message>
    <message>
        <source>write it as %1</source>
        <translation>schreiben Sie es als %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no GPU that is named above</source>
        <translation>„%1“ ist keine oben benannte GPU</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be shown: choose from %2</source>
        <translation>„%1“ lässt sich nicht zeigen: Zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes at least %2 and at most %3 probes</source>
        <translation>„%1“ nimmt mindestens %2 und höchstens %3 Tests</translation>
    </message>
    <message>
        <source>this question has no &quot;show:&quot;</source>
        <translation>diese Frage hat kein „show:“</translation>
    </message>
    <message>
        <source>a question needs 2 to %1 lines of &quot;choice:&quot; or &quot;answer:&quot;</source>
        <translation>eine Frage braucht 2 bis %1 Zeilen „choice:“ oder „answer:“</translation>
    </message>
    <message>
        <source>this question has no &quot;answer:&quot;</source>
        <translation>diese Frage hat kein „answer:“</translation>
    </message>
    <message>
        <source>only one &quot;answer:&quot; of a question can be without a condition</source>
        <translation>nur ein „answer:“ einer Frage darf ohne Bedingung sein</translation>
    </message>
    <message>
        <source>It lacks what the question is about, or its figures are not known</source>
        <translation>Ihr fehlt, worum es in der Frage geht, oder ihre Werte sind nicht bekannt</translation>
    </message>
    <message>
        <source>%1() is not known: choose from %2</source>
        <translation>%1() ist unbekannt: Zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>This experiment needs a live GPU, or a recording that holds it</source>
        <translation>Dieses Experiment braucht eine Live-GPU oder eine Aufzeichnung, die es enthält</translation>
    </message>
    <message>
        <source>tcgen05 is issued by one thread for the whole SM, so it cannot be placed beside another instruction</source>
        <translation>tcgen05 wird von einem Thread für den ganzen SM gestartet und lässt sich daher nicht neben einen anderen Befehl stellen</translation>
    </message>
    <message>
        <source>%1 and %2 together need more registers than a thread has</source>
        <translation>%1 und %2 brauchen zusammen mehr Register, als ein Thread hat</translation>
    </message>
    <message>
        <source>A ratio of %1 is out of range: with %2 second, it is 1 to %3</source>
        <translation>Ein Verhältnis von %1 ist unzulässig: Mit %2 als zweitem Befehl reicht es von 1 bis %3</translation>
    </message>
    <message>
        <source>A sweep needs at least one number of warps and one of chains</source>
        <translation>Eine Messreihe braucht mindestens eine Anzahl Warps und eine Anzahl Ketten</translation>
    </message>
    <message>
        <source>%1 cannot run on %2 warps: the range is %3 to %4, in steps of %3</source>
        <translation>%1 läuft nicht mit %2 Warps: Möglich sind %3 bis %4, in Schritten von %3</translation>
    </message>
    <message>
        <source>%1 cannot run %2 chains: the range is 1 to %3</source>
        <translation>%1 läuft nicht mit %2 Ketten: Möglich sind 1 bis %3</translation>
    </message>
    <message>
        <source>This probe is not in this recording</source>
        <translation>Dieser Test ist nicht in dieser Aufzeichnung</translation>
    </message>
    <message>
        <source>Theory only: nothing was measured on this GPU</source>
        <translation>Nur Theorie: Auf dieser GPU wurde nichts gemessen</translation>
    </message>
    <message>
        <source>%1 results a clock</source>
        <translation>%1 Ergebnisse pro Takt</translation>
    </message>
    <message>
        <source>%1 results × %2 lanes</source>
        <translation>%1 Ergebnisse × %2 Lanes</translation>
    </message>
    <message>
        <source>%1 tensor cores × %2 × %3 for sparsity</source>
        <translation>%1 Tensor Cores × %2 × %3 für Sparsity</translation>
    </message>
    <message>
        <source>%1 tensor cores × %2</source>
        <translation>%1 Tensor Cores × %2</translation>
    </message>
    <message>
        <source>This GPU has no tensor cores</source>
        <translation>Diese GPU hat keine Tensor Cores</translation>
    </message>
    <message>
        <source>No published rate was found for this GPU</source>
        <translation>Für diese GPU wurde keine veröffentlichte Rate gefunden</translation>
    </message>
    <message>
        <source>No sparse rate was found for this GPU</source>
        <translation>Für diese GPU wurde keine Rate mit Sparsity gefunden</translation>
    </message>
    <message>
        <source>This product is cut down, by an amount that is not published</source>
        <translation>Dieses Produkt ist beschnitten; um wie viel, ist nicht veröffentlicht</translation>
    </message>
    <message>
        <source>Compute capability %1 is not in the tables</source>
        <translation>Compute Capability %1 steht nicht in den Tabellen</translation>
    </message>
    <message>
        <source>Emulated with other instructions on this GPU, so it has no peak</source>
        <translation>Auf dieser GPU mit anderen Befehlen emuliert, daher ohne Spitzenwert</translation>
    </message>
    <message>
        <source>The rate depends on the product, and this GPU&apos;s name is not recognised</source>
        <translation>Die Rate hängt vom Produkt ab, und der Name dieser GPU ist unbekannt</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>measured by others</source>
        <translation>von anderen gemessen</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>unbestätigt</translation>
    </message>
    <message>
        <source>sources conflict</source>
        <translation>Quellen uneins</translation>
    </message>
    <message>
        <source>documented</source>
        <translation>dokumentiert</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>Stopped while waiting for %1</source>
        <translation>Beim Warten auf %1 gestoppt</translation>
    </message>
    <message>
        <source>%1 ended without starting warpscope-cli. It said: %2</source>
        <translation>%1 endete, ohne warpscope-cli zu starten. Meldung: %2</translation>
    </message>
    <message>
        <source>%1 did not start warpscope-cli in three minutes. It said: %2</source>
        <translation>%1 hat warpscope-cli in drei Minuten nicht gestartet. Meldung: %2</translation>
    </message>
    <message>
        <source>warpscope-cli was not found on %1: copy it there, and give its path. It said: %2</source>
        <translation>warpscope-cli wurde auf %1 nicht gefunden: Kopieren Sie es dorthin und geben Sie den Pfad an. Meldung: %2</translation>
    </message>
    <message>
        <source>%1 refused the login: check that plain ssh gets in with your key. It said: %2</source>
        <translation>%1 hat die Anmeldung abgelehnt: Prüfen Sie, ob ssh allein mit Ihrem Schlüssel hineinkommt. Meldung: %2</translation>
    </message>
    <message>
        <source>ssh could not reach %1. It said: %2</source>
        <translation>ssh konnte %1 nicht erreichen. Meldung: %2</translation>
    </message>
    <message>
        <source>The link to %1 was lost</source>
        <translation>Die Verbindung zu %1 ist abgerissen</translation>
    </message>
    <message>
        <source>The link to %1 was lost. It said: %2</source>
        <translation>Die Verbindung zu %1 ist abgerissen. Meldung: %2</translation>
    </message>
    <message>
        <source>The other side is WarpScope %1 and this is %2: copy the same version of warpscope-cli there</source>
        <translation>Die Gegenseite ist WarpScope %1, dies ist %2: Kopieren Sie dieselbe Version von warpscope-cli dorthin</translation>
    </message>
    <message>
        <source>%1 no longer leads to this GPU: add it again</source>
        <translation>%1 führt nicht mehr zu dieser GPU: Fügen Sie sie erneut hinzu</translation>
    </message>
    <message>
        <source>%1 has no usable GPU: %2</source>
        <translation>%1 hat keine nutzbare GPU: %2</translation>
    </message>
    <message>
        <source>The command is empty: give one such as &quot;srun --gpus=1&quot;</source>
        <translation>Das Kommando ist leer: Geben Sie eines wie „srun --gpus=1“ an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host: write it as name, user@name or ssh://user@name:port, and put options in ~/.ssh/config</source>
        <translation>„%1“ ist kein Host: Schreiben Sie name, benutzer@name oder ssh://benutzer@name:port, und Optionen in ~/.ssh/config</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1 is cut short: it ends at line %2, column %3</source>
        <translation>%1 ist abgeschnitten: Das Ende liegt in Zeile %2, Spalte %3</translation>
    </message>
    <message>
        <source>%1 is nested too deeply at line %2, column %3</source>
        <translation>%1 ist in Zeile %2, Spalte %3 zu tief verschachtelt</translation>
    </message>
    <message>
        <source>%1 has a number out of range at line %2, column %3</source>
        <translation>%1 hat in Zeile %2, Spalte %3 eine Zahl außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>%1 has NaN or infinity at line %2, column %3, where a finite number must be</source>
        <translation>%1 hat in Zeile %2, Spalte %3 NaN oder Unendlich, wo eine endliche Zahl stehen muss</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at line %2, column %3</source>
        <translation>%1 ist in Zeile %2, Spalte %3 kein gültiges JSON</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>%1: %2 must be true or false, not %3</source>
        <translation>%1: %2 muss true oder false sein, nicht %3</translation>
    </message>
    <message>
        <source>%1: %2 must be a number, not %3</source>
        <translation>%1: %2 muss eine Zahl sein, nicht %3</translation>
    </message>
    <message>
        <source>%1: %2 must not be negative, but is %3</source>
        <translation>%1: %2 darf nicht negativ sein, ist aber %3</translation>
    </message>
    <message>
        <source>%1: %2 must be a whole number from 0 to 2147483647, not %3</source>
        <translation>%1: %2 muss eine ganze Zahl von 0 bis 2147483647 sein, nicht %3</translation>
    </message>
    <message>
        <source>%1: %2 must be text, not %3</source>
        <translation>%1: %2 muss Text sein, nicht %3</translation>
    </message>
    <message>
        <source>%1: %2 must be a compute capability such as &quot;9.0&quot;, not %3</source>
        <translation>%1: %2 muss eine Compute Capability wie &quot;9.0&quot; sein, nicht %3</translation>
    </message>
    <message>
        <source>%1: %2 is %3, but must be one of %4</source>
        <translation>%1: %2 ist %3, muss aber eines von %4 sein</translation>
    </message>
    <message>
        <source>%1: %2 must be an object, not %3</source>
        <translation>%1: %2 muss ein Objekt sein, nicht %3</translation>
    </message>
    <message>
        <source>%1: %2 is missing</source>
        <translation>%1: %2 fehlt</translation>
    </message>
    <message>
        <source>%1: %2 must be a list, not %3</source>
        <translation>%1: %2 muss eine Liste sein, nicht %3</translation>
    </message>
    <message>
        <source>%1 is not a WarpScope result file: it lacks &quot;format&quot;: &quot;%2&quot;</source>
        <translation>%1 ist keine Ergebnisdatei von WarpScope: Es fehlt &quot;format&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 is in version %2 of the format, which is newer than this program&apos;s version %3. Update WarpScope to open it.</source>
        <translation>%1 hat Version %2 des Formats, neuer als Version %3 dieses Programms. Aktualisieren Sie WarpScope, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1: %2 must be 1 or more, not %3</source>
        <translation>%1: %2 muss mindestens 1 sein, nicht %3</translation>
    </message>
    <message>
        <source>%1 is too large for a result file: the limit is %2 MB</source>
        <translation>%1 ist zu groß für eine Ergebnisdatei: Die Grenze liegt bei %2 MB</translation>
    </message>
    <message>
        <source>%1: %2 is marked as measured but has no per_clk_per_sm</source>
        <translation>%1: %2 ist als gemessen markiert, hat aber kein per_clk_per_sm</translation>
    </message>
    <message>
        <source>%1 is damaged: the results in it cannot be read</source>
        <translation>%1 ist beschädigt: Die Ergebnisse darin sind nicht lesbar</translation>
    </message>
    <message>
        <source>%1 is cut short: the image has no end</source>
        <translation>%1 ist abgeschnitten: Dem Bild fehlt das Ende</translation>
    </message>
    <message>
        <source>%1 carries too many results: the limit is %2 GPUs and %3 MB</source>
        <translation>%1 enthält zu viele Ergebnisse: Die Grenze liegt bei %2 GPUs und %3 MB</translation>
    </message>
    <message>
        <source>The image could not be encoded as a PNG</source>
        <translation>Das Bild ließ sich nicht als PNG kodieren</translation>
    </message>
    <message>
        <source>An image can carry the results of %1 GPUs and %2 MB at most</source>
        <translation>Ein Bild kann höchstens die Ergebnisse von %1 GPUs und %2 MB enthalten</translation>
    </message>
    <message>
        <source>%1 is an image with no results in it. Screenshots have none, and many sites strip them: ask for the PNG as WarpScope exported it, or for the result file.</source>
        <translation>%1 ist ein Bild ohne Ergebnisse. Bildschirmfotos haben keine, und viele Websites entfernen sie: Bitten Sie um das PNG, wie WarpScope es exportiert hat, oder um die Ergebnisdatei.</translation>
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
        <translation>Die Zahl der SMs ist nicht bekannt</translation>
    </message>
    <message>
        <source>Not a tensor instruction</source>
        <translation>Kein Tensor-Befehl</translation>
    </message>
    <message>
        <source>No tensor cores are known on this GPU</source>
        <translation>Auf dieser GPU sind keine Tensor Cores bekannt</translation>
    </message>
    <message>
        <source>FMA / clock / tensor core</source>
        <translation>FMA / Takt / Tensor Core</translation>
    </message>
    <message>
        <source>ops / clock / tensor core</source>
        <translation>Ops / Takt / Tensor Core</translation>
    </message>
    <message>
        <source>FMA / clock / SM</source>
        <translation>FMA / Takt / SM</translation>
    </message>
    <message>
        <source>FMA / clock / GPU</source>
        <translation>FMA / Takt / GPU</translation>
    </message>
    <message>
        <source>ops / clock / GPU</source>
        <translation>Ops / Takt / GPU</translation>
    </message>
    <message>
        <source>FMA = 2 ops</source>
        <translation>FMA = 2 Ops</translation>
    </message>
    <message>
        <source>FMA = 1 op</source>
        <translation>FMA = 1 Op</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Ein temporärer Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The GPU&apos;s compute mode is set to prohibited</source>
        <translation>Der Compute-Modus der GPU steht auf „prohibited“</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed (libcuda.so.1 was not found)</source>
        <translation>Kein NVIDIA-Treiber installiert (libcuda.so.1 wurde nicht gefunden)</translation>
    </message>
    <message>
        <source>libcuda.so.1 is not an NVIDIA driver</source>
        <translation>libcuda.so.1 ist kein NVIDIA-Treiber</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA %1, and WarpScope needs %2</source>
        <translation>Der NVIDIA-Treiber ist zu alt: Er unterstützt CUDA %1, WarpScope braucht %2</translation>
    </message>
    <message>
        <source>The GPU faulted with CUDA error %1 (%2), and cannot be used again until WarpScope restarts</source>
        <translation>Die GPU ist mit CUDA-Fehler %1 (%2) ausgefallen und erst nach einem Neustart von WarpScope wieder nutzbar</translation>
    </message>
    <message>
        <source>The NVIDIA driver finds no GPU</source>
        <translation>Der NVIDIA-Treiber findet keine GPU</translation>
    </message>
    <message>
        <source>libcuda.so.1 is the CUDA Toolkit&apos;s stub, not a driver: take its stubs folder out of LD_LIBRARY_PATH</source>
        <translation>libcuda.so.1 ist der Stub des CUDA Toolkits, kein Treiber: Nehmen Sie den Ordner stubs aus LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>The NVIDIA driver&apos;s library and kernel module differ in version: restart the machine</source>
        <translation>Bibliothek und Kernelmodul des NVIDIA-Treibers haben verschiedene Versionen: Starten Sie den Rechner neu</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this instruction&apos;s PTX: update it</source>
        <translation>Der NVIDIA-Treiber ist zu alt für das PTX dieses Befehls: Aktualisieren Sie ihn</translation>
    </message>
    <message>
        <source>The GPU is out of memory: close other programs that use it</source>
        <translation>Der Speicher der GPU ist voll: Schließen Sie andere Programme, die sie nutzen</translation>
    </message>
    <message>
        <source>The GPU is busy: it is in exclusive mode, and another program holds it</source>
        <translation>Die GPU ist belegt: Sie ist im exklusiven Modus, und ein anderes Programm hält sie</translation>
    </message>
    <message>
        <source>The display&apos;s watchdog ended the kernel, and the GPU cannot be used again until WarpScope restarts</source>
        <translation>Der Watchdog der Anzeige hat den Kernel beendet; die GPU ist erst nach einem Neustart von WarpScope wieder nutzbar</translation>
    </message>
    <message>
        <source>%1 failed with CUDA error %2: %3</source>
        <translation>%1 ist mit CUDA-Fehler %2 fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>This build cannot measure: install the CUDA Toolkit and build again</source>
        <translation>Dieser Build kann nicht messen: Installieren Sie das CUDA Toolkit und bauen Sie neu</translation>
    </message>
    <message>
        <source>Compute capability %1 is too old; WarpScope needs %2 or later</source>
        <translation>Compute Capability %1 ist zu alt; WarpScope braucht %2 oder höher</translation>
    </message>
    <message>
        <source>%1 warps of this kernel need more registers than an SM has</source>
        <translation>%1 Warps dieses Kernels brauchen mehr Register, als ein SM hat</translation>
    </message>
    <message>
        <source>The kernel gave up waiting for the tensor cores</source>
        <translation>Der Kernel hat das Warten auf die Tensor Cores aufgegeben</translation>
    </message>
    <message>
        <source>No SM ran a block on its own: another program may be holding part of the GPU</source>
        <translation>Kein SM hat einen Block allein ausgeführt: Vielleicht belegt ein anderes Programm einen Teil der GPU</translation>
    </message>
    <message>
        <source>WarpScope&apos;s catalog has only emulated forms for this GPU</source>
        <translation>WarpScopes Katalog hat für diese GPU nur emulierte Varianten</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>narrowed</source>
        <translation>eingeengt</translation>
    </message>
    <message>
        <source>not the fastest form</source>
        <translation>nicht die schnellste Variante</translation>
    </message>
    <message>
        <source>low clock</source>
        <translation>niedriger Takt</translation>
    </message>
    <message>
        <source>Disturbed: some launches were stretched or disagree, as when another process uses the GPU, so nothing is concluded.</source>
        <translation>Gestört: Einige Starts waren gedehnt oder uneinheitlich, etwa weil ein anderer Prozess die GPU nutzt; es wird nichts gefolgert.</translation>
    </message>
    <message>
        <source>Invalid: a check failed, so these figures are not to be trusted.</source>
        <translation>Ungültig: Eine Prüfung schlug fehl; diesen Werten ist nicht zu trauen.</translation>
    </message>
    <message>
        <source>varies with each run&apos;s clock</source>
        <translation>schwankt mit dem Takt des Laufs</translation>
    </message>
    <message>
        <source>Sub-partitions are idle: a warp stays on one, so work reaches only %1 of the SM&apos;s %2.</source>
        <translation>Subpartitionen liegen brach: Ein Warp bleibt auf einer, daher erreicht die Arbeit nur %1 der %2 im SM.</translation>
    </message>
    <message>
        <source>An instruction ceiling: this form stops at %1% of the peak however much is in flight, and the packed form, with two values in a register, may reach further.</source>
        <translation>Eine Obergrenze des Befehls: Diese Variante bleibt bei %1&#xa0;% des Spitzenwerts, wie viel auch in Arbeit ist; die gepackte, mit zwei Werten je Register, kommt vielleicht weiter.</translation>
    </message>
    <message>
        <source>The link to the remote GPU was lost</source>
        <translation>Die Verbindung zur entfernten GPU ist abgerissen</translation>
    </message>
    <message>
        <source>The command has a %1 that is not closed</source>
        <translation>Im Befehl wird ein %1 nicht geschlossen</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at line %2, column %3. A result file is JSON in UTF-8, or an exported PNG.</source>
        <translation>%1 ist in Zeile %2, Spalte %3 kein gültiges JSON. Eine Ergebnisdatei ist JSON in UTF-8 oder ein exportiertes PNG.</translation>
    </message>
    <message>
        <source>The machine code has no loop between its readings of the clock</source>
        <translation>Der Maschinencode hat keine Schleife zwischen seinen Zeitmessungen</translation>
    </message>
    <message>
        <source>nvdisasm was not found: WARPSCOPE_NVDISASM names no program</source>
        <translation>nvdisasm fehlt: WARPSCOPE_NVDISASM nennt kein Programm</translation>
    </message>
    <message>
        <source>nvdisasm was not found; it comes with the CUDA Toolkit</source>
        <translation>nvdisasm fehlt; es gehört zum CUDA Toolkit</translation>
    </message>
    <message>
        <source>The NVIDIA driver cannot be loaded: %1</source>
        <translation>Der NVIDIA-Treiber lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>CUDA&apos;s device %1 is left out, and later ones move up: %2</source>
        <translation>CUDAs Gerät %1 wird ausgelassen, die folgenden rücken auf: %2</translation>
    </message>
    <message>
        <source>Machine code needs the CUDA Toolkit&apos;s ptxas, which was not found where WARPSCOPE_PTXAS (before sm_75, WARPSCOPE_PTXAS_12) or else PATH leads</source>
        <translation>Maschinencode braucht ptxas aus dem CUDA Toolkit; es liegt nicht dort, wohin WARPSCOPE_PTXAS (vor sm_75 WARPSCOPE_PTXAS_12) oder sonst PATH führt</translation>
    </message>
    <message>
        <source>Stopped before the machine code was read</source>
        <translation>Gestoppt, bevor der Maschinencode gelesen war</translation>
    </message>
    <message>
        <source>From the number of units in an SM.</source>
        <translation>Aus der Zahl der Einheiten in einem SM.</translation>
    </message>
    <message>
        <source>About 1 TFLOPS is reported, which is 2 a clock on 132 SMs.</source>
        <translation>Berichtet wird etwa 1 TFLOPS, also 2 je Takt auf 132 SMs.</translation>
    </message>
    <message>
        <source>About 1 TFLOPS is reported, too round a figure to tell the rate from.</source>
        <translation>Berichtet wird etwa 1 TFLOPS, zu grob, um die Rate abzuleiten.</translation>
    </message>
    <message>
        <source>The guide counts each half and prints 256.</source>
        <translation>Das Handbuch zählt jede Hälfte und nennt 256.</translation>
    </message>
    <message>
        <source>The guide counts each half and prints 128.</source>
        <translation>Das Handbuch zählt jede Hälfte und nennt 128.</translation>
    </message>
    <message>
        <source>The guide counts each half and prints 2.</source>
        <translation>Das Handbuch zählt jede Hälfte und nennt 2.</translation>
    </message>
    <message>
        <source>Programming Guide 12.6 has twice this. The RTX 3090&apos;s published peak agrees with the newer guide.</source>
        <translation>Der Programming Guide 12.6 nennt das Doppelte. Der veröffentlichte Spitzenwert der RTX 3090 passt zum neueren Handbuch.</translation>
    </message>
    <message>
        <source>The guide has one row for both 16-bit formats.</source>
        <translation>Das Handbuch hat eine Zeile für beide 16-Bit-Formate.</translation>
    </message>
    <message>
        <source>The guide has one row for compare, minimum and maximum in any type.</source>
        <translation>Das Handbuch hat eine Zeile für Vergleich, Minimum und Maximum in jedem Typ.</translation>
    </message>
    <message>
        <source>Programming Guide 12.6 has 64. The newer guide warns that some rates need a particular sequence of instructions.</source>
        <translation>Der Programming Guide 12.6 nennt 64. Laut dem neueren Handbuch brauchen manche Raten eine bestimmte Befehlsfolge.</translation>
    </message>
    <message>
        <source>Programming Guide 12.6 has 64, the number of INT32 units. The newer guide warns that some rates need a particular sequence of instructions.</source>
        <translation>Der Programming Guide 12.6 nennt 64, die Zahl der INT32-Einheiten. Laut dem neueren Handbuch brauchen manche Raten eine bestimmte Befehlsfolge.</translation>
    </message>
    <message>
        <source>Summaries of the FlashAttention-4 paper have 32 for the exponential.</source>
        <translation>Zusammenfassungen des Artikels zu FlashAttention-4 nennen 32 für die Exponentialfunktion.</translation>
    </message>
    <message>
        <source>The RTX Blackwell whitepaper is quoted as doubling Ada&apos;s integer rate; the guide keeps multiply-add at 64.</source>
        <translation>Das Whitepaper zu RTX Blackwell soll Adas Ganzzahlrate verdoppeln; das Handbuch belässt Multiply-Add bei 64.</translation>
    </message>
    <message>
        <source>From a footnote to the multiply row.</source>
        <translation>Aus einer Fußnote zur Zeile der Multiplikation.</translation>
    </message>
    <message>
        <source>Best Practices Guide 13.3 has 64 for bit reverse, but its example is not.b32.</source>
        <translation>Der Best Practices Guide 13.3 nennt 64 für die Bitumkehr, doch sein Beispiel ist not.b32.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tables have no row for dp4a.</source>
        <translation>NVIDIAs Tabellen haben keine Zeile für dp4a.</translation>
    </message>
    <message>
        <source>The V100&apos;s 62 INT8 TOPS, taken to mean dp4a, on 80 SMs at 1,530 MHz.</source>
        <translation>Die 62 INT8-TOPS der V100, als dp4a verstanden, auf 80 SMs bei 1.530 MHz.</translation>
    </message>
    <message>
        <source>FP64 is cut down on this product; no figure was found for conversions.</source>
        <translation>FP64 ist bei diesem Produkt beschnitten; für Umwandlungen fand sich kein Wert.</translation>
    </message>
    <message>
        <source>The guide has one row for all such conversions.</source>
        <translation>Das Handbuch hat eine Zeile für alle solchen Umwandlungen.</translation>
    </message>
    <message>
        <source>Programming Guide 12.6 has 16, in one row for all such conversions.</source>
        <translation>Der Programming Guide 12.6 nennt 16, in einer Zeile für alle solchen Umwandlungen.</translation>
    </message>
    <message>
        <source>An earlier 13.x edition of the guide has 16.</source>
        <translation>Eine frühere 13.x-Ausgabe des Handbuchs nennt 16.</translation>
    </message>
    <message>
        <source>V100: 125 TFLOPS on 80 SMs at 1,530 MHz.</source>
        <translation>V100: 125 TFLOPS auf 80 SMs bei 1.530 MHz.</translation>
    </message>
    <message>
        <source>RTX 2080 Ti: 107.6 TFLOPS on 68 SMs at 1,545 MHz.</source>
        <translation>RTX 2080 Ti: 107,6 TFLOPS auf 68 SMs bei 1.545 MHz.</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 2080 Ti: 53.8 TFLOPS.</source>
        <translation>GeForce akkumuliert in FP32 mit halber Rate. RTX 2080 Ti: 53,8 TFLOPS.</translation>
    </message>
    <message>
        <source>Quadro RTX 6000: 130.5 TFLOPS on 72 SMs at 1,770 MHz.</source>
        <translation>Quadro RTX 6000: 130,5 TFLOPS auf 72 SMs bei 1.770 MHz.</translation>
    </message>
    <message>
        <source>RTX 2080 Ti: 215.2 TOPS on 68 SMs at 1,545 MHz.</source>
        <translation>RTX 2080 Ti: 215,2 TOPS auf 68 SMs bei 1.545 MHz.</translation>
    </message>
    <message>
        <source>RTX 2080 Ti: 430.3 TOPS on 68 SMs at 1,545 MHz.</source>
        <translation>RTX 2080 Ti: 430,3 TOPS auf 68 SMs bei 1.545 MHz.</translation>
    </message>
    <message>
        <source>A100: 312 TFLOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100: 312 TFLOPS auf 108 SMs bei 1.410 MHz.</translation>
    </message>
    <message>
        <source>A100: 156 TFLOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100: 156 TFLOPS auf 108 SMs bei 1.410 MHz.</translation>
    </message>
    <message>
        <source>A100: 19.5 TFLOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100: 19,5 TFLOPS auf 108 SMs bei 1.410 MHz.</translation>
    </message>
    <message>
        <source>A100: 624 TOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100: 624 TOPS auf 108 SMs bei 1.410 MHz.</translation>
    </message>
    <message>
        <source>A100: 1,248 TOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100: 1.248 TOPS auf 108 SMs bei 1.410 MHz.</translation>
    </message>
    <message>
        <source>A100: 4,992 TOPS on 108 SMs at 1,410 MHz.</source>
        <translation>A100: 4.992 TOPS auf 108 SMs bei 1.410 MHz.</translation>
    </message>
    <message>
        <source>RTX 3090: 142 TFLOPS on 82 SMs at 1,695 MHz.</source>
        <translation>RTX 3090: 142 TFLOPS auf 82 SMs bei 1.695 MHz.</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 3090: 71 TFLOPS.</source>
        <translation>GeForce akkumuliert in FP32 mit halber Rate. RTX 3090: 71 TFLOPS.</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 3090: 35.6 TFLOPS.</source>
        <translation>GeForce akkumuliert in FP32 mit halber Rate. RTX 3090: 35,6 TFLOPS.</translation>
    </message>
    <message>
        <source>RTX A6000: 154.8 TFLOPS on 84 SMs at 1,800 MHz.</source>
        <translation>RTX A6000: 154,8 TFLOPS auf 84 SMs bei 1.800 MHz.</translation>
    </message>
    <message>
        <source>RTX A6000: 77.4 TFLOPS on 84 SMs at 1,800 MHz.</source>
        <translation>RTX A6000: 77,4 TFLOPS auf 84 SMs bei 1.800 MHz.</translation>
    </message>
    <message>
        <source>RTX 3090: 284 TOPS on 82 SMs at 1,695 MHz.</source>
        <translation>RTX 3090: 284 TOPS auf 82 SMs bei 1.695 MHz.</translation>
    </message>
    <message>
        <source>RTX 3090: 568 TOPS on 82 SMs at 1,695 MHz.</source>
        <translation>RTX 3090: 568 TOPS auf 82 SMs bei 1.695 MHz.</translation>
    </message>
    <message>
        <source>AGX Orin: 170 sparse TOPS on 16 SMs at 1,300 MHz.</source>
        <translation>AGX Orin: 170 TOPS mit Sparsity auf 16 SMs bei 1.300 MHz.</translation>
    </message>
    <message>
        <source>Taken to be half the INT8 rate.</source>
        <translation>Als halbe INT8-Rate angenommen.</translation>
    </message>
    <message>
        <source>RTX 4090: 330.3 TFLOPS on 128 SMs at 2,520 MHz.</source>
        <translation>RTX 4090: 330,3 TFLOPS auf 128 SMs bei 2.520 MHz.</translation>
    </message>
    <message>
        <source>RTX 4090: 660.6 TFLOPS on 128 SMs at 2,520 MHz.</source>
        <translation>RTX 4090: 660,6 TFLOPS auf 128 SMs bei 2.520 MHz.</translation>
    </message>
    <message>
        <source>RTX 4090: 660.6 TOPS on 128 SMs at 2,520 MHz.</source>
        <translation>RTX 4090: 660,6 TOPS auf 128 SMs bei 2.520 MHz.</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 4090: 165.2 TFLOPS.</source>
        <translation>GeForce akkumuliert in FP32 mit halber Rate. RTX 4090: 165,2 TFLOPS.</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 4090: 82.6 TFLOPS.</source>
        <translation>GeForce akkumuliert in FP32 mit halber Rate. RTX 4090: 82,6 TFLOPS.</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 4090: 330.3 TFLOPS; earlier editions of the whitepaper differ.</source>
        <translation>GeForce akkumuliert in FP32 mit halber Rate. RTX 4090: 330,3 TFLOPS; frühere Ausgaben des Whitepapers weichen ab.</translation>
    </message>
    <message>
        <source>RTX 4090: 1,321.2 TOPS on 128 SMs at 2,520 MHz.</source>
        <translation>RTX 4090: 1.321,2 TOPS auf 128 SMs bei 2.520 MHz.</translation>
    </message>
    <message>
        <source>L40S: 733 sparse TFLOPS on 142 SMs at 2,520 MHz.</source>
        <translation>L40S: 733 TFLOPS mit Sparsity auf 142 SMs bei 2.520 MHz.</translation>
    </message>
    <message>
        <source>L40S: 183 TFLOPS on 142 SMs at 2,520 MHz.</source>
        <translation>L40S: 183 TFLOPS auf 142 SMs bei 2.520 MHz.</translation>
    </message>
    <message>
        <source>L40S: 733 TFLOPS on 142 SMs at 2,520 MHz.</source>
        <translation>L40S: 733 TFLOPS auf 142 SMs bei 2.520 MHz.</translation>
    </message>
    <message>
        <source>An RTX 4000 Ada measured 2,027. The L40S sheet has INT4 equal to INT8, which would be 1,024.</source>
        <translation>Auf einer RTX 4000 Ada wurden 2.027 gemessen. Das Datenblatt der L40S setzt INT4 mit INT8 gleich, das wären 1.024.</translation>
    </message>
    <message>
        <source>L40: 181 TFLOPS, half the L40S&apos;s on as many SMs. The sheet names no accumulator.</source>
        <translation>L40: 181 TFLOPS, die Hälfte der L40S auf ebenso vielen SMs. Das Datenblatt nennt keinen Akkumulator.</translation>
    </message>
    <message>
        <source>Taken to equal the BF16 rate.</source>
        <translation>Als gleich der BF16-Rate angenommen.</translation>
    </message>
    <message>
        <source>L40: 90.5 TFLOPS, half the L40S&apos;s on as many SMs.</source>
        <translation>L40: 90,5 TFLOPS, die Hälfte der L40S auf ebenso vielen SMs.</translation>
    </message>
    <message>
        <source>L40: 362 TFLOPS, half the L40S&apos;s on as many SMs. The sheet names no accumulator.</source>
        <translation>L40: 362 TFLOPS, die Hälfte der L40S auf ebenso vielen SMs. Das Datenblatt nennt keinen Akkumulator.</translation>
    </message>
    <message>
        <source>L40: 362 TOPS, half the L40S&apos;s on as many SMs.</source>
        <translation>L40: 362 TOPS, die Hälfte der L40S auf ebenso vielen SMs.</translation>
    </message>
    <message>
        <source>The L40 is cut down and its sheet names no accumulator.</source>
        <translation>Die L40 ist beschnitten, und ihr Datenblatt nennt keinen Akkumulator.</translation>
    </message>
    <message>
        <source>H100 SXM5: 989.4 TFLOPS on 132 SMs at 1,830 MHz. Only wgmma reaches it.</source>
        <translation>H100 SXM5: 989,4 TFLOPS auf 132 SMs bei 1.830 MHz. Nur wgmma erreicht das.</translation>
    </message>
    <message>
        <source>The same as with FP32 accumulation. Only wgmma reaches it.</source>
        <translation>Wie mit FP32-Akkumulation. Nur wgmma erreicht das.</translation>
    </message>
    <message>
        <source>H100 SXM5: 494.7 TFLOPS on 132 SMs at 1,830 MHz. Only wgmma reaches it.</source>
        <translation>H100 SXM5: 494,7 TFLOPS auf 132 SMs bei 1.830 MHz. Nur wgmma erreicht das.</translation>
    </message>
    <message>
        <source>H100 SXM5: 1,978.9 TFLOPS on 132 SMs at 1,830 MHz.</source>
        <translation>H100 SXM5: 1.978,9 TFLOPS auf 132 SMs bei 1.830 MHz.</translation>
    </message>
    <message>
        <source>The same as with FP32 accumulation.</source>
        <translation>Wie mit FP32-Akkumulation.</translation>
    </message>
    <message>
        <source>H100 SXM5: 1,978.9 TOPS on 132 SMs at 1,830 MHz. Only wgmma reaches it.</source>
        <translation>H100 SXM5: 1.978,9 TOPS auf 132 SMs bei 1.830 MHz. Nur wgmma erreicht das.</translation>
    </message>
    <message>
        <source>H100 SXM5: 66.9 TFLOPS on 132 SMs at 1,980 MHz. It takes an m16n8 shape.</source>
        <translation>H100 SXM5: 66,9 TFLOPS auf 132 SMs bei 1.980 MHz. Das braucht eine m16n8-Form.</translation>
    </message>
    <message>
        <source>FP64 is cut down to about 1 TFLOPS; no figure was found for the tensor cores.</source>
        <translation>FP64 ist auf etwa 1 TFLOPS beschnitten; für die Tensor Cores fand sich kein Wert.</translation>
    </message>
    <message>
        <source>148 TFLOPS on 78 SMs at an assumed 1,830 MHz.</source>
        <translation>148 TFLOPS auf 78 SMs bei angenommenen 1.830 MHz.</translation>
    </message>
    <message>
        <source>Taken to equal the rate of FP16 with FP32 accumulation.</source>
        <translation>Als gleich der Rate von FP16 mit FP32-Akkumulation angenommen.</translation>
    </message>
    <message>
        <source>74 TFLOPS on 78 SMs at an assumed 1,830 MHz.</source>
        <translation>74 TFLOPS auf 78 SMs bei angenommenen 1.830 MHz.</translation>
    </message>
    <message>
        <source>296 T(FL)OPS on 78 SMs at an assumed 1,830 MHz.</source>
        <translation>296 T(FL)OPS auf 78 SMs bei angenommenen 1.830 MHz.</translation>
    </message>
    <message>
        <source>B200: 4,500 sparse TFLOPS on 148 SMs at a third party&apos;s 1,850 MHz. It takes tcgen05.</source>
        <translation>B200: 4.500 TFLOPS mit Sparsity auf 148 SMs bei 1.850 MHz (Angabe Dritter). Das braucht tcgen05.</translation>
    </message>
    <message>
        <source>B200: 1,100 TFLOPS on 148 SMs at a third party&apos;s 1,850 MHz. It takes tcgen05.</source>
        <translation>B200: 1.100 TFLOPS auf 148 SMs bei 1.850 MHz (Angabe Dritter). Das braucht tcgen05.</translation>
    </message>
    <message>
        <source>B200: 4,500 T(FL)OPS on 148 SMs at a third party&apos;s 1,850 MHz. It takes tcgen05.</source>
        <translation>B200: 4.500 T(FL)OPS auf 148 SMs bei 1.850 MHz (Angabe Dritter). Das braucht tcgen05.</translation>
    </message>
    <message>
        <source>B200: 9,000 TFLOPS on 148 SMs at a third party&apos;s 1,850 MHz.</source>
        <translation>B200: 9.000 TFLOPS auf 148 SMs bei 1.850 MHz (Angabe Dritter).</translation>
    </message>
    <message>
        <source>B200: 37 TFLOPS, the same as its scalar FP64.</source>
        <translation>B200: 37 TFLOPS, so viel wie ihr skalares FP64.</translation>
    </message>
    <message>
        <source>Twice Hopper&apos;s FP16. It takes tcgen05.</source>
        <translation>Das Doppelte von Hoppers FP16. Das braucht tcgen05.</translation>
    </message>
    <message>
        <source>Twice Hopper&apos;s FP8.</source>
        <translation>Das Doppelte von Hoppers FP8.</translation>
    </message>
    <message>
        <source>The B200&apos;s peak on as many SMs. It takes tcgen05.</source>
        <translation>Der Spitzenwert der B200 auf ebenso vielen SMs. Das braucht tcgen05.</translation>
    </message>
    <message>
        <source>The B200&apos;s peak on as many SMs.</source>
        <translation>Der Spitzenwert der B200 auf ebenso vielen SMs.</translation>
    </message>
    <message>
        <source>1.5 times the B200&apos;s dense peak, from shapes with K = 96 in place of 64.</source>
        <translation>Das 1,5-Fache des dichten Spitzenwerts der B200, durch Formen mit K = 96 statt 64.</translation>
    </message>
    <message>
        <source>307 sparse TOPS on 148 SMs at a third party&apos;s 2,030 MHz. NVIDIA&apos;s HGX page has 375.</source>
        <translation>307 TOPS mit Sparsity auf 148 SMs bei 2.030 MHz (Angabe Dritter). NVIDIAs HGX-Seite nennt 375.</translation>
    </message>
    <message>
        <source>RTX 5090: 419 TFLOPS on 170 SMs at 2,407 MHz.</source>
        <translation>RTX 5090: 419 TFLOPS auf 170 SMs bei 2.407 MHz.</translation>
    </message>
    <message>
        <source>RTX 5090: 838 T(FL)OPS on 170 SMs at 2,407 MHz.</source>
        <translation>RTX 5090: 838 T(FL)OPS auf 170 SMs bei 2.407 MHz.</translation>
    </message>
    <message>
        <source>RTX 5090: 1,676 TFLOPS on 170 SMs at 2,407 MHz. GeForce does not halve it.</source>
        <translation>RTX 5090: 1.676 TFLOPS auf 170 SMs bei 2.407 MHz. GeForce halbiert das nicht.</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 5090: 209.5 TFLOPS.</source>
        <translation>GeForce akkumuliert in FP32 mit halber Rate. RTX 5090: 209,5 TFLOPS.</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 5090: 104.8 TFLOPS.</source>
        <translation>GeForce akkumuliert in FP32 mit halber Rate. RTX 5090: 104,8 TFLOPS.</translation>
    </message>
    <message>
        <source>GeForce accumulates in FP32 at half rate. RTX 5090: 419 TFLOPS.</source>
        <translation>GeForce akkumuliert in FP32 mit halber Rate. RTX 5090: 419 TFLOPS.</translation>
    </message>
    <message>
        <source>An RTX 5090 ran it as fast as FP8 with FP16 accumulation, so it is not halved.</source>
        <translation>Auf einer RTX 5090 lief es so schnell wie FP8 mit FP16-Akkumulation, ist also nicht halbiert.</translation>
    </message>
    <message>
        <source>An RTX 5090 ran it as fast as FP8 with FP32 accumulation.</source>
        <translation>Auf einer RTX 5090 lief es so schnell wie FP8 mit FP32-Akkumulation.</translation>
    </message>
    <message>
        <source>One RTX 5090 D ran INT8 and FP4 at 0.58 of the RTX 5090&apos;s rate on as many SMs. No limit by type is published.</source>
        <translation>Eine RTX 5090 D erreichte bei INT8 und FP4 auf ebenso vielen SMs das 0,58-Fache der RTX 5090. Eine Grenze je Typ ist nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>RTX PRO 6000: 503.8 TFLOPS on 188 SMs at 2,617 MHz.</source>
        <translation>RTX PRO 6000: 503,8 TFLOPS auf 188 SMs bei 2.617 MHz.</translation>
    </message>
    <message>
        <source>RTX PRO 6000: 251.9 TFLOPS on 188 SMs at 2,617 MHz.</source>
        <translation>RTX PRO 6000: 251,9 TFLOPS auf 188 SMs bei 2.617 MHz.</translation>
    </message>
    <message>
        <source>RTX PRO 6000: 1,007.6 TFLOPS on 188 SMs at 2,617 MHz.</source>
        <translation>RTX PRO 6000: 1.007,6 TFLOPS auf 188 SMs bei 2.617 MHz.</translation>
    </message>
    <message>
        <source>The rate of 12.0. The rounded headline of 1,000 sparse TFLOPS is 6% above it.</source>
        <translation>Die Rate von 12.0. Die gerundete Werbeangabe von 1.000 TFLOPS mit Sparsity liegt 6&#xa0;% darüber.</translation>
    </message>
    <message>
        <source>Measured at an eighth of block-scaled FP4.</source>
        <translation>Gemessen als ein Achtel von blockskaliertem FP4.</translation>
    </message>
    <message>
        <source>Measured at half of block-scaled FP4.</source>
        <translation>Gemessen als die Hälfte von blockskaliertem FP4.</translation>
    </message>
    <message>
        <source>The RTX PRO rate is assumed. One forum run reports twice this.</source>
        <translation>Die Rate der RTX PRO ist angenommen. Ein Lauf in einem Forum meldet das Doppelte.</translation>
    </message>
    <message>
        <source>CUDA guide 12.6</source>
        <translation>CUDA Guide 12.6</translation>
    </message>
    <message>
        <source>CUDA guide 13.3</source>
        <translation>CUDA Guide 13.3</translation>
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
        <translation>A100-Whitepaper</translation>
    </message>
    <message>
        <source>A100 datasheet</source>
        <translation>A100-Datenblatt</translation>
    </message>
    <message>
        <source>GA102 whitepaper</source>
        <translation>GA102-Whitepaper</translation>
    </message>
    <message>
        <source>Orin brief</source>
        <translation>Orin-Kurzbericht</translation>
    </message>
    <message>
        <source>Ada whitepaper</source>
        <translation>Ada-Whitepaper</translation>
    </message>
    <message>
        <source>L40 datasheet</source>
        <translation>L40-Datenblatt</translation>
    </message>
    <message>
        <source>L40S datasheet</source>
        <translation>L40S-Datenblatt</translation>
    </message>
    <message>
        <source>H100 whitepaper</source>
        <translation>H100-Whitepaper</translation>
    </message>
    <message>
        <source>Hopper In-Depth</source>
        <translation>Hopper In-Depth</translation>
    </message>
    <message>
        <source>H200 datasheet</source>
        <translation>H200-Datenblatt</translation>
    </message>
    <message>
        <source>Blackwell brief</source>
        <translation>Blackwell-Bericht</translation>
    </message>
    <message>
        <source>B300 datasheet</source>
        <translation>B300-Datenblatt</translation>
    </message>
    <message>
        <source>CUTLASS guide</source>
        <translation>CUTLASS-Handbuch</translation>
    </message>
    <message>
        <source>RTX 50 whitepaper</source>
        <translation>RTX 50-Whitepaper</translation>
    </message>
    <message>
        <source>RTX PRO paper</source>
        <translation>RTX-PRO-Papier</translation>
    </message>
    <message>
        <source>GB10 whitepaper</source>
        <translation>GB10-Whitepaper</translation>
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
        <translation>NVIDIA-Forum</translation>
    </message>
    <message>
        <source>TechPowerUp</source>
        <translation>TechPowerUp</translation>
    </message>
    <message>
        <source>third parties</source>
        <translation>Dritte</translation>
    </message>
    <message>
        <source>press reports</source>
        <translation>Presseberichte</translation>
    </message>
    <message>
        <source>not published</source>
        <translation>unveröffentlicht</translation>
    </message>
    <message>
        <source>CUDA C++ Programming Guide 12.6, Table 4</source>
        <translation>CUDA C++ Programming Guide 12.6, Tabelle 4</translation>
    </message>
    <message>
        <source>CUDA C++ Programming Guide 12.6, section 19.7.1</source>
        <translation>CUDA C++ Programming Guide 12.6, Abschnitt 19.7.1</translation>
    </message>
    <message>
        <source>CUDA C++ Best Practices Guide 13.3, Table 5</source>
        <translation>CUDA C++ Best Practices Guide 13.3, Tabelle 5</translation>
    </message>
    <message>
        <source>NVIDIA Turing Architecture In-Depth, Table 1</source>
        <translation>NVIDIA Turing Architecture In-Depth, Tabelle 1</translation>
    </message>
    <message>
        <source>NVIDIA Ampere Architecture In-Depth, Table 2</source>
        <translation>NVIDIA Ampere Architecture In-Depth, Tabelle 2</translation>
    </message>
    <message>
        <source>NVIDIA A100 architecture whitepaper</source>
        <translation>NVIDIA-Whitepaper zur A100-Architektur</translation>
    </message>
    <message>
        <source>NVIDIA A100 datasheet, June 2021</source>
        <translation>NVIDIA-Datenblatt zur A100, Juni 2021</translation>
    </message>
    <message>
        <source>NVIDIA Ampere GA102 whitepaper (quoted)</source>
        <translation>NVIDIA Ampere GA102-Whitepaper (zitiert)</translation>
    </message>
    <message>
        <source>NVIDIA Jetson AGX Orin technical brief (quoted)</source>
        <translation>NVIDIA-Kurzbericht zum Jetson AGX Orin (zitiert)</translation>
    </message>
    <message>
        <source>NVIDIA Ada whitepaper v2.02 (quoted)</source>
        <translation>NVIDIA Ada-Whitepaper v2.02 (zitiert)</translation>
    </message>
    <message>
        <source>NVIDIA L40 datasheet (quoted)</source>
        <translation>NVIDIA L40-Datenblatt (zitiert)</translation>
    </message>
    <message>
        <source>NVIDIA L40S specification table</source>
        <translation>NVIDIA-Datentabelle zur L40S</translation>
    </message>
    <message>
        <source>NVIDIA H100 whitepaper v1.04 (quoted)</source>
        <translation>NVIDIA H100-Whitepaper v1.04 (zitiert)</translation>
    </message>
    <message>
        <source>NVIDIA Hopper Architecture In-Depth</source>
        <translation>NVIDIA Hopper Architecture In-Depth</translation>
    </message>
    <message>
        <source>NVIDIA H200 datasheet (quoted)</source>
        <translation>NVIDIA H200-Datenblatt (zitiert)</translation>
    </message>
    <message>
        <source>NVIDIA Blackwell Architecture Technical Brief v2.1 (quoted)</source>
        <translation>NVIDIA Blackwell Architecture Technical Brief v2.1 (zitiert)</translation>
    </message>
    <message>
        <source>NVIDIA Blackwell Ultra datasheet (quoted)</source>
        <translation>NVIDIA Blackwell Ultra-Datenblatt (zitiert)</translation>
    </message>
    <message>
        <source>CUTLASS Blackwell functionality guide</source>
        <translation>CUTLASS-Handbuch zu Blackwell</translation>
    </message>
    <message>
        <source>NVIDIA RTX Blackwell whitepaper (quoted)</source>
        <translation>NVIDIA RTX Blackwell-Whitepaper (zitiert)</translation>
    </message>
    <message>
        <source>NVIDIA RTX PRO Blackwell whitepaper (quoted)</source>
        <translation>NVIDIA RTX PRO Blackwell-Whitepaper (zitiert)</translation>
    </message>
    <message>
        <source>NVIDIA GB10 Superchip white paper (quoted)</source>
        <translation>NVIDIA GB10 Superchip-Whitepaper (zitiert)</translation>
    </message>
    <message>
        <source>gpu-specs catalogue, github.com/winston-zhang-orz/gpu-specs</source>
        <translation>Katalog gpu-specs, github.com/winston-zhang-orz/gpu-specs</translation>
    </message>
    <message>
        <source>Glenn Lockwood&apos;s H100 notes, glennklockwood.com</source>
        <translation>Glenn Lockwoods Notizen zur H100, glennklockwood.com</translation>
    </message>
    <message>
        <source>ASTRON cudapeak-results b0971c9</source>
        <translation>ASTRON cudapeak-results b0971c9</translation>
    </message>
    <message>
        <source>mmapeak results, github.com/gakaki/mmapeak_5090_5090d</source>
        <translation>mmapeak-Ergebnisse, github.com/gakaki/mmapeak_5090_5090d</translation>
    </message>
    <message>
        <source>mmapeak on a DGX Spark, NVIDIA forum thread 351993 (quoted)</source>
        <translation>mmapeak auf einem DGX Spark, NVIDIA-Forum, Thema 351993 (zitiert)</translation>
    </message>
    <message>
        <source>TechPowerUp&apos;s GTX 1660 Ti review</source>
        <translation>TechPowerUps Test der GTX 1660 Ti</translation>
    </message>
    <message>
        <source>Third-party listings of NVIDIA&apos;s figures</source>
        <translation>NVIDIAs Angaben in Listen Dritter</translation>
    </message>
    <message>
        <source>Press reports; no NVIDIA sheet was found</source>
        <translation>Presseberichte; kein Datenblatt von NVIDIA gefunden</translation>
    </message>
    <message>
        <source>No published source</source>
        <translation>Keine veröffentlichte Quelle</translation>
    </message>
    <message>
        <source>A GPU of %1 is left out, and later ones move up: %2</source>
        <translation>Eine GPU von %1 wird ausgelassen, die folgenden rücken auf: %2</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Datei %1</translation>
    </message>
    <message>
        <source>Published by %1</source>
        <translation>Veröffentlicht von %1</translation>
    </message>
    <message>
        <source>Theory only</source>
        <translation>Nur Theorie</translation>
    </message>
    <message>
        <source>scaled %1</source>
        <translation>skaliert %1</translation>
    </message>
    <message>
        <source>%1 of the peak of %2</source>
        <translation>%1 des Spitzenwerts von %2</translation>
    </message>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%1 %2 (%3)</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>What each GPU is made of</source>
        <translation>Woraus jede GPU besteht</translation>
    </message>
    <message>
        <source>Best way to do each type, per second</source>
        <translation>Bester Weg für jeden Typ, pro Sekunde</translation>
    </message>
    <message>
        <source>Best way to do each type, per clock per SM</source>
        <translation>Bester Weg für jeden Typ, pro Takt und SM</translation>
    </message>
    <message>
        <source>Rates per second</source>
        <translation>Raten pro Sekunde</translation>
    </message>
    <message>
        <source>Rates per clock per SM</source>
        <translation>Raten pro Takt und SM</translation>
    </message>
    <message>
        <source>%1 SMs</source>
        <translation>%1 SMs</translation>
    </message>
    <message>
        <source>The picture shows the first %1 of %2 rows; CSV and Markdown hold them all.</source>
        <translation>Das Bild zeigt die ersten %1 von %2 Zeilen; CSV und Markdown enthalten alle.</translation>
    </message>
    <message>
        <source>Operand data of WarpScope&apos;s runs</source>
        <translation>Operanden der Läufe von WarpScope</translation>
    </message>
    <message>
        <source>random, unless marked</source>
        <translation>zufällig, wenn nicht markiert</translation>
    </message>
    <message>
        <source>SM clock</source>
        <translation>SM-Takt</translation>
    </message>
    <message>
        <source>Full instructions</source>
        <translation>Vollständige Befehle</translation>
    </message>
    <message>
        <source>theory only</source>
        <translation>nur Theorie</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>published by %1</source>
        <translation>veröffentlicht von %1</translation>
    </message>
    <message>
        <source>peak, and % of it</source>
        <translation>Spitzenwert, und % davon</translation>
    </message>
    <message>
        <source>×  ratio to %1</source>
        <translation>×  Verhältnis zu %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Bold on a tint: differs from the baseline, or else from the first GPU that is known. A dash: not known. Lanes are results a clock, from NVIDIA&apos;s throughput tables.</source>
        <translation>Fett auf Farbe: weicht von der Basis ab, sonst von der ersten bekannten GPU. Ein Strich: unbekannt. Lanes sind Ergebnisse pro Takt, aus NVIDIAs Durchsatztabellen.</translation>
    </message>
    <message>
        <source>unknown to this version</source>
        <translation>dieser Version unbekannt</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Best point</source>
        <translation>Bester Punkt</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Achtung</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>The fastest of %1 measured</source>
        <translation>Der schnellste von %1 gemessenen</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Theoretical</source>
        <translation>Theoretisch</translation>
    </message>
    <message>
        <source>%1 of peak</source>
        <translation>%1 der Spitze</translation>
    </message>
    <message>
        <source>No figure</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>%1 the %2 of %3 (%4)</source>
        <translation>%1 gegenüber %2 von %3 (%4)</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>This version does not know the probe</source>
        <translation>Diese Version kennt den Test nicht</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>None: WarpScope did not run this</source>
        <translation>Keine: WarpScope hat dies nicht ausgeführt</translation>
    </message>
    <message>
        <source>Interleaved in one warp</source>
        <translation>Verschränkt in einem Warp</translation>
    </message>
    <message>
        <source>Two warps, one sub-partition</source>
        <translation>Zwei Warps, eine Subpartition</translation>
    </message>
    <message>
        <source>Different sub-partitions</source>
        <translation>Verschiedene Subpartitionen</translation>
    </message>
    <message>
        <source>%1 overlap</source>
        <translation>%1 überlappt</translation>
    </message>
    <message>
        <source>1 to %1: %2 cycles a round</source>
        <translation>1 zu %1: %2 Takte pro Runde</translation>
    </message>
    <message>
        <source>Perfect overlap %1, none %2</source>
        <translation>Volle Überlappung %1, keine %2</translation>
    </message>
    <message>
        <source>%1 cycles alone</source>
        <translation>%1 Takte allein</translation>
    </message>
    <message>
        <source>At 1 to %1</source>
        <translation>Bei 1 zu %1</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 Takte</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>No overlap</source>
        <translation>Keine Überlappung</translation>
    </message>
    <message>
        <source>Perfect overlap</source>
        <translation>Volle Überlappung</translation>
    </message>
    <message>
        <source>A scheduler&apos;s limit: one a cycle</source>
        <translation>Grenze des Schedulers: einer pro Takt</translation>
    </message>
    <message>
        <source>Instructions B for each A</source>
        <translation>Befehle B pro A</translation>
    </message>
    <message>
        <source>Cycles a round · lower is better</source>
        <translation>Takte pro Runde · weniger ist besser</translation>
    </message>
    <message>
        <source>Scalar</source>
        <translation>Skalar</translation>
    </message>
    <message>
        <source>Tensor, dense</source>
        <translation>Tensor, dicht</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Sparse</translation>
    </message>
    <message>
        <source>Emulated</source>
        <translation>Emuliert</translation>
    </message>
    <message>
        <source>Theoretical peak</source>
        <translation>Theoretischer Spitzenwert</translation>
    </message>
    <message>
        <source>FMA / clock / SM, log scale</source>
        <translation>FMA / Takt / SM, logarithmisch</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>vs FP32</source>
        <translation>zu FP32</translation>
    </message>
    <message>
        <source>vs FP16</source>
        <translation>zu FP16</translation>
    </message>
    <message>
        <source>SM clock cycles</source>
        <translation>SM-Takte</translation>
    </message>
    <message>
        <source>FMA = 2 ops</source>
        <translation>FMA = 2 Ops</translation>
    </message>
    <message>
        <source>FMA = 1 op per clock, 2 ops per second</source>
        <translation>FMA = 1 Op pro Takt, 2 Ops pro Sekunde</translation>
    </message>
    <message>
        <source>FMA = 1 op</source>
        <translation>FMA = 1 Op</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Shapes beside</source>
        <translation>Formen neben</translation>
    </message>
    <message>
        <source>Second instruction</source>
        <translation>Zweiter Befehl</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählweise</translation>
    </message>
    <message>
        <source>Operand data</source>
        <translation>Operanden</translation>
    </message>
    <message>
        <source>Count audit</source>
        <translation>Zählprüfung</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>stimmt</translation>
    </message>
    <message>
        <source>Each timed loop holds the instructions that are counted: %1 of %2 checks.</source>
        <translation>Jede Messschleife enthält die gezählten Befehle: %1 von %2 Prüfungen.</translation>
    </message>
    <message>
        <source>%1 of %2 failed</source>
        <translation>%1 von %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 of %2 not checked</source>
        <translation>%1 von %2 ungeprüft</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>above peak</source>
        <translation>über Spitzenwert</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>emuliert</translation>
    </message>
    <message>
        <source>Theoretical %1</source>
        <translation>Theoretisch %1</translation>
    </message>
    <message>
        <source>Latency %1 cycles, issue interval %2</source>
        <translation>Latenz %1 Takte, Startabstand %2</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>Der Lauf ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Not supported: %1</source>
        <translation>Nicht unterstützt: %1</translation>
    </message>
    <message>
        <source>Stopped early: this is only a part of the experiment.</source>
        <translation>Vorzeitig gestoppt: Dies ist nur ein Teil des Experiments.</translation>
    </message>
    <message>
        <source>A part of this experiment failed, or failed a check.</source>
        <translation>Ein Teil dieses Experiments schlug fehl oder bestand eine Prüfung nicht.</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Noch nicht gemessen</translation>
    </message>
    <message>
        <source>Theory only: these are the peaks, and nothing is measured.</source>
        <translation>Nur Theorie: Dies sind die Spitzenwerte, nichts ist gemessen.</translation>
    </message>
    <message>
        <source>Percent of the best rate, %1 %2</source>
        <translation>Prozent der besten Rate, %1 %2</translation>
    </message>
    <message>
        <source>The least in flight that saturates: %1 × %2</source>
        <translation>Das Kleinste, das sättigt: %1 × %2</translation>
    </message>
    <message>
        <source>Chains a warp</source>
        <translation>Ketten pro Warp</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>Warps pro SM</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>sparse</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Tensor cores</source>
        <translation>Tensor Cores</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>FMA an instruction</source>
        <translation>FMA pro Befehl</translation>
    </message>
    <message>
        <source>Issue interval</source>
        <translation>Startabstand</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>A in registers</source>
        <translation>A in Registern</translation>
    </message>
    <message>
        <source>A in shared memory</source>
        <translation>A im Shared Memory</translation>
    </message>
    <message>
        <source>M = %1</source>
        <translation>M = %1</translation>
    </message>
    <message>
        <source>N, the width of the shape</source>
        <translation>N, die Breite der Form</translation>
    </message>
    <message>
        <source>Measured: two warps together, over one alone</source>
        <translation>Gemessen: zwei Warps im Verhältnis zu einem</translation>
    </message>
    <message>
        <source>2 means separate units; near 1, a shared one</source>
        <translation>2 heißt getrennte Einheiten; nahe 1 eine geteilte</translation>
    </message>
    <message>
        <source>Warp %1</source>
        <translation>Warp %1</translation>
    </message>
    <message>
        <source>Warps %1 and %2</source>
        <translation>Warps %1 und %2</translation>
    </message>
    <message>
        <source>%1 times the work of one warp</source>
        <translation>das %1-Fache der Arbeit eines Warps</translation>
    </message>
    <message>
        <source>They share a unit</source>
        <translation>Sie teilen sich eine Einheit</translation>
    </message>
    <message>
        <source>Each has a unit of its own</source>
        <translation>Jeder hat eine eigene Einheit</translation>
    </message>
    <message>
        <source>Inferred: one SM</source>
        <translation>Abgeleitet: ein SM</translation>
    </message>
    <message>
        <source>Inferred: one SM has %1 units</source>
        <translation>Abgeleitet: Ein SM hat %1 Einheiten</translation>
    </message>
    <message>
        <source>From the pairs alone, not from a table</source>
        <translation>Allein aus den Paaren, nicht aus einer Tabelle</translation>
    </message>
    <message>
        <source>The pairs show no groups</source>
        <translation>Die Paare zeigen keine Gruppen</translation>
    </message>
    <message>
        <source>This needs every pair</source>
        <translation>Dazu sind alle Paare nötig</translation>
    </message>
    <message>
        <source>Tensor core</source>
        <translation>Tensor Core</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Per clock</source>
        <translation>Pro Takt</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>Pro Sekunde</translation>
    </message>
    <message>
        <source>MHz</source>
        <translation>MHz</translation>
    </message>
    <message>
        <source>highest clock</source>
        <translation>höchster Takt</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>nicht gemeldet</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Clock held by: %1</source>
        <translation>Takt begrenzt durch: %1</translation>
    </message>
    <message>
        <source>Finding the best point to run…</source>
        <translation>Suche den besten Punkt für den Lauf…</translation>
    </message>
    <message>
        <source>No samples were taken</source>
        <translation>Es wurden keine Werte erfasst</translation>
    </message>
    <message>
        <source>Clock held by</source>
        <translation>Takt begrenzt durch</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>zuletzt</translation>
    </message>
    <message>
        <source>That leaves %1</source>
        <translation>Es bleiben %1</translation>
    </message>
    <message>
        <source>Documented by NVIDIA</source>
        <translation>Von NVIDIA dokumentiert</translation>
    </message>
    <message>
        <source>Inferred from NVIDIA&apos;s figures for related parts or types</source>
        <translation>Aus NVIDIAs Angaben für verwandte Chips oder Typen abgeleitet</translation>
    </message>
    <message>
        <source>Measured by a third party</source>
        <translation>Von Dritten gemessen</translation>
    </message>
    <message>
        <source>Unverified: no source for it has been checked</source>
        <translation>Unbestätigt: Keine Quelle dafür wurde geprüft</translation>
    </message>
    <message>
        <source>Sources conflict: see the note</source>
        <translation>Die Quellen sind uneins: siehe Hinweis</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>No peak</source>
        <translation>Kein Spitzenwert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1 × 2 ops × %2 SMs × %3 = %4 %5</source>
        <translation>%1 × 2 Ops × %2 SMs × %3 = %4 %5</translation>
    </message>
    <message>
        <source>%1 × %2 SMs × %3 = %4 %5</source>
        <translation>%1 × %2 SMs × %3 = %4 %5</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitzenwert</translation>
    </message>
    <message>
        <source>%1 = %2 %3</source>
        <translation>%1 = %2 %3</translation>
    </message>
    <message>
        <source>At the datasheet&apos;s clock</source>
        <translation>Beim Takt des Datenblatts</translation>
    </message>
    <message>
        <source>At the measured clock</source>
        <translation>Beim gemessenen Takt</translation>
    </message>
    <message>
        <source>Product class</source>
        <translation>Produktklasse</translation>
    </message>
    <message>
        <source>Limited: the same chip does %1 %2 in its best class</source>
        <translation>Begrenzt: Derselbe Chip leistet in seiner besten Klasse %1 %2</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Beleglage</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>%1, compute capability %2</source>
        <translation>%1, Compute Capability %2</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SMs</translation>
    </message>
    <message>
        <source>Sub-partitions per SM</source>
        <translation>Subpartitionen pro SM</translation>
    </message>
    <message>
        <source>Tensor cores per SM</source>
        <translation>Tensor Cores pro SM</translation>
    </message>
    <message>
        <source>%1 (unverified)</source>
        <translation>%1 (unbestätigt)</translation>
    </message>
    <message>
        <source>Highest SM clock</source>
        <translation>Höchster SM-Takt</translation>
    </message>
    <message>
        <source>Threads per SM</source>
        <translation>Threads pro SM</translation>
    </message>
    <message>
        <source>Registers per SM</source>
        <translation>Register pro SM</translation>
    </message>
    <message>
        <source>Shared memory per SM</source>
        <translation>Shared Memory pro SM</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2-Cache</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>WarpScope version</source>
        <translation>WarpScope-Version</translation>
    </message>
    <message>
        <source>Unknown fields</source>
        <translation>Unbekannte Felder</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>Warps</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Model, not measured</source>
        <translation>Modell, nicht gemessen</translation>
    </message>
    <message>
        <source>Model of %1 × %2</source>
        <translation>Modell für %1 × %2</translation>
    </message>
    <message>
        <source>Theory only: nothing is measured</source>
        <translation>Nur Theorie: nichts gemessen</translation>
    </message>
    <message>
        <source>Nothing was measured</source>
        <translation>Nichts wurde gemessen</translation>
    </message>
    <message>
        <source>at %1 × %2</source>
        <translation>bei %1 × %2</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>From %1 / clock / SM</source>
        <translation>Aus %1 / Takt / SM</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>None: emulated</source>
        <translation>Keiner: emuliert</translation>
    </message>
    <message>
        <source>The peak is not known</source>
        <translation>Spitzenwert unbekannt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The peak is %1</source>
        <translation>Der Spitzenwert ist %1</translation>
    </message>
    <message>
        <source>in one dependent chain</source>
        <translation>in abhängiger Kette</translation>
    </message>
    <message>
        <source>MHz, measured</source>
        <translation>MHz, gemessen</translation>
    </message>
    <message>
        <source>datasheet: %1</source>
        <translation>Datenblatt: %1</translation>
    </message>
    <message>
        <source>MHz, from the datasheet</source>
        <translation>MHz, laut Datenblatt</translation>
    </message>
    <message>
        <source>Spread %1 over %2 repeats</source>
        <translation>Streuung %1 bei %2 Wiederholungen</translation>
    </message>
    <message>
        <source>SM clock %1</source>
        <translation>SM-Takt %1</translation>
    </message>
    <message>
        <source>%1 a warp</source>
        <translation>%1 pro Warp</translation>
    </message>
    <message>
        <source>Theoretical %1 at %2</source>
        <translation>Theoretisch %1 bei %2</translation>
    </message>
    <message>
        <source>INVALID</source>
        <translation>UNGÜLTIG</translation>
    </message>
    <message>
        <source>The result holds no points</source>
        <translation>Das Ergebnis enthält keine Punkte</translation>
    </message>
    <message>
        <source>%1 lanes</source>
        <translation>%1 Lanes</translation>
    </message>
    <message>
        <source>%1 = %2 FMA</source>
        <translation>%1 = %2 FMA</translation>
    </message>
    <message>
        <source>%1 = %2 ops</source>
        <translation>%1 = %2 Ops</translation>
    </message>
    <message>
        <source>The work of one instruction</source>
        <translation>Die Arbeit eines Befehls</translation>
    </message>
    <message>
        <source>The work of one instruction: %1</source>
        <translation>Die Arbeit eines Befehls: %1</translation>
    </message>
    <message>
        <source>Open the fragment map</source>
        <translation>Fragmentkarte öffnen</translation>
    </message>
    <message>
        <source>%1 FMA</source>
        <translation>%1 FMA</translation>
    </message>
    <message>
        <source>Locked axes</source>
        <translation>Feste Achsen</translation>
    </message>
    <message>
        <source>Drawn by WarpScope %1 on %2</source>
        <translation>Gezeichnet von WarpScope %1 am %2</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Aufgezeichnet</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>Compute Capability %1</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>Treiber %1</translation>
    </message>
    <message>
        <source>points outside the locked axes: %1</source>
        <translation>Punkte außerhalb der festen Achsen: %1</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>not all checked</source>
        <translation>nicht alles geprüft</translation>
    </message>
    <message>
        <source>unknown probe</source>
        <translation>unbekannter Test</translation>
    </message>
    <message>
        <source>* This peak is not documented by NVIDIA. Explore says where it comes from.</source>
        <translation>* Dieser Spitzenwert ist nicht von NVIDIA dokumentiert. „Erkunden“ nennt seine Herkunft.</translation>
    </message>
    <message>
        <source>Operations per clock per SM; latency in cycles</source>
        <translation>Operationen pro Takt und SM; Latenz in Takten</translation>
    </message>
    <message>
        <source>An FMA is 1 op per clock, and 2 ops per second, as in datasheets</source>
        <translation>Ein FMA zählt pro Takt als 1 Op und pro Sekunde als 2, wie in Datenblättern</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>Measured against theoretical</source>
        <translation>Messung gegen Theorie</translation>
    </message>
    <message>
        <source>GPU report card</source>
        <translation>GPU-Zeugnis</translation>
    </message>
    <message>
        <source>FP16 tensor, dense</source>
        <translation>FP16-Tensor, dicht</translation>
    </message>
    <message>
        <source>Passed every check</source>
        <translation>Alle Prüfungen bestanden</translation>
    </message>
    <message>
        <source>instruction count, scaling of time, and output</source>
        <translation>Befehlszahl, Skalierung der Zeit und Ausgabe</translation>
    </message>
    <message>
        <source>Only %1 of the quick suite&apos;s %2 probes have been run.</source>
        <translation>Nur %1 der %2 Tests der kurzen Suite wurden ausgeführt.</translation>
    </message>
    <message>
        <source>Source of the peak</source>
        <translation>Quelle des Spitzenwerts</translation>
    </message>
    <message>
        <source>Became</source>
        <translation>Wurde zu</translation>
    </message>
    <message>
        <source>Exported before the run had finished.</source>
        <translation>Vor dem Ende des Laufs exportiert.</translation>
    </message>
    <message>
        <source>each line is a doubling</source>
        <translation>jede Linie ist eine Verdopplung</translation>
    </message>
    <message>
        <source>* number of tensor cores unverified</source>
        <translation>* Zahl der Tensor Cores unbestätigt</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>skaliert</translation>
    </message>
    <message>
        <source>no tensor cores</source>
        <translation>ohne Tensor</translation>
    </message>
    <message>
        <source>assembled</source>
        <translation>assembliert</translation>
    </message>
    <message>
        <source>audited</source>
        <translation>geprüft</translation>
    </message>
    <message>
        <source>has run</source>
        <translation>gelaufen</translation>
    </message>
    <message>
        <source>%1 = %2 an SM</source>
        <translation>%1 = %2 pro SM</translation>
    </message>
    <message>
        <source>Source: %1 (%2)</source>
        <translation>Quelle: %1 (%2)</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>native</source>
        <translation>nativ</translation>
    </message>
    <message>
        <source>%1 tensor cores</source>
        <translation>%1 Tensor Cores</translation>
    </message>
    <message>
        <source>%1 tensor cores, unverified</source>
        <translation>%1 Tensor Cores, unbestätigt</translation>
    </message>
    <message>
        <source>not tensor</source>
        <translation>kein Tensor</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Emulated: the assembler builds it from other instructions. A dash: absent. Under each architecture: whether WarpScope&apos;s kernels have run on such hardware, or were only audited or assembled.</source>
        <translation>Emuliert: Der Assembler baut es aus anderen Befehlen. Ein Strich: fehlt. Unter jeder Architektur: ob die Kernel von WarpScope auf solcher Hardware gelaufen sind oder nur geprüft oder assembliert wurden.</translation>
    </message>
    <message>
        <source>Sources: %1.</source>
        <translation>Quellen: %1.</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>Kein Begriff passt.</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>Im Glossar suchen</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Fragment map</source>
        <translation>Fragmentkarte</translation>
    </message>
    <message>
        <source>Point at a cell or a lane. Choose a cell of D to see what feeds it.</source>
        <translation>Zeigen Sie auf eine Zelle oder Lane. Wählen Sie eine Zelle von D, um zu sehen, was in sie eingeht.</translation>
    </message>
    <message>
        <source>D[%1][%2] adds up the products of row %1 of A and column %2 of B.</source>
        <translation>D[%1][%2] summiert die Produkte aus Zeile %1 von A und Spalte %2 von B.</translation>
    </message>
    <message>
        <source>wmma does not specify which lane holds which element, and the layout may differ between architectures. Pick mma to see a layout that a program can rely on.</source>
        <translation>wmma legt nicht fest, welche Lane welches Element hält, und das Layout kann je nach Architektur abweichen. Wählen Sie mma für ein Layout, auf das sich ein Programm verlassen kann.</translation>
    </message>
    <message>
        <source>Warp %1, lane %2. Elements held: %3 of A, %4 of B, %5 of D.</source>
        <translation>Warp %1, Lane %2. Gehaltene Elemente: %3 von A, %4 von B, %5 von D.</translation>
    </message>
    <message>
        <source>%1  %2 × %3</source>
        <translation>%1  %2 × %3</translation>
    </message>
    <message>
        <source>in shared memory</source>
        <translation>im Shared Memory</translation>
    </message>
    <message>
        <source>Lanes, a row for each warp</source>
        <translation>Lanes, eine Zeile pro Warp</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>%1 is read from shared memory: no lane holds it.</source>
        <translation>%1 wird aus dem Shared Memory gelesen: Keine Lane hält es.</translation>
    </message>
    <message>
        <source>%1 is a zero that is not stored.</source>
        <translation>%1 ist eine Null, die nicht gespeichert wird.</translation>
    </message>
    <message>
        <source>%1: warp %7, lane %2, register %3, element %4, bits %5 to %6.</source>
        <translation>%1: Warp %7, Lane %2, Register %3, Element %4, Bits %5 bis %6.</translation>
    </message>
    <message>
        <source>%1: lane %2, register %3, element %4, bits %5 to %6.</source>
        <translation>%1: Lane %2, Register %3, Element %4, Bits %5 bis %6.</translation>
    </message>
    <message>
        <source>The blank cells of A are the zeros that sparsity skips, in an example pattern. Each cell of metadata names the two quarters of its chunk that are kept.</source>
        <translation>Die leeren Zellen von A sind die Nullen, die Sparsity überspringt, in einem Beispielmuster. Jede Zelle der Metadaten nennt die zwei Viertel ihres Abschnitts, die erhalten bleiben.</translation>
    </message>
    <message>
        <source>D is in tensor memory, and is drawn as the lanes read it from there.</source>
        <translation>D liegt im Tensor Memory und ist so gezeichnet, wie die Lanes es von dort lesen.</translation>
    </message>
    <message>
        <source>One instruction does four separate products, on eight lanes each.</source>
        <translation>Ein Befehl berechnet vier getrennte Produkte, auf je acht Lanes.</translation>
    </message>
    <message>
        <source>Data type</source>
        <translation>Datentyp</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>Large cells</source>
        <translation>Große Zellen</translation>
    </message>
    <message>
        <source>Product %1 of %2</source>
        <translation>Produkt %1 von %2</translation>
    </message>
    <message>
        <source>No result here has checked this layout on hardware: it follows the PTX manual.</source>
        <translation>Kein Ergebnis hier hat dieses Layout auf Hardware geprüft: Es folgt dem PTX-Handbuch.</translation>
    </message>
    <message>
        <source>With this layout, the result on the %1 differed from the CPU&apos;s.</source>
        <translation>Mit diesem Layout wich das Ergebnis auf der %1 von dem der CPU ab.</translation>
    </message>
    <message>
        <source>With this layout, the result on the %1 matched the CPU&apos;s.</source>
        <translation>Mit diesem Layout stimmte das Ergebnis auf der %1 mit dem der CPU überein.</translation>
    </message>
    <message>
        <source>Which lane holds which element</source>
        <translation>Welche Lane welches Element hält</translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation>Architekturen</translation>
    </message>
    <message>
        <source>the upright line is the theoretical peak</source>
        <translation>die senkrechte Linie ist der theoretische Spitzenwert</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Tensor cores: %1 × %2 FMA</source>
        <translation>Tensor Cores: %1 × %2 FMA</translation>
    </message>
    <message>
        <source>Sub-partition %1</source>
        <translation>Subpartition %1</translation>
    </message>
    <message>
        <source>Scheduler: warp %1</source>
        <translation>Scheduler: Warp %1</translation>
    </message>
    <message>
        <source>Warp scheduler</source>
        <translation>Warp-Scheduler</translation>
    </message>
    <message>
        <source>Results a clock, from the peak tables. Some architectures use the same lanes for FP32 and INT32.</source>
        <translation>Ergebnisse pro Takt, aus den Tabellen. Manche Architekturen nutzen dieselben Lanes für FP32 und INT32.</translation>
    </message>
    <message>
        <source>What each unit issues, as warp.chain. Hatched time is a bubble.</source>
        <translation>Was jede Einheit startet, als Warp.Kette. Schraffierte Zeit ist eine Blase.</translation>
    </message>
    <message>
        <source>Each chain of the first row waits for its last result.</source>
        <translation>Jede Kette der ersten Zeile wartet auf ihr letztes Ergebnis.</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Whole SM</source>
        <translation>Ganzer SM</translation>
    </message>
    <message>
        <source>Warp %1, chain %2</source>
        <translation>Warp %1, Kette %2</translation>
    </message>
    <message>
        <source>Model %1, measured %2 %3</source>
        <translation>Modell %1, gemessen %2 %3</translation>
    </message>
    <message>
        <source>Model %1 %2; this point was not measured</source>
        <translation>Modell %1 %2; dieser Punkt wurde nicht gemessen</translation>
    </message>
    <message>
        <source>The timeline needs this instruction&apos;s measured latency and rate. Measure it, or pick a recording.</source>
        <translation>Die Zeitleiste braucht die gemessene Latenz und Rate dieses Befehls. Messen Sie ihn oder wählen Sie eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>A model, not a trace, from a measured latency of %1 cycles and an issue interval of %2. The busiest sub-partition sets the pace.</source>
        <translation>Ein Modell, kein Mitschnitt, aus einer gemessenen Latenz von %1 Takten und einem Startabstand von %2. Die vollste Subpartition gibt das Tempo vor.</translation>
    </message>
    <message>
        <source>The SM&apos;s units and issue timeline</source>
        <translation>Einheiten und Zeitleiste des SM</translation>
    </message>
    <message>
        <source>Inside an SM</source>
        <translation>Im Inneren eines SM</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Page Down steps forward, and Page Up back</source>
        <translation>Bild ab geht vor, Bild auf zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>checking…</source>
        <translation>wird geprüft…</translation>
    </message>
    <message>
        <source>Follows the measurement</source>
        <translation>Folgt nach der Messung</translation>
    </message>
    <message>
        <source>Theory only: nothing was run</source>
        <translation>Nur Theorie: Nichts wurde ausgeführt</translation>
    </message>
    <message>
        <source>Nothing has been run</source>
        <translation>Noch nichts ausgeführt</translation>
    </message>
    <message>
        <source>The result gives no reason</source>
        <translation>Das Ergebnis nennt keinen Grund</translation>
    </message>
    <message>
        <source>The run did not finish</source>
        <translation>Der Lauf wurde nicht beendet</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>scaling not checked</source>
        <translation>Skalierung ungeprüft</translation>
    </message>
    <message>
        <source>2× trips, %1× time</source>
        <translation>2× Runden, %1× Zeit</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>%1 of %2 in the loop</source>
        <translation>%1 von %2 Befehlen</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>SASS-Code</translation>
    </message>
    <message>
        <source>Expected to be emulated</source>
        <translation>Voraussichtlich emuliert</translation>
    </message>
    <message>
        <source>Became %1</source>
        <translation>Wurde zu %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>korrekt</translation>
    </message>
    <message>
        <source>All %1 values match the CPU&apos;s</source>
        <translation>Alle %1 Werte wie auf der CPU</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>%1 of %2 values differ from the CPU&apos;s</source>
        <translation>%1 von %2 Werten anders als auf der CPU</translation>
    </message>
    <message>
        <source>Invalid: a check failed, so these figures are not to be trusted.</source>
        <translation>Ungültig: Eine Prüfung schlug fehl; diesen Werten ist nicht zu trauen.</translation>
    </message>
    <message>
        <source>Above the theoretical peak: the peak or the measurement is wrong.</source>
        <translation>Über dem theoretischen Spitzenwert: Er oder die Messung ist falsch.</translation>
    </message>
    <message>
        <source>Stopped early: the best point may be missing.</source>
        <translation>Vorzeitig gestoppt: Der beste Punkt fehlt vielleicht.</translation>
    </message>
    <message>
        <source>Emulated: this GPU builds the form from other instructions, so it has no peak of its own.</source>
        <translation>Emuliert: Diese GPU baut die Variante aus anderen Befehlen; sie hat daher keinen eigenen Spitzenwert.</translation>
    </message>
    <message>
        <source>Finish the selected run, export the page as png, svg, pdf, csv or md, and exit. May be repeated.</source>
        <translation>Den gewählten Lauf abschließen, die Seite als png, svg, pdf, csv oder md exportieren und beenden. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>With --export: the GPU&apos;s report card, from the quick suite.</source>
        <translation>Mit --export: das Zeugnis der GPU, aus der kurzen Suite.</translation>
    </message>
    <message>
        <source>With --export: draw a PNG at 1 (default) or 2 times the size.</source>
        <translation>Mit --export: ein PNG in 1-facher (Vorgabe) oder 2-facher Größe zeichnen.</translation>
    </message>
    <message>
        <source>Lock the x axis of exported charts, such as 0:33.</source>
        <translation>Die x-Achse exportierter Diagramme festlegen, etwa 0:33.</translation>
    </message>
    <message>
        <source>Lock the value axis of exported charts, such as 0:4096.</source>
        <translation>Die Werteachse exportierter Diagramme festlegen, etwa 0:4096.</translation>
    </message>
    <message>
        <source>Measures a GPU instruction and plots it against its theoretical peak.
Exit status: 0 done, 1 a run or a file failed, 2 bad usage.</source>
        <translation>Misst einen GPU-Befehl und trägt ihn gegen seinen theoretischen Spitzenwert auf.
Exit-Status: 0 fertig, 1 Lauf oder Datei fehlgeschlagen, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>Result files or exported PNG images to open.</source>
        <translation>Zu öffnende Ergebnisdateien oder exportierte PNG-Bilder.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Die Version ausgeben.</translation>
    </message>
    <message>
        <source>Select this probe, such as fma.f32 or mma.m16n8k16.f16.f32.</source>
        <translation>Diesen Test wählen, etwa fma.f32 oder mma.m16n8k16.f16.f32.</translation>
    </message>
    <message>
        <source>Open this page: %1.</source>
        <translation>Diese Seite öffnen: %1.</translation>
    </message>
    <message>
        <source>Open this experiment: %1.</source>
        <translation>Dieses Experiment öffnen: %1.</translation>
    </message>
    <message>
        <source>The second instruction of the co-issue experiment.</source>
        <translation>Der zweite Befehl des Experiments co-issue.</translation>
    </message>
    <message>
        <source>Open this lesson file on the Learn page.</source>
        <translation>Diese Lektionsdatei auf der Seite „Lernen“ öffnen.</translation>
    </message>
    <message>
        <source>Start in presentation mode: full screen, unless --size is given.</source>
        <translation>Im Präsentationsmodus starten: Vollbild, außer mit --size.</translation>
    </message>
    <message>
        <source>Use these colours: %1.</source>
        <translation>Diese Farben verwenden: %1.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Diese Sprache verwenden: %1.</translation>
    </message>
    <message>
        <source>Give the window this size, such as 1280x720.</source>
        <translation>Dem Fenster diese Größe geben, etwa 1280x720.</translation>
    </message>
    <message>
        <source>Finish the selected run, save a picture of the window, and exit.</source>
        <translation>Den gewählten Lauf abschließen, ein Bild des Fensters speichern und beenden.</translation>
    </message>
    <message>
        <source>About WarpScope</source>
        <translation>Über WarpScope</translation>
    </message>
    <message>
        <source>Measures what one GPU instruction delivers, beside what its maker says it can.</source>
        <translation>Misst, was ein GPU-Befehl leistet, neben dem, was der Hersteller verspricht.</translation>
    </message>
    <message>
        <source>Tested on hardware: %1
Assembled and audited: %2
Assembled only: %3</source>
        <translation>Auf Hardware getestet: %1
Assembliert und geprüft: %2
Nur assembliert: %3</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later, with no warranty. Built with Qt, QCustomPlot, Boost and {fmt}.</source>
        <translation>Freie Software unter der GNU GPL, Version 3 oder später, ohne Gewährleistung. Erstellt mit Qt, QCustomPlot, Boost und {fmt}.</translation>
    </message>
    <message>
        <source>Not restarted, since your results would be lost: %1</source>
        <translation>Nicht neu gestartet, da Ihre Ergebnisse verloren gingen: %1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Probe %1 of %2: %3</source>
        <translation>Test %1 von %2: %3</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>%1 wird gemessen…</translation>
    </message>
    <message>
        <source>Replaying %1…</source>
        <translation>%1 wird wiedergegeben…</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 probes; %3 failed</source>
        <translation>Nach %1 von %2 Tests gestoppt; %3 fehlgeschlagen</translation>
    </message>
    <message>
        <source>Done: %1 of %2 probes; %3 failed</source>
        <translation>Fertig: %1 von %2 Tests; %3 fehlgeschlagen</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>Gestoppt: %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Fertig: %1</translation>
    </message>
    <message>
        <source>This version of WarpScope does not know this probe.</source>
        <translation>Diese Version von WarpScope kennt diesen Test nicht.</translation>
    </message>
    <message>
        <source>one warp, portable layout</source>
        <translation>ein Warp, portables Layout</translation>
    </message>
    <message>
        <source>one warp</source>
        <translation>ein Warp</translation>
    </message>
    <message>
        <source>one warp, sparse A</source>
        <translation>ein Warp, A sparse</translation>
    </message>
    <message>
        <source>four warps, A in shared memory</source>
        <translation>vier Warps, A im Shared Memory</translation>
    </message>
    <message>
        <source>four warps, A in registers</source>
        <translation>vier Warps, A in Registern</translation>
    </message>
    <message>
        <source>four warps, sparse A in shared memory</source>
        <translation>vier Warps, A sparse im Shared Memory</translation>
    </message>
    <message>
        <source>four warps, sparse A in registers</source>
        <translation>vier Warps, A sparse in Registern</translation>
    </message>
    <message>
        <source>one block, D in tensor memory</source>
        <translation>ein Block, D im Tensor Memory</translation>
    </message>
    <message>
        <source>fused multiply-add</source>
        <translation>Fused Multiply-Add</translation>
    </message>
    <message>
        <source>add</source>
        <translation>Addition</translation>
    </message>
    <message>
        <source>multiply</source>
        <translation>Multiplikation</translation>
    </message>
    <message>
        <source>integer multiply-add (IMAD)</source>
        <translation>Ganzzahl-Multiply-Add (IMAD)</translation>
    </message>
    <message>
        <source>integer multiply-add, high half</source>
        <translation>Ganzzahl-Multiply-Add, obere Hälfte</translation>
    </message>
    <message>
        <source>integer multiply-add, 64-bit result</source>
        <translation>Ganzzahl-Multiply-Add, 64-Bit-Ergebnis</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>power of two</source>
        <translation>Zweierpotenz</translation>
    </message>
    <message>
        <source>base-two logarithm</source>
        <translation>Zweierlogarithmus</translation>
    </message>
    <message>
        <source>reciprocal</source>
        <translation>Kehrwert</translation>
    </message>
    <message>
        <source>reciprocal square root</source>
        <translation>Kehrwert der Quadratwurzel</translation>
    </message>
    <message>
        <source>square root</source>
        <translation>Quadratwurzel</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>hyperbolic tangent</source>
        <translation>Tangens hyperbolicus</translation>
    </message>
    <message>
        <source>exclusive or</source>
        <translation>exklusives Oder</translation>
    </message>
    <message>
        <source>three-input logic</source>
        <translation>Logik mit drei Eingängen</translation>
    </message>
    <message>
        <source>shift left</source>
        <translation>Linksverschiebung</translation>
    </message>
    <message>
        <source>funnel shift</source>
        <translation>Funnel-Shift</translation>
    </message>
    <message>
        <source>count set bits</source>
        <translation>gesetzte Bits zählen</translation>
    </message>
    <message>
        <source>count leading zeros</source>
        <translation>führende Nullen zählen</translation>
    </message>
    <message>
        <source>reverse bits</source>
        <translation>Bits umkehren</translation>
    </message>
    <message>
        <source>four-way dot product</source>
        <translation>Vierer-Skalarprodukt</translation>
    </message>
    <message>
        <source>two-way dot product</source>
        <translation>Zweier-Skalarprodukt</translation>
    </message>
    <message>
        <source>add, then maximum (DPX)</source>
        <translation>Addition, dann Maximum (DPX)</translation>
    </message>
    <message>
        <source>maximum of three (DPX)</source>
        <translation>Maximum von dreien (DPX)</translation>
    </message>
    <message>
        <source>convert</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>shuffle between lanes</source>
        <translation>Tausch zwischen Lanes</translation>
    </message>
    <message>
        <source>1 warp</source>
        <translation>1 Warp</translation>
    </message>
    <message>
        <source>%1 warps</source>
        <translation>%1 Warps</translation>
    </message>
    <message>
        <source>1 chain</source>
        <translation>1 Kette</translation>
    </message>
    <message>
        <source>%1 chains</source>
        <translation>%1 Ketten</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>random operands</source>
        <translation>Zufallsoperanden</translation>
    </message>
    <message>
        <source>zero operands</source>
        <translation>Null-Operanden</translation>
    </message>
    <message>
        <source>%1 is not in WarpScope&apos;s tables</source>
        <translation>%1 steht nicht in den Tabellen von WarpScope</translation>
    </message>
    <message>
        <source>%1 kernels: tested on hardware</source>
        <translation>Kernel für %1: auf Hardware getestet</translation>
    </message>
    <message>
        <source>%1 kernels: assembled and audited, not tested on hardware</source>
        <translation>Kernel für %1: assembliert und geprüft, nicht auf Hardware getestet</translation>
    </message>
    <message>
        <source>%1 kernels: assembled only, not tested on hardware</source>
        <translation>Kernel für %1: nur assembliert, nicht auf Hardware getestet</translation>
    </message>
    <message>
        <source>Recorded %1</source>
        <translation>Aufgez. am %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>Recorded, date unknown</source>
        <translation>Aufgezeichnet, Datum unbekannt</translation>
    </message>
    <message>
        <source>documented</source>
        <translation>dokumentiert</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>third party</source>
        <translation>von Dritten</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>unbestätigt</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>uneins</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>bundled</source>
        <translation>mitgeliefert</translation>
    </message>
    <message>
        <source>%1 (recorded)</source>
        <translation>%1 (aufgezeichnet)</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>%1 (theory)</source>
        <translation>%1 (Theorie)</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>best per clock: %1 × %2</source>
        <translation>je Takt am besten: %1 × %2</translation>
    </message>
    <message>
        <source>narrowed</source>
        <translation>eingeengt</translation>
    </message>
    <message>
        <source>over the stated %1</source>
        <translation>Nennwert nur %1</translation>
    </message>
    <message>
        <source>The driver gives %1 as the highest clock, but the GPU ran faster for this short launch. That raises the rate per second, not the rate per clock.</source>
        <translation>Der Treiber nennt %1 als höchsten Takt, doch die GPU lief bei diesem kurzen Start schneller. Das erhöht die Rate je Sekunde, nicht die je Takt.</translation>
    </message>
    <message>
        <source>No valid result</source>
        <translation>Kein gültiges Ergebnis</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Disturbed, as by another process: the rate is too low.</source>
        <translation>Gestört, etwa durch einen anderen Prozess: Die Rate ist zu niedrig.</translation>
    </message>
    <message>
        <source>Narrowed sweep: the best point may be missing.</source>
        <translation>Eingeengte Messreihe: Der beste Punkt fehlt vielleicht.</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ChartView</name>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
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
        <translation>SASS-Code</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>No listing. %1</source>
        <translation>Kein Listing. %1</translation>
    </message>
    <message>
        <source>no spills</source>
        <translation>keine Spills</translation>
    </message>
    <message>
        <source>%1 bytes spilled</source>
        <translation>%1 Bytes Spills</translation>
    </message>
    <message>
        <source>as it ran</source>
        <translation>wie ausgeführt</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>%1 Register</translation>
    </message>
    <message>
        <source>SASS</source>
        <translation>SASS</translation>
    </message>
    <message>
        <source>timed loop shaded</source>
        <translation>Messschleife hinterlegt</translation>
    </message>
    <message>
        <source>Assembling…</source>
        <translation>Wird assembliert…</translation>
    </message>
    <message>
        <source>assembled here by ptxas, not run</source>
        <translation>hier von ptxas assembliert, nicht ausgeführt</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ComparePage</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Main types</source>
        <translation>Haupttypen</translation>
    </message>
    <message>
        <source>the best way to do each</source>
        <translation>jeweils der beste Weg</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Alle Typen</translation>
    </message>
    <message>
        <source>Shared probes</source>
        <translation>Gemeinsame Tests</translation>
    </message>
    <message>
        <source>those that every GPU has a figure for</source>
        <translation>für die jede GPU einen Wert hat</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: mma fp16…</source>
        <translation>Filter: mma fp16…</translation>
    </message>
    <message>
        <source>Add a GPU on the left, or open a result file.</source>
        <translation>Fügen Sie links eine GPU hinzu oder öffnen Sie eine Ergebnisdatei.</translation>
    </message>
    <message>
        <source>No row matches. Choose other rows, or clear the filter.</source>
        <translation>Keine Zeile passt. Wählen Sie andere Zeilen oder leeren Sie den Filter.</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::CompareSidebar</name>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Add a GPU</source>
        <translation>GPU hinzufügen</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Run the quick suite</source>
        <translation>Kurze Suite starten</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation>In „Erkunden“ öffnen</translation>
    </message>
    <message>
        <source>Add a GPU…</source>
        <translation>GPU hinzufügen…</translation>
    </message>
    <message>
        <source>Per clock per SM</source>
        <translation>Pro Takt und SM</translation>
    </message>
    <message>
        <source>architecture against architecture</source>
        <translation>Architektur gegen Architektur</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>Pro Sekunde</translation>
    </message>
    <message>
        <source>card against card</source>
        <translation>Karte gegen Karte</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Ratios to</source>
        <translation>Verhältnis zu</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Anzeigen als</translation>
    </message>
    <message>
        <source>← Back to the GPUs</source>
        <translation>← Zurück zu den GPUs</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>No ratios</source>
        <translation>Keine Verhältnisse</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ExhibitView</name>
    <message>
        <source>The evidence</source>
        <translation>Die Belege</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Peak rates by generation</source>
        <translation>Spitzenwerte nach Generation</translation>
    </message>
    <message>
        <source>The dense shapes of mma for FP16, INT8 and INT4</source>
        <translation>Die dichten Formen von mma für FP16, INT8 und INT4</translation>
    </message>
    <message>
        <source>From the tables, not measured</source>
        <translation>Aus den Tabellen, nicht gemessen</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ExperimentsPage</name>
    <message>
        <source>Run when the selection changes</source>
        <translation>Bei neuer Auswahl starten</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Replay the recording</source>
        <translation>Wiedergeben</translation>
    </message>
    <message>
        <source>Theory only: nothing to run</source>
        <translation>Nur Theorie: kein Lauf</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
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
        <translation>Erkunden</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>1,200 pixels wide</source>
        <translation>1.200 Pixel breit</translation>
    </message>
    <message>
        <source>PNG at 2x</source>
        <translation>PNG, doppelt</translation>
    </message>
    <message>
        <source>2,400 pixels wide</source>
        <translation>2.400 Pixel breit</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Lock the &amp;value axis</source>
        <translation>&amp;Werteachse festlegen</translation>
    </message>
    <message>
        <source>Lock the &amp;x axis</source>
        <translation>&amp;x-Achse festlegen</translation>
    </message>
    <message>
        <source>Automatic, or such as 0:4096</source>
        <translation>Automatisch, oder etwa 0:4096</translation>
    </message>
    <message>
        <source>Automatic, or such as 0:33</source>
        <translation>Automatisch, oder etwa 0:33</translation>
    </message>
    <message>
        <source>Two charts with the same locks line up.

A PNG carries its results: drop it on WarpScope to compare with them.</source>
        <translation>Zwei Diagramme mit denselben festen Achsen passen zueinander.

Ein PNG enthält seine Ergebnisse: Ziehen Sie es zum Vergleichen auf WarpScope.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::FileCommands</name>
    <message>
        <source>Opened %1</source>
        <translation>%1 geöffnet</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>Ergebnisse öffnen</translation>
    </message>
    <message>
        <source>Result files and exported images (*.json *.png);;All files (*)</source>
        <translation>Ergebnisdateien und exportierte Bilder (*.json *.png);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Save results</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Result files (*.json)</source>
        <translation>Ergebnisdateien (*.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save reproducer</source>
        <translation>Nachbau speichern</translation>
    </message>
    <message>
        <source>CUDA source (*.cu)</source>
        <translation>CUDA-Quelltext (*.cu)</translation>
    </message>
    <message>
        <source>Copied the reproducer of %1</source>
        <translation>Nachbau von %1 kopiert</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Copied the image</source>
        <translation>Bild kopiert</translation>
    </message>
    <message>
        <source>Copied the text</source>
        <translation>Text kopiert</translation>
    </message>
    <message>
        <source>Only a file on this computer can be opened: save it first, then drop it here.</source>
        <translation>Nur eine Datei auf diesem Rechner lässt sich öffnen: Speichern Sie sie erst und ziehen Sie sie dann hierher.</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::FindingBar</name>
    <message>
        <source>What limits it shows when the sweep and its checks have ended.</source>
        <translation>Was die Rate begrenzt, zeigt sich nach der Messreihe und ihren Prüfungen.</translation>
    </message>
    <message>
        <source>Show %1 beside it</source>
        <translation>%1 daneben zeigen</translation>
    </message>
    <message>
        <source>Measure %1 beside it</source>
        <translation>%1 daneben messen</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::GenerationView</name>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::GenerationsPage</name>
    <message>
        <source>Product line</source>
        <translation>Produktlinie</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Data centre</source>
        <translation>Rechenzentrum</translation>
    </message>
    <message>
        <source>Workstation</source>
        <translation>Workstation</translation>
    </message>
    <message>
        <source>Per tensor core</source>
        <translation>Pro Tensor Core</translation>
    </message>
    <message>
        <source>Per SM</source>
        <translation>Pro SM</translation>
    </message>
    <message>
        <source>All instructions</source>
        <translation>Alle Befehle</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>theoretical: nothing here was measured</source>
        <translation>theoretisch: Nichts hiervon wurde gemessen</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählweise</translation>
    </message>
    <message>
        <source>FMA = 1 op</source>
        <translation>FMA = 1 Op</translation>
    </message>
    <message>
        <source>A click opens Explore.</source>
        <translation>Ein Klick öffnet „Erkunden“.</translation>
    </message>
    <message>
        <source>Which shapes exist on which architecture</source>
        <translation>Welche Formen es auf welcher Architektur gibt</translation>
    </message>
    <message>
        <source>Multiply-adds a clock in one SM, by generation</source>
        <translation>Multiply-Adds pro Takt in einem SM, nach Generation</translation>
    </message>
    <message>
        <source>Multiply-adds a clock in one tensor core, by generation</source>
        <translation>Multiply-Adds pro Takt in einem Tensor Core, nach Generation</translation>
    </message>
    <message>
        <source>Theoretical dense peaks with FP32 or INT32 accumulation, FP64 apart. A pale bar is not documented by NVIDIA.</source>
        <translation>Theoretische dichte Spitzenwerte mit FP32- oder INT32-Akkumulation, außer bei FP64. Ein blasser Balken ist nicht von NVIDIA dokumentiert.</translation>
    </message>
    <message>
        <source>Theoretical dense peaks. A rate with no word beside it is documented. A dash: no such instruction.</source>
        <translation>Theoretische dichte Spitzenwerte. Eine Rate ohne Zusatz ist dokumentiert. Ein Strich: Befehl nicht vorhanden.</translation>
    </message>
    <message>
        <source>A shape follows the architecture, not the CUDA version. From the PTX ISA 9.2 and what ptxas makes of each form.</source>
        <translation>Eine Form folgt der Architektur, nicht der CUDA-Version. Nach der PTX ISA 9.2 und dem, was ptxas aus jeder Variante macht.</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::History</name>
    <message>
        <source>The run is not in the history, but is still open and can be saved elsewhere. %1</source>
        <translation>Der Lauf steht nicht im Verlauf, ist aber noch offen und lässt sich anderswo speichern. %1</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss</source>
        <translation>dd.MM.yyyy, HH:mm:ss</translation>
    </message>
    <message>
        <source>Each run on a live GPU is kept here once it finishes.</source>
        <translation>Jeder Lauf auf einer Live-GPU wird nach seinem Ende hier aufbewahrt.</translation>
    </message>
    <message>
        <source>Delete this run for good?</source>
        <translation>Diesen Lauf endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete these %1 runs for good?</source>
        <translation>Diese %1 Läufe endgültig löschen?</translation>
    </message>
    <message>
        <source>What was run</source>
        <translation>Messung</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::LearnPage</name>
    <message>
        <source>Open a &amp;lesson…</source>
        <translation>&amp;Lektion öffnen…</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.lesson *.txt);;All files (*)</source>
        <translation>Lektionen (*.lesson *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::LessonView</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Open in Explore</source>
        <translation>In „Erkunden“ öffnen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>The %1 cannot show this. %2.</source>
        <translation>Die %1 kann dies nicht zeigen. %2.</translation>
    </message>
    <message>
        <source>Use the %1</source>
        <translation>Die %1 verwenden</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Find out</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>This data does not settle it.</source>
        <translation>Diese Daten entscheiden es nicht.</translation>
    </message>
    <message>
        <source>As predicted.</source>
        <translation>Wie vorhergesagt.</translation>
    </message>
    <message>
        <source>The prediction was: %1</source>
        <translation>Die Vorhersage war: %1</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::MainWindow</name>
    <message>
        <source>Looking for GPUs…</source>
        <translation>GPUs werden gesucht…</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Verbunden mit %1</translation>
    </message>
    <message>
        <source>Showing a recording</source>
        <translation>Sie sehen eine Aufzeichnung</translation>
    </message>
    <message>
        <source>Showing theory only</source>
        <translation>Sie sehen nur Theorie</translation>
    </message>
    <message>
        <source>%1, as no live GPU was found. %2</source>
        <translation>%1, da keine Live-GPU gefunden wurde. %2</translation>
    </message>
    <message>
        <source>No live GPU. %1</source>
        <translation>Keine Live-GPU. %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open results…</source>
        <translation>Ergebnisse ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open rece&amp;nt</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Verlauf…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Save results…</source>
        <translation>Ergebnisse &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Add remote GPU…</source>
        <translation>&amp;Entfernte GPU hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Save CUDA &amp;reproducer…</source>
        <translation>CUDA-&amp;Nachbau speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Copy CUDA reproducer</source>
        <translation>CUDA-Nachbau &amp;kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Export</translation>
    </message>
    <message>
        <source>&amp;Export this page…</source>
        <translation>Diese Seite &amp;exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Copy as &amp;image</source>
        <translation>Als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>GPU &amp;report card…</source>
        <translation>GPU-&amp;Zeugnis…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>The report card needs results of the quick suite. Run it on a live GPU, or pick a recording.</source>
        <translation>Das Zeugnis braucht Ergebnisse der kurzen Suite. Starten Sie sie auf einer Live-GPU oder wählen Sie eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>&amp;Run the selection</source>
        <translation>&amp;Auswahl starten</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Run &amp;quick suite</source>
        <translation>&amp;Kurze Suite starten</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Run &amp;full suite</source>
        <translation>&amp;Volle Suite starten</translation>
    </message>
    <message>
        <source>Ctrl+Shift+U</source>
        <translation>Ctrl+Shift+U</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;Diagramm</translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>&amp;Punkte</translation>
    </message>
    <message>
        <source>Where the pea&amp;k comes from</source>
        <translation>&amp;Herkunft des Spitzenwerts</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About WarpScope</source>
        <translation>Über &amp;WarpScope</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::PinBar</name>
    <message>
        <source>Keep this curve on the chart while you change the instruction or the GPU (Ctrl+K)</source>
        <translation>Diese Kurve im Diagramm behalten, während Sie Befehl oder GPU wechseln (Strg+K)</translation>
    </message>
    <message>
        <source>Pin curve</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Unpin curve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Clear pins (%1)</source>
        <translation>Alle lösen (%1)</translation>
    </message>
    <message>
        <source>Clear pins (%1; %2 not in this unit)</source>
        <translation>Alle lösen (%1; %2 nicht in dieser Einheit)</translation>
    </message>
    <message>
        <source>live</source>
        <translation>live</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>aufgezeichnet</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>emuliert</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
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
        <translation>Vorgefertigte Paare</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Second instruction</source>
        <translation>Zweiter Befehl</translation>
    </message>
    <message>
        <source>Time on each kind of operand</source>
        <translation>Zeit für jede Art von Operanden</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>Bis zum Stopp</translation>
    </message>
    <message>
        <source>The point to end on</source>
        <translation>Der Punkt, an dem es endet</translation>
    </message>
    <message>
        <source>Your own pair</source>
        <translation>Eigenes Paar</translation>
    </message>
    <message>
        <source>Instructions B for each A</source>
        <translation>Befehle B pro A</translation>
    </message>
    <message>
        <source>Instructions B for each A, such as 4 or 1, 2, 4</source>
        <translation>Befehle B pro A, etwa 4 oder 1, 2, 4</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>Each phase</source>
        <translation>Je Phase</translation>
    </message>
    <message>
        <source>End on</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The best point</source>
        <translation>Der beste Punkt</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Presentation</name>
    <message>
        <source>Presentation &amp;mode</source>
        <translation>Präsentations&amp;modus</translation>
    </message>
    <message>
        <source>Press any key to reveal</source>
        <translation>Zum Aufdecken eine Taste drücken</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::RemoteDialog</name>
    <message>
        <source>How to reach it</source>
        <translation>Wie sie erreichbar ist</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>Add remote GPU</source>
        <translation>Entfernte GPU hinzufügen</translation>
    </message>
    <message>
        <source>Over ssh</source>
        <translation>Über ssh</translation>
    </message>
    <message>
        <source>Behind a command</source>
        <translation>Über ein Kommando</translation>
    </message>
    <message>
        <source>Path of warpscope-cli there</source>
        <translation>Pfad von warpscope-cli dort</translation>
    </message>
    <message>
        <source>Copy the same version of warpscope-cli to that machine first. WarpScope opens no port and keeps no password.</source>
        <translation>Kopieren Sie zuerst dieselbe Version von warpscope-cli auf jenen Rechner. WarpScope öffnet keinen Port und speichert kein Passwort.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Command prefix</source>
        <translation>Kommandopräfix</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::RestartOffer</name>
    <message>
        <source>Restart WarpScope</source>
        <translation>WarpScope neu starten</translation>
    </message>
    <message>
        <source>The GPU has faulted, and can measure again only after a restart. Your results and this view will be kept.</source>
        <translation>Die GPU ist ausgefallen und kann erst nach einem Neustart wieder messen. Ihre Ergebnisse und diese Ansicht bleiben erhalten.</translation>
    </message>
    <message>
        <source>The language changes at the next start. A restart now keeps your results and this page.</source>
        <translation>Die Sprache wechselt beim nächsten Start. Ein Neustart jetzt behält Ihre Ergebnisse und diese Seite.</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ResultView</name>
    <message>
        <source>Where the peak comes from</source>
        <translation>Herkunft des Spitzenwerts</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitzenwert</translation>
    </message>
    <message>
        <source>Draw what the measured latency and issue interval predict</source>
        <translation>Zeichnen, was gemessene Latenz und Startabstand vorhersagen</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Roster</name>
    <message>
        <source>Measured with WarpScope</source>
        <translation>Mit WarpScope gemessen</translation>
    </message>
    <message>
        <source>Published by %1</source>
        <translation>Veröffentlicht von %1</translation>
    </message>
    <message>
        <source>Theory only</source>
        <translation>Nur Theorie</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Sidebar</name>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Data type</source>
        <translation>Datentyp</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Run when the selection changes</source>
        <translation>Bei neuer Auswahl starten</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>How an FMA is counted</source>
        <translation>Wie ein FMA gezählt wird</translation>
    </message>
    <message>
        <source>None: a scalar instruction</source>
        <translation>Keine: skalarer Befehl</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>&amp;Instruction</source>
        <translation>&amp;Befehl</translation>
    </message>
    <message>
        <source>Data &amp;type</source>
        <translation>Daten&amp;typ</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>&amp;Form</translation>
    </message>
    <message>
        <source>Show &amp;as</source>
        <translation>An&amp;zeigen als</translation>
    </message>
    <message>
        <source>Per clock, per tensor core</source>
        <translation>Pro Takt und Tensor Core</translation>
    </message>
    <message>
        <source>Per clock, per SM</source>
        <translation>Pro Takt und SM</translation>
    </message>
    <message>
        <source>Per clock, whole GPU</source>
        <translation>Pro Takt, ganze GPU</translation>
    </message>
    <message>
        <source>Per second, whole GPU</source>
        <translation>Pro Sekunde, ganze GPU</translation>
    </message>
    <message>
        <source>An FMA counts as 1 op</source>
        <translation>Ein FMA zählt als 1 Op</translation>
    </message>
    <message>
        <source>as the hardware does</source>
        <translation>wie in der Hardware</translation>
    </message>
    <message>
        <source>An FMA counts as 2 ops</source>
        <translation>Ein FMA zählt als 2 Ops</translation>
    </message>
    <message>
        <source>as datasheets do</source>
        <translation>wie in Datenblättern</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Replay the recording</source>
        <translation>Wiedergeben</translation>
    </message>
    <message>
        <source>Theory only: nothing to run</source>
        <translation>Nur Theorie: kein Lauf</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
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
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::SuitePage</name>
    <message>
        <source>Run quick suite</source>
        <translation>Kurze Suite starten</translation>
    </message>
    <message>
        <source>Run full suite</source>
        <translation>Volle Suite starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: wgmma, f64, emulated…</source>
        <translation>Filter: wgmma, f64, emuliert…</translation>
    </message>
    <message>
        <source>Measured and theoretical are per clock per SM with an FMA as 1 op; per second counts it as 2. Latency is in cycles. Double-click a row, or press Enter, to open it in Explore.</source>
        <translation>„Gemessen“ und „Theoretisch“ gelten pro Takt und SM, ein FMA als 1 Op; pro Sekunde zählt es als 2. Die Latenz ist in Takten. Doppelklick oder Eingabetaste öffnet eine Zeile in „Erkunden“.</translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation>%1 gemessen</translation>
    </message>
    <message>
        <source>%1 emulated</source>
        <translation>%1 emuliert</translation>
    </message>
    <message>
        <source>%1 invalid</source>
        <translation>%1 ungültig</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>Nothing measured</source>
        <translation>Nichts gemessen</translation>
    </message>
    <message>
        <source>No result matches the filter.</source>
        <translation>Kein Ergebnis passt zum Filter.</translation>
    </message>
    <message>
        <source>The quick suite measures a headline set; the full suite, all that this GPU supports.</source>
        <translation>Die kurze Suite misst die wichtigsten Tests, die volle alles, was diese GPU unterstützt.</translation>
    </message>
    <message>
        <source>This device has no results. Pick a live GPU or a recording.</source>
        <translation>Dieses Gerät hat keine Ergebnisse. Wählen Sie eine Live-GPU oder eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>Needs a live GPU</source>
        <translation>Braucht eine Live-GPU</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <translation>%1 angezeigt</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::SuiteTable</name>
    <message>
        <source>Probe</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Theoretical</source>
        <translation>Theoretisch</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>Pro Sekunde</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>SASS-Code</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::SweepOptions</name>
    <message>
        <source>Operand data</source>
        <translation>Operanden</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>Warps pro SM</translation>
    </message>
    <message>
        <source>Independent chains per warp</source>
        <translation>Unabhängige Ketten pro Warp</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>draws the power of real work</source>
        <translation>braucht so viel Strom wie echte Arbeit</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>draws less, so the clock may be higher</source>
        <translation>braucht weniger, der Takt kann höher sein</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>Warps</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Warps, chains, operand data</source>
        <translation>Warps, Ketten, Operanden</translation>
    </message>
</context>
</TS>
