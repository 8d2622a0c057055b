"""Nodes and clips."""

from .model import Alias, CFunction, Enum, Field, Method, Note, Parameter, Record, Section

CLIPS = Section(
    "clips",
    [
        Alias(
            "NodeIndex",
            "u32",
            doc="In a description, a place in SceneDesc::nodes, which for glTF is the node's index in the "
            "file. In a call to a Scene, a place in Scene::nodes(). The two are the same for the scene's "
            "first instance.",
        ),
        Record(
            "Transform",
            [
                Field(1, "translation", "vec3"),
                Field(2, "rotation", "quat"),
                Field(3, "scale", "vec3", 1, doc="A negative factor mirrors."),
            ],
            doc="Scales, then rotates, then moves.",
            stored=True,
            always_hashed=3,
            equality=True,
        ),
        Record(
            "NodeDesc",
            [
                Field(1, "name", "text"),
                Field(2, "parent", "optional[NodeIndex]", doc="It may come before or after its child."),
                Field(3, "local", "Transform", doc="In the parent's space, at rest."),
            ],
            stored=True,
            always_hashed=3,
        ),
        Enum("TrackProperty", {"Translation": "", "Rotation": "", "Scale": ""}),
        Enum(
            "Interpolation",
            {"Step": "", "Linear": "", "CubicSpline": ""},
            doc="As in glTF. Linear turns a rotation at an even speed, by the shorter way round.",
        ),
        Record(
            "TrackDesc",
            [
                Field(1, "node", "NodeIndex"),
                Field(2, "property", "TrackProperty", "Translation"),
                Field(3, "interpolation", "Interpolation", "Linear"),
                Field(4, "times", "list[f32]", unit="s", doc="from 0, in order; at least one."),
                Field(
                    5,
                    "values",
                    "list[f32]",
                    doc="For each key x, y, z, and for a rotation w. A cubic spline has three of those for each key: "
                    "the tangent in, the value and the tangent out.",
                ),
            ],
            doc="One property of one node over time. It holds its first and last values outside its keys.",
            stored=True,
            always_hashed=5,
        ),
        Record(
            "ClipDesc",
            [
                Field(1, "name", "text"),
                Field(2, "tracks", "list[TrackDesc]", doc="At most one for each property of a node."),
            ],
            doc="It lasts from 0 to its latest key.",
            stored=True,
            always_hashed=2,
        ),
        Alias("ClipIndex", "u32", doc="A place in SceneDesc::clips."),
        Record(
            "MaskEntry",
            [
                Field(1, "node", "NodeIndex"),
                Field(2, "weight", "f32", 1, doc="0 to 1."),
            ],
            doc="The weight of a node and of those below it, down to the next one that the mask names.",
            stored=True,
            always_hashed=2,
        ),
        Record(
            "PlayDesc",
            [
                Field(1, "clip", "ClipIndex"),
                Field(2, "loop", "bool", True, doc="Otherwise it holds its last pose."),
                Field(3, "speed", "f32", 1, doc="A negative one plays backwards."),
                Field(4, "time", "f64", unit="s", doc="into the clip at which it starts."),
                Field(
                    5,
                    "fade",
                    "f32",
                    unit="s",
                    doc="over which it takes over from what its layer shows. With 0 the pose jumps, and bodies are "
                    "teleported.",
                ),
                Field(6, "layer", "u32", doc="Layers play at the same time, each over those with lower numbers."),
                Field(7, "weight", "f32", 1, doc="0 to 1: how far it covers the lower layers."),
                Field(
                    8,
                    "mask",
                    "list[MaskEntry]",
                    doc="Unless it is empty, the nodes that it does not reach have weight 0.",
                ),
            ],
            stored=True,
            always_hashed=8,
        ),
        Record(
            "ClipState",
            [
                Field(1, "clip", "ClipIndex"),
                Field(2, "time", "f64", unit="s", doc="from 0 to `duration`."),
                Field(3, "duration", "f64", unit="s", doc="at speed 1."),
                Field(4, "finished", "bool", doc="It does not loop, and has reached its end."),
            ],
        ),
        Method(
            "find_clip",
            [Parameter("name", "text_view"), Parameter("instance", "InstanceId", "first_instance")],
            "ClipIndex",
            const=True,
            c=CFunction("sinew_instance_find_clip"),
        ),
        Method(
            "play",
            [Parameter("desc", "PlayDesc", by_reference=True), Parameter("instance", "InstanceId", "first_instance")],
            doc="As in glTF, a dynamic body whose own node the clip moves is kinematic until the clip is "
            "stopped or replaced.",
            c=CFunction("sinew_instance_play"),
        ),
        Method(
            "stop_clip",
            [
                Parameter("layer", "u32", "0"),
                Parameter("fade", "f32", "0"),
                Parameter("instance", "InstanceId", "first_instance"),
            ],
            doc="The layer's nodes go back to what is under it, over `fade` seconds.",
            c=CFunction("sinew_instance_stop_clip"),
        ),
        Note("These are for the clip that was last started on the layer."),
        Method(
            "set_clip_speed",
            [
                Parameter("speed", "f32"),
                Parameter("layer", "u32", "0"),
                Parameter("instance", "InstanceId", "first_instance"),
            ],
            c=CFunction("sinew_instance_set_clip_speed", order=["instance", "layer", "speed"]),
        ),
        Method(
            "set_clip_weight",
            [
                Parameter("weight", "f32"),
                Parameter("layer", "u32", "0"),
                Parameter("instance", "InstanceId", "first_instance"),
            ],
            doc="It shows from the next tick.",
            c=CFunction("sinew_instance_set_clip_weight", order=["instance", "layer", "weight"]),
        ),
        Method(
            "clip_state",
            [Parameter("layer", "u32", "0"), Parameter("instance", "InstanceId", "first_instance")],
            "optional[ClipState]",
            doc="Empty if the layer plays nothing.",
            const=True,
        ),
    ],
    header="animation.hpp",
    title="Clips",
    owner="Scene",
)
