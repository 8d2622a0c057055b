#pragma once

#include "solver.hpp"

// The body calls of backend::Backend, which documents them.

namespace sinew::jolt {

Result<> add_body(Solver& solver, std::uint32_t index, std::uint32_t generation, const BodyDesc& desc,
                  const MassProperties& mass);
Result<> change_body(Solver& solver, std::uint32_t index, const BodyDesc& desc, const MassProperties& mass);
void command_body(Solver& solver, std::uint32_t index, const backend::BodyCommand& command);
BodyState read_body(const Solver& solver, std::uint32_t index);
void set_pair_ignored(Solver& solver, backend::BodyPair pair, bool ignored);
backend::PairStatus pair_status(Solver& solver, backend::BodyPair pair);

/// Tests the two as they stand now. The margin does not apply to triggers.
bool shapes_touch(const BodyRecord& a, const BodyRecord& b, float margin);

} // namespace sinew::jolt
