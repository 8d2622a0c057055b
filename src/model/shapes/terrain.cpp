#include "checks.hpp"

#include <sinew/terrain.hpp>

namespace sinew {
namespace {

float blend(float from, float to, float amount) {
    return from * (1 - amount) + to * amount;
}

Result<Material> make_material(Weather weather) {
    SINEW_TRY(check_range("wetness", weather.wetness, 0, 1));
    SINEW_TRY(check_range("snow", weather.snow, 0, 1));
    SINEW_TRY(check_range("frost", weather.frost, 0, 1));
    // Friction goes from 0.70 dry to 0.40 wet, 0.25 under snow and 0.05 on ice. Each covers those before it.
    const float wet = blend(0.70F, 0.40F, weather.wetness * (1 - weather.snow));
    const float friction = blend(blend(wet, 0.25F, weather.snow), 0.05F, weather.frost);
    return Material{.name = "Terrain",
                    .density = 1600,
                    .restitution = 0.1F,
                    .static_friction = friction,
                    .dynamic_friction = friction,
                    .roughness = 0.8F,
                    .friction_combine = CombineMode::Minimum};
}

Result<BodyDesc> make_body(TerrainDesc terrain) {
    SINEW_TRY(check_positive("size.x", terrain.size.x, largest_length));
    SINEW_TRY(check_positive("size.y", terrain.size.y, largest_length));
    SINEW_TRY(check_range("height_scale", terrain.height_scale, -largest_length, largest_length));
    SINEW_TRY(check_point("center", terrain.center));
    SINEW_LET(material, make_material(terrain.weather));

    for (float& height : terrain.heights) {
        if (height != HeightField::hole) height *= terrain.height_scale;
    }
    const Shape field = HeightField{.columns = terrain.columns,
                                    .rows = terrain.rows,
                                    .heights = std::move(terrain.heights),
                                    .spacing = terrain.size / (glm::vec2(terrain.columns, terrain.rows) - 1.0F)};
    SINEW_TRY(field.check());
    return BodyDesc{.shape = Compound{{{.shape = field, .position = {-terrain.size.x / 2, 0, -terrain.size.y / 2}}}},
                    .motion = MotionType::Static,
                    .position = terrain.center,
                    .material = material,
                    .layer = Layer::Terrain};
}

} // namespace

Result<BodyDesc> terrain_body(TerrainDesc terrain) {
    return named("terrain_body", make_body(std::move(terrain)));
}

Result<Material> terrain_material(Weather weather) {
    return named("terrain_material", make_material(weather));
}

} // namespace sinew
