// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include "records.hpp"

#include <sinew/animation.hpp>
#include <sinew/cue.hpp>
#include <sinew/ik.hpp>
#include <sinew/ragdoll.hpp>
#include <sinew/rig.hpp>
#include <sinew/root_motion.hpp>
#include <sinew/scene.hpp>
#include <sinew/spring_bones.hpp>

// What hashing and files know of the descriptions of scenes.

namespace sinew {

template <>
struct Enumeration<TrackProperty> {
    static constexpr std::string_view name = "TrackProperty";
    static constexpr TrackProperty last = TrackProperty::Scale;
    static constexpr std::array names{"Translation", "Rotation", "Scale"};
};

template <>
struct Enumeration<Interpolation> {
    static constexpr std::string_view name = "Interpolation";
    static constexpr Interpolation last = Interpolation::CubicSpline;
    static constexpr std::array names{"Step", "Linear", "CubicSpline"};
};

template <>
struct Enumeration<ValueProperty> {
    static constexpr std::string_view name = "ValueProperty";
    static constexpr ValueProperty last = ValueProperty::MotorMaxForce;
    static constexpr std::array names{
        "MorphWeight",    "Kinematic",       "Mass",          "CenterOfMass",   "InertiaMoments",  "InertiaOrientation",
        "LinearVelocity", "AngularVelocity", "GravityFactor", "StaticFriction", "DynamicFriction", "Restitution",
        "JointCollide",   "LimitMin",        "LimitMax",      "LimitStiffness", "LimitDamping",    "MotorPosition",
        "MotorVelocity",  "MotorStiffness",  "MotorDamping",  "MotorMaxForce"};
};

template <>
struct Enumeration<RootMotionMode> {
    static constexpr std::string_view name = "RootMotionMode";
    static constexpr RootMotionMode last = RootMotionMode::Drive;
    static constexpr std::array names{"Off", "Read", "Move", "Drive"};
};

template <>
struct Enumeration<IkType> {
    static constexpr std::string_view name = "IkType";
    static constexpr IkType last = IkType::LookAt;
    static constexpr std::array names{"TwoBone", "Chain", "Aim", "LookAt"};
};

template <>
struct Enumeration<RagdollMode> {
    static constexpr std::string_view name = "RagdollMode";
    static constexpr RagdollMode last = RagdollMode::Balanced;
    static constexpr std::array names{"Animated", "Powered", "Limp", "Balanced"};
};

template <>
struct Enumeration<Posture> {
    static constexpr std::string_view name = "Posture";
    static constexpr Posture last = Posture::Rising;
    static constexpr std::array names{"Upright", "Staggering", "Falling", "Down", "Rising"};
};

template <>
struct Enumeration<FallenCapsule> {
    static constexpr std::string_view name = "FallenCapsule";
    static constexpr FallenCapsule last = FallenCapsule::Disabled;
    static constexpr std::array names{"Stays", "Follows", "Disabled"};
};

template <>
struct Enumeration<RagdollEventType> {
    static constexpr std::string_view name = "RagdollEventType";
    static constexpr RagdollEventType last = RagdollEventType::Up;
    static constexpr std::array names{"BalanceLost", "Landed", "Up"};
};

template <>
struct Enumeration<SelfCollision> {
    static constexpr std::string_view name = "SelfCollision";
    static constexpr SelfCollision last = SelfCollision::Distant;
    static constexpr std::array names{"None", "Distant"};
};

template <>
struct Record<SceneBodyDesc> {
    static constexpr std::string_view name = "SceneBodyDesc";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "node", &SceneBodyDesc::node);
        visit(2, "body", &SceneBodyDesc::body);
    }
};

template <>
struct Record<SceneJointDesc> {
    static constexpr std::string_view name = "SceneJointDesc";
    static constexpr std::uint32_t always_hashed = 8;
    static void fields(auto&& visit) {
        visit(1, "type", &SceneJointDesc::type);
        visit(2, "a", &SceneJointDesc::a);
        visit(3, "b", &SceneJointDesc::b);
        visit(4, "frames", &SceneJointDesc::frames);
        visit(5, "controls", &SceneJointDesc::controls);
        visit(6, "break_force", &SceneJointDesc::break_force);
        visit(7, "break_torque", &SceneJointDesc::break_torque);
        visit(8, "collide", &SceneJointDesc::collide);
    }
};

