#include "core/studies/code/examples.hpp"

#include "core/base/embedded/embedded.hpp"
#include "core/base/text/reason.hpp"
#include "core/sass/cubin.hpp"

namespace warpscope {

const std::vector<CodeExample>& code_examples() {
    static const std::vector<CodeExample> all = [] {
        std::vector<CodeExample> examples;
        for (const auto& [key, text] : embedded_examples()) {
            const std::string_view title = text.substr(0, text.find('\n')).substr(text.find(' ') + 1);
            examples.push_back({std::string(key), std::string(title), std::string(text)});
        }
        return examples;
    }();
    return all;
}

std::vector<KernelRef> bundled_kernels(const UserCode& code, ComputeCapability cc) {
    const auto example = std::ranges::find(code_examples(), code.text, &CodeExample::text);
    if (example == code_examples().end() || !code.options.empty() || !code.instances.empty()) {
        return {};
    }
    std::string_view newest;
    for (const auto& [name, listing] : embedded_listings()) {
        if (name.starts_with(example->key + '@') && target_runs_on(name.substr(name.find('@') + 1), cc)) {
            newest = listing;
        }
    }
    if (newest.empty()) {
        throw Error(
            Message::tr("This example cannot be compiled for %1. Choose a newer GPU.").with(sm_name(cc)));
    }
    return kernels_in(parse_listing(newest), code, nullptr);
}

}  // namespace warpscope
