#pragma once

#include "force_laws.hpp"

#include <cstdint>
#include <vector>

// What an explosion does that depends on more than one body: shelter, and the load on joints.

namespace sinew {

struct WorldCore;
struct WorldState;

/// The share of the body, from 0 to 1, that nothing shields from the explosion.
Result<float> exposure(const WorldCore& core, const Explosion& explosion, std::uint32_t body, const ForceSample& seen);

struct BlastPush {
    std::uint32_t body;
    float inverse_mass;
    glm::vec3 force;
    bool gathered = false;
};

/// Evens the pushes out over the bodies that joints hold together, as far as the joints need it. Each such group keeps
/// its total. Sorts `pushes` by body.
void share_through_joints(const WorldState& state, const ForceContext& context, std::vector<BlastPush>& pushes);

} // namespace sinew
