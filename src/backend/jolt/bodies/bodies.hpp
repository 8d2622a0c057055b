#pragma once

#include "stepping/solver.hpp"

// The body calls of backend::Backend, which documents them.

namespace sinew::jolt {

Result<> add_body(Solver& solver, std::uint32_t index, std::uint32_t generation, const BodyDesc& desc,
                  const MassProperties& mass);
Result<> change_body(Solver& solver, std::uint32_t index, const BodyDesc& desc, const MassProperties& mass);
void command_body(Solver& solver, std::uint32_t index, const backend::BodyCommand& command);
BodyState read_body(const Solver& solver, std::uint32_t index);
void set_pair_ignored(Solver& solver, backend::BodyPair pair, bool ignored);
backend::PairStatus pair_status(Solver& solver, backend::BodyPair pair);

} // namespace sinew::jolt
