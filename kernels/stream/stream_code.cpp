#include "kernels/stream/stream_code.hpp"

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

namespace warpscope {

std::string filled(std::string text, std::initializer_list<std::pair<std::string_view, std::string>> values) {
    for (const auto& [name, value] : values) {
        boost::replace_all(text, fmt::format("{{{}}}", name), value);
    }
    return text;
}

std::string Registers::at(int index) const {
    return fmt::format("%${}{}", name, index);
}

std::string Registers::list(int first, int length) const {
    std::string text = "{";
    for (int index = first; index < first + length; ++index) {
        text += (index == first ? "" : ", ") + at(index);
    }
    return text + '}';
}

std::string Registers::declare() const {
    return fmt::format(".reg .b{} %${}<{}>;\n", bits, name, count);
}

std::string Registers::load(int first_slot) const {
    std::string text = declare();
    for (int index = 0; index < count; ++index) {
        text += fmt::format("ld.global.b{} {}, [%$in+{}];\n", bits, at(index),
                            (first_slot + index) * region::slot_bytes);
    }
    return text;
}

std::string Registers::store(int first_slot) const {
    std::string text;
    for (int index = 0; index < count; ++index) {
        text += fmt::format("st.global.b{} [%$out+{}], {};\n", bits,
                            (first_slot + index) * region::slot_bytes, at(index));
    }
    return text;
}

}  // namespace warpscope
