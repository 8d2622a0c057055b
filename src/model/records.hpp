// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include "encoding/record.hpp"

#include <array>
#include <sinew/body.hpp>
#include <sinew/character.hpp>
#include <sinew/cloth.hpp>
#include <sinew/event.hpp>
#include <sinew/force.hpp>
#include <sinew/gravity.hpp>
#include <sinew/joint.hpp>
#include <sinew/material.hpp>
#include <sinew/settings.hpp>
#include <sinew/shape.hpp>
#include <sinew/vehicle.hpp>

// What hashing and files know of the public descriptions.

namespace sinew {

template <>
struct Enumeration<CombineMode> {
    static constexpr std::string_view name = "CombineMode";
    static constexpr CombineMode last = CombineMode::Unset;
    static constexpr std::array names{"Average", "Minimum", "Maximum", "Multiply", "GeometricMean", "Unset"};
};

template <>
struct Enumeration<MotionType> {
    static constexpr std::string_view name = "MotionType";
    static constexpr MotionType last = MotionType::Dynamic;
    static constexpr std::array names{"Static", "Kinematic", "Dynamic"};
};

template <>
struct Enumeration<JointType> {
    static constexpr std::string_view name = "JointType";
    static constexpr JointType last = JointType::SixDof;
    static constexpr std::array names{"Fixed", "Point", "Hinge", "Slider", "ConeTwist", "Distance", "SixDof"};
};

template <>
struct Enumeration<JointAxis> {
    static constexpr std::string_view name = "JointAxis";
    static constexpr JointAxis last = JointAxis::Main;
    static constexpr std::array names{"MoveX",    "MoveY",         "MoveZ",         "TurnX",         "TurnY",
                                      "TurnZ",    "DistanceFromX", "DistanceFromY", "DistanceFromZ", "Distance",
                                      "SwingOfX", "SwingOfY",      "SwingOfZ",      "Angle",         "Main"};
};

template <>
struct Enumeration<DriveMode> {
    static constexpr std::string_view name = "DriveMode";
    static constexpr DriveMode last = DriveMode::Acceleration;
    static constexpr std::array names{"Force", "Acceleration"};
};

template <>
struct Enumeration<GravityType> {
    static constexpr std::string_view name = "GravityType";
    static constexpr GravityType last = GravityType::Shaped;
    static constexpr std::array names{"Directional", "Point", "Disc", "Torus", "Line", "Shaped"};
};

template <>
struct Enumeration<Environment> {
    static constexpr std::string_view name = "Environment";
    static constexpr Environment last = Environment::Windy;
    static constexpr std::array names{"Earth", "Moon", "Space", "Underwater", "Windy"};
};

template <>
struct Enumeration<GroundState> {
    static constexpr std::string_view name = "GroundState";
    static constexpr GroundState last = GroundState::Sliding;
    static constexpr std::array names{"Airborne", "Grounded", "Sliding"};
};

template <>
struct Enumeration<EventType> {
    static constexpr std::string_view name = "EventType";
    static constexpr EventType last = EventType::ClothStopped;
    static constexpr std::array names{"ContactBegin",    "ContactPersist", "ContactEnd", "TriggerEnter",
                                      "TriggerExit",     "Sleep",          "Wake",       "JointBroken",
                                      "OutOfBounds",     "NotFinite",      "Impact",     "ClothContactBegin",
                                      "ClothContactEnd", "ClothSleep",     "ClothWake",  "ClothStopped"};
};

template <>
struct Enumeration<EndReason> {
    static constexpr std::string_view name = "EndReason";
    static constexpr EndReason last = EndReason::Disabled;
    static constexpr std::array names{"NotEnded", "Separated", "Destroyed", "Filtered", "Disabled"};
};

template <>
struct Enumeration<WheelCast> {
    static constexpr std::string_view name = "WheelCast";
    static constexpr WheelCast last = WheelCast::Cylinder;
    static constexpr std::array names{"Ray", "Sphere", "Cylinder"};
};

template <>
struct Enumeration<VehicleLayout> {
    static constexpr std::string_view name = "VehicleLayout";
    static constexpr VehicleLayout last = VehicleLayout::Tracked;
    static constexpr std::array names{"Car", "Motorcycle", "Tracked"};
};

template <>
struct Record<ClockSettings> {
    static constexpr std::string_view name = "ClockSettings";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "fixed_dt", &ClockSettings::fixed_dt);
        visit(2, "max_frame_time", &ClockSettings::max_frame_time);
        visit(3, "max_steps", &ClockSettings::max_steps);
        visit(4, "collision_steps", &ClockSettings::collision_steps);
        visit(5, "timed_targets", &ClockSettings::timed_targets);
    }
};

