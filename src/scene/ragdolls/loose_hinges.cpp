#include "loose_hinges.hpp"

namespace sinew {

bool is_loose_hinge(const RagdollView& ragdoll, std::uint32_t part) {
    return ragdoll.model.joints[part].type == JointType::Hinge &&
           ragdoll.core.world_core.state.joints[ragdoll.state.parts[part].joint.index()].value.type != JointType::Hinge;
}

bool strains_hinge(const JointModel& joint, glm::quat rotation) {
    // The sine of half the swing, which is 6 degrees.
    constexpr float most = 0.05F;
    return joint.type == JointType::Hinge && joint.turns[0] &&
           rotation.y * rotation.y + rotation.z * rotation.z > most * most;
}

void set_hinge_loose(const RagdollView& ragdoll, std::uint32_t part, bool loose) {
    WorldCore& world = ragdoll.core.world_core;
    const JointId joint = ragdoll.state.parts[part].joint;
    JointConfig config = world.state.joints[joint.index()].value;
    config.type = loose ? JointType::ConeTwist : JointType::Hinge;
    std::erase_if(config.controls, [](const AxisControl& control) { return control.axis != JointAxis::TurnX; });
    if (loose) {
        for (const JointAxis axis : {JointAxis::TurnY, JointAxis::TurnZ})
            config.controls.push_back({.axis = axis, .motor = Motor::at_velocity(0, 0)});
    }
    ragdoll.core.note(world.run("set_ragdoll", call::ChangeJoint{joint, std::move(config)}));
}

} // namespace sinew
