#include "core/studies/code/fitting_gpu.hpp"

#include <algorithm>
#include <tuple>

#include "core/machine/products.hpp"
#include "core/sass/cubin.hpp"

namespace warpscope {

const DeviceInfo* product_that_runs(std::string_view target) {
    const DeviceInfo* usual = &product_named("H100 SXM5");
    const DeviceInfo& best = *std::ranges::min_element(listed_products(), {}, [&](const DeviceInfo& one) {
        return std::tuple(!target_runs_on(target, one.cc), &one != usual, one.cc, !has_datasheet(one),
                          !one.max_sm_mhz || !one.l2_kib);
    });
    return target_runs_on(target, best.cc) ? &best : nullptr;
}

}  // namespace warpscope
