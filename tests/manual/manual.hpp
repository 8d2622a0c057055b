#pragma once

#include "support.hpp"

#include <sinew/gltf.hpp>

// The code of the manual is between BEGIN and END in this folder. tools/manual_code.py copies it there.

namespace sinew::test {

inline constexpr double frame_seconds = 1.0 / 60;

/// The manual leaves many results unchecked, so here any error fails the test.
inline void forbid_errors(World& world) {
    world.set_error_sink(
        [](const Error& error) { ADD_FAILURE() << error.operation << ": " << error.message; });
}

inline World strict_world(WorldDesc desc = {.threads = 1}) {
    World world = ok(World::create(std::move(desc)));
    forbid_errors(world);
    return world;
}

inline Scene strict_scene(const SceneDesc& desc, WorldDesc world = {.threads = 1}) {
    Scene scene = ok(Scene::create(desc, std::move(world)));
    forbid_errors(scene.world());
    return scene;
}

inline void play_for(Scene& scene, double seconds) {
    for (long tick = std::lround(seconds / frame_seconds); tick > 0; --tick) ok(scene.step());
}

/// A person with the clips idle, walk, run, run_ahead, rise_from_back and rise_from_front.
inline SceneDesc knight_desc() {
    return ok(load_gltf("knight.glb")).scene;
}

/// A level square, 2 m wide.
inline TriangleMesh square_mesh() {
    return {.vertices = {{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}},
            .indices = {0, 1, 2, 0, 2, 3}};
}

} // namespace sinew::test
