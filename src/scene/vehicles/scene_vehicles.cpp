#include "scene_vehicles.hpp"

#include "link/bonds.hpp"
#include "maths.hpp"
#include "nodes/hierarchy.hpp"
#include "vehicles/vehicle_checks.hpp"
#include "vehicles/vehicle_model.hpp"

#include <algorithm>

namespace sinew {
namespace {

Result<> check_part_nodes(const SceneDesc& desc, const Skeleton& skeleton, NodeIndex owner, std::string_view name,
                          const std::vector<NodeIndex>& nodes, std::size_t parts) {
    if (!nodes.empty() && nodes.size() != parts)
        return bad_argument("{} has {} entries, but must have none or {}", name, nodes.size(), parts);
    for (const NodeIndex node : nodes) {
        if (node >= desc.nodes.size())
            return bad_argument("{} names node {}, but there are {} nodes", name, node, desc.nodes.size());
        if (node == owner || !skeleton.subtree(skeleton.slots[owner]).contains(skeleton.slots[node]))
            return bad_argument("{}: {} is not below {}", name, node_label(desc.nodes, node),
                                node_label(desc.nodes, owner));
    }
    return {};
}

/// `is_free` says by node whether it has a solid body with no vehicle yet.
Result<> check_described_vehicle(const SceneDesc& desc, const Skeleton& skeleton, const SceneVehicleDesc& described,
                                 std::vector<bool>& is_free) {
    const auto& [node, vehicle, wheel_nodes, thruster_nodes, input] = described;
    if (node >= desc.nodes.size())
        return bad_argument("its node is {}, but there are {} nodes", node, desc.nodes.size());
    if (!is_free[node])
        return bad_argument("{} has no solid body, or has another vehicle", node_label(desc.nodes, node));
    is_free[node] = false;
    SINEW_TRY(check_vehicle(vehicle));
    SINEW_TRY(check_vehicle_input(input, vehicle));
    SINEW_TRY(check_part_nodes(desc, skeleton, node, "wheel_nodes", wheel_nodes, vehicle.wheels.size()));
    return check_part_nodes(desc, skeleton, node, "thruster_nodes", thruster_nodes, vehicle.thrusters.size());
}

/// Moves the node from its rest as the part has moved from `rest` to `now`. Those are in the body's frame, which has
/// the rotation `body` in the asset.
void move_part_node(SceneCore& core, const InstanceLayout& layout, NodeIndex node, glm::quat body, const Pose& rest,
                    const Pose& now) {
    const Skeleton& skeleton = layout.asset->skeleton;
    const Slot slot = skeleton.slots[node];
    const Transform& parent = layout.asset->at_rest[skeleton.links[slot].parent];
    if (parent.scale.x * parent.scale.y * parent.scale.z == 0) return;
    const glm::quat to_parent = glm::conjugate(parent.rotation) * body;
    const glm::quat turn = to_parent * now.rotation * glm::conjugate(to_parent * rest.rotation);
    // A mirror changes an axis of rotation as it does a vector, and reverses it too.
    const glm::vec3 signs = glm::sign(parent.scale);
    const glm::vec3 axis = glm::vec3(turn.x, turn.y, turn.z) * signs * (signs.x * signs.y * signs.z);

    Transform local = skeleton.at_rest(slot);
    local.translation += to_parent * (now.position - rest.position) / parent.scale;
    local.rotation = normalized(glm::quat(turn.w, axis) * local.rotation);
    local.scale = core.graph.base(layout.root + slot).scale;
    if (local != core.graph.base(layout.root + slot)) set_base(core, layout.root + slot, local);
}

void move_nodes_of(SceneCore& core, const Bond& bond, const VehicleRecord& record) {
    const InstanceLayout& layout = core.instances[core.slots[bond.slot].instance];
    const SceneVehicleDesc* described = vehicle_on(*layout.asset, core.graph.node_of(bond.slot) - layout.first_node);
    if (described == nullptr) return;
    const glm::quat body = layout.asset->at_rest[bond.slot - layout.root].rotation * bond.offset.rotation;
    const VehicleDesc& at_first = described->vehicle;
    for (std::size_t i = 0; i < std::min(described->wheel_nodes.size(), record.wheels.size()); ++i) {
        const WheelMotion& wheel = record.wheels[i];
        move_part_node(core, layout, described->wheel_nodes[i], body,
                       {at_first.wheels[i].position, normalized(at_first.wheels[i].rotation)},
                       wheel_pose(*record.model, i, record.steer, wheel.compression, wheel.angle));
    }
    for (std::size_t i = 0; i < std::min(described->thruster_nodes.size(), record.thrusters.size()); ++i) {
        move_part_node(core, layout, described->thruster_nodes[i], body,
                       {at_first.thrusters[i].position, normalized(at_first.thrusters[i].rotation)},
                       thruster_pose(record.model->desc.thrusters[i], record.thrusters[i].gimbal));
    }
}

} // namespace

Result<std::vector<SceneVehicleDesc>> checked_vehicles(const SceneDesc& desc, const Skeleton& skeleton) {
    std::vector<SceneVehicleDesc> vehicles = desc.vehicles;
    if (vehicles.empty()) return vehicles;
    std::vector<bool> is_free(desc.nodes.size());
    for (const auto& [node, body] : desc.bodies) {
        if (node && !body.trigger) is_free[*node] = true;
    }
    for (std::size_t i = 0; i < vehicles.size(); ++i) {
        if (const Result<> usable = check_described_vehicle(desc, skeleton, vehicles[i], is_free); !usable)
            return within(text("vehicles[{}]", i), usable.error());
    }
    std::ranges::sort(vehicles, {}, &SceneVehicleDesc::node);
    return vehicles;
}

const SceneVehicleDesc* vehicle_on(const Asset& asset, NodeIndex node) {
    const auto found = std::ranges::lower_bound(asset.desc.vehicles, node, {}, &SceneVehicleDesc::node);
    return found != asset.desc.vehicles.end() && found->node == node ? &*found : nullptr;
}

Result<> create_described_vehicles(SceneCore& core, std::uint32_t instance) {
    const InstanceLayout& layout = core.instances[instance];
    for (const SceneVehicleDesc& described : layout.asset->desc.vehicles) {
        const BodyId body = core.slots[layout.root + layout.asset->skeleton.slots[described.node]].solid;
        SINEW_LET(vehicle, core.world.create_vehicle(body, described.vehicle));
        SINEW_TRY(core.world.set_vehicle_input(vehicle, described.input));
    }
    return {};
}

void move_vehicle_nodes(SceneCore& core) {
    const WorldState& state = core.world_core.state;
    if (state.vehicles.edges().count() == 0) return;
    for (const std::uint32_t body : state.moved) {
        const std::uint32_t vehicle = state.vehicles.first(body);
        if (vehicle != no_index && body < core.bonds.size() && core.bonds[body].live)
            move_nodes_of(core, core.bonds[body], state.vehicles[vehicle].value);
    }
}

} // namespace sinew
