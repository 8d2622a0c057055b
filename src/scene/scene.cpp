#include "checks.hpp"
#include "instances/asset_table.hpp"
#include "instances/instances.hpp"
#include "instances/scene_gravity.hpp"
#include "link/bonds.hpp"
#include "link/ticking.hpp"
#include "maths.hpp"
#include "netcode/smoothed_nodes.hpp"
#include "ragdolls/ragdoll.hpp"

#include <algorithm>

// Scene: time, instances, and the bodies and joints of nodes.

namespace sinew {
namespace {

Result<AssetIndex> add_asset(SceneCore& core, const SceneDesc& desc) {
    SINEW_LET(asset, Asset::create(desc));
    return add_to_table(core, std::make_shared<const Asset>(std::move(asset)));
}

/// Runs World::update or World::step as one frame of the scene.
template <class Advance>
auto run_frame(SceneCore& core, std::string_view operation, Advance advance) {
    // The world refuses a callback that steps it.
    if (core.world_core.updating) return advance();
    core.graph.begin_frame(core.world.interpolation_fraction() < 1);
    core.ragdoll_events.clear();
    list_smoothed_nodes(core);
    // A tick that a restore has left half done has raised its own already.
    if (!core.resumes_tick) core.clip_events.clear();
    auto result = advance();
    core.graph.end_frame();
    if (std::optional<Error> failure = std::exchange(core.failure, std::nullopt); failure && result) {
        return core.world_core.report(operation, decltype(result)(std::unexpect, std::move(*failure)));
    }
    return result;
}

Result<> bind_body(SceneCore& core, NodeIndex node, BodyId body) {
    SINEW_LET(slot, core.find(node));
    SINEW_LET(index, core.world_core.find(body));
    if (const Bond* bond = core.bond_of(body)) {
        return fail(ErrorCode::InvalidState, "body {} is bound to {}; unbind it first", index,
                    node_label(core.nodes, core.graph.node_of(bond->slot)));
    }
    const BodyRecord& record = core.world_core.state.bodies[index];
    const bool trigger = record.config.trigger;
    if (trigger ? core.slots[slot].trigger : core.slots[slot].solid) {
        return fail(ErrorCode::InvalidState, "{} has a {} already; unbind that first, or use a child node",
                    node_label(core.nodes, node), trigger ? "trigger" : "solid body");
    }
    const Pose frame = pose_of(core.world_transform(slot));
    const Pose& pose = core.body_pose(body);
    const Leader leader = record.config.motion == MotionType::Dynamic ? Leader::DynamicBody
                          : record.character != no_index              ? Leader::CoastingBody
                                                                      : Leader::Node;
    if (const BodyId first = core.slots[slot].first_body(); first && core.bonds[first.index()].leads()) {
        set_base_from_world(core, slot, core.graph.world(slot));
    }
    add_bond(core, slot, {body, nearly_equal(frame, pose) ? Pose{} : to_local(frame, pose), leader}, trigger);
    set_apart_from_carrier(core, core.bonds[index], true);
    core.note_edit(slot);
    core.graph.mark_dirty(core.graph.subtree(slot));
    settle_after_call(core, Change::Correction);
    return {};
}

Result<> unbind_body(SceneCore& core, BodyId body) {
    SINEW_LET(index, core.world_core.find(body));
    if (core.bond_of(body) == nullptr) return fail(ErrorCode::InvalidState, "body {} is bound to no node", index);
    Bond& bond = core.bonds[index];
    if (bond.ragdoll != no_index) {
        return fail(ErrorCode::InvalidState, "body {} is a part of a ragdoll, and stays with its bone", index);
    }
    set_apart_from_carrier(core, bond, false);
    break_bond(core, bond);
    bond = {};
    settle_after_call(core, Change::Correction);
    return {};
}

} // namespace

Result<Scene> Scene::create(const SceneDesc& desc, WorldDesc world) {
    const glm::vec3 gravity = world.physics.gravity;
    SINEW_LET(empty_world, World::create(std::move(world)));
    auto core = std::make_unique<SceneCore>(std::move(empty_world));
    SINEW_TRY(core->run("Scene::create", [&] {
        return sinew::add_asset(*core, desc).and_then([&](AssetIndex asset) {
            return spawn_instance(*core, asset, {});
        });
    }));
    if (gravity != PhysicsSettings().gravity) SINEW_TRY(adopt_gravity(core->world, gravity));
    return Scene(std::move(core));
}

Scene::Scene(std::unique_ptr<SceneCore> core) : core_(std::move(core)) {}
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

World& Scene::world() {
    return core_->world;
}

const World& Scene::world() const {
    return core_->world;
}

Result<int> Scene::update(double frame_seconds) {
    return run_frame(*core_, __func__, [&] { return core_->world.update(frame_seconds); });
}

Result<> Scene::step() {
    return run_frame(*core_, __func__, [&] { return core_->world.step(); });
}

Result<> Scene::step(double dt, std::optional<int> collision_steps) {
    return run_frame(*core_, __func__, [&] { return core_->world.step(dt, collision_steps); });
}

std::uint64_t Scene::hash() const {
    return core_->hash();
}

Result<AssetIndex> Scene::add_asset(const SceneDesc& desc) {
    return core_->run(__func__, [&] { return sinew::add_asset(*core_, desc); });
}

Result<AssetIndex> Scene::add_asset(const PreparedAsset& asset) {
    return core_->run(__func__, [&]() -> Result<AssetIndex> {
        if (!Asset::of(asset)) return bad_argument("the prepared asset has been moved from");
        return add_to_table(*core_, Asset::of(asset));
    });
}

Result<> Scene::remove_asset(AssetIndex asset) {
    return core_->run(__func__, [&] { return remove_from_table(*core_, asset); });
}

bool Scene::has_asset(AssetIndex asset) const {
    return asset < core_->assets.size() && !core_->assets[asset]->removed;
}

Result<InstanceId> Scene::spawn(AssetIndex asset, const Pose& placement) {
    return core_->run(__func__, [&]() -> Result<InstanceId> {
        SINEW_LET(index, spawn_instance(*core_, asset, placement));
        return core_->handle<InstanceId>(index, index);
    });
}

Result<> Scene::despawn(InstanceId instance) {
    return core_->run(__func__, [&] {
        return core_->find(instance).transform([&](std::uint32_t index) { despawn_instance(*core_, index); });
    });
}

bool Scene::contains(InstanceId instance) const {
    return core_->find(instance).has_value();
}

Result<> Scene::bind(NodeIndex node, BodyId body) {
    return core_->run(__func__, [&] { return bind_body(*core_, node, body); });
}

Result<> Scene::unbind(BodyId body) {
    return core_->run(__func__, [&] { return unbind_body(*core_, body); });
}

BodyId Scene::body_of(NodeIndex node) const {
    return node < core_->nodes.size() ? core_->slots[core_->graph.slot_of(node)].solid : BodyId{};
}

BodyId Scene::trigger_of(NodeIndex node) const {
    return node < core_->nodes.size() ? core_->slots[core_->graph.slot_of(node)].trigger : BodyId{};
}

JointId Scene::joint_of(NodeIndex node, std::size_t which) const {
    const Result<Slot> slot = core_->find(node);
    if (!slot) return {};
    const SlotRecord& record = core_->slots[*slot];
    const InstanceLayout& layout = core_->instances[record.instance];
    const auto own = std::ranges::equal_range(layout.asset->joint_order, node - layout.first_node, {},
                                              [&](std::uint32_t joint) { return layout.asset->desc.joints[joint].a; });
    if (which < own.size())
        return core_->state.instances[record.instance].joints[own[static_cast<std::ptrdiff_t>(which)]];
    if (which > own.size() || record.bone == no_index) return {};
    const std::span<const PartState> parts = Ragdoll(*core_, record.ragdoll).parts();
    return record.bone < parts.size() ? parts[record.bone].joint : JointId{};
}

ForceId Scene::force_of(NodeIndex node) const {
    const Result<Slot> slot = core_->find(node);
    if (!slot) return {};
    const std::uint32_t instance = core_->slots[*slot].instance;
    const InstanceLayout& layout = core_->instances[instance];
    const std::vector<ForceId>& made = core_->state.instances[instance].forces;
    std::size_t place = 0;
    for (const auto* described : {&layout.asset->desc.forces, &layout.asset->desc.gravity.zones}) {
        for (const SceneForceDesc& each : *described) {
            if (place < made.size() && each.node == node - layout.first_node) return made[place];
            ++place;
        }
    }
    return {};
}

std::optional<NodeIndex> Scene::node_of(BodyId body) const {
    const Bond* bond = core_->bond_of(body);
    return bond == nullptr ? std::nullopt : std::optional(core_->graph.node_of(bond->slot));
}

} // namespace sinew
