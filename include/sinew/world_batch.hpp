#pragma once

#include <sinew/articulation.hpp>
#include <sinew/scene.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <variant>
#include <vector>

// Many worlds that one call drives, steps, resets and reads; see docs/learning.md.

namespace sinew {

/// A scene takes part as itself, and not by its world.
using WorldOrScene = std::variant<World*, Scene*>;

/// Its arrays have the values of the first world, then those of the second, and so on. Any may be empty.
struct BatchStep {
    std::uint32_t ticks = 1; ///< Of each world's fixed_dt. With 0, the worlds are only driven, reset and read.
    // As for drive_articulation. With neither, the motors stay as they are.
    std::span<const float> targets{};
    std::span<const float> torques{};
    /// One for each world. Where it is not 0, the world restores `start`, and is neither driven nor stepped.
    std::span<const std::uint8_t> reset{};
    Snapshot start{};
    /// Rows as in ArticulationArrays::bodies, which a world that is reset then takes on.
    std::span<const float> start_bodies{};
};

/// Worlds that have the same handles, as they do once each has restored one snapshot. Give each of them one thread, as
/// the batch spreads whole worlds over its pool. Results do not depend on that pool.
///
/// It does not own the worlds, which must outlive it and stay where they are. Between its calls, use them freely.
class WorldBatch {
public:
    /// With no pool, it uses the one that has a thread for each core.
    static Result<WorldBatch> create(std::vector<WorldOrScene> worlds, ArticulationDesc articulation,
                                     std::shared_ptr<WorkerPool> pool = {});

    /// Steps or resets each world, and then reads it into its share of the arrays. No world may have a tick callback,
    /// an event listener or a pose hook. A bad array changes nothing. If a world fails, the others still go on, and
    /// the error is that of the first.
    Result<> step(const BatchStep& request, const ArticulationArrays& arrays = {});

private:
    WorldBatch() = default;

    std::vector<WorldOrScene> worlds_;
    ArticulationDesc articulation_;
    std::shared_ptr<WorkerPool> pool_;
};

} // namespace sinew
