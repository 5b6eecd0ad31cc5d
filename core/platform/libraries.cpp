#include "core/platform/libraries.hpp"

#include <dlfcn.h>

namespace warpscope {

std::string why_library_fails(const std::string& name) {
    // Boost.DLL keeps no reason, so the loader is asked again.
    const std::string said = dlopen(name.c_str(), RTLD_LAZY) == nullptr ? dlerror() : "";
    return said.starts_with(name + ": cannot open") ? "" : said;
}

}  // namespace warpscope