template <>
struct Record<SceneForceDesc> {
    static constexpr std::string_view name = "SceneForceDesc";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "node", &SceneForceDesc::node);
        visit(2, "force", &SceneForceDesc::force);
    }
};

template <>
struct Record<SceneColliderDesc> {
    static constexpr std::string_view name = "SceneColliderDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &SceneColliderDesc::node);
        visit(2, "collider", &SceneColliderDesc::collider);
        visit(3, "body_node", &SceneColliderDesc::body_node);
        visit(4, "trigger", &SceneColliderDesc::trigger);
    }
};

template <>
struct Record<SceneVehicleDesc> {
    static constexpr std::string_view name = "SceneVehicleDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &SceneVehicleDesc::node);
        visit(2, "vehicle", &SceneVehicleDesc::vehicle);
        visit(3, "wheel_nodes", &SceneVehicleDesc::wheel_nodes);
        visit(4, "thruster_nodes", &SceneVehicleDesc::thruster_nodes);
        visit(5, "input", &SceneVehicleDesc::input);
    }
};

template <>
struct Record<SceneClothDesc> {
    static constexpr std::string_view name = "SceneClothDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &SceneClothDesc::node);
        visit(2, "cloth", &SceneClothDesc::cloth);
        visit(3, "skin", &SceneClothDesc::skin);
    }
};

template <>
struct Record<ClipEvent> {
    static constexpr std::string_view name = "ClipEvent";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "name", &ClipEvent::name);
        visit(2, "instance", &ClipEvent::instance);
        visit(3, "layer", &ClipEvent::layer);
        visit(4, "clip", &ClipEvent::clip);
        visit(5, "time", &ClipEvent::time);
        visit(6, "weight", &ClipEvent::weight);
        visit(7, "tick", &ClipEvent::tick);
        visit(8, "resimulated", &ClipEvent::resimulated);
    }
};

template <>
struct Record<RagdollCue> {
    static constexpr std::string_view name = "RagdollCue";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "ragdoll", &RagdollCue::ragdoll);
        visit(2, "control", &RagdollCue::control);
        visit(3, "limb", &RagdollCue::limb);
    }
};

template <>
struct Record<GetUpCue> {
    static constexpr std::string_view name = "GetUpCue";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "ragdoll", &GetUpCue::ragdoll);
        visit(2, "seconds", &GetUpCue::seconds);
        visit(3, "clips", &GetUpCue::clips);
    }
};

template <>
struct Record<MotionCue> {
    static constexpr std::string_view name = "MotionCue";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "node", &MotionCue::node);
        visit(2, "motion", &MotionCue::motion);
    }
};

template <>
struct Record<ImpulseCue> {
    static constexpr std::string_view name = "ImpulseCue";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "node", &ImpulseCue::node);
        visit(2, "impulse", &ImpulseCue::impulse);
    }
};

template <>
struct Record<ForceCue> {
    static constexpr std::string_view name = "ForceCue";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "force", &ForceCue::force);
        visit(2, "enabled", &ForceCue::enabled);
    }
};

template <>
struct Record<HitCue> {
    static constexpr std::string_view name = "HitCue";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &HitCue::node);
        visit(2, "impulse", &HitCue::impulse);
    }
};

template <>
struct Record<VehicleCue> {
    static constexpr std::string_view name = "VehicleCue";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &VehicleCue::node);
        visit(2, "input", &VehicleCue::input);
    }
};

template <>
struct Record<CueDesc> {
    static constexpr std::string_view name = "CueDesc";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "time", &CueDesc::time);
        visit(2, "action", &CueDesc::action);
    }
};

template <>
struct Record<Transform> {
    static constexpr std::string_view name = "Transform";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "translation", &Transform::translation);
        visit(2, "rotation", &Transform::rotation);
        visit(3, "scale", &Transform::scale);
    }
};

template <>
struct Record<NodeDesc> {
    static constexpr std::string_view name = "NodeDesc";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "name", &NodeDesc::name);
        visit(2, "parent", &NodeDesc::parent);
        visit(3, "local", &NodeDesc::local);
    }
};

template <>
struct Record<TrackDesc> {
    static constexpr std::string_view name = "TrackDesc";
    static constexpr std::uint32_t always_hashed = 5;
    static void fields(auto&& visit) {
        visit(1, "node", &TrackDesc::node);
        visit(2, "property", &TrackDesc::property);
        visit(3, "interpolation", &TrackDesc::interpolation);
        visit(4, "times", &TrackDesc::times);
        visit(5, "values", &TrackDesc::values);
        visit(6, "by_pointer", &TrackDesc::by_pointer);
    }
};

