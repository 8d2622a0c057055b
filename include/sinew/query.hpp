#pragma once

#include <sinew/handle.hpp>
#include <sinew/layer.hpp>
#include <sinew/material.hpp>
#include <sinew/pose.hpp>
#include <sinew/shape.hpp>

#include <cstdint>
#include <span>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types queries
/// The path of a ray or of a cast shape's origin.
struct Ray {
    glm::vec3 origin{0};           ///< m.
    glm::vec3 direction{0, -1, 0}; ///< Of any length but zero.
    float max_distance = infinity; ///< m. Nothing reaches past 1,000 km.
};

struct QueryFilter {
    LayerMask layers = LayerMask::all();
    std::span<const BodyId> ignore{}; ///< Read during the call only. Destroyed bodies may be listed.
    bool triggers = false;            ///< Whether triggers are found too.
};

struct Hit {
    BodyId body{};
    std::uint64_t user_data = 0;
    float distance = 0;    ///< m along the path; 0 if it starts inside.
    glm::vec3 position{0}; ///< m. On the body.
    glm::vec3 normal{0};   ///< Unit length, out of the body.
    MaterialRef material{};
};
// END generated

} // namespace sinew
