#pragma once

#include "collision/moving_boxes.hpp"
#include "simulation.hpp"

// Continuous collision. After the solver has moved a fast body, its shape is cast along that path, and it is taken back
// to where it first touched something solid. It keeps its velocity, for the stepper to strike the pair with.

namespace sinew::substep {

class Sweeps {
public:
    /// Call before the bodies move.
    void note_starts(const BodyTable& bodies);
    /// Call once they have, and have their new padded boxes. Adds the triggers that they passed through to `found`.
    void run(Simulation& simulation, float dt, std::vector<backend::FoundContact>& found);
    /// In order, the pairs of which one body was stopped by the other.
    [[nodiscard]] std::span<const backend::BodyPair> met() const { return met_; }

private:
    struct Path {
        JPH::RVec3 start;
        Vec3 travel;
        std::uint32_t body;
        float share; ///< Of the travel, that is free.
        std::uint32_t obstacle = none;
        Vec3 carried = Vec3::sZero(); ///< The obstacle's travel, unless that is taken back too.
        Vec3 sinking = Vec3::sZero(); ///< The way into an obstacle that it is deep in, and that cannot move.
    };

    void shorten(const Simulation& simulation, const BoxForest& forest, Path& path, float dt) const;
    void pass_triggers(const Simulation& simulation, const BoxForest& forest, const Path& path, float dt,
                       std::vector<backend::FoundContact>& found) const;
    /// Null unless the body is swept too.
    [[nodiscard]] const Path* path_of(std::uint32_t body) const;

    std::vector<Path> paths_;
    std::vector<backend::BodyPair> met_;
    MovingBoxTree fast_bodies_;
};

} // namespace sinew::substep
