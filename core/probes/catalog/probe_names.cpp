#include "core/probes/catalog/probe_names.hpp"

#include <regex>

#include "core/base/embedded/embedded.hpp"

namespace warpscope {
namespace {

/// `text` is one of the probe's English names.
Message in_readers_words(const Probe& probe, const std::string& text) {
    if (probe.snippet() != nullptr && text == probe.name) {
        const bool is_example = std::ranges::any_of(embedded_snippets(), [&](const auto& file) {
            return file.second.starts_with("// name: " + text + '\n');
        });
        return is_example ? Message::tr(text) : Message(text);
    }
    static const std::regex address_pattern(R"((stride|pitch) (\d+))");
    std::smatch found;
    if (!probe.is_case || !std::regex_search(text, found, address_pattern)) {
        return text;
    }
    const Message pattern = found[1] == "stride" ? Message::tr("stride %1") : Message::tr("pitch %1");
    return Message::joined({found.prefix().str(), pattern.with(found.str(2)), found.suffix().str()}, "");
}

}  // namespace

Message name_text(const Probe& probe) {
    return in_readers_words(probe, probe.name);
}

Message type_text(const Probe& probe) {
    return in_readers_words(probe, probe.type_label);
}

Message title_text(const Probe& probe) {
    return in_readers_words(probe, probe.title());
}

Message common_name_text(const Probe& probe) {
    return in_readers_words(probe, probe.common_name());
}

}  // namespace warpscope
