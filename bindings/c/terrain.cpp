#include "calls.hpp"

#include <sinew/terrain.hpp>

using namespace sinew;
using namespace sinew::c;

namespace {

sinew_terrain_desc default_terrain() {
    const TerrainDesc terrain;
    return {.height_scale = terrain.height_scale, .size_x = terrain.size.x, .size_z = terrain.size.y};
}

} // namespace

int sinew_terrain_desc_init(sinew_terrain_desc* desc, size_t size) {
    return initialise(__func__, desc, size, default_terrain());
}

int sinew_body_desc_for_terrain(const sinew_terrain_desc* terrain, sinew_body_desc* out, size_t size) {
    return guard(__func__, [&] {
        const auto given = completed(terrain, default_terrain());
        const BodyDesc body = take(terrain_body({
            .columns = given.columns,
            .rows = given.rows,
            .heights = list_of<float>(given.heights, std::size_t{given.columns} * given.rows, "`heights`"),
            .size = {given.size_x, given.size_z},
            .height_scale = given.height_scale,
            .center = converted<glm::vec3>(given.center),
            .weather = {given.wetness, given.snow, given.frost},
        }));
        thread_local DeepLoan loan;
        loan.refill([&] { Out(out, size).write(body); });
    });
}
