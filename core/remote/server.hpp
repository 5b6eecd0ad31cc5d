// The far end of a remote link: runs requests on this machine's GPUs.
#pragma once

#include <iosfwd>
#include <memory>
#include <span>

#include "core/measure/backend.hpp"

namespace warpscope {

/// Returns, with any run stopped, when `input` ends, `output` fails, or the client falls silent in a run.
/// Throws Error on a request that cannot be read.
void serve(std::span<const std::shared_ptr<Backend>> backends, const Message& why_none, int input,
           std::ostream& output);

}  // namespace warpscope
