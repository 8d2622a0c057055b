#pragma once

#include "encoding/byte_writer.hpp"
#include "storage/store.hpp"

#include <sinew/backend.hpp>

namespace sinew {

/// All of a character that its body does not hold. That has the pose, mass, material, layer and user data.
struct CharacterRecord {
    std::uint32_t body = no_index;
    float radius = 0;
    float height = 0;
    float crouch_height = 0;
    float max_slope = 0;
    float step_height = 0;
    float snap_distance = 0;
    float strength = 0;

    glm::vec3 walk_velocity{0};
    bool crouching = false;
    backend::CharacterMotion motion{};
    BodyId ground_body{}; ///< It may have been destroyed since the last tick.
    MaterialRef ground_material{};

    [[nodiscard]] float current_height() const { return crouching ? crouch_height : height; }

    friend bool operator==(const CharacterRecord&, const CharacterRecord&) = default;
};

void fields(auto& archive, Is<CharacterRecord> auto& v) {
    archive(v.body, v.radius, v.height, v.crouch_height, v.max_slope, v.step_height, v.snap_distance, v.strength,
            v.walk_velocity, v.crouching, v.motion.facing, v.motion.free_velocity, v.motion.ground,
            v.motion.ground_normal, v.motion.ground_velocity, v.ground_body, v.ground_material);
}

} // namespace sinew
