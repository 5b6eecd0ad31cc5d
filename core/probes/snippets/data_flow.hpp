// Works out which of a snippet's registers carry the dependency, and which of its instructions matter.
#pragma once

#include "core/probes/catalog/snippet_details.hpp"

namespace warpscope {

/// Sets each register's role, each instruction's fate, `feedback` and `is_dependent`.
void trace_data_flow(SnippetDetails& snippet);

}  // namespace warpscope
