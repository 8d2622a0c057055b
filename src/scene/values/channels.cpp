#include "channels.hpp"

#include "bodies/body_checks.hpp"
#include "bodies/mass.hpp"
#include "checks.hpp"
#include "joints/joint_model.hpp"
#include "nodes/hierarchy.hpp"

#include <algorithm>
#include <map>

namespace sinew {
namespace {

using enum ValueProperty;

struct Described {
    float value = 0;
    std::uint32_t joint = 0;
};

std::uint32_t component_count(ValueProperty property) {
    if (property == InertiaOrientation) return 4;
    return property >= CenterOfMass && property <= AngularVelocity ? 3 : 1;
}

/// Looks up what a description says of a channel.
class RestValues {
public:
    explicit RestValues(const SceneDesc& desc) : desc_(desc) {
        for (const auto& [node, body] : desc.bodies) {
            if (node && !body.trigger) bodies_[*node] = &body;
        }
        for (const RagdollDesc& ragdoll : desc.ragdolls) {
            for (const RagdollPart& part : ragdoll.parts) bodies_[part.node] = &part.body;
        }
        for (std::uint32_t i = 0; i < desc.joints.size(); ++i) joints_[desc.joints[i].a].push_back(i);
    }

    /// For one that is not of a morph.
    [[nodiscard]] Result<Described> of(const Channel& channel) const {
        SINEW_TRY(check_enum("property", channel.property, MotorMaxForce));
        SINEW_TRY(check_enum("axis", channel.axis, JointAxis::Main));
        if (channel.node >= desc_.nodes.size())
            return bad_argument("its node is {}, but there are {} nodes", channel.node, desc_.nodes.size());
        const std::string label = node_label(desc_.nodes, channel.node);
        if (channel.property == MorphWeight)
            return bad_argument("{} has no morph target {}; list its targets in `morphs`", label, channel.index);
        SINEW_TRY(check_range("index", channel.index, 0, component_count(channel.property) - 1));
        if (!is_of_limit(channel.property) && !is_of_motor(channel.property) && channel.axis != JointAxis::Main)
            return bad_argument("it has an axis, which only a limit or a motor takes");
        if (channel.property >= JointCollide) {
            if (!joints_.contains(channel.node)) return bad_argument("{} has no joint", label);
            return of_joint(channel);
        }
        if (!bodies_.contains(channel.node)) return bad_argument("{} has no solid body", label);
        const BodyDesc& body = *bodies_.at(channel.node);
        if (const Result<> usable = check_body(body); !usable) return within(label, usable.error());
        return Described{of_body(body, channel.property, static_cast<int>(channel.index))};
    }

private:
    static float of_body(const BodyDesc& body, ValueProperty property, int index) {
        switch (property) {
        case Kinematic:
            return body.motion == MotionType::Dynamic ? 0 : 1;
        case Mass:
            return resolve_mass(body).mass;
        case CenterOfMass:
            return resolve_mass(body).center_of_mass[index];
        case InertiaMoments:
            return resolve_mass(body).inertia.moments[index];
        case InertiaOrientation:
            return resolve_mass(body).inertia.orientation[index];
        case LinearVelocity:
            return body.linear_velocity[index];
        case AngularVelocity:
            return body.angular_velocity[index];
        case GravityFactor:
            return body.gravity_factor;
        default:
            Material material = *body.material;
            return number_in(material, property);
        }
    }

    /// Of several joints, the first that has such a limit or motor.
    [[nodiscard]] Described of_joint(const Channel& channel) const {
        const std::vector<std::uint32_t>& joints = joints_.at(channel.node);
        if (channel.property == JointCollide) return {desc_.joints[joints[0]].collide ? 1.0F : 0.0F, joints[0]};
        const auto control = [&](std::uint32_t joint) {
            return control_on(desc_.joints[joint].type, desc_.joints[joint].controls, channel.axis);
        };
        const bool limits = is_of_limit(channel.property);
        const auto found = std::ranges::find_if(joints, [&](std::uint32_t joint) {
            return limits ? control(joint).limit.has_value() : control(joint).motor.has_value();
        });
        const std::uint32_t joint = found == joints.end() ? joints[0] : *found;
        Limit limit = control(joint).limit.value_or(Limit());
        Motor motor = control(joint).motor.value_or(Motor());
        return {limits ? number_in(limit, channel.property) : number_in(motor, channel.property), joint};
    }

