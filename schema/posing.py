"""What acts on a pose after its clips: root motion, IK, foot planting and spring bones."""

from math import pi

from .animation import INSTANCE
from .model import GAP, CFunction, Enum, Field, Handle, Method, Parameter, Record, Section

ROOT_MOTION = Section(
    "root_motion",
    [
        Enum(
            "RootMotionMode",
            {
                "Off": "The bone travels as its clips say, and jumps back when they loop.",
                "Read": "The figure plays on the spot, and the game moves it.",
                "Move": "It moves the instance.",
                "Drive": "It walks and turns a character, which the figure follows.",
            },
            doc="What becomes of the travel that is taken out of the clips.",
            c="SINEW_ROOT_MOTION_",
        ),
        Record(
            "RootMotionDesc",
            [
                Field(1, "mode", "RootMotionMode", "Move"),
                Field(
                    2,
                    "node",
                    "optional[NodeIndex]",
                    doc="The bone whose travel is taken. By default the highest that carries the figure and travels.",
                ),
                Field(3, "turn", "bool", True, doc="Whether its turn about the asset's Y axis is taken too."),
                Field(4, "vertical", "bool", doc="Whether its rise is, as on a ladder. Not for a character."),
                Field(5, "character", "optional[CharacterId]", doc="The one to drive."),
                Field(
                    6,
                    "carrier",
                    "optional[NodeIndex]",
                    doc="A node above the bone to move in place of the instance, in an asset that holds more than the "
                    "figure.",
                ),
            ],
            doc="Whose travel is taken out of an instance's clips, and what it moves.",
            stored=True,
            c="struct_size",
        ),
        Method(
            "set_root_motion",
            [Parameter("desc", "RootMotionDesc", by_reference=True), INSTANCE],
            doc="The bone goes back to where each clip starts it, so call this before the clips play.",
            c=CFunction("sinew_instance_set_root_motion"),
        ),
        Method(
            "root_motion_desc",
            [INSTANCE],
            "RootMotionDesc",
            doc="With the bone that was chosen.",
            const=True,
            c=CFunction("sinew_instance_get_root_motion_desc"),
        ),
        Method(
            "take_root_motion",
            [INSTANCE],
            "Pose",
            doc="All that the clips have travelled and turned since the last such call: where the placement would be "
            "now, as seen from where it was then. In metres.",
            c=CFunction("sinew_instance_take_root_motion"),
        ),
    ],
    header="root_motion.hpp",
    title="Root motion",
    owner="Scene",
)

IK = Parameter("ik", "IkId")

