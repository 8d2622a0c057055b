#pragma once

#include <sinew/body.hpp>
#include <sinew/error.hpp>

#include <cstdint>
#include <vector>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types terrain
/// Each from 0 to 1.
struct Weather {
    float wetness = 0;
    float snow = 0;
    float frost = 0;
};

struct TerrainDesc {
    std::uint32_t columns = 0;    ///< Samples along X.
    std::uint32_t rows = 0;       ///< Samples along Z.
    std::vector<float> heights{}; ///< Row by row; HeightField::hole makes a hole.
    glm::vec2 size{100};          ///< m along X and Z.
    float height_scale = 1;       ///< m for each unit of `heights`.
    glm::vec3 center{0};          ///< m. Where the middle of the grid is, at height 0.
    Weather weather{};
};
// END generated

/// A static height field on the Terrain layer, ready for World::create_body.
Result<BodyDesc> terrain_body(TerrainDesc terrain);

/// The ground's material in this weather, for World::set_material. From 0.70 when dry, its friction blends to
/// 0.40 by wetness x (1 - snow), then to 0.25 by snow, then to 0.05 by frost. The lower friction of a pair counts,
/// so frost is slippery whatever stands on it.
Result<Material> terrain_material(Weather weather);

} // namespace sinew
