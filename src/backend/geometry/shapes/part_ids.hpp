#pragma once

#include "collision/collider.hpp"

#include <map>
#include <vector>

// For contacts that come from a file, whose parts would otherwise be looked up out of bounds.

namespace sinew::geometry {

/// Keeps the ids of every triangle and convex part of each shape asked about.
class PartIds {
public:
    /// Whether the id is safe to look up in the body's shape.
    bool has(const Collider& collider, JPH::SubShapeID id);

private:
    std::map<const JPH::Shape*, std::vector<JPH::uint32>> known_;
};

} // namespace sinew::geometry
