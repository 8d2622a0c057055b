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
    /// Bodies that have `history_ticks` are found as they were then, and all others as they are now. A fraction is
    /// between two ticks, as they were drawn.
    float ticks_ago = 0;
};

struct Hit {
    BodyId body{};
    std::uint64_t user_data = 0;
    float distance = 0;    ///< m along the path; 0 if it starts inside.
    glm::vec3 position{0}; ///< m. On the body.
    glm::vec3 normal{0};   ///< Unit length, out of the body.
    MaterialRef material{};
    std::optional<std::uint32_t> child{};    ///< Which of the children of the body's compound.
    std::optional<std::uint32_t> triangle{}; ///< Which of the triangles of that mesh or height field.
};
// END generated

} // namespace sinew
