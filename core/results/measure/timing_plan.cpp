#include "core/results/measure/timing_plan.hpp"

#include <boost/algorithm/hex.hpp>

namespace warpscope {

std::string hex_of_bytes(std::string_view bytes) {
    return boost::algorithm::hex(std::string(bytes));
}

std::string bytes_of_hex(const std::string& hex) {
    return boost::algorithm::unhex(hex);
}

}  // namespace warpscope
