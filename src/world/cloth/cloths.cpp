#include "cloths.hpp"

#include "checks.hpp"
#include "cloth_runner.hpp"
#include "netcode/game_ids.hpp"
#include "world_core.hpp"

#include <glm/matrix.hpp>

// The calls that change a cloth.

namespace sinew {
namespace cloth {
namespace {

void measure_bounds(ClothRecord& record) {
    Bounds bounds = around(record.positions[0], 0);
    for (const glm::vec3 position : record.positions) bounds = bounds.joined({position, position});
    record.low = bounds.low;
    record.high = bounds.high;
}

/// The rotation that is left of a joint's matrix by Gram and Schmidt, or none for a flat one.
glm::dmat3 turn_of(std::span<const glm::vec3> joints, std::size_t joint) {
    const glm::dvec3 x = joints[4 * joint];
    const glm::dvec3 z = glm::cross(x, glm::dvec3(joints[4 * joint + 1]));
    if (glm::dot(z, z) < 1e-60) return {1};
    return {glm::normalize(x), glm::normalize(glm::cross(z, x)), glm::normalize(z)};
}

void append_columns(std::vector<glm::vec3>& columns, const Pose& pose) {
    const glm::mat3 axes(to_matrix(normalized(pose.rotation)));
    columns.insert(columns.end(), {axes[0], axes[1], axes[2], pose.position});
}

Result<> place_at(WorldCore& core, std::string_view operation, ClothId id, const Pose& pose, bool at_once) {
    SINEW_TRY(core.report(operation, check_pose(pose)));
    // Kept for its memory. The error sink, which could call this again, hears of the call only once it is over.
    thread_local call::PlaceCloth place;
    place.cloth = id;
    place.teleport = at_once;
    place.columns.clear();
    append_columns(place.columns, pose);
    return core.run(operation, place);
}

} // namespace

/// Each particle keeps its place beside its skin, turned as the main joint turns.
void teleport(ClothRecord& record, std::span<const glm::vec3> joints) {
    const ClothModel& model = record.model();
    const glm::mat3 turn(turn_of(joints, model.main_joint) * glm::transpose(turn_of(record.joints, model.main_joint)));
    const glm::vec3 center = glm::round(model.skinned(0, joints, glm::vec3(0)) +
                                        turn * (record.positions[0] - model.skinned(0, record.joints, record.center)));
    for (std::uint32_t i = 0; i < model.size(); ++i) {
        const glm::vec3 strayed = record.positions[i] - model.skinned(i, record.joints, record.center);
        record.positions[i] = model.skinned(i, joints, center) + turn * strayed;
        record.velocities[i] = turn * record.velocities[i];
    }
    record.center = center;
    record.joints.assign(joints.begin(), joints.end());
    record.targets.clear();
    record.previous.clear();
    measure_bounds(record);
}

} // namespace cloth

Result<ClothId> apply(WorldCore& core, const call::CreateCloth& call) {
    SINEW_LET(model, model_cloth(call.desc));
    SINEW_LET(index, slot_for(core.state, "cloth", core.state.cloths, call.desc.game_id));
    if (index >= most_slots) return fail(ErrorCode::LimitReached, "a world holds at most {} cloths", most_slots);
    ClothRecord record{.shared = SharedCloth(model)};
    for (std::uint32_t joint = 0; joint < model->joint_count; ++joint)
        cloth::append_columns(record.joints, {call.desc.position, call.desc.rotation});
    record.center = glm::round(model->skinned(0, record.joints, glm::vec3(0)));
    for (std::uint32_t i = 0; i < model->size(); ++i)
        record.positions.push_back(model->skinned(i, record.joints, record.center));
    record.velocities.assign(model->size(), glm::vec3(0));
    cloth::measure_bounds(record);
    SINEW_TRY(check_point("its position in the world", record.center));
    ClothRunner::of(core).forget_lists();
    core.state.cloths.add_at(index, std::move(record));
    return core.handle<ClothId>(core.state.cloths, index);
}

Result<> apply(WorldCore& core, const call::DestroyCloth& call) {
    SINEW_LET(index, core.find(call.cloth));
    cloth::release_touches(core, index, EndReason::Destroyed);
    core.state.cloths.remove(index);
    ClothRunner::of(core).forget_lists();
    return {};
}

Result<> apply(WorldCore& core, const call::PlaceCloth& call) {
    SINEW_LET(index, core.find(call.cloth));
    const ClothModel& model = core.state.cloths[index].model();
    if (call.columns.size() != 4 && call.columns.size() != 4 * std::size_t{model.joint_count})
        return bad_argument("cloth {} has {} joints, but got {} matrices", index, model.joint_count,
                            call.columns.size() / 4);
    for (std::size_t i = 0; i < call.columns.size(); ++i)
        SINEW_TRY(check_vector("a column of a joint's matrix", call.columns[i], i % 4 == 3 ? largest_length : 1e4F));

    ClothRecord& record = core.state.cloths.edit(index);
    record.targets.resize(record.joints.size());
    for (std::size_t i = 0; i < record.targets.size(); ++i) record.targets[i] = call.columns[i % call.columns.size()];
    if (record.targets == record.joints) {
        record.targets.clear();
    } else if (call.teleport || !record.enabled) {
        cloth::teleport(record, record.targets);
        if (record.asleep) cloth::release_touches(core, index, EndReason::Separated);
        cloth::wake(core, index);
    } else if (model.anchors.empty()) {
        record.joints = record.targets;
        record.targets.clear();
    } else if (record.asleep) {
        cloth::wake(core, index);
    }
    return {};
}

Result<> apply(WorldCore& core, const call::PushCloth& call) {
    SINEW_LET(index, core.find(call.cloth));
    SINEW_TRY(check_vector("the impulse", call.newton_seconds));
    const ClothModel& model = core.state.cloths[index].model();
    if (call.vertex && *call.vertex >= model.particle_of.size())
        return bad_argument("vertex is {}, but cloth {} has {}", *call.vertex, index, model.particle_of.size());
    if (!core.state.cloths[index].enabled)
        return fail(ErrorCode::InvalidState, "cloth {} is disabled, and so cannot be pushed; enable it first", index);

    std::vector<glm::vec3>& velocities = core.state.cloths.edit(index).velocities;
    const auto push = [&](std::uint32_t particle, double inverse_mass) {
        const glm::dvec3 velocity = glm::dvec3(velocities[particle]) + glm::dvec3(call.newton_seconds) * inverse_mass;
        velocities[particle] = velocity / std::max(1.0, glm::length(velocity) / core.state.physics.max_linear_speed);
    };
    if (call.vertex) push(model.particle_of[*call.vertex], model.inverse_masses[model.particle_of[*call.vertex]]);
    for (std::uint32_t i = 0; i < model.size() && !call.vertex; ++i) {
        if (model.inverse_masses[i] > 0) push(i, 1.0 / model.mass);
    }
    cloth::wake(core, index);
    return {};
}

Result<> apply(WorldCore& core, const call::EnableCloth& call) {
    SINEW_LET(index, core.find(call.cloth));
    if (core.state.cloths[index].enabled == call.enabled) return {};
    cloth::release_touches(core, index, EndReason::Disabled);
    ClothRecord& record = core.state.cloths.edit(index);
    record.enabled = call.enabled;
    record.previous.clear();
    ClothRunner::of(core).forget_lists();
    cloth::wake(core, index);
    return {};
}

Result<> World::move_cloth(ClothId cloth, const Pose& pose) {
    return cloth::place_at(*core_, __func__, cloth, pose, false);
}

Result<> World::teleport_cloth(ClothId cloth, const Pose& pose) {
    return cloth::place_at(*core_, __func__, cloth, pose, true);
}

Result<> World::skin_cloth(ClothId cloth, std::span<const glm::mat4> joints, bool teleport) {
    thread_local call::PlaceCloth place;
    place.cloth = cloth;
    place.teleport = teleport;
    place.columns.clear();
    for (const glm::mat4& joint : joints) {
        for (int column = 0; column < 4; ++column) place.columns.emplace_back(joint[column]);
    }
    return core_->run(__func__, place);
}

Result<> check_cloth_shift(const WorldState& state, glm::vec3 offset) {
    Result<> checked;
    state.cloths.for_each([&](std::uint32_t index) {
        if (!checked) return;
        checked = check_point("position", state.cloths[index].center - offset);
        if (!checked) checked = within(text("cloth {}", index), checked.error());
    });
    return checked;
}

void shift_cloths(WorldCore& core, glm::vec3 offset) {
    core.state.cloths.for_each([&](std::uint32_t index) {
        ClothRecord& record = core.state.cloths.edit(index);
        record.center -= offset;
        for (std::vector<glm::vec3>* columns : {&record.joints, &record.targets}) {
            for (std::size_t i = 3; i < columns->size(); i += 4) (*columns)[i] -= offset;
        }
        ClothRunner::of(core).forget_lists();
    });
}

} // namespace sinew
