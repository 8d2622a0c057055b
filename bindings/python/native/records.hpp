#pragma once

#include "values.hpp"

#include <sinew/gltf.hpp>
#include <sinew/terrain.hpp>

// The structs that are dataclasses in Python, with the same names and fields.

namespace sinew::python {

// The structured binding stops the build when a struct gains a field that is not listed here.
#define SINEW_VISIT_FIELD(field) visitor(#field, value.field);
#define SINEW_RECORD(Type, ...)                                                                                        \
    SINEW_SAME_CLASS(Type)                                                                                             \
    template <>                                                                                                        \
    struct Fields<Type> {                                                                                              \
        static void visit(auto& value, const auto& visitor) {                                                          \
            [[maybe_unused]] auto& [__VA_ARGS__] = value;                                                              \
            SINEW_FOR_EACH(SINEW_VISIT_FIELD, __VA_ARGS__)                                                             \
        }                                                                                                              \
    };

SINEW_RECORD(Pose, position, rotation)
SINEW_RECORD(Transform, translation, rotation, scale)
SINEW_RECORD(Material, name, density, restitution, static_friction, dynamic_friction, roughness, friction_combine,
             restitution_combine)
SINEW_RECORD(Weather, wetness, snow, frost)

SINEW_RECORD(ClockSettings, fixed_dt, max_frame_time, max_steps, collision_steps)
SINEW_RECORD(PhysicsSettings, gravity, velocity_iterations, position_iterations, penetration_slop, contact_margin,
             min_bounce_speed, slip_speed, max_linear_speed, max_angular_speed, allow_sleep, sleep_speed, sleep_delay,
             bounds_min, bounds_max)
SINEW_RECORD(Capacity, bodies, contacts, fixed)
SINEW_RECORD(TickTimes, callback, prepare, forces, characters, solve, read_back, events, total)
SINEW_RECORD(Statistics, ticks, bodies, awake_bodies, touching_pairs, seconds)

SINEW_RECORD(Box, size)
SINEW_RECORD(Sphere, radius)
SINEW_RECORD(Capsule, radius, height, top_radius)
SINEW_RECORD(Cylinder, radius, height, top_radius)
SINEW_RECORD(ConvexHull, points)
SINEW_RECORD(TriangleMesh, vertices, indices, materials, triangle_materials)
SINEW_RECORD(Plane, normal, offset, size, two_sided)
SINEW_RECORD(HeightField, columns, rows, heights, spacing, materials, cell_materials)
SINEW_RECORD(CollisionFilter, systems, collide_with, not_collide_with)
SINEW_RECORD(CompoundChild, shape, position, rotation, scale, material, filter)
SINEW_RECORD(Compound, children)

SINEW_RECORD(Inertia, moments, orientation)
SINEW_RECORD(MassProperties, mass, center_of_mass, inertia)
SINEW_RECORD(BodyDesc, shape, motion, position, rotation, linear_velocity, angular_velocity, material, mass,
             center_of_mass, inertia, linear_damping, angular_damping, gravity_factor, locks, continuous, gyroscopic,
             can_sleep, asleep, trigger, persist_events, layer, user_data)
SINEW_RECORD(BodyState, pose, linear_velocity, angular_velocity, force, torque, asleep)

SINEW_RECORD(Contact, point, normal, depth, relative_velocity, impulse)
SINEW_RECORD(ContactPoint, point, normal, depth)
SINEW_RECORD(Event, type, reason, tick, a, b, user_data_a, user_data_b, contact, material_a, material_b, joint, force,
             torque)
SINEW_RECORD(Hit, body, user_data, distance, position, normal, material)

SINEW_RECORD(Limit, min, max, stiffness, damping)
SINEW_RECORD(JointSpring, rest, stiffness, damping, mode)
SINEW_RECORD(Motor, target_position, target_velocity, stiffness, damping, max_force, mode)
SINEW_RECORD(AxisControl, axis, limit, spring, motor)
SINEW_RECORD(Anchor, point, axis, point_b)
SINEW_RECORD(JointFrames, a, b)
SINEW_RECORD(JointDesc, type, a, b, placement, controls, break_force, break_torque, collide, enabled, user_data)
SINEW_RECORD(JointLoad, force, torque)

SINEW_RECORD(DirectionalField, acceleration)
SINEW_RECORD(ConstantForce, force, torque)
SINEW_RECORD(PointGravity, center, radius, acceleration)
SINEW_RECORD(Drag, linear, quadratic, angular)
SINEW_RECORD(Wind, velocity, turbulence, gust_size, gust_time, seed, density, drag_coefficient)
SINEW_RECORD(Buoyancy, level, up, density, current, linear_drag, angular_drag, drag_coefficient)
SINEW_RECORD(Spring, a, b, point_a, point_b, rest_length, stiffness, damping, bungee)
SINEW_RECORD(AngularSpring, a, b, rest_rotation, stiffness, damping)
SINEW_RECORD(Explosion, center, radius, impulse, duration)
SINEW_RECORD(Vortex, center, axis, radius, swirl, pull, lift)
SINEW_RECORD(CustomForce, name, parameters)
SINEW_RECORD(Volume, shape, pose)
SINEW_RECORD(ForceDesc, generator, bodies, layers, volume, strength, enabled, keeps_awake)
SINEW_RECORD(Wrench, force, torque)
SINEW_RECORD(ForceInput, generator, body, state, center_of_mass, mass, time, dt, parameters)
SINEW_RECORD(AppliedForce, generator, wrench)

SINEW_RECORD(CharacterDesc, position, facing, radius, height, crouch_height, max_slope, step_height, snap_distance,
             mass, strength, gravity_factor, material, layer, user_data)
SINEW_RECORD(CharacterState, position, facing, velocity, walk_velocity, crouching, ground, ground_body, ground_normal,
             ground_velocity, ground_material)

SINEW_RECORD(Restored, exact, reason)
SINEW_RECORD(BodyDifference, body, presence, distance, angle, linear_velocity_change, angular_velocity_change,
             other_change)
SINEW_RECORD(Divergence, tick, body, user_data, detail)
SINEW_RECORD(ReplayReport, ticks_run, hash, divergence, inexact_reason)
SINEW_RECORD(DebugOptions, colliders, solid_colliders, centers_of_mass, contacts, joints, velocities, forces,
             marker_size, velocity_scale, force_scale, plane_size)

SINEW_RECORD(NodeDesc, name, parent, local)
SINEW_RECORD(TrackDesc, node, property, interpolation, times, values)
SINEW_RECORD(ClipDesc, name, tracks)
SINEW_RECORD(MaskEntry, node, weight)
SINEW_RECORD(PlayDesc, clip, loop, speed, time, fade, layer, weight, mask)
SINEW_RECORD(ClipState, clip, time, duration, finished)
SINEW_RECORD(SkinDesc, name, joints, inverse_bind_matrices, meshes)
SINEW_RECORD(RagdollJoint, type, frames, controls)
SINEW_RECORD(RagdollPart, node, parent, body, joint, riders)
SINEW_RECORD(RagdollDesc, name, parts, forward, up, self_collision)
SINEW_RECORD(RagdollControl, mode, weight, strength, blend, pin_hips)
SINEW_RECORD(RagdollState, mode, blending, asleep, face_up, hips)
SINEW_RECORD(SceneBodyDesc, node, body)
SINEW_RECORD(SceneJointDesc, type, a, b, frames, controls, break_force, break_torque, collide)
SINEW_RECORD(SceneForceDesc, node, force)
SINEW_RECORD(RagdollCue, ragdoll, control, limb)
SINEW_RECORD(GetUpCue, ragdoll, seconds)
SINEW_RECORD(MotionCue, node, motion)
SINEW_RECORD(ImpulseCue, node, impulse)
SINEW_RECORD(ForceCue, force, enabled)
SINEW_RECORD(CueDesc, time, action)
SINEW_RECORD(SceneDesc, nodes, bodies, joints, clips, skins, ragdolls, forces, cues, scale)

} // namespace sinew::python
