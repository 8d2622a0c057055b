#pragma once

#include "support.hpp"

#include <sinew/scene.hpp>

namespace sinew::test {

inline constexpr std::uint32_t floor_id = 100;

inline World make_peer(int threads = 1) {
    World world = make_world({.threads = threads, .max_game_id = 100});
    ok(world.create_body({.shape = Plane{}, .motion = MotionType::Static, .game_id = floor_id}));
    return world;
}

/// One of a heap that topples, so that the order in which contacts are solved shows.
inline BodyDesc heap_box(std::uint32_t game_id) {
    const std::uint32_t level = game_id / 4;
    const glm::vec3 cell(game_id % 2, level, game_id / 2 % 2);
    return {.shape = Box{{0.5F, 0.4F, 0.6F}},
            .position = cell * glm::vec3(0.55F, 0.45F, 0.62F) + glm::vec3(0.13F * cell.y, 0.3F, -0.09F * cell.y),
            .game_id = game_id};
}

inline Snapshot from_file(World& world) {
    return ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes())));
}

/// Empty if they agree.
inline std::string difference(World& a, World& b) {
    return ok(first_scene_difference(ok(a.snapshot()), from_file(b))).value_or(SnapshotDifference()).message;
}

inline testing::AssertionResult stay_in_step(World& a, World& b, int ticks) {
    for (int tick = 0; tick <= ticks; ++tick) {
        if (a.hash() != b.hash()) return testing::AssertionFailure() << "tick " << tick << ": " << difference(a, b);
        ok(a.step());
        ok(b.step());
    }
    return testing::AssertionSuccess();
}

} // namespace sinew::test
