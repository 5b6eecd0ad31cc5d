#include "core/model/sm/simulator.hpp"

#include "core/model/sm/assumptions.hpp"
#include "core/model/sm/lower_bound.hpp"
#include "core/model/sm/steady_state.hpp"

namespace warpscope {
namespace {

thread_local std::int64_t simulations_of_thread = 0;

std::shared_ptr<const Chip> chip_of(const DeviceInfo& device) {
    using Key =
        std::tuple<std::string, ComputeCapability, int, std::optional<Megahertz>, std::optional<double>>;
    static std::mutex mutex;
    static std::map<Key, std::shared_ptr<const Chip>> chips;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Chip>& chip =
        chips[{device.name, device.cc, device.sms, device.max_sm_mhz, device.memory_gb_s}];
    return chip ? chip : chip = std::make_shared<const Chip>(device);
}

}  // namespace

Simulator::Simulator(const DeviceInfo& device) : chip_(chip_of(device)) {}

Message Simulator::why_not(const Workload& workload) const {
    const std::vector<bool> executed = executed_instructions(workload);
    const Probe* described = workload.described_product ? &*workload.described_product : nullptr;
    for (std::size_t at = 0; at < executed.size(); ++at) {
        if (Message why =
                executed[at] ? chip_->timing_of(workload.code[at], described).why_unknown : Message();
            !why.empty()) {
            return why;
        }
    }
    for (const MemoryLevelModel* level : levels_reached(workload, *chip_)) {
        if (workload.busy_sms > 0 && !level->bytes_of_share) {
            return level->basis;
        }
    }
    return {};
}

std::vector<Message> Simulator::assumptions(const Workload& workload) const {
    return assumptions_about(workload, *chip_);
}

Cycles Simulator::run(const Workload& workload, SmListener* listener) const {
    ++simulations_of_thread;
    return {static_cast<double>(SmRun(*chip_, workload).cycles({}, listener))};
}

Cycles Simulator::total_cycles(const Workload& workload, const std::stop_token& stop) const {
    ++simulations_of_thread;
    return extrapolated_cycles(SmRun(*chip_, workload), stop);
}

Cycles Simulator::cycles_per_repeat(const Workload& workload, Settling settling) const {
    ++simulations_of_thread;
    return steady_cycles_per_repeat(SmRun(*chip_, workload), settling);
}

Cycles Simulator::least_cycles_per_repeat(const Workload& workload) const {
    return {cycles_of_busiest_unit(workload, decode(workload, *chip_), *chip_)};
}

Unit Simulator::pipe_of(const SassInstruction& instruction) const {
    return chip_->timing_of(instruction).pipe;
}

PipeUse Simulator::pipe_use(const SassInstruction& instruction) const {
    return pipe_use_of(chip_->timing_of(instruction), *chip_);
}

int Simulator::sub_partitions() const {
    return chip_->sub_partitions;
}

bool Simulator::splits_fma_pipe() const {
    return chip_->has_fma_lite;
}

std::int64_t Simulator::runs_on_this_thread() {
    return simulations_of_thread;
}

}  // namespace warpscope
