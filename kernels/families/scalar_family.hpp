// Scalar instructions: each chain is a ring of registers.
#pragma once

#include "kernels/families/family.hpp"

namespace warpscope {

FamilyKernels scalar_kernels();
/// One step on the CPU.
KnownAnswer scalar_answer(const InstructionStream& stream);

}  // namespace warpscope
