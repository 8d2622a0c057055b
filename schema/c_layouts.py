"""The C structs as they were released. A field that is not named here is added at the end, in order of number.

A member is the name of a field, `has_x` for the flag of an optional, `x_count` for the length of a list, or
`name=path` for a field under another name. Nothing here changes, but at a release, when what is new is added.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from .model import Growth


@dataclass(frozen=True)
class ByHand:
    """A member that `assign_rest` in bindings/c converts."""

    declaration: str
    doc: str = ""


@dataclass(frozen=True)
class Layout:
    name: str
    record: str
    growth: Growth
    members: Sequence[str | ByHand]
    """A string may hold several, between spaces."""
    _: KW_ONLY
    section: str = ""
    """By default that of its record."""
    parts: Sequence[str] = ("",)
    """The paths of the records whose fields it holds. A struct inside another could not grow, so they are flat."""
    skipped: str = ""
    """Fields that have no member, or only ones that are converted by hand."""
    added: str = ""
    """The first of the members that came after the release, where order of number will not do or a name differs."""
    after_padding: str = ""
    """Added members that follow a listed size of the struct, and so must start beyond the padding that it had then."""
    flows: Literal["both", "to_c", "from_c"] = "both"


LAYOUTS = [
    Layout(
        "sinew_settings",
        "WorldDesc",
        "struct_size",
        [
            "max_steps fixed_dt max_frame_time",
            ByHand("int32_t collision_steps", "In a tick, 1 to 64; or 0 for one for each started 1/60 s."),
            "gravity velocity_iterations position_iterations penetration_slop contact_margin min_bounce_speed",
            "slip_speed max_linear_speed max_angular_speed sleep_speed sleep_delay bounds_min bounds_max allow_sleep",
            "persist_events=events.persist max_events",
        ],
        parts=["clock", "physics", "events"],
        skipped="collision_steps",
        after_padding="ragdoll_iteration_factor",
    ),
    Layout(
        "sinew_world_desc",
        "WorldDesc",
        "struct_size",
        [
            "threads backend",
            ByHand("const sinew_settings* settings", "NULL for the defaults."),
            "body_capacity=capacity.bodies contact_capacity=capacity.contacts fixed_capacity=capacity.fixed",
            "require_backend",
        ],
        parts=["", "capacity"],
        skipped="clock physics events error_sink",
        added="max_game_id pool",
    ),
    Layout(
        "sinew_statistics",
        "Statistics",
        "sized",
        ["ticks bodies awake_bodies touching_pairs solve_seconds=seconds.solve total_seconds=seconds.total"],
        skipped="seconds",
        added="callback_seconds=seconds.callback prepare_seconds=seconds.prepare forces_seconds=seconds.forces "
        "characters_seconds=seconds.characters read_back_seconds=seconds.read_back events_seconds=seconds.events",
        flows="to_c",
    ),
    Layout(
        "sinew_material",
        "Material",
        "reserved",
        ["name density restitution static_friction dynamic_friction roughness friction_combine restitution_combine"],
    ),
    Layout("sinew_inertia", "Inertia", "never", ["moments orientation"]),
    Layout(
        "sinew_body_desc",
        "BodyDesc",
        "struct_size",
        [
            "motion shape material user_data position rotation linear_velocity angular_velocity mass center_of_mass",
            "inertia linear_damping angular_damping gravity_factor locks layer has_mass has_center_of_mass has_inertia",
            "continuous gyroscopic can_sleep asleep trigger persist_events",
        ],
    ),
    Layout("sinew_body_state", "BodyState", "sized", ["pose linear_velocity angular_velocity force torque asleep"]),
    Layout("sinew_mass_properties", "MassProperties", "never", ["mass center_of_mass inertia"]),
    Layout(
        "sinew_event",
        "Event",
        "sized",
        [
            "type reason tick a b user_data_a user_data_b material_a material_b point normal depth relative_velocity",
            "impulse force torque joint",
        ],
        parts=["contact", ""],
        flows="to_c",
    ),
    Layout("sinew_contact_point", "ContactPoint", "never", ["point normal depth"]),
    Layout("sinew_ray", "Ray", "never", ["origin direction max_distance"]),
    Layout(
        "sinew_query_filter",
        "QueryFilter",
        "struct_size",
        [
            "layers",
            ByHand("const sinew_body* ignore", "Destroyed bodies may be listed."),
            ByHand("uint32_t ignore_count"),
            "triggers",
        ],
        skipped="ignore",
    ),
    Layout("sinew_hit", "Hit", "sized", ["body user_data material distance position normal"], flows="to_c"),
    Layout("sinew_limit", "Limit", "never", ["min max stiffness damping"]),
    Layout("sinew_joint_spring", "JointSpring", "never", ["rest stiffness damping mode"]),
    Layout("sinew_motor", "Motor", "never", ["target_position target_velocity stiffness damping max_force mode"]),
    Layout("sinew_axis_control", "AxisControl", "never", ["axis limit spring motor has_limit has_spring has_motor"]),
    Layout(
        "sinew_joint_desc",
        "JointDesc",
        "struct_size",
        [
            "type a b user_data controls control_count",
            ByHand("sinew_vec3 point", "Where both frames are, as the bodies stand."),
            ByHand("sinew_vec3 axis", "The frames' X axis."),
            ByHand("sinew_vec3 point_b", "With has_point_b, where b's frame is instead."),
            ByHand("sinew_pose frame_a", "With has_frames, instead of those three: relative to a's origin."),
            ByHand("sinew_pose frame_b", "Likewise, relative to b's origin."),
            "break_force break_torque",
            ByHand("bool has_point_b"),
            ByHand("bool has_frames"),
            "collide enabled",
        ],
        skipped="placement",
    ),
    Layout("sinew_wrench", "Wrench", "never", ["force torque"], section="joints"),
    Layout("sinew_wrench", "JointLoad", "never", ["force torque"]),
    Layout("sinew_wrench", "ConstantForce", "never", ["force torque"]),
    Layout("sinew_directional_field", "DirectionalField", "union", ["acceleration"]),
    Layout("sinew_point_gravity", "PointGravity", "union", ["center radius acceleration"]),
    Layout("sinew_drag", "Drag", "union", ["linear quadratic angular"]),
    Layout("sinew_wind", "Wind", "union", ["velocity turbulence gust_size gust_time seed density drag_coefficient"]),
    Layout(
        "sinew_buoyancy", "Buoyancy", "union", ["level up density current linear_drag angular_drag drag_coefficient"]
    ),
    Layout("sinew_spring", "Spring", "union", ["a b point_a point_b rest_length stiffness damping bungee"]),
    Layout("sinew_angular_spring", "AngularSpring", "union", ["a b rest_rotation stiffness damping"]),
    Layout("sinew_explosion", "Explosion", "union", ["center radius impulse duration"]),
    Layout("sinew_vortex", "Vortex", "union", ["center axis radius swirl pull lift"]),
    Layout("sinew_custom_force", "CustomForce", "union", ["name parameters parameter_count"]),
    Layout(
        "sinew_force_desc",
        "ForceDesc",
        "struct_size",
        [
            ByHand("int32_t type", "A SINEW_FORCE_."),
            ByHand("sinew_generator generator"),
            ByHand("const sinew_body* bodies", "NULL for all."),
            ByHand("uint32_t body_count"),
            "layers",
            ByHand("const sinew_shape* volume", "A convex shape or a compound of them; NULL for everywhere."),
            ByHand("sinew_pose volume_pose"),
            "strength enabled keeps_awake",
        ],
        section="force_descriptions",
        skipped="generator bodies volume",
    ),
    Layout(
        "sinew_force_input",
        "ForceInput",
        "sized",
        [
            "generator body",
            ByHand("const sinew_body_state* state"),
            ByHand("const float* parameters"),
            "time dt",
            ByHand("uint32_t parameter_count"),
            "mass center_of_mass",
        ],
        skipped="state parameters",
        flows="to_c",
    ),
    Layout("sinew_applied_force", "AppliedForce", "never", ["generator wrench"]),
    Layout(
        "sinew_character_desc",
        "CharacterDesc",
        "struct_size",
        [
            "layer material user_data position facing radius height crouch_height max_slope step_height snap_distance",
            "mass strength gravity_factor",
        ],
        after_padding="aligns_to_gravity",
    ),
    Layout(
        "sinew_character_state",
        "CharacterState",
        "sized",
        [
            "position facing velocity walk_velocity crouching ground ground_body ground_normal ground_velocity",
            "ground_material",
        ],
        flows="to_c",
    ),
    Layout(
        "sinew_body_difference",
        "BodyDifference",
        "sized",
        [
            "body distance angle linear_velocity_change angular_velocity_change",
            ByHand("bool in_first"),
            ByHand("bool in_second"),
            "other_change",
        ],
        skipped="presence",
        flows="to_c",
    ),
    Layout("sinew_transform", "Transform", "never", ["translation rotation scale"], section="gltf_loading"),
    Layout("sinew_load_options", "GltfOptions", "struct_size", ["scale allow_outside_files"], skipped="error_sink"),
    Layout(
        "sinew_fit_options",
        "FitOptions",
        "struct_size",
        ["mass has_mass", ByHand("bool self_collision", "Whether parts that are not neighbours collide."), "props"],
        skipped="self_collision",
    ),
    Layout("sinew_mask_entry", "MaskEntry", "never", ["node weight"]),
    Layout("sinew_play_desc", "PlayDesc", "struct_size", ["clip time speed fade layer weight mask mask_count loop"]),
    Layout("sinew_clip_state", "ClipState", "sized", ["time duration clip finished"], flows="to_c"),
    Layout("sinew_ragdoll_control", "RagdollControl", "struct_size", ["mode weight strength blend pin_hips"]),
    Layout("sinew_ragdoll_state", "RagdollState", "sized", ["mode hips blending asleep face_up"], flows="to_c"),
]
