#pragma once

#include "encoding.hpp"

#include <sinew/debug_draw.hpp>

#include <unordered_map>
#include <vector>

// The meshes of colliders, joint limits and zones for the replay page, quantised and stored once each.

namespace sinew::viewer {

/// A use of one of the page's meshes: its point p is at center + scale * p.
struct PlacedMesh {
    std::uint32_t mesh = 0;
    glm::vec3 center{0};
    glm::vec3 scale{1};

    void write(Bytes& out) const { out.count(mesh).vector(center).vector(scale); }
};

struct Collider {
    Shape shape; ///< Keeps the address that it is filed under from being reused.
    PlacedMesh placed;
    bool unbounded = false;
    bool is_endless_plane = false; ///< It is one plane, unbounded both ways, and nothing else.
    bool takes_body_material = false;
    std::vector<MaterialRef> materials{}; ///< The first few of its own.
};

/// Debug geometry as meshes for the page. Shapes that differ only in place and size share one, so that they are
/// stored once and drawn in one call.
class Outlines {
public:
    const Collider& collider(const Shape& shape);
    PlacedMesh limits(const JointDesc& joint, float marker_size);
    PlacedMesh add(const DebugLists& lists);
    void write(Bytes& out) const { meshes_.write(out); }

private:
    Table meshes_;
    std::unordered_map<const Geometry*, Collider> colliders_;
};

} // namespace sinew::viewer