    const SceneDesc& desc_;
    std::map<NodeIndex, const BodyDesc*> bodies_;
    std::map<NodeIndex, std::vector<std::uint32_t>> joints_;
};

Result<> add_morphs(const SceneDesc& desc, std::map<Channel, Described>& found) {
    for (std::size_t i = 0; i < desc.morphs.size(); ++i) {
        const auto& [node, weights] = desc.morphs[i];
        if (node >= desc.nodes.size())
            return bad_argument("morphs[{}]: its node is {}, but there are {} nodes", i, node, desc.nodes.size());
        for (std::uint32_t target = 0; target < weights.size(); ++target) {
            if (const Result<> usable = check_finite("a weight", weights[target]); !usable)
                return within(text("morphs[{}]", i), usable.error());
            if (!found.try_emplace({.node = node, .index = target}, weights[target]).second)
                return bad_argument("morphs[{}]: an earlier one is of {} too", i, node_label(desc.nodes, node));
        }
    }
    return {};
}

} // namespace

Result<Channels> Channels::create(const SceneDesc& desc) {
    std::map<Channel, Described> found;
    SINEW_TRY(add_morphs(desc, found));
    std::optional<RestValues> rest;
    for (std::size_t clip = 0; clip < desc.clips.size(); ++clip) {
        const std::vector<ValueTrackDesc>& tracks = desc.clips[clip].value_tracks;
        for (std::size_t i = 0; i < tracks.size(); ++i) {
            if (found.contains(Channel::of(tracks[i]))) continue;
            if (!rest) rest.emplace(desc);
            const Result<Described> described = rest->of(Channel::of(tracks[i]));
            if (!described)
                return within(text("clips[{}] {:?}: value_tracks[{}]", clip, desc.clips[clip].name, i),
                              described.error());
            found[Channel::of(tracks[i])] = *described;
        }
    }
    Channels channels;
    channels.has_physics = rest.has_value();
    for (const auto& [channel, described] : found) {
        channels.list.push_back(channel);
        channels.at_rest.push_back(described.value);
        channels.joints.push_back(described.joint);
    }
    return channels;
}

std::pair<std::size_t, std::size_t> Channels::of(NodeIndex node) const {
    const auto own = std::ranges::equal_range(list, node, {}, &Channel::node);
    return {own.begin() - list.begin(), own.end() - list.begin()};
}

std::pair<std::size_t, std::size_t> Channels::of(NodeIndex node, ValueProperty property) const {
    const auto own = std::ranges::equal_range(list, std::pair(node, property), {},
                                              [](const Channel& it) { return std::pair(it.node, it.property); });
    return {own.begin() - list.begin(), own.end() - list.begin()};
}

float& number_in(Limit& limit, ValueProperty property) {
    constexpr std::array members{&Limit::min, &Limit::max, &Limit::stiffness, &Limit::damping};
    return limit.*members[std::to_underlying(property) - std::to_underlying(LimitMin)];
}

float& number_in(Motor& motor, ValueProperty property) {
    constexpr std::array members{&Motor::target_position, &Motor::target_velocity, &Motor::stiffness, &Motor::damping,
                                 &Motor::max_force};
    return motor.*members[std::to_underlying(property) - std::to_underlying(MotorPosition)];
}

float& number_in(Material& material, ValueProperty property) {
    constexpr std::array members{&Material::static_friction, &Material::dynamic_friction, &Material::restitution};
    return material.*members[std::to_underlying(property) - std::to_underlying(StaticFriction)];
}

AxisControl control_on(JointType type, std::span<const AxisControl> controls, JointAxis axis) {
    const auto resolved = [&](JointAxis given) { return resolve_axis(type, given).value_or(given); };
    const auto found =
        std::ranges::find(controls, resolved(axis), [&](const AxisControl& it) { return resolved(it.axis); });
    return found == controls.end() ? AxisControl{axis} : *found;
}

} // namespace sinew
