#include "measure.hpp"
#include "scenes.hpp"

#include <sinew/scene.hpp>

#include <cmath>

namespace sinew::bench {
namespace {

/// Rolling ground of 200,000 triangles.
TriangleMesh chunk_mesh() {
    constexpr std::uint32_t columns = 401;
    constexpr std::uint32_t rows = 251;
    TriangleMesh mesh;
    for (std::uint32_t i = 0; i < columns * rows; ++i) {
        const glm::vec2 place = glm::uvec2(i % columns, i / columns);
        mesh.vertices.emplace_back(place.x, 2 * std::sin(place.x / 9) * std::cos(place.y / 7), place.y);
        if (i % columns == columns - 1 || i / columns == rows - 1) continue;
        mesh.indices.insert(mesh.indices.end(), {i, i + columns, i + columns + 1, i, i + columns + 1, i + 1});
    }
    return mesh;
}

/// All that the game's thread does for a prepared chunk, up to the tick and the ray that first meet it.
std::vector<Measurement> prepared_chunk(bool quick) {
    const TriangleMesh mesh = chunk_mesh();
    std::vector<double> adding;
    std::vector<double> cooking;
    for (int round = 0; round < (quick ? 1 : 9); ++round) {
        const Shape shape = mesh;
        cooking.push_back(milliseconds([&] { must(shape.cook()); }));
        const PreparedAsset chunk =
            must(prepare_asset({.nodes = {{.name = "chunk"}},
                                .bodies = {{.node = 0, .body = {.shape = shape, .motion = MotionType::Static}}}}));
        sinew::Scene scene = must(sinew::Scene::create({}, {.require_backend = true, .threads = 1}));
        must(scene.world().create_body({.shape = Sphere{}, .position = {9, 3, 9}}));
        must(scene.step());
        adding.push_back(milliseconds([&] {
            must(scene.spawn(must(scene.add_asset(chunk))));
            must(scene.step());
            must(scene.world().cast_ray({{50, 9, 50}, {0, -1, 0}}));
        }));
    }
    return {summarise(adding, cooking)};
}

} // namespace

const bool streaming_rows = add_benchmarks({{"prepared_chunk_vs_cooking", 1.0 / 50, prepared_chunk}});

} // namespace sinew::bench
