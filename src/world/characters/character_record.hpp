#pragma once

#include "saving/backend_records.hpp"
#include "storage/store.hpp"

#include <sinew/backend.hpp>

// A character's state in the world.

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

    glm::vec3 up{0, 1, 0}; ///< Unit length.
    bool feels_forces = false;
    bool aligns_to_gravity = false;

    [[nodiscard]] float current_height() const { return crouching ? crouch_height : height; }

    friend bool operator==(const CharacterRecord&, const CharacterRecord&) = default;
};

template <>
struct Record<CharacterRecord> {
    static constexpr std::string_view name = "Character";
    static constexpr std::uint32_t always_hashed = 13;
    static void fields(auto&& visit) {
        visit(1, "body", &CharacterRecord::body);
        visit(2, "radius", &CharacterRecord::radius);
        visit(3, "height", &CharacterRecord::height);
        visit(4, "crouch_height", &CharacterRecord::crouch_height);
        visit(5, "max_slope", &CharacterRecord::max_slope);
        visit(6, "step_height", &CharacterRecord::step_height);
        visit(7, "snap_distance", &CharacterRecord::snap_distance);
        visit(8, "strength", &CharacterRecord::strength);
        visit(9, "walk_velocity", &CharacterRecord::walk_velocity);
        visit(10, "crouching", &CharacterRecord::crouching);
        visit(11, "motion", &CharacterRecord::motion);
        visit(12, "ground_body", &CharacterRecord::ground_body);
        visit(13, "ground_material", &CharacterRecord::ground_material);
        visit(14, "up", &CharacterRecord::up);
        visit(15, "feels_forces", &CharacterRecord::feels_forces);
        visit(20, "aligns_to_gravity", &CharacterRecord::aligns_to_gravity);
    }
};

} // namespace sinew
