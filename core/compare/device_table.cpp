#include "core/compare/device_table.hpp"

#include <algorithm>

#include "core/catalog/catalog.hpp"
#include "core/tables/table.hpp"

namespace warpscope {
namespace {

Message counted(std::optional<int> count, const Message& pattern = Message::tr("%1")) {
    return count ? pattern.arg(*count) : Message();
}

std::optional<int> sm_limit(std::optional<int> reported, ComputeCapability cc, std::string_view column) {
    static const std::vector<TableRow> rows = embedded_table("sm_limits");
    const auto row =
        std::ranges::find_if(rows, [&](const TableRow& one) { return one.text("cc") == cc.text(); });
    return reported || row == rows.end() ? reported : row->integer(column);
}

Message lanes_for(std::string_view probe, const DeviceInfo& device) {
    const auto rate = theoretical_peak(probe_by_id(probe), device).rate;
    return rate ? Message::tr("%1").arg(rate->value) : Message();
}

Message tensor_core_count(const DeviceInfo& device) {
    const Architecture* architecture = find_architecture(device.cc);
    if (architecture == nullptr) {
        return {};
    }
    if (architecture->tensor_cores == 0) {
        return Message::tr("none");
    }
    return counted(tensor_cores_per_sm(device));
}

Message clock_range(const ComparedGpu& gpu) {
    if (!gpu.clocks) {
        return {};
    }
    const auto [low, high] = *gpu.clocks;
    return high.value - low.value < 1 ? Message::tr("%1 MHz").arg(high.value)
                                      : Message::tr("%1–%2 MHz").arg(low.value).arg(high.value);
}

std::vector<std::pair<Message, Message>> facts_of_gpu(const ComparedGpu& gpu) {
    const DeviceInfo& device = gpu.device;
    const Architecture* architecture = find_architecture(device.cc);
    const Message kib = Message::tr("%1 KiB");
    const auto named = [](const std::string& text) {
        return text.empty() ? Message() : Message::verbatim(text);
    };
    return {
        {Message::tr("Architecture"), named(architecture != nullptr ? architecture->name : "")},
        {Message::tr("Compute capability"), named(device.cc.text())},
        {Message::tr("SMs"), device.sms > 0 ? counted(device.sms) : Message()},
        {Message::tr("FP32 lanes / SM"), lanes_for("fma.f32", device)},
        {Message::tr("INT32 multiply lanes / SM"), lanes_for("mad.u32", device)},
        {Message::tr("FP64 lanes / SM"), lanes_for("fma.f64", device)},
        {Message::tr("Tensor cores / SM"), tensor_core_count(device)},
        {Message::tr("Registers / SM"), counted(sm_limit(device.registers_per_sm, device.cc, "registers"))},
        {Message::tr("Shared memory / SM"),
         counted(sm_limit(device.shared_kib_per_sm, device.cc, "shared_kib"), kib)},
        {Message::tr("Threads / SM"), counted(sm_limit(device.max_threads_per_sm, device.cc, "threads"))},
        {Message::tr("Highest clock"),
         device.max_sm_mhz ? Message::tr("%1 MHz").arg(device.max_sm_mhz->value) : Message()},
        {Message::tr("Measured clock"), clock_range(gpu)},
        {Message::tr("L2 cache"), counted(device.l2_kib, kib)},
        {Message::tr("Memory"), counted(device.memory_mib, Message::tr("%1 MiB"))},
        {Message::tr("Driver"), named(device.driver)}};
}

}  // namespace

std::vector<DeviceFactRow> device_table(const Comparison& comparison) {
    std::vector<DeviceFactRow> rows;
    for (const ComparedGpu& gpu : comparison.gpus) {
        const auto facts = facts_of_gpu(gpu);
        rows.resize(facts.size());
        for (std::size_t place = 0; place < facts.size(); ++place) {
            rows[place].name = facts[place].first;
            rows[place].facts.push_back({facts[place].second});
        }
    }
    const auto is_known = [](const DeviceFact& fact) { return !fact.text.empty(); };
    std::erase_if(rows, [&](const DeviceFactRow& row) { return std::ranges::none_of(row.facts, is_known); });
    for (DeviceFactRow& row : rows) {
        const DeviceFact& base = row.facts[comparison.baseline.value_or(0)];
        const Message reference =
            is_known(base) ? base.text : std::ranges::find_if(row.facts, is_known)->text;
        for (DeviceFact& fact : row.facts) {
            fact.differs = is_known(fact) && fact.text != reference;
        }
    }
    return rows;
}

}  // namespace warpscope
