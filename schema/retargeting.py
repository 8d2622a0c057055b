"""Clips that are made for one figure from those of another, or from a run."""

from .model import Field, Record, Section

HUMANOID = Section(
    "humanoid",
    [
        Record(
            "HumanoidBone",
            [
                Field(1, "role", "text", doc='As VRM 1 names it, such as "hips" or "leftUpperArm".'),
                Field(2, "node", "NodeIndex"),
            ],
            doc="Says which part of a human body a node is.",
        ),
    ],
    header="humanoid.hpp",
    title="The parts of a human body, which retargeting otherwise finds by itself",
)

RETARGETING = Section(
    "retargeting",
    [
        Record(
            "BonePair",
            [
                Field(1, "source", "text", doc="Empty if the target's bone is to follow none."),
                Field(2, "target", "text"),
            ],
            doc='A bone of the target, and the one that it follows. Each is a name, or "#" and the index of a node.',
        ),
        Record(
            "RetargetOptions",
            [
                Field(
                    1, "bones", "list[BonePair]", doc="They overrule the map that is found, which fills in the rest."
                ),
                Field(2, "clips", "optional[list[text]]", doc="The names of those wanted. By default, all."),
                Field(3, "prefix", "text", doc="Goes before the name of each clip."),
            ],
        ),
        Record(
            "RetargetedClips",
            [
                Field(1, "clips", "list[ClipDesc]", doc="For the target's nodes."),
                Field(
                    2, "bones", "list[BonePair]", doc="The map that was used, in the order of the target's hierarchy."
                ),
                Field(3, "warnings", "list[text]", doc="They name the bones that have no match."),
            ],
            doc="The clips of one figure as another plays them.",
        ),
    ],
    header="retargeting.hpp",
)

BAKING = Section(
    "baking",
    [
        Record(
            "BakedClip",
            [
                Field(1, "clip", "ClipDesc", doc="For the nodes of the instance's description."),
                Field(2, "warnings", "list[text]", doc="What a clip cannot show."),
            ],
        ),
    ],
    header="baking.hpp",
)
