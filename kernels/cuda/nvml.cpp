#include "kernels/cuda/nvml.hpp"

#include <array>

#include <boost/dll/shared_library.hpp>

namespace warpscope {
namespace {

// The few functions used are declared here, since many toolkit installations lack nvml.h.
// Each returns 0 on success.
template <typename... Arguments>
bool call_in(const boost::dll::shared_library& library, const char* function, Arguments... arguments) {
    return library.has(function) && library.get<int(Arguments...)>(function)(arguments...) == 0;
}

template <typename... Arguments>
bool nvml_call(const char* function, Arguments... arguments) {
    static const auto* library = []() -> const boost::dll::shared_library* {
        boost::dll::fs::error_code failure;
        boost::dll::shared_library loaded("libnvidia-ml.so.1", boost::dll::load_mode::search_system_folders,
                                          failure);
        return !failure && call_in(loaded, "nvmlInit_v2") ? new boost::dll::shared_library(std::move(loaded))
                                                          : nullptr;
    }();
    return library != nullptr && call_in(*library, function, arguments...);
}

}  // namespace

std::string nvml_driver_version() {
    std::array<char, 80> version{};
    return nvml_call("nvmlSystemGetDriverVersion", version.data(), static_cast<unsigned>(version.size()))
               ? version.data()
               : "";
}

}  // namespace warpscope
