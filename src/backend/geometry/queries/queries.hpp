#pragma once

#include "collision/collision_world.hpp"
#include "queries/query_extras.hpp"

// The queries of backend::Backend and backend::ExtendedQueries, which document them.

namespace sinew::geometry {

Result<> cast(const CollisionWorld& world, const backend::Query& query, const backend::QueryExtras& extras,
              backend::HitMode mode, std::vector<backend::BodyHit>& hits);
Result<> overlap(const CollisionWorld& world, const backend::Query& query, const backend::QueryExtras& extras,
                 std::vector<std::uint32_t>& bodies);

} // namespace sinew::geometry