INVERSE_KINEMATICS = Section(
    "inverse_kinematics",
    [
        Handle("Ik", 7, doc="A chain of bones with a target. It lasts at most as long as its instance."),
        Enum(
            "IkType",
            {
                "TwoBone": "An arm or leg, which puts its end on the target.",
                "Chain": "The same for any number of bones, such as a tail's.",
                "Aim": "Points an axis of its end at the target, by the shortest turn.",
                "LookAt": "The same, by turning about the figure's up and then nodding, so that a head stays level.",
            },
            doc="What a chain does with its target.",
            c="SINEW_IK_",
        ),
        Record(
            "IkDesc",
            [
                Field(1, "node", "NodeIndex", doc="The end of the chain, such as a hand or a head."),
                Field(2, "type", "IkType", "TwoBone"),
                Field(
                    3,
                    "root",
                    "optional[NodeIndex]",
                    doc="The highest bone that turns. By default the parent of `middle`, or to aim or look `node` "
                    "itself. A Chain needs one.",
                ),
                Field(4, "middle", "optional[NodeIndex]", doc="The elbow or knee. By default the parent of `node`."),
                GAP,
                Field(5, "target", "optional[vec3]", unit="m", doc="in the world. With none, it does nothing."),
                Field(
                    6,
                    "target_node",
                    "optional[NodeIndex]",
                    doc="A node of any instance. The target, by default 0, and the rotation are then in its frame.",
                ),
                Field(7, "weight", "f32", 1, doc="0 to 1: how far it goes from the clips' pose."),
                Field(8, "pole", "optional[vec3]", unit="m", doc="in the world, to which the elbow or knee points."),
                Field(9, "rotation", "optional[quat]", doc="In the world, for the end of a TwoBone or Chain."),
                Field(
                    10,
                    "axis",
                    "optional[vec3]",
                    doc="What aims or looks, in the node's space. By default the way that its figure faces at rest.",
                ),
                Field(11, "max_angle", "f32", pi, unit="rad", doc="that an aim or a look may turn from the clips'."),
            ],
            doc="A chain of bones, and where it is to reach or point.",
            stored=True,
            c="struct_size",
        ),
        Record(
            "FootDesc",
            [
                Field(1, "node", "NodeIndex", doc="The ankle."),
                Field(2, "knee", "optional[NodeIndex]", doc="By default the ankle's parent."),
                Field(3, "hip", "optional[NodeIndex]", doc="By default the knee's parent."),
            ],
            doc="One leg, by its three joints.",
            stored=True,
            c="never",
        ),
        Record(
            "FootPlantingDesc",
            [
                Field(1, "feet", "list[FootDesc]", doc="Up to 64. With none, it is off."),
                Field(2, "weight", "f32", 1, doc="0 to 1."),
                Field(
                    3,
                    "pelvis",
                    "optional[NodeIndex]",
                    doc="What is lowered for the lowest foot. By default the nearest node above all the legs.",
                ),
                Field(
                    4,
                    "reach",
                    "optional[f32]",
                    unit="m",
                    doc="above and below the figure's own floor in which ground is sought. By default half a leg.",
                ),
                Field(5, "max_tilt", "f32", 0.7, unit="rad", doc="by which a foot turns to lie on a slope."),
                Field(6, "smoothing", "f32", 0.06, unit="s", doc="in which a foot makes up 63% of a step's height."),
                Field(
                    7,
                    "layers",
                    "LayerMask",
                    "all",
                    doc="What counts as ground. Characters, ragdolls, debris and projectiles never do.",
                ),
            ],
            doc="Moves the feet from the flat floor of the clips to the ground of the world.",
            stored=True,
            c="struct_size",
        ),
        Method(
            "create_ik",
            [Parameter("desc", "IkDesc", by_reference=True)],
            "IkId",
            doc="An instance has up to 256. They are solved after its feet, oldest first.",
            c=CFunction("sinew_ik_create"),
        ),
        Method("destroy_ik", [IK], c=CFunction("sinew_ik_destroy")),
        Method("contains", [IK], "bool", const=True, fails=False, c=CFunction("sinew_ik_exists")),
        Method("iks", [INSTANCE], "list[IkId]", doc="Oldest first.", const=True, c=CFunction("sinew_instance_get_iks")),
        Method("ik_desc", [IK], "IkDesc", const=True, c=CFunction("sinew_ik_get_desc")),
        Method(
            "set_ik",
            [IK, Parameter("desc", "IkDesc", by_reference=True)],
            doc="Its bones stay within its instance.",
            c=CFunction("sinew_ik_set"),
        ),
        Method("set_ik_target", [IK, Parameter("target", "vec3")], c=CFunction("sinew_ik_set_target")),
        Method("set_ik_weight", [IK, Parameter("weight", "f32")], c=CFunction("sinew_ik_set_weight")),
        GAP,
        Method(
            "set_foot_planting",
            [Parameter("desc", "FootPlantingDesc", by_reference=True), INSTANCE],
            c=CFunction("sinew_instance_set_foot_planting"),
        ),
        Method(
            "foot_planting",
            [INSTANCE],
            "FootPlantingDesc",
            const=True,
            c=CFunction("sinew_instance_get_foot_planting"),
        ),
    ],
    header="ik.hpp",
    title="Inverse kinematics. A change shows once the next tick, or the one under way, has run",
    owner="Scene",
)

SPRING_BONES = Section(
    "spring_bones",
    [
        Record(
            "SpringBone",
            [
                Field(1, "node", "NodeIndex"),
                Field(2, "stiffness", "f32", 1, doc="Its pull to the animated pose, in the units of VRM."),
                Field(3, "drag", "f32", 0.5, doc="0 to 1: the share of its speed that it loses in 1/60 s."),
                Field(4, "gravity", "vec3", doc="A pull in the world's axes, in the same units as the stiffness."),
                Field(5, "radius", "f32", unit="m", doc="of the ball at its tip, which collides."),
                Field(
                    6,
                    "tip",
                    "optional[vec3]",
                    doc="In the node's space. By default its first child, or with none 7 cm on from its parent.",
                ),
            ],
            doc="A bone that swings about its node.",
            stored=True,
            c="never",
        ),
        Record(
            "SpringCollider",
            [
                Field(1, "node", "NodeIndex"),
                Field(2, "radius", "f32", unit="m"),
                Field(3, "center", "vec3", doc="In the node's space."),
                Field(4, "end", "optional[vec3]", doc="The centre of the other end, for a capsule."),
            ],
            doc="A sphere or capsule that keeps spring bones out, and is no body.",
            stored=True,
            c="never",
        ),
        Record(
            "SpringChainDesc",
            [
                Field(1, "bones", "list[SpringBone]", doc="In any order. A node is in one chain at most."),
                Field(2, "colliders", "list[SpringCollider]"),
                Field(3, "center", "optional[NodeIndex]", doc="A node whose own motion does not swing the bones."),
                Field(4, "layers", "LayerMask", doc="The bodies of the world that keep them out too; by default none."),
            ],
            doc="Hair, a tail or clothing. It follows the pose, and pushes nothing.",
            stored=True,
            c="struct_size",
        ),
        Method(
            "set_spring_weight",
            [Parameter("weight", "f32"), INSTANCE],
            doc="0 to 1: how far its spring bones show, from the next tick. At 0 they cost nothing, and start again "
            "from rest.",
            c=CFunction("sinew_instance_set_spring_weight"),
        ),
        Method("spring_weight", [INSTANCE], "f32", const=True, c=CFunction("sinew_instance_get_spring_weight")),
    ],
    header="spring_bones.hpp",
    title="Spring bones",
    owner="Scene",
)
