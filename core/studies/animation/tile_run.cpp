#include "core/studies/animation/tile_run.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <utility>

#include "core/model/sm/memory_levels.hpp"
#include "core/model/sm/simulator.hpp"

namespace warpscope {
namespace {

void widen_span(CycleSpan& span, CycleSpan part) {
    span =
        span.until == 0 ? part : CycleSpan{std::min(span.from, part.from), std::max(span.until, part.until)};
}

/// Each warp's events of one kind come in the order of its path, so counting them tells their step.
class TileListener : public SmListener {
public:
    TileListener(const TileLoop& loop, const Simulator& simulator, int dram_latency)
        : loop_(&loop),
          dram_latency_(dram_latency),
          products_per_step_(static_cast<int>(std::ranges::count(loop.roles, TileRole::product))),
          pipes_(simulator.sub_partitions() *
                 (!loop.tiling.uses_tensor_cores && simulator.splits_fma_pipe() ? 2 : 1)),
          last_issues_(loop.tiling.warps()) {}

    [[nodiscard]] bool hears_waits() const override { return false; }

    void issued(const IssueEvent& event) override {
        const auto now = static_cast<double>(event.cycle);
        const double before = std::exchange(last_issues_[event.warp], now);
        const TileRole role = loop_->roles[event.instruction];
        const int number = issues_[{event.warp, role}]++;
        if (role == TileRole::fetch) {
            copy(event.warp, number) = {now, now + dram_latency_};
        } else if (role == TileRole::store) {
            copy(event.warp, number).until = now;
        } else if (role == TileRole::product) {
            TileStep& at = step(number / products_per_step_);
            at.products[event.warp].push_back(now);
            widen_span(at.multiplying, {now, now + 1});
        } else if (role == TileRole::barrier && loop_->copies_asynchronously &&
                   loop_->roles[event.instruction - 1] == TileRole::wait) {
            end_copies(event.warp, issues_[{event.warp, TileRole::wait}] - 1, now, now - before);
        } else if (role == TileRole::wait) {
            // The wait shows either before or after its own issue.
            last_issues_[event.warp] = before;
        }
    }

    void kept_busy(const BusyEvent& event) override {
        const CycleSpan span{event.from, event.until};
        const TileRole role = loop_->roles[event.instruction];
        if (event.unit == Unit::l2 || event.unit == Unit::dram) {
            CycleSpan& moved = copy(event.warp, uses_[{event.warp, event.unit}]++);
            moved.until = std::max(moved.until, event.until);
            run_.l2.add(span, event.unit == Unit::l2 ? 1 : 0);
        } else if (event.unit == Unit::shared_memory) {
            run_.shared_memory.add(span, 1);
            if (role == TileRole::load) {
                const int per_step = loop_->tiling.slices() * loop_->tiling.loads_per_slice();
                const int number = uses_[{event.warp, event.unit}]++;
                step(number / per_step).loads.push_back({span, event.warp, number % per_step});
                widen_span(step(number / per_step).multiplying, span);
            }
        } else if (role == TileRole::product &&
                   (event.unit == Unit::tensor || event.unit == Unit::fma_heavy ||
                    event.unit == Unit::fma_lite)) {
            run_.arithmetic.add(span, 1.0 / pipes_);
        }
    }

    TileRun take() { return std::move(run_); }

private:
    TileStep& step(int number) {
        const StagedTiling& tiling = loop_->tiling;
        while (std::ssize(run_.steps) <= number) {
            TileStep& added = run_.steps.emplace_back();
            added.copies.resize(2 * tiling.edge / StagedTiling::rows_per_copy);
            added.products.resize(tiling.warps());
        }
        return run_.steps[number];
    }

    CycleSpan& copy(int warp, int number) {
        const int per_step = loop_->tiling.copies_per_warp();
        return step(number / per_step).copies[number % per_step * loop_->tiling.warps() + warp];
    }

    /// No event tells when one cp.async has arrived. All of a warp's have by the end of its wait, and its
    /// last just then if it had to wait.
    void end_copies(int warp, int of_step, double now, double waited) {
        constexpr double longest_without_wait = 40;
        const int per_step = loop_->tiling.copies_per_warp();
        for (int at = 0; at < per_step; ++at) {
            double& until = copy(warp, of_step * per_step + at).until;
            until = at + 1 == per_step && waited > longest_without_wait ? now : std::min(until, now);
        }
    }

    const TileLoop* loop_;
    int dram_latency_;
    int products_per_step_;
    int pipes_;
    std::vector<double> last_issues_;
    std::map<std::pair<int, TileRole>, int> issues_;
    std::map<std::pair<int, Unit>, int> uses_;
    TileRun run_;
};

}  // namespace

void UnitActivity::add(CycleSpan span, double weight) {
    const auto last = static_cast<std::size_t>(span.until / cycles_per_bin);
    bins_.resize(std::max(bins_.size(), last + 1));
    for (auto bin = static_cast<std::size_t>(span.from / cycles_per_bin); bin <= last; ++bin) {
        const double start = static_cast<double>(bin) * cycles_per_bin;
        bins_[bin] += weight * (std::min(span.until, start + cycles_per_bin) - std::max(span.from, start));
    }
}

double UnitActivity::share(CycleSpan span) const {
    const auto first = static_cast<std::size_t>(std::max(span.from, 0.0) / cycles_per_bin);
    const auto last = static_cast<std::size_t>(std::max(span.until, 0.0) / cycles_per_bin);
    double cycles = 0;
    for (std::size_t bin = first; bin <= last && bin < bins_.size(); ++bin) {
        cycles += bins_[bin];
    }
    return cycles / static_cast<double>((last - first + 1) * cycles_per_bin);
}

TileRun run_tile_loop(const TileLoop& loop, const DeviceInfo& device) {
    const Simulator simulator(device);
    TileListener listener(loop, simulator, MemoryLevels(device).dram.latency);
    simulator.run(loop.workload, &listener);
    TileRun run = listener.take();
    for (TileStep& step : run.steps) {
        for (const CycleSpan& copy : step.copies) {
            widen_span(step.fetching, copy);
        }
    }
    constexpr int first_steady = 2;
    const auto last = loop.workload.paths.front().back().repeats - 1;
    run.steady = {run.steps.at(first_steady - 1).multiplying.until, run.steps.at(last).multiplying.until};
    run.cycles_per_step = (run.steady.until - run.steady.from) / static_cast<double>(last - first_steady + 1);
    return run;
}

}  // namespace warpscope