template <>
struct Record<ValueTrackDesc> {
    static constexpr std::string_view name = "ValueTrackDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &ValueTrackDesc::node);
        visit(2, "property", &ValueTrackDesc::property);
        visit(3, "times", &ValueTrackDesc::times);
        visit(4, "values", &ValueTrackDesc::values);
        visit(5, "interpolation", &ValueTrackDesc::interpolation);
        visit(6, "index", &ValueTrackDesc::index);
        visit(7, "axis", &ValueTrackDesc::axis);
    }
};

template <>
struct Record<ClipEventDesc> {
    static constexpr std::string_view name = "ClipEventDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "name", &ClipEventDesc::name);
        visit(2, "time", &ClipEventDesc::time);
    }
};

template <>
struct Record<MorphDesc> {
    static constexpr std::string_view name = "MorphDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &MorphDesc::node);
        visit(2, "weights", &MorphDesc::weights);
    }
};

template <>
struct Record<VertexTrackDesc> {
    static constexpr std::string_view name = "VertexTrackDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &VertexTrackDesc::node);
        visit(2, "times", &VertexTrackDesc::times);
        visit(3, "positions", &VertexTrackDesc::positions);
        visit(4, "normals", &VertexTrackDesc::normals);
    }
};

template <>
struct Record<ClipDesc> {
    static constexpr std::string_view name = "ClipDesc";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "name", &ClipDesc::name);
        visit(2, "tracks", &ClipDesc::tracks);
        visit(3, "value_tracks", &ClipDesc::value_tracks);
        visit(4, "events", &ClipDesc::events);
        visit(7, "vertex_tracks", &ClipDesc::vertex_tracks);
    }
};

template <>
struct Record<MaskEntry> {
    static constexpr std::string_view name = "MaskEntry";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "node", &MaskEntry::node);
        visit(2, "weight", &MaskEntry::weight);
    }
};

template <>
struct Record<BlendPoint> {
    static constexpr std::string_view name = "BlendPoint";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "clip", &BlendPoint::clip);
        visit(2, "x", &BlendPoint::x);
        visit(3, "y", &BlendPoint::y);
        visit(4, "phase", &BlendPoint::phase);
    }
};

template <>
struct Record<PlayDesc> {
    static constexpr std::string_view name = "PlayDesc";
    static constexpr std::uint32_t always_hashed = 8;
    static void fields(auto&& visit) {
        visit(1, "clip", &PlayDesc::clip);
        visit(2, "loop", &PlayDesc::loop);
        visit(3, "speed", &PlayDesc::speed);
        visit(4, "time", &PlayDesc::time);
        visit(5, "fade", &PlayDesc::fade);
        visit(6, "layer", &PlayDesc::layer);
        visit(7, "weight", &PlayDesc::weight);
        visit(8, "mask", &PlayDesc::mask);
        visit(9, "inertialize", &PlayDesc::inertialize);
        visit(10, "additive", &PlayDesc::additive);
        visit(11, "reference", &PlayDesc::reference);
        visit(12, "blend_space", &PlayDesc::blend_space);
        visit(13, "blend_x", &PlayDesc::blend_x);
        visit(14, "blend_y", &PlayDesc::blend_y);
    }
};

template <>
struct Record<RootMotionDesc> {
    static constexpr std::string_view name = "RootMotionDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "mode", &RootMotionDesc::mode);
        visit(2, "node", &RootMotionDesc::node);
        visit(3, "turn", &RootMotionDesc::turn);
        visit(4, "vertical", &RootMotionDesc::vertical);
        visit(5, "character", &RootMotionDesc::character);
        visit(6, "carrier", &RootMotionDesc::carrier);
    }
};

template <>
struct Record<IkDesc> {
    static constexpr std::string_view name = "IkDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &IkDesc::node);
        visit(2, "type", &IkDesc::type);
        visit(3, "root", &IkDesc::root);
        visit(4, "middle", &IkDesc::middle);
        visit(5, "target", &IkDesc::target);
        visit(6, "target_node", &IkDesc::target_node);
        visit(7, "weight", &IkDesc::weight);
        visit(8, "pole", &IkDesc::pole);
        visit(9, "rotation", &IkDesc::rotation);
        visit(10, "axis", &IkDesc::axis);
        visit(11, "max_angle", &IkDesc::max_angle);
    }
};