template <>
struct Record<PhysicsSettings> {
    static constexpr std::string_view name = "PhysicsSettings";
    static constexpr std::uint32_t always_hashed = 14;
    static void fields(auto&& visit) {
        visit(1, "gravity", &PhysicsSettings::gravity);
        visit(2, "velocity_iterations", &PhysicsSettings::velocity_iterations);
        visit(3, "position_iterations", &PhysicsSettings::position_iterations);
        visit(4, "penetration_slop", &PhysicsSettings::penetration_slop);
        visit(5, "contact_margin", &PhysicsSettings::contact_margin);
        visit(6, "min_bounce_speed", &PhysicsSettings::min_bounce_speed);
        visit(7, "slip_speed", &PhysicsSettings::slip_speed);
        visit(8, "max_linear_speed", &PhysicsSettings::max_linear_speed);
        visit(9, "max_angular_speed", &PhysicsSettings::max_angular_speed);
        visit(10, "allow_sleep", &PhysicsSettings::allow_sleep);
        visit(11, "sleep_speed", &PhysicsSettings::sleep_speed);
        visit(12, "sleep_delay", &PhysicsSettings::sleep_delay);
        visit(13, "bounds_min", &PhysicsSettings::bounds_min);
        visit(14, "bounds_max", &PhysicsSettings::bounds_max);
        visit(15, "ragdoll_iteration_factor", &PhysicsSettings::ragdoll_iteration_factor);
    }
};

template <>
struct Record<EventSettings> {
    static constexpr std::string_view name = "EventSettings";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "persist", &EventSettings::persist);
        visit(2, "max_events", &EventSettings::max_events);
    }
};

template <>
struct Record<Material> {
    static constexpr std::string_view name = "Material";
    static constexpr std::uint32_t always_hashed = 8;
    static void fields(auto&& visit) {
        visit(1, "name", &Material::name);
        visit(2, "density", &Material::density);
        visit(3, "restitution", &Material::restitution);
        visit(4, "static_friction", &Material::static_friction);
        visit(5, "dynamic_friction", &Material::dynamic_friction);
        visit(6, "roughness", &Material::roughness);
        visit(7, "friction_combine", &Material::friction_combine);
        visit(8, "restitution_combine", &Material::restitution_combine);
        visit(9, "rolling_friction", &Material::rolling_friction);
        visit(10, "spinning_friction", &Material::spinning_friction);
    }
};

template <>
struct Record<Box> {
    static constexpr std::string_view name = "Box";
    static constexpr std::uint32_t always_hashed = 1;
    static void fields(auto&& visit) { visit(1, "size", &Box::size); }
};

template <>
struct Record<Sphere> {
    static constexpr std::string_view name = "Sphere";
    static constexpr std::uint32_t always_hashed = 1;
    static void fields(auto&& visit) { visit(1, "radius", &Sphere::radius); }
};

template <>
struct Record<Capsule> {
    static constexpr std::string_view name = "Capsule";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "radius", &Capsule::radius);
        visit(2, "height", &Capsule::height);
        visit(3, "top_radius", &Capsule::top_radius);
    }
};

template <>
struct Record<Cylinder> {
    static constexpr std::string_view name = "Cylinder";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "radius", &Cylinder::radius);
        visit(2, "height", &Cylinder::height);
        visit(3, "top_radius", &Cylinder::top_radius);
    }
};

template <>
struct Record<ConvexHull> {
    static constexpr std::string_view name = "ConvexHull";
    static constexpr std::uint32_t always_hashed = 1;
    static void fields(auto&& visit) { visit(1, "points", &ConvexHull::points); }
};

template <>
struct Record<TriangleMesh> {
    static constexpr std::string_view name = "TriangleMesh";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "vertices", &TriangleMesh::vertices);
        visit(2, "indices", &TriangleMesh::indices);
        visit(3, "materials", &TriangleMesh::materials);
        visit(4, "triangle_materials", &TriangleMesh::triangle_materials);
    }
};

