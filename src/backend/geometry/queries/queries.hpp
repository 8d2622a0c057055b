#pragma once

#include "collision/collision_world.hpp"

// The queries of backend::Backend, which documents them.

namespace sinew::geometry {

Result<> cast(const CollisionWorld& world, const backend::Query& query, backend::HitMode mode,
              std::vector<backend::BodyHit>& hits);
Result<> overlap(const CollisionWorld& world, const backend::Query& query, std::vector<std::uint32_t>& bodies);

} // namespace sinew::geometry
