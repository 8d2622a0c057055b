#include "cosmetic_world.hpp"
#include "maths.hpp"
#include "world_core.hpp"

// World: cosmetic bodies. None of these is a recorded call, as none changes the world's state.

namespace sinew {
namespace {

/// Returns use(private world, the body's handle there), or reports a bad handle.
template <class Use>
auto with_cosmetic_body(const WorldCore& core, std::string_view operation, CosmeticBodyId body, Use use) {
    return core.report(operation, [&]() -> std::invoke_result_t<Use, World&, BodyId> {
        if (!core.cosmetic) return core.bad_handle("cosmetic body", body.value);
        World& world = core.cosmetic->world();
        if (!core.cosmetic->contains(body)) return WorldCore::of(world).bad_handle("cosmetic body", body.value);
        return use(world, BodyId{body.value});
    }());
}

Result<> change_cosmetic_body(const WorldCore& core, std::string_view operation, CosmeticBodyId body, auto change) {
    if (core.refuses_changes()) return core.report(operation, Result<>(core.refusal("cosmetic bodies")));
    return with_cosmetic_body(core, operation, body, change);
}

Pose drawn_cosmetic_pose(const WorldCore& core, std::uint32_t index) {
    const World& world = core.cosmetic->world();
    // While they wait for the world to catch up, its fraction would rock them to and fro.
    const float fraction = core.resimulation.is_behind(core.state.clock) ? 1 : core.state.clock.fraction();
    return interpolate(world.previous_poses()[index], world.poses()[index], fraction);
}

} // namespace

Result<CosmeticBodyId> World::create_cosmetic_body(const BodyDesc& desc) {
    return core_->report(__func__, catch_out_of_memory([&]() -> Result<CosmeticBodyId> {
                             if (core_->refuses_changes()) return core_->refusal("cosmetic bodies");
                             if (!core_->cosmetic) {
                                 SINEW_LET(created, CosmeticWorld::create(*core_));
                                 core_->cosmetic = std::move(created);
                             }
                             return core_->cosmetic->add(*core_, desc);
                         }));
}

Result<> World::destroy_cosmetic_body(CosmeticBodyId body) {
    return change_cosmetic_body(*core_, __func__, body,
                                [&](World& /*world*/, BodyId its) { return core_->cosmetic->remove(its); });
}

bool World::contains(CosmeticBodyId body) const {
    return core_->cosmetic && core_->cosmetic->contains(body);
}

std::vector<CosmeticBodyId> World::cosmetic_bodies() const {
    std::vector<CosmeticBodyId> all;
    if (!core_->cosmetic) return all;
    const WorldCore& theirs = WorldCore::of(core_->cosmetic->world());
    for (const std::uint32_t index : core_->cosmetic->indices()) all.push_back({theirs.body_id(index).value});
    return all;
}

Result<BodyDesc> World::cosmetic_body_desc(CosmeticBodyId body) const {
    return with_cosmetic_body(*core_, __func__, body, [](World& world, BodyId its) { return world.body_desc(its); });
}

Result<BodyState> World::cosmetic_body_state(CosmeticBodyId body) const {
    return with_cosmetic_body(*core_, __func__, body, [](World& world, BodyId its) { return world.body_state(its); });
}

Result<Pose> World::interpolated_pose(CosmeticBodyId body) const {
    return with_cosmetic_body(*core_, __func__, body, [&](World& /*world*/, BodyId its) -> Result<Pose> {
        return drawn_cosmetic_pose(*core_, its.index());
    });
}

std::vector<Pose> World::interpolated_cosmetic_poses() const {
    std::vector<Pose> all;
    if (!core_->cosmetic) return all;
    for (const std::uint32_t index : core_->cosmetic->indices()) all.push_back(drawn_cosmetic_pose(*core_, index));
    return all;
}

Result<> World::add_cosmetic_impulse(CosmeticBodyId body, glm::vec3 newton_seconds, std::optional<glm::vec3> point) {
    return change_cosmetic_body(*core_, __func__, body, [&](World& world, BodyId its) {
        return point ? world.add_impulse_at(its, newton_seconds, *point) : world.add_impulse(its, newton_seconds);
    });
}

bool World::is_resimulating() const {
    return core_->resimulation.repeats();
}

} // namespace sinew