template <>
struct Record<Plane> {
    static constexpr std::string_view name = "Plane";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "normal", &Plane::normal);
        visit(2, "offset", &Plane::offset);
        visit(3, "size", &Plane::size);
        visit(4, "two_sided", &Plane::two_sided);
    }
};

template <>
struct Record<HeightField> {
    static constexpr std::string_view name = "HeightField";
    static constexpr std::uint32_t always_hashed = 6;
    static void fields(auto&& visit) {
        visit(1, "columns", &HeightField::columns);
        visit(2, "rows", &HeightField::rows);
        visit(3, "heights", &HeightField::heights);
        visit(4, "spacing", &HeightField::spacing);
        visit(5, "materials", &HeightField::materials);
        visit(6, "cell_materials", &HeightField::cell_materials);
    }
};

template <>
struct Record<CollisionFilter> {
    static constexpr std::string_view name = "CollisionFilter";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "systems", &CollisionFilter::systems);
        visit(2, "collide_with", &CollisionFilter::collide_with);
        visit(3, "not_collide_with", &CollisionFilter::not_collide_with);
    }
};

template <>
struct Record<Compound> {
    static constexpr std::string_view name = "Compound";
    static constexpr std::uint32_t always_hashed = 1;
    static void fields(auto&& visit) { visit(1, "children", &Compound::children); }
};

template <>
struct Record<CompoundChild> {
    static constexpr std::string_view name = "CompoundChild";
    static constexpr std::uint32_t always_hashed = 6;
    static void fields(auto&& visit) {
        visit(1, "shape", &CompoundChild::shape);
        visit(2, "position", &CompoundChild::position);
        visit(3, "rotation", &CompoundChild::rotation);
        visit(4, "scale", &CompoundChild::scale);
        visit(5, "material", &CompoundChild::material);
        visit(6, "filter", &CompoundChild::filter);
    }
};

template <>
struct Record<Inertia> {
    static constexpr std::string_view name = "Inertia";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "moments", &Inertia::moments);
        visit(2, "orientation", &Inertia::orientation);
    }
};

template <>
struct Record<AxisLocks> {
    static constexpr std::string_view name = "AxisLocks";
    static constexpr std::uint32_t always_hashed = 6;
    static void fields(auto&& visit) {
        visit(1, "move_x", &AxisLocks::move_x);
        visit(2, "move_y", &AxisLocks::move_y);
        visit(3, "move_z", &AxisLocks::move_z);
        visit(4, "turn_x", &AxisLocks::turn_x);
        visit(5, "turn_y", &AxisLocks::turn_y);
        visit(6, "turn_z", &AxisLocks::turn_z);
    }
};

template <>
struct Record<BodyDesc> {
    static constexpr std::string_view name = "BodyDesc";
    static constexpr std::uint32_t always_hashed = 22;
    static void fields(auto&& visit) {
        visit(1, "shape", &BodyDesc::shape);
        visit(2, "material", &BodyDesc::material);
        visit(3, "user_data", &BodyDesc::user_data);
        visit(4, "mass", &BodyDesc::mass);
        visit(5, "center_of_mass", &BodyDesc::center_of_mass);
        visit(6, "inertia", &BodyDesc::inertia);
        visit(7, "layer", &BodyDesc::layer);
        visit(8, "linear_damping", &BodyDesc::linear_damping);
        visit(9, "angular_damping", &BodyDesc::angular_damping);
        visit(10, "gravity_factor", &BodyDesc::gravity_factor);
        visit(11, "locks", &BodyDesc::locks);
        visit(12, "motion", &BodyDesc::motion);
        visit(13, "continuous", &BodyDesc::continuous);
        visit(14, "gyroscopic", &BodyDesc::gyroscopic);
        visit(15, "can_sleep", &BodyDesc::can_sleep);
        visit(16, "trigger", &BodyDesc::trigger);
        visit(17, "persist_events", &BodyDesc::persist_events);
        visit(18, "position", &BodyDesc::position);
        visit(19, "rotation", &BodyDesc::rotation);
        visit(20, "linear_velocity", &BodyDesc::linear_velocity);
        visit(21, "angular_velocity", &BodyDesc::angular_velocity);
        visit(22, "asleep", &BodyDesc::asleep);
        visit(23, "enabled", &BodyDesc::enabled);
        visit(24, "query_only", &BodyDesc::query_only);
        visit(25, "game_id", &BodyDesc::game_id);
        visit(26, "impact_threshold", &BodyDesc::impact_threshold);
        visit(27, "surface_velocity", &BodyDesc::surface_velocity);
        visit(28, "surface_angular_velocity", &BodyDesc::surface_angular_velocity);
        visit(29, "one_way", &BodyDesc::one_way);
        visit(30, "modify_contacts", &BodyDesc::modify_contacts);
    }
};

