"""Skins, and the ragdolls that are fitted to them."""

from .model import Enum, Field, Record, Section

RIGS = Section(
    "rigs",
    [
        Record(
            "BoneWeights",
            [
                Field(1, "joints", "array[u16, 4]", doc="Places in SkinDesc::joints."),
                Field(2, "weights", "array[f32, 4]"),
            ],
            doc="The bones that move a vertex. The weights are not negative, and need not sum to 1.",
        ),
        Record(
            "SkinMesh",
            [
                Field(
                    1,
                    "node",
                    "NodeIndex",
                    doc="The node that has the mesh. Its transform counts only if the mesh is rigid.",
                ),
                Field(
                    2,
                    "vertices",
                    "list[vec3]",
                    doc="In the units of the nodes: in the space that the inverse bind matrices start from, or if "
                    "rigid in the node's.",
                ),
                Field(3, "indices", "list[u32]", doc="Three for each triangle. With none, the vertices stand alone."),
                Field(
                    4,
                    "weights",
                    "list[BoneWeights]",
                    doc="One for each vertex, or none for a rigid mesh at or below a bone.",
                ),
            ],
            doc="A surface that bones move. Only fitting reads it.",
        ),
        Record(
            "SkinDesc",
            [
                Field(1, "name", "text"),
                Field(2, "joints", "list[NodeIndex]", doc="The bones."),
                Field(
                    3,
                    "inverse_bind_matrices",
                    "list[mat4]",
                    doc="One for each joint, in the units of the nodes: from a mesh's space to that joint's own, "
                    "scale and all.",
                ),
                Field(4, "meshes", "list[SkinMesh]"),
            ],
        ),
        Record(
            "RagdollJoint",
            [
                Field(1, "type", "JointType", "ConeTwist"),
                Field(
                    2,
                    "frames",
                    "JointFrames",
                    doc="In the frames of the parent's node and of the part's own. They may differ at rest.",
                ),
                Field(
                    3,
                    "controls",
                    "list[AxisControl]",
                    doc="Fitting gives a Hinge with a limit on TurnX, or a ConeTwist with limits on TurnX and "
                    "SwingOfX.",
                ),
            ],
            doc="Holds a part to its parent part. The fields are those of JointDesc, with the parent as `a` "
            "and the part as `b`.",
            stored=True,
            always_hashed=3,
        ),
        Record(
            "RagdollPart",
            [
                Field(1, "node", "NodeIndex", doc="Its bone. No two parts share one."),
                Field(
                    2,
                    "parent",
                    "optional[u32]",
                    doc="An earlier place in RagdollDesc::parts; only the first part has none. The parent's node need"
                    " not be above this one: a foot may hang from the root among the nodes, and from the shin "
                    "here.",
                ),
                Field(
                    3,
                    "body",
                    "BodyDesc",
                    doc="Its origin is the node's frame, so a shape that lies along the bone is placed there by a "
                    "Compound. The ragdoll sets its pose, velocities and motion. With no layer given, it is in "
                    "Layer::Ragdoll.",
                ),
                Field(4, "joint", "RagdollJoint", doc="Unused for the first part."),
                Field(
                    5,
                    "riders",
                    "list[NodeIndex]",
                    doc="Bones that are no parts, and keep their place on this one while physics moves it although it"
                    " is not the nearest part above them. The nodes below them follow, as ever.",
                ),
            ],
            stored=True,
            always_hashed=5,
        ),
        Enum("SelfCollision", {"None": "", "Distant": ""}, c="SINEW_SELF_COLLISION_"),
        Record(
            "RagdollDesc",
            [
                Field(1, "name", "text"),
                Field(2, "parts", "list[RagdollPart]", doc="The first is the hips."),
                Field(
                    3,
                    "forward",
                    "vec3",
                    (0, 0, 1),
                    doc="Where the figure looks and where its up is as it stands at rest: unit vectors in the frame "
                    "of the hips' node.",
                ),
                Field(4, "up", "vec3", (0, 1, 0)),
                Field(5, "self_collision", "SelfCollision", "Distant"),
            ],
            stored=True,
            always_hashed=5,
        ),
        Record(
            "BoneOverride",
            [
                Field(1, "bone", "text", doc="Its name. It counts in every figure that has such a bone."),
                Field(2, "node", "optional[NodeIndex]", doc="In place of a name, for one bone of one figure."),
                Field(
                    3,
                    "is_part",
                    "optional[bool]",
                    doc="A bone that is no part moves with the part above. A shape, a mass or a limit makes it one.",
                ),
                Field(4, "shape", "Shape", doc="In metres, in the bone's frame. Its props keep their own shapes."),
                Field(5, "mass", "optional[f32]", unit="kg", doc="The other parts share what is left of a total."),
                Field(
                    6,
                    "swing",
                    "optional[f32]",
                    unit="rad",
                    doc="to each side of the rest pose, up to pi. It or a twist makes the joint a cone-twist.",
                ),
                Field(7, "twist", "optional[f32]", unit="rad", doc="to each side about the bone, up to pi."),
                Field(
                    8,
                    "hinge_axis",
                    "optional[vec3]",
                    doc="In the bone's frame. It or either angle makes the joint a hinge.",
                ),
                Field(9, "hinge_min", "optional[f32]", unit="rad", doc="from the rest pose, from -pi."),
                Field(10, "hinge_max", "optional[f32]", unit="rad", doc="from the rest pose, up to pi."),
            ],
            doc="What fitting takes as given for one bone. Whatever is left empty is fitted.",
            c="struct_size",
        ),
        Record(
            "RiggingDesc",
            [
                Field(1, "overrides", "list[BoneOverride]", doc="Where two set the same thing, the later one counts."),
                Field(
                    2,
                    "rigid_figures",
                    "list[SkinDesc]",
                    doc="Figures that are hierarchies of rigid meshes, with their moving nodes as joints. They need "
                    "no inverse bind matrices.",
                ),
            ],
            doc="What fitting reads beside the skins. A scene makes no use of it.",
        ),
        Record(
            "FitOptions",
            [
                Field(
                    1,
                    "mass",
                    "optional[f32]",
                    unit="kg",
                    doc="for each figure. By default from its volume, at the density of water.",
                ),
                Field(2, "self_collision", "SelfCollision", "Distant"),
                Field(
                    3,
                    "props",
                    "bool",
                    True,
                    doc="Whether what the bones carry, such as a sword or a helmet, gets shapes too.",
                ),
            ],
        ),
    ],
    header="rig.hpp",
)
