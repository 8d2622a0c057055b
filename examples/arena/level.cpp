#include "level.hpp"

#include "game.hpp"

#include <algorithm>
#include <string>

namespace arena {
namespace {

using namespace sinew;

constexpr float chunk_length = 6;
/// m. Further than anything moves in the ticks that can still be rolled back.
constexpr float safe_distance = 4;

/// Stands in for reading a file: a gently ribbed strip of road, 48 m wide.
Shape load_chunk(std::uint32_t chunk) {
    constexpr std::uint32_t side = 13;
    TriangleMesh mesh;
    for (std::uint32_t x = 0; x < side; ++x) {
        for (std::uint32_t z = 0; z < side; ++z) {
            const float height = -0.02F * static_cast<float>(x * (chunk + z) % 3);
            mesh.vertices.emplace_back(static_cast<float>(x) / 2, height, 4 * static_cast<float>(z) - 24);
            const std::uint32_t at = x * side + z;
            if (x == 0 || z == 0) continue;
            mesh.indices.insert(mesh.indices.end(), {at, at - 1, at - side - 1, at, at - side - 1, at - side});
        }
    }
    const Shape shape(std::move(mesh));
    shape.cook().value();
    return shape;
}

/// m along the road, to the nearest body that can move.
float distance_to_action(const World& world, float chunk_start) {
    float nearest = infinity;
    for (const BodyId body : world.bodies()) {
        const BodyDesc desc = world.body_desc(body).value();
        if (!desc.enabled || desc.motion == MotionType::Static) continue;
        nearest = std::min(nearest, std::abs(desc.position.x - chunk_start - chunk_length / 2) - chunk_length / 2);
    }
    return nearest;
}

} // namespace

void Level::stream(World& world) {
    for (std::uint32_t chunk = 0; chunk < loading_.size(); ++chunk) {
        const float start = chunk_length * (static_cast<float>(chunk) - 2);
        const float distance = distance_to_action(world, start);
        const std::string key = "road/" + std::to_string(chunk);
        std::future<Shape>& load = loading_[chunk];

        if (const BodyId body = world.find_level_body(key)) {
            if (distance < view_distance_ + 1) continue;
            world.destroy_body(body).value();
            ++dropped_;
            continue;
        }
        if (distance < view_distance_ && !load.valid()) load = std::async(std::launch::async, load_chunk, chunk);
        if (!load.valid()) continue;
        if (distance > safe_distance && load.wait_for(std::chrono::seconds(0)) != std::future_status::ready) continue;
        const BodyDesc desc{.shape = load.get(),
                            .motion = MotionType::Static,
                            .position = {start, 0, 0},
                            .game_id = first_level_id + chunk};
        world.create_level_body(key, desc).value();
        ++added_;
    }
}

} // namespace arena