template <>
struct Record<BodyState> {
    static constexpr std::string_view name = "BodyState";
    static constexpr std::uint32_t always_hashed = 6;
    static void fields(auto&& visit) {
        visit(1, "pose", &BodyState::pose);
        visit(2, "linear_velocity", &BodyState::linear_velocity);
        visit(3, "angular_velocity", &BodyState::angular_velocity);
        visit(4, "force", &BodyState::force);
        visit(5, "torque", &BodyState::torque);
        visit(6, "asleep", &BodyState::asleep);
    }
};

template <>
struct Record<Limit> {
    static constexpr std::string_view name = "Limit";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "min", &Limit::min);
        visit(2, "max", &Limit::max);
        visit(3, "stiffness", &Limit::stiffness);
        visit(4, "damping", &Limit::damping);
    }
};

template <>
struct Record<JointSpring> {
    static constexpr std::string_view name = "JointSpring";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "rest", &JointSpring::rest);
        visit(2, "stiffness", &JointSpring::stiffness);
        visit(3, "damping", &JointSpring::damping);
        visit(4, "mode", &JointSpring::mode);
    }
};

template <>
struct Record<Motor> {
    static constexpr std::string_view name = "Motor";
    static constexpr std::uint32_t always_hashed = 6;
    static void fields(auto&& visit) {
        visit(1, "target_position", &Motor::target_position);
        visit(2, "target_velocity", &Motor::target_velocity);
        visit(3, "stiffness", &Motor::stiffness);
        visit(4, "damping", &Motor::damping);
        visit(5, "max_force", &Motor::max_force);
        visit(6, "mode", &Motor::mode);
    }
};

template <>
struct Record<AxisControl> {
    static constexpr std::string_view name = "AxisControl";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "axis", &AxisControl::axis);
        visit(2, "limit", &AxisControl::limit);
        visit(3, "spring", &AxisControl::spring);
        visit(4, "motor", &AxisControl::motor);
    }
};

template <>
struct Record<Anchor> {
    static constexpr std::string_view name = "Anchor";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "point", &Anchor::point);
        visit(2, "axis", &Anchor::axis);
        visit(3, "point_b", &Anchor::point_b);
    }
};

template <>
struct Record<JointFrames> {
    static constexpr std::string_view name = "JointFrames";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "a", &JointFrames::a);
        visit(2, "b", &JointFrames::b);
    }
};

template <>
struct Record<JointDesc> {
    static constexpr std::string_view name = "JointDesc";
    static constexpr std::uint32_t always_hashed = 10;
    static void fields(auto&& visit) {
        visit(1, "type", &JointDesc::type);
        visit(2, "a", &JointDesc::a);
        visit(3, "b", &JointDesc::b);
        visit(4, "placement", &JointDesc::placement);
        visit(5, "controls", &JointDesc::controls);
        visit(6, "break_force", &JointDesc::break_force);
        visit(7, "break_torque", &JointDesc::break_torque);
        visit(8, "collide", &JointDesc::collide);
        visit(9, "enabled", &JointDesc::enabled);
        visit(10, "user_data", &JointDesc::user_data);
        visit(11, "game_id", &JointDesc::game_id);
    }
};

template <>
struct Record<JointLoad> {
    static constexpr std::string_view name = "JointLoad";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "force", &JointLoad::force);
        visit(2, "torque", &JointLoad::torque);
    }
};

template <>
struct Record<GravityZone> {
    static constexpr std::string_view name = "GravityZone";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "type", &GravityZone::type);
        visit(2, "acceleration", &GravityZone::acceleration);
        visit(3, "center", &GravityZone::center);
        visit(4, "rotation", &GravityZone::rotation);
        visit(5, "direction", &GravityZone::direction);
        visit(6, "unit_distance", &GravityZone::unit_distance);
        visit(7, "radius", &GravityZone::radius);
        visit(8, "points", &GravityZone::points);
        visit(9, "shape", &GravityZone::shape);
        visit(10, "priority", &GravityZone::priority);
        visit(11, "replace", &GravityZone::replace);
        visit(12, "stop", &GravityZone::stop);
        visit(13, "carrier", &GravityZone::carrier);
    }
};