template <>
struct Record<FootDesc> {
    static constexpr std::string_view name = "FootDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &FootDesc::node);
        visit(2, "knee", &FootDesc::knee);
        visit(3, "hip", &FootDesc::hip);
    }
};

template <>
struct Record<FootPlantingDesc> {
    static constexpr std::string_view name = "FootPlantingDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "feet", &FootPlantingDesc::feet);
        visit(2, "weight", &FootPlantingDesc::weight);
        visit(3, "pelvis", &FootPlantingDesc::pelvis);
        visit(4, "reach", &FootPlantingDesc::reach);
        visit(5, "max_tilt", &FootPlantingDesc::max_tilt);
        visit(6, "smoothing", &FootPlantingDesc::smoothing);
        visit(7, "layers", &FootPlantingDesc::layers);
    }
};

template <>
struct Record<SpringBone> {
    static constexpr std::string_view name = "SpringBone";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &SpringBone::node);
        visit(2, "stiffness", &SpringBone::stiffness);
        visit(3, "drag", &SpringBone::drag);
        visit(4, "gravity", &SpringBone::gravity);
        visit(5, "radius", &SpringBone::radius);
        visit(6, "tip", &SpringBone::tip);
    }
};

template <>
struct Record<SpringCollider> {
    static constexpr std::string_view name = "SpringCollider";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &SpringCollider::node);
        visit(2, "radius", &SpringCollider::radius);
        visit(3, "center", &SpringCollider::center);
        visit(4, "end", &SpringCollider::end);
    }
};

template <>
struct Record<SpringChainDesc> {
    static constexpr std::string_view name = "SpringChainDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "bones", &SpringChainDesc::bones);
        visit(2, "colliders", &SpringChainDesc::colliders);
        visit(3, "center", &SpringChainDesc::center);
        visit(4, "layers", &SpringChainDesc::layers);
    }
};

template <>
struct Record<RagdollControl> {
    static constexpr std::string_view name = "RagdollControl";
    static constexpr std::uint32_t always_hashed = 5;
    static void fields(auto&& visit) {
        visit(1, "mode", &RagdollControl::mode);
        visit(2, "weight", &RagdollControl::weight);
        visit(3, "strength", &RagdollControl::strength);
        visit(4, "blend", &RagdollControl::blend);
        visit(5, "pin_hips", &RagdollControl::pin_hips);
        visit(6, "damping", &RagdollControl::damping);
        visit(7, "assist", &RagdollControl::assist);
        visit(8, "brace", &RagdollControl::brace);
    }
};

template <>
struct Record<RagdollSettings> {
    static constexpr std::string_view name = "RagdollSettings";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "query_only", &RagdollSettings::query_only);
        visit(2, "max_pushed_mass", &RagdollSettings::max_pushed_mass);
        visit(3, "fallen_capsule", &RagdollSettings::fallen_capsule);
    }
};

template <>
struct Record<RagdollJoint> {
    static constexpr std::string_view name = "RagdollJoint";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "type", &RagdollJoint::type);
        visit(2, "frames", &RagdollJoint::frames);
        visit(3, "controls", &RagdollJoint::controls);
    }
};

template <>
struct Record<RagdollPart> {
    static constexpr std::string_view name = "RagdollPart";
    static constexpr std::uint32_t always_hashed = 5;
    static void fields(auto&& visit) {
        visit(1, "node", &RagdollPart::node);
        visit(2, "parent", &RagdollPart::parent);
        visit(3, "body", &RagdollPart::body);
        visit(4, "joint", &RagdollPart::joint);
        visit(5, "riders", &RagdollPart::riders);
    }
};

template <>
struct Record<RagdollDesc> {
    static constexpr std::string_view name = "RagdollDesc";
    static constexpr std::uint32_t always_hashed = 5;
    static void fields(auto&& visit) {
        visit(1, "name", &RagdollDesc::name);
        visit(2, "parts", &RagdollDesc::parts);
        visit(3, "forward", &RagdollDesc::forward);
        visit(4, "up", &RagdollDesc::up);
        visit(5, "self_collision", &RagdollDesc::self_collision);
    }
};

} // namespace sinew
