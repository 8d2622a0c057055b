#pragma once

#include <sinew/handle.hpp>
#include <sinew/layer.hpp>
#include <sinew/material.hpp>
#include <sinew/pose.hpp>

#include <cstdint>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types characters
/// An upright capsule that walks where it is told to.
struct CharacterDesc {
    glm::vec3 position{0}; ///< m. Of the feet.
    float facing = 0;      ///< Radians about `up`. It turns the pose, and not the walk velocity.

    float radius = 0.3F;        ///< m. At least 0.05.
    float height = 1.8F;        ///< m from the feet to the top of the head; more than twice the radius.
    float crouch_height = 1.0F; ///< m. More than twice the radius, and at most `height`.

    float max_slope = 0.8727F;  ///< Radians from 0.02 to 1.55: 50 degrees. It slides down what is steeper.
    float step_height = 0.3F;   ///< m of the highest riser that it walks up.
    float snap_distance = 0.3F; ///< m that the floor may drop in one tick with the character sticking to it.

    float mass = 70;      ///< kg. It weighs on what it stands on, and only heavier bodies shove it.
    float strength = 500; ///< N with which it pushes bodies, all together.
    float gravity_factor = 1;

    MaterialRef material{};
    Layer layer = Layer::Character;
    std::uint64_t user_data = 0;
    bool enabled = true;       ///< If not, it stands still, and nothing meets or finds it.
    std::uint32_t game_id = 0; ///< As for a body. Its body has the same one.

    glm::vec3 up{0, 1, 0};          ///< From its feet to its head, whatever the gravity. Not zero.
    bool feels_forces = false;      ///< Whether force generators act on it, blasts and water included.
    bool aligns_to_gravity = false; ///< Whether each tick turns its up against its gravity.
};

enum class GroundState : std::uint8_t {
    Airborne,
    Grounded,
    Sliding, ///< On a slope that is too steep to stand on.
};

/// What changes as a character moves.
struct CharacterState {
    glm::vec3 position{0};      ///< m. Of the feet.
    float facing = 0;           ///< Radians about `up`, from -pi to pi.
    glm::vec3 velocity{0};      ///< m/s at which it really moved in the last tick.
    glm::vec3 walk_velocity{0}; ///< m/s as last set.
    bool crouching = false;

    GroundState ground = GroundState::Airborne;
    // These are null or zero while it is airborne.
    BodyId ground_body{};
    glm::vec3 ground_normal{0};   ///< Unit length, out of the ground.
    glm::vec3 ground_velocity{0}; ///< m/s of the ground under the feet.
    MaterialRef ground_material{};

    glm::vec3 up{0, 1, 0}; ///< Unit length.
};
// END generated

// BEGIN generated from schema/ by ./dev generate: types corrections
/// All that a character carries from one tick to the next. It holds no handle, so it means the same in any process.
struct CharacterMotionState {
    Pose pose{};                   ///< Of the feet.
    glm::vec3 velocity{0};         ///< m/s at which it really moved in the last tick.
    glm::vec3 angular_velocity{0}; ///< rad/s at which it turned in the last tick.
    glm::vec3 free_velocity{0};    ///< m/s that it keeps beside its walk, as in a jump.
    glm::vec3 walk_velocity{0};    ///< m/s.
    float facing = 0;              ///< Radians.
    bool crouching = false;
    GroundState ground = GroundState::Airborne;
    glm::vec3 ground_normal{0};
    glm::vec3 ground_velocity{0}; ///< m/s.
    glm::vec3 up{0, 1, 0};        ///< From its feet to its head, as in the pose.
    bool coasting = false;        ///< Its free_velocity lasts on the ground too, as after an impulse.
};
// END generated

} // namespace sinew