template <>
struct Record<DirectionalField> {
    static constexpr std::string_view name = "DirectionalField";
    static constexpr std::uint32_t always_hashed = 1;
    static void fields(auto&& visit) { visit(1, "acceleration", &DirectionalField::acceleration); }
};

template <>
struct Record<ConstantForce> {
    static constexpr std::string_view name = "ConstantForce";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "force", &ConstantForce::force);
        visit(2, "torque", &ConstantForce::torque);
    }
};

template <>
struct Record<PointGravity> {
    static constexpr std::string_view name = "PointGravity";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "center", &PointGravity::center);
        visit(2, "radius", &PointGravity::radius);
        visit(3, "acceleration", &PointGravity::acceleration);
    }
};

template <>
struct Record<Drag> {
    static constexpr std::string_view name = "Drag";
    static constexpr std::uint32_t always_hashed = 3;
    static void fields(auto&& visit) {
        visit(1, "linear", &Drag::linear);
        visit(2, "quadratic", &Drag::quadratic);
        visit(3, "angular", &Drag::angular);
    }
};

template <>
struct Record<Wind> {
    static constexpr std::string_view name = "Wind";
    static constexpr std::uint32_t always_hashed = 7;
    static void fields(auto&& visit) {
        visit(1, "velocity", &Wind::velocity);
        visit(2, "turbulence", &Wind::turbulence);
        visit(3, "gust_size", &Wind::gust_size);
        visit(4, "gust_time", &Wind::gust_time);
        visit(5, "seed", &Wind::seed);
        visit(6, "density", &Wind::density);
        visit(7, "drag_coefficient", &Wind::drag_coefficient);
    }
};

template <>
struct Record<Buoyancy> {
    static constexpr std::string_view name = "Buoyancy";
    static constexpr std::uint32_t always_hashed = 7;
    static void fields(auto&& visit) {
        visit(1, "level", &Buoyancy::level);
        visit(2, "up", &Buoyancy::up);
        visit(3, "density", &Buoyancy::density);
        visit(4, "current", &Buoyancy::current);
        visit(5, "linear_drag", &Buoyancy::linear_drag);
        visit(6, "angular_drag", &Buoyancy::angular_drag);
        visit(7, "drag_coefficient", &Buoyancy::drag_coefficient);
    }
};

template <>
struct Record<Spring> {
    static constexpr std::string_view name = "Spring";
    static constexpr std::uint32_t always_hashed = 8;
    static void fields(auto&& visit) {
        visit(1, "a", &Spring::a);
        visit(2, "b", &Spring::b);
        visit(3, "point_a", &Spring::point_a);
        visit(4, "point_b", &Spring::point_b);
        visit(5, "rest_length", &Spring::rest_length);
        visit(6, "stiffness", &Spring::stiffness);
        visit(7, "damping", &Spring::damping);
        visit(8, "bungee", &Spring::bungee);
    }
};

template <>
struct Record<AngularSpring> {
    static constexpr std::string_view name = "AngularSpring";
    static constexpr std::uint32_t always_hashed = 5;
    static void fields(auto&& visit) {
        visit(1, "a", &AngularSpring::a);
        visit(2, "b", &AngularSpring::b);
        visit(3, "rest_rotation", &AngularSpring::rest_rotation);
        visit(4, "stiffness", &AngularSpring::stiffness);
        visit(5, "damping", &AngularSpring::damping);
    }
};

template <>
struct Record<Explosion> {
    static constexpr std::string_view name = "Explosion";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "center", &Explosion::center);
        visit(2, "radius", &Explosion::radius);
        visit(3, "impulse", &Explosion::impulse);
        visit(4, "duration", &Explosion::duration);
        visit(5, "impulse_per_area", &Explosion::impulse_per_area);
        visit(6, "shielded_by", &Explosion::shielded_by);
    }
};

template <>
struct Record<Vortex> {
    static constexpr std::string_view name = "Vortex";
    static constexpr std::uint32_t always_hashed = 6;
    static void fields(auto&& visit) {
        visit(1, "center", &Vortex::center);
        visit(2, "axis", &Vortex::axis);
        visit(3, "radius", &Vortex::radius);
        visit(4, "swirl", &Vortex::swirl);
        visit(5, "pull", &Vortex::pull);
        visit(6, "lift", &Vortex::lift);
    }
};

