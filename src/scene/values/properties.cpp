#include "properties.hpp"

#include "link/bonds.hpp"
#include "maths.hpp"

#include <algorithm>

namespace sinew {
namespace {

using enum ValueProperty;

/// The first of the properties that are set by one call.
ValueProperty leader_of(ValueProperty property) {
    if (is_of_motor(property)) return MotorPosition;
    if (is_of_limit(property)) return LimitMin;
    if (property >= StaticFriction && property <= Restitution) return StaticFriction;
    return property == InertiaOrientation ? InertiaMoments : property;
}

/// As in glTF, where there is no other way to say it.
float infinite_if_none(float mass) {
    return mass > 0 ? mass : infinity;
}

/// Sets one channel, and with it the others of its vector, material, limit or motor.
class PropertyWriter {
public:
    PropertyWriter(SceneCore& core, std::uint32_t instance, std::size_t channel)
        : core_(core), world_(core.world), layout_(core.instances[instance]), state_(core.state.instances[instance]),
          channels_(layout_.asset->channels), place_(channel), channel_(channels_.list[channel]) {}

    Result<> write() {
        if (channel_.property >= JointCollide) {
            const JointId joint = state_.joints[channels_.joints[place_]];
            return world_.contains(joint) ? write_joint(joint) : Result<>();
        }
        const BodyId body = core_.slots[layout_.root + layout_.asset->skeleton.slots[channel_.node]].solid;
        return body ? write_body(body) : Result<>();
    }

private:
    /// Calls take(channel, value).
    void for_each_value(auto take) {
        const auto [first, end] = channels_.of(channel_.node);
        for (std::size_t i = first; i < end; ++i) {
            const Channel& other = channels_.list[i];
            if (leader_of(other.property) != leader_of(channel_.property) || other.axis != channel_.axis) continue;
            take(other, state_.applied_values[i] = layout_.values[i]);
        }
    }

    glm::vec3 over(glm::vec3 vector) {
        for_each_value([&](const Channel& it, float value) { vector[static_cast<int>(it.index)] = value; });
        return vector;
    }

    Result<> write_body(BodyId body) {
        const float value = layout_.values[place_];
        const BodyState state = core_.world_core.body_state(body.index());
        const auto turned = [&](glm::vec3 now) { return state.pose.rotation * over(now * state.pose.rotation); };
        switch (leader_of(channel_.property)) {
        case Kinematic:
            return set_motion_of_bound(core_, body, value < 0.5F ? MotionType::Dynamic : MotionType::Kinematic);
        case Mass:
            return world_.set_mass(body, infinite_if_none(value));
        case CenterOfMass:
            return world_.set_center_of_mass(body, over(world_.mass_properties(body)->center_of_mass));
        case InertiaMoments:
            return write_inertia(body);
        case LinearVelocity:
            return world_.set_linear_velocity(body, turned(state.linear_velocity));
        case AngularVelocity:
            return world_.set_angular_velocity(body, turned(state.angular_velocity));
        case GravityFactor:
            return world_.set_gravity_factor(body, value);
        default:
            return write_material(body);
        }
    }

    Result<> write_inertia(BodyId body) {
        Inertia inertia = world_.mass_properties(body)->inertia;
        for_each_value([&](const Channel& it, float value) {
            const auto index = static_cast<int>(it.index);
            it.property == InertiaMoments ? inertia.moments[index] = infinite_if_none(value)
                                          : inertia.orientation[index] = value;
        });
        return world_.set_inertia(body, inertia);
    }

    // A spline may overshoot its keys, and so these two keep within what the world takes.

    Result<> write_material(BodyId body) {
        Material material = *core_.world_core.state.bodies[body.index()].config.material;
        for_each_value(
            [&](const Channel& it, float value) { number_in(material, it.property) = std::max(value, 0.0F); });
        material.restitution = std::min(material.restitution, 1.0F);
        return world_.set_material(body, material);
    }

    Result<> write_joint(JointId joint) {
        if (channel_.property == JointCollide) return world_.set_joint_collide(joint, layout_.values[place_] >= 0.5F);
        const JointConfig& config = core_.world_core.state.joints[joint.index()].value;
        const AxisControl control = control_on(config.type, config.controls, channel_.axis);
        const auto updated = [&](auto numbers, ValueProperty first_unsigned) {
            for_each_value([&](const Channel& it, float value) {
                number_in(numbers, it.property) = it.property >= first_unsigned ? std::max(value, 0.0F) : value;
            });
            return numbers;
        };
        if (is_of_motor(channel_.property))
            return world_.set_joint_motor(joint, updated(control.motor.value_or(Motor()), MotorStiffness),
                                          channel_.axis);
        return world_.set_joint_limit(joint, updated(control.limit.value_or(Limit()), LimitStiffness), channel_.axis);
    }

    SceneCore& core_;
    World& world_;
    const InstanceLayout& layout_;
    InstanceState& state_;
    const Channels& channels_;
    std::size_t place_;
    const Channel& channel_;
};

bool is_played(const InstanceState& state, const Asset& asset, std::size_t channel) {
    bool found = false;
    const Slot slot = asset.skeleton.slots[asset.channels.list[channel].node];
    for (const Playback& playback : state.playbacks) {
        if (playback.weight_at(slot, playback.shown()) == 0) continue;
        playback.for_each_clip([&](ClipIndex clip) {
            found |=
                std::ranges::binary_search(asset.clips[clip].value_curves, channel, {}, &Clip::ValueCurve::channel);
        });
    }
    return found;
}

} // namespace

void apply_properties(SceneCore& core, std::uint32_t instance) {
    InstanceState& state = core.state.instances[instance];
    const InstanceLayout& layout = core.instances[instance];
    const Asset& asset = *layout.asset;
    if (state.playbacks.empty() && state.applied_values.empty()) return;
    core.history.touch(instance);
    if (state.applied_values.empty()) state.applied_values = asset.channels.at_rest;
    for (std::size_t i = 0; i < layout.values.size(); ++i) {
        const Channel& channel = asset.channels.list[i];
        // The world changes a velocity too, so a clip holds it for as long as it plays, and then lets go.
        const bool is_velocity = channel.property == LinearVelocity || channel.property == AngularVelocity;
        const bool is_due = is_velocity ? is_played(state, asset, i) : state.applied_values[i] != layout.values[i];
        if (channel.property == MorphWeight || !is_due) continue;
        state.applied_values[i] = layout.values[i];
        if (const Result<> written = PropertyWriter(core, instance, i).write(); !written)
            core.note(
                within(text("a clip's value for {}", node_label(asset.desc.nodes, channel.node)), written.error()));
    }
    if (state.playbacks.empty()) state.applied_values.clear();
}

} // namespace sinew
