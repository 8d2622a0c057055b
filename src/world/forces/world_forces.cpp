#include "world_core.hpp"

#include <algorithm>

// World: force generators. The work is done in forces.cpp.

namespace sinew {
namespace {

/// Without the bodies that have gone, which a description may not name.
ForceDesc describe(const WorldCore& core, std::uint32_t force) {
    ForceDesc desc = core.state.forces[force].value.desc;
    if (desc.bodies) std::erase_if(*desc.bodies, [&](BodyId body) { return !core.holds(core.state.bodies, body); });
    return desc;
}

template <class T>
Result<> set_field(WorldCore& core, std::string_view operation, ForceId force, T ForceDesc::* field, T value) {
    SINEW_LET(index, core.report(operation, core.find(force)));
    call::ChangeForce change{force, describe(core, index)};
    change.desc.*field = value;
    return core.run(operation, change);
}

Result<> define(WorldCore& core, std::string name, ForceFunction function) {
    if (name.empty() || !function) return bad_argument("a force needs a name and a function");
    if (core.force_functions.contains(name)) return bad_argument("a force is already defined as \"{}\"", name);
    core.force_functions.emplace(std::move(name), std::move(function));
    return {};
}

Result<std::vector<AppliedForce>> inspect(const WorldCore& core, BodyId body) {
    SINEW_TRY(core.find(body));
    if (!core.inspects_forces)
        return fail(ErrorCode::InvalidState, "the force inspector is off; call set_force_inspection");
    std::vector<AppliedForce> forces;
    for (const auto& entry :
         std::ranges::equal_range(core.applied_forces, body, {}, &std::pair<BodyId, AppliedForce>::first)) {
        forces.push_back(entry.second);
    }
    return forces;
}

} // namespace

bool World::contains(ForceId force) const {
    return core_->holds(core_->state.forces.edges(), force);
}

std::vector<ForceId> World::forces() const {
    return core_->handles<ForceId>(core_->state.forces.edges());
}

Result<ForceDesc> World::force_desc(ForceId force) const {
    return core_->read(__func__, force, [&](std::uint32_t index) { return describe(*core_, index); });
}

Result<> World::set_force_enabled(ForceId force, bool enabled) {
    return set_field(*core_, __func__, force, &ForceDesc::enabled, enabled);
}

Result<> World::set_force_strength(ForceId force, float strength) {
    return set_field(*core_, __func__, force, &ForceDesc::strength, strength);
}

Result<> World::define_force(std::string name, ForceFunction function) {
    return core_->report(__func__, define(*core_, std::move(name), std::move(function)));
}

void World::set_force_inspection(bool on) {
    core_->inspects_forces = on;
    if (!on) core_->applied_forces = {};
}

bool World::force_inspection() const {
    return core_->inspects_forces;
}

Result<std::vector<AppliedForce>> World::applied_forces(BodyId body) const {
    return core_->report(__func__, inspect(*core_, body));
}

} // namespace sinew