template <>
struct Record<CustomForce> {
    static constexpr std::string_view name = "CustomForce";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "name", &CustomForce::name);
        visit(2, "parameters", &CustomForce::parameters);
    }
};

template <>
struct Record<Volume> {
    static constexpr std::string_view name = "Volume";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "shape", &Volume::shape);
        visit(2, "pose", &Volume::pose);
    }
};

template <>
struct Record<ForceDesc> {
    static constexpr std::string_view name = "ForceDesc";
    static constexpr std::uint32_t always_hashed = 7;
    static void fields(auto&& visit) {
        visit(1, "generator", &ForceDesc::generator);
        visit(2, "bodies", &ForceDesc::bodies);
        visit(3, "layers", &ForceDesc::layers);
        visit(4, "volume", &ForceDesc::volume);
        visit(5, "strength", &ForceDesc::strength);
        visit(6, "enabled", &ForceDesc::enabled);
        visit(7, "keeps_awake", &ForceDesc::keeps_awake);
        visit(8, "game_id", &ForceDesc::game_id);
    }
};

template <>
struct Record<Wrench> {
    static constexpr std::string_view name = "Wrench";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "force", &Wrench::force);
        visit(2, "torque", &Wrench::torque);
    }
};

template <>
struct Record<CharacterDesc> {
    static constexpr std::string_view name = "CharacterDesc";
    static constexpr std::uint32_t always_hashed = 14;
    static void fields(auto&& visit) {
        visit(1, "position", &CharacterDesc::position);
        visit(2, "facing", &CharacterDesc::facing);
        visit(3, "radius", &CharacterDesc::radius);
        visit(4, "height", &CharacterDesc::height);
        visit(5, "crouch_height", &CharacterDesc::crouch_height);
        visit(6, "max_slope", &CharacterDesc::max_slope);
        visit(7, "step_height", &CharacterDesc::step_height);
        visit(8, "snap_distance", &CharacterDesc::snap_distance);
        visit(9, "mass", &CharacterDesc::mass);
        visit(10, "strength", &CharacterDesc::strength);
        visit(11, "gravity_factor", &CharacterDesc::gravity_factor);
        visit(12, "material", &CharacterDesc::material);
        visit(13, "layer", &CharacterDesc::layer);
        visit(14, "user_data", &CharacterDesc::user_data);
        visit(15, "enabled", &CharacterDesc::enabled);
        visit(16, "game_id", &CharacterDesc::game_id);
        visit(17, "up", &CharacterDesc::up);
        visit(18, "feels_forces", &CharacterDesc::feels_forces);
        visit(23, "aligns_to_gravity", &CharacterDesc::aligns_to_gravity);
    }
};

template <>
struct Record<Contact> {
    static constexpr std::string_view name = "Contact";
    static constexpr std::uint32_t always_hashed = 5;
    static void fields(auto&& visit) {
        visit(1, "point", &Contact::point);
        visit(2, "normal", &Contact::normal);
        visit(3, "depth", &Contact::depth);
        visit(4, "relative_velocity", &Contact::relative_velocity);
        visit(5, "impulse", &Contact::impulse);
        visit(6, "child_a", &Contact::child_a);
        visit(7, "child_b", &Contact::child_b);
        visit(8, "triangle_a", &Contact::triangle_a);
        visit(9, "triangle_b", &Contact::triangle_b);
    }
};

template <>
struct Record<Event> {
    static constexpr std::string_view name = "Event";
    static constexpr std::uint32_t always_hashed = 13;
    static void fields(auto&& visit) {
        visit(1, "type", &Event::type);
        visit(2, "reason", &Event::reason);
        visit(3, "tick", &Event::tick);
        visit(4, "a", &Event::a);
        visit(5, "b", &Event::b);
        visit(6, "user_data_a", &Event::user_data_a);
        visit(7, "user_data_b", &Event::user_data_b);
        visit(8, "contact", &Event::contact);
        visit(9, "material_a", &Event::material_a);
        visit(10, "material_b", &Event::material_b);
        visit(11, "joint", &Event::joint);
        visit(12, "force", &Event::force);
        visit(13, "torque", &Event::torque);
        visit(16, "cloth", &Event::cloth);
    }
};

