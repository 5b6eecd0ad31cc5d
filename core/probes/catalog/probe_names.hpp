// A probe's names in the reader's language. Its own fields stay English, since files and searches use them.
#pragma once

#include "core/base/text/message.hpp"
#include "core/probes/catalog/probe.hpp"

namespace warpscope {

/// Of snippets, only the bundled examples are translated.
Message name_text(const Probe& probe);
/// "b32 · stride 32"
Message type_text(const Probe& probe);
Message title_text(const Probe& probe);
Message common_name_text(const Probe& probe);

}  // namespace warpscope
