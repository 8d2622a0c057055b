#include "checks.hpp"
#include "hierarchy.hpp"
#include "maths.hpp"
#include "scene_core.hpp"
#include "scene_joints.hpp"

namespace sinew {
namespace {

Result<BodyId> create_body_at(World& world, BodyDesc body, const Pose& frame) {
    SINEW_TRY(check_pose({body.position, body.rotation}));
    const Pose pose = to_world(frame, Pose{body.position, normalized(body.rotation)});
    body.position = pose.position;
    body.rotation = pose.rotation;
    body.linear_velocity = frame.rotation * body.linear_velocity;
    body.angular_velocity = frame.rotation * body.angular_velocity;
    return world.create_body(body);
}

Result<> add_body(SceneCore& core, const Hierarchy& hierarchy, const SceneBodyDesc& desc) {
    if (!desc.node) return core.world.create_body(desc.body).transform([](BodyId) {});

    NodeBinding& binding = core.node_bindings[*desc.node];
    BodyId& slot = desc.body.trigger ? binding.trigger : binding.body;
    if (slot) {
        return bad_argument("it has two {}; join them in a Compound, or give one a child node",
                            desc.body.trigger ? "triggers" : "solid bodies");
    }
    SINEW_LET(body, create_body_at(core.world, desc.body, hierarchy.frame(*desc.node).pose()));
    slot = body;
    if (body.index() >= core.body_bindings.size()) core.body_bindings.resize(body.index() + 1);
    core.body_bindings[body.index()] = {body, *desc.node};
    return {};
}

Result<> add_bodies(SceneCore& core, const Hierarchy& hierarchy, std::span<const SceneBodyDesc> bodies) {
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const std::optional<NodeIndex> node = bodies[i].node;
        if (node && *node >= core.nodes.size()) {
            return bad_argument("bodies[{}]: its node is {}, but there are {} nodes", i, *node, core.nodes.size());
        }
        const Result<> added = add_body(core, hierarchy, bodies[i]);
        if (!added) return within(node ? node_label(core.nodes, *node) : text("bodies[{}]", i), added.error());
    }
    return {};
}

Result<> anchor_nodes(SceneCore& core, const Hierarchy& hierarchy) {
    for (const NodeIndex node : hierarchy.order()) {
        NodeBinding& binding = core.node_bindings[node];
        if (const std::optional<NodeIndex> parent = core.nodes[node].parent) {
            binding.carrier = core.node_bindings[*parent].carrier;
            binding.anchor = core.node_bindings[*parent].anchor;
        }
        if (binding.body) binding.anchor = binding.carrier = binding.body;
        if (binding.trigger) {
            SINEW_LET(trigger, core.world.body_desc(binding.trigger));
            if (binding.carrier && trigger.motion == MotionType::Kinematic) {
                SINEW_TRY(core.carried_triggers.add(core.world, binding.trigger, binding.carrier));
            } else if (!binding.body) {
                binding.anchor = binding.trigger;
            }
        }

        const NodeFrame& frame = hierarchy.frame(node);
        Pose offset = frame.pose();
        if (binding.anchor) {
            const Pose anchor = core.world.poses()[binding.anchor.index()];
            offset = anchor == offset ? Pose{} : to_local(anchor, offset);
        }
        binding.offset = {offset.position, offset.rotation, frame.scale()};
    }
    return {};
}

} // namespace

Result<> build_scene(SceneCore& core, const SceneDesc& desc) {
    SINEW_LET(hierarchy, Hierarchy::create(desc.nodes, desc.scale));
    core.nodes = desc.nodes;
    core.node_bindings.resize(desc.nodes.size());
    SINEW_TRY(add_bodies(core, hierarchy, desc.bodies));
    SINEW_TRY(anchor_nodes(core, hierarchy));
    return add_joints(core, hierarchy, desc.joints);
}

} // namespace sinew