template <>
struct Record<ContactResponse> {
    static constexpr std::string_view name = "ContactResponse";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "enabled", &ContactResponse::enabled);
        visit(2, "static_friction", &ContactResponse::static_friction);
        visit(3, "dynamic_friction", &ContactResponse::dynamic_friction);
        visit(4, "restitution", &ContactResponse::restitution);
        visit(5, "surface_velocity", &ContactResponse::surface_velocity);
        visit(6, "surface_angular_velocity", &ContactResponse::surface_angular_velocity);
        visit(7, "inverse_mass_scale_a", &ContactResponse::inverse_mass_scale_a);
        visit(8, "inverse_mass_scale_b", &ContactResponse::inverse_mass_scale_b);
    }
};

template <>
struct Record<ClothDesc> {
    static constexpr std::string_view name = "ClothDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "vertices", &ClothDesc::vertices);
        visit(2, "triangles", &ClothDesc::triangles);
        visit(3, "segments", &ClothDesc::segments);
        visit(4, "pinned", &ClothDesc::pinned);
        visit(5, "position", &ClothDesc::position);
        visit(6, "rotation", &ClothDesc::rotation);
        visit(7, "mass", &ClothDesc::mass);
        visit(8, "stretch_stiffness", &ClothDesc::stretch_stiffness);
        visit(9, "bend_stiffness", &ClothDesc::bend_stiffness);
        visit(10, "pressure", &ClothDesc::pressure);
        visit(11, "volume_stiffness", &ClothDesc::volume_stiffness);
        visit(12, "linear_damping", &ClothDesc::linear_damping);
        visit(13, "drag_coefficient", &ClothDesc::drag_coefficient);
        visit(14, "gravity_factor", &ClothDesc::gravity_factor);
        visit(15, "substep_rate", &ClothDesc::substep_rate);
        visit(16, "radius", &ClothDesc::radius);
        visit(17, "material", &ClothDesc::material);
        visit(18, "layer", &ClothDesc::layer);
        visit(19, "ignored_layers", &ClothDesc::ignored_layers);
        visit(20, "max_distances", &ClothDesc::max_distances);
        visit(21, "skin_joints", &ClothDesc::skin_joints);
        visit(22, "skin_weights", &ClothDesc::skin_weights);
        visit(23, "can_sleep", &ClothDesc::can_sleep);
        visit(24, "user_data", &ClothDesc::user_data);
        visit(25, "game_id", &ClothDesc::game_id);
    }
};

template <>
struct Record<CharacterMotionState> {
    static constexpr std::string_view name = "CharacterMotionState";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "pose", &CharacterMotionState::pose);
        visit(2, "velocity", &CharacterMotionState::velocity);
        visit(3, "angular_velocity", &CharacterMotionState::angular_velocity);
        visit(4, "free_velocity", &CharacterMotionState::free_velocity);
        visit(5, "walk_velocity", &CharacterMotionState::walk_velocity);
        visit(6, "facing", &CharacterMotionState::facing);
        visit(7, "crouching", &CharacterMotionState::crouching);
        visit(8, "ground", &CharacterMotionState::ground);
        visit(9, "ground_normal", &CharacterMotionState::ground_normal);
        visit(10, "ground_velocity", &CharacterMotionState::ground_velocity);
        visit(11, "up", &CharacterMotionState::up);
        visit(12, "coasting", &CharacterMotionState::coasting);
    }
};

template <>
struct Record<CurvePoint> {
    static constexpr std::string_view name = "CurvePoint";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "x", &CurvePoint::x);
        visit(2, "y", &CurvePoint::y);
    }
};

template <>
struct Record<WheelDesc> {
    static constexpr std::string_view name = "WheelDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "position", &WheelDesc::position);
        visit(2, "rotation", &WheelDesc::rotation);
        visit(3, "radius", &WheelDesc::radius);
        visit(4, "width", &WheelDesc::width);
        visit(5, "inertia", &WheelDesc::inertia);
        visit(6, "travel", &WheelDesc::travel);
        visit(7, "stiffness", &WheelDesc::stiffness);
        visit(8, "compression_damping", &WheelDesc::compression_damping);
        visit(9, "rebound_damping", &WheelDesc::rebound_damping);
        visit(10, "max_steer", &WheelDesc::max_steer);
        visit(11, "drive_force", &WheelDesc::drive_force);
        visit(12, "brake_torque", &WheelDesc::brake_torque);
        visit(13, "handbrake_torque", &WheelDesc::handbrake_torque);
        visit(14, "grip", &WheelDesc::grip);
        visit(15, "material", &WheelDesc::material);
        visit(16, "rolling_friction", &WheelDesc::rolling_friction);
    }
};

