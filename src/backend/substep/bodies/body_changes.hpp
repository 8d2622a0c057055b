#pragma once

#include "stepping/simulation.hpp"

// What is done to bodies between steps. backend::Backend documents each.

namespace sinew::substep {

Result<> add_body(Simulation& simulation, std::uint32_t index, std::uint32_t generation, const BodyDesc& desc,
                  const MassProperties& mass);
Result<> change_body(Simulation& simulation, std::uint32_t index, const BodyDesc& desc, const MassProperties& mass);
void remove_body(Simulation& simulation, std::uint32_t index);
void command_body(Simulation& simulation, std::uint32_t index, const backend::BodyCommand& command);
void set_pair_ignored(Simulation& simulation, backend::BodyPair pair, bool ignored);
void shift_origin(Simulation& simulation, std::span<const Pose> poses);
void configure(Simulation& simulation, const backend::Config& config);

} // namespace sinew::substep
