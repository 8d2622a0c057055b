#include "scene_joints.hpp"

#include "checks.hpp"
#include "maths.hpp"

#include <algorithm>

namespace sinew {
namespace {

struct JointEnd {
    BodyOrWorld body;
    Pose frame;
};

Result<JointEnd> end_at(const SceneCore& core, const Hierarchy& hierarchy, NodeIndex node, const Pose& offset) {
    SINEW_TRY(check_pose(offset));
    const Pose frame = to_world(hierarchy.frame(node).pose(), Pose{offset.position, normalized(offset.rotation)});
    const BodyId body = core.node_bindings[node].carrier;
    if (!body) return JointEnd{the_world, frame};
    return JointEnd{body, to_local(core.world.poses()[body.index()], frame)};
}

Result<JointId> add_joint(SceneCore& core, const Hierarchy& hierarchy, const SceneJointDesc& desc) {
    SINEW_LET(a, end_at(core, hierarchy, desc.a, desc.frames.a));
    SINEW_LET(b, end_at(core, hierarchy, desc.b, desc.frames.b));
    return core.world.create_joint({.type = desc.type,
                                    .a = a.body,
                                    .b = b.body,
                                    .placement = JointFrames{a.frame, b.frame},
                                    .controls = desc.controls,
                                    .break_force = desc.break_force,
                                    .break_torque = desc.break_torque,
                                    .collide = desc.collide});
}

} // namespace

Result<> add_joints(SceneCore& core, const Hierarchy& hierarchy, std::span<const SceneJointDesc> joints) {
    for (std::size_t i = 0; i < joints.size(); ++i) {
        const SceneJointDesc& desc = joints[i];
        if (const NodeIndex last = std::max(desc.a, desc.b); last >= core.nodes.size()) {
            return bad_argument("joints[{}]: it names node {}, but there are {} nodes", i, last, core.nodes.size());
        }
        const Result<JointId> joint = add_joint(core, hierarchy, desc);
        if (!joint) return within(text("the joint of {}", node_label(core.nodes, desc.a)), joint.error());
        core.joint_bindings.push_back({desc.a, *joint});
    }
    std::ranges::stable_sort(core.joint_bindings, {}, &JointBinding::node);
    return {};
}

} // namespace sinew