template <>
struct Record<AntiRollBar> {
    static constexpr std::string_view name = "AntiRollBar";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "left", &AntiRollBar::left);
        visit(2, "right", &AntiRollBar::right);
        visit(3, "stiffness", &AntiRollBar::stiffness);
    }
};

template <>
struct Record<Differential> {
    static constexpr std::string_view name = "Differential";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "left", &Differential::left);
        visit(2, "right", &Differential::right);
        visit(3, "share", &Differential::share);
        visit(4, "locking_torque", &Differential::locking_torque);
    }
};

template <>
struct Record<Engine> {
    static constexpr std::string_view name = "Engine";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "max_torque", &Engine::max_torque);
        visit(2, "torque_curve", &Engine::torque_curve);
        visit(3, "idle_speed", &Engine::idle_speed);
        visit(4, "max_speed", &Engine::max_speed);
        visit(5, "inertia", &Engine::inertia);
        visit(6, "braking_torque", &Engine::braking_torque);
    }
};

template <>
struct Record<Gearbox> {
    static constexpr std::string_view name = "Gearbox";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "gears", &Gearbox::gears);
        visit(2, "reverse", &Gearbox::reverse);
        visit(3, "final_drive", &Gearbox::final_drive);
        visit(4, "shift_up", &Gearbox::shift_up);
        visit(5, "shift_down", &Gearbox::shift_down);
        visit(6, "shift_time", &Gearbox::shift_time);
    }
};

template <>
struct Record<SkidSteering> {
    static constexpr std::string_view name = "SkidSteering";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "speed", &SkidSteering::speed);
        visit(2, "force", &SkidSteering::force);
    }
};

template <>
struct Record<LeanControl> {
    static constexpr std::string_view name = "LeanControl";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "max_lean", &LeanControl::max_lean);
        visit(2, "response", &LeanControl::response);
    }
};

template <>
struct Record<ThrusterDesc> {
    static constexpr std::string_view name = "ThrusterDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "position", &ThrusterDesc::position);
        visit(2, "rotation", &ThrusterDesc::rotation);
        visit(3, "max_force", &ThrusterDesc::max_force);
        visit(4, "hover_energy", &ThrusterDesc::hover_energy);
        visit(5, "max_gimbal", &ThrusterDesc::max_gimbal);
    }
};

template <>
struct Record<VehicleDesc> {
    static constexpr std::string_view name = "VehicleDesc";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "wheels", &VehicleDesc::wheels);
        visit(2, "cast", &VehicleDesc::cast);
        visit(3, "anti_roll_bars", &VehicleDesc::anti_roll_bars);
        visit(4, "longitudinal_curve", &VehicleDesc::longitudinal_curve);
        visit(5, "lateral_curve", &VehicleDesc::lateral_curve);
        visit(6, "engine", &VehicleDesc::engine);
        visit(7, "gearbox", &VehicleDesc::gearbox);
        visit(8, "differentials", &VehicleDesc::differentials);
        visit(9, "skid_steering", &VehicleDesc::skid_steering);
        visit(10, "lean_control", &VehicleDesc::lean_control);
        visit(11, "thrusters", &VehicleDesc::thrusters);
        visit(12, "gyro_torque", &VehicleDesc::gyro_torque);
        visit(13, "max_speed", &VehicleDesc::max_speed);
        visit(14, "throttle_sets_speed", &VehicleDesc::throttle_sets_speed);
        visit(15, "linear_dampeners", &VehicleDesc::linear_dampeners);
        visit(16, "angular_dampeners", &VehicleDesc::angular_dampeners);
    }
};

template <>
struct Record<VehicleInput> {
    static constexpr std::string_view name = "VehicleInput";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "throttle", &VehicleInput::throttle);
        visit(2, "steer", &VehicleInput::steer);
        visit(3, "brake", &VehicleInput::brake);
        visit(4, "handbrake", &VehicleInput::handbrake);
        visit(5, "gear", &VehicleInput::gear);
        visit(6, "strafe", &VehicleInput::strafe);
        visit(7, "lift", &VehicleInput::lift);
        visit(8, "pitch", &VehicleInput::pitch);
        visit(9, "roll", &VehicleInput::roll);
    }
};

} // namespace sinew
