// The animation of a tile's way from DRAM through L2, shared memory and the registers into the tensor cores.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/studies/animation/animation.hpp"
#include "core/studies/animation/tile_run.hpp"

namespace warpscope {

/// Which stage is enlarged.
enum class TileView { journey, banks, reuse, buffers };

class TileJourney : public Animation {
public:
    TileJourney(TileView view, const StagedTiling& wanted, const DeviceInfo& device);

    [[nodiscard]] double length() const override { return shown_.until - shown_.from; }
    [[nodiscard]] double pace() const override;
    [[nodiscard]] const std::vector<double>& steps() const override { return stops_; }
    [[nodiscard]] Message sentence(double moment) const override;
    [[nodiscard]] std::vector<KeyFrame> key_frames() const override;
    [[nodiscard]] std::map<std::string, double> values() const override;

    [[nodiscard]] TileView view() const { return view_; }
    [[nodiscard]] const TileLoop& loop() const { return loop_; }
    [[nodiscard]] const StagedTiling& tiling() const { return loop_.tiling; }
    [[nodiscard]] const TileRun& run() const { return run_; }
    /// That it is a model, and of what.
    [[nodiscard]] const Message& caption() const { return caption_; }

    /// The run's cycle at a moment. The last moment still shows the last cycle.
    [[nodiscard]] double cycle_at(double moment) const;
    /// The step that is being multiplied, or else waited for.
    [[nodiscard]] int step_at(double cycle) const;
    /// The load that the banks serve, or have served last. Null before the first of a step.
    [[nodiscard]] const TileLoad* load_at(double cycle) const;
    /// How many loads have been served since the first moment.
    [[nodiscard]] int loads_done(double cycle) const;

private:
    [[nodiscard]] CycleSpan part_to_show() const;
    [[nodiscard]] Message bank_sentence(double cycle) const;

    TileView view_;
    TileLoop loop_;
    TileRun run_;
    /// The FMAs per clock of its instruction with nothing to wait for.
    double ceiling_;
    CycleSpan shown_;
    std::vector<double> stops_;
    Message caption_;
};

AnimationKind tile_journey_kind();

}  // namespace warpscope
