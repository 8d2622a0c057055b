#pragma once

#include "solver.hpp"

// The queries of backend::Backend, which documents them.

namespace sinew::jolt {

Result<> cast(Solver& solver, const backend::Query& query, backend::HitMode mode, std::vector<backend::BodyHit>& hits);
Result<> overlap(Solver& solver, const backend::Query& query, std::vector<std::uint32_t>& bodies);

} // namespace sinew::jolt
