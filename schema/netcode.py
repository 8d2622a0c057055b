"""What peers need of each other: shared names for objects, corrections, and the cause of a desync."""

from .model import GAP, Call, CFunction, Field, Method, Note, Parameter, Record, Section

KINDS = ("Body", "Joint", "Force", "Character")

GAME_IDS = Section(
    "game_ids",
    [
        Method(
            "max_game_id",
            [],
            "u32",
            doc="As in WorldDesc, or in the world whose snapshot was last restored.",
            const=True,
            fails=False,
            c=CFunction("sinew_world_get_max_game_id"),
        ),
        GAP,
        Note("The object that has that game id now, or the null handle. Each takes constant time."),
        *(
            Method(
                f"find_{kind.lower()}",
                [Parameter("game_id", "u32")],
                f"{kind}Id",
                const=True,
                fails=False,
                c=CFunction(f"sinew_world_find_{kind.lower()}", writes_result=True),
            )
            for kind in KINDS
        ),
        GAP,
        Note("The game id that it was created with, or 0."),
        *(
            Method(
                "game_id",
                [Parameter(kind.lower(), f"{kind}Id")],
                "u32",
                const=True,
                c=CFunction(f"sinew_{kind.lower()}_get_game_id"),
            )
            for kind in KINDS
        ),
    ],
    title="Game ids, which name the same object in every process; see docs/netcode.md.",
)

INSTANCE_GAME_IDS = Section(
    "instance_game_ids",
    [
        Method(
            "spawn_with_game_id",
            [
                Parameter("asset", "AssetIndex"),
                Parameter("game_id", "u32"),
                Parameter("placement", "Pose", "{}", by_reference=True),
            ],
            "InstanceId",
            doc="Spawns an instance whose bodies, joints and forces each count their ids up from `game_id`. They go in "
            "the order described, with the parts of ragdolls after the other bodies and before the other joints.",
            c=CFunction("sinew_scene_spawn_with_game_id"),
        ),
        Method(
            "game_id_count",
            [Parameter("asset", "AssetIndex")],
            "u32",
            doc="How far apart the game ids of the asset's instances must be. At least 1.",
            const=True,
            c=CFunction("sinew_scene_get_game_id_count"),
        ),
        Method(
            "find_instance",
            [Parameter("game_id", "u32")],
            "InstanceId",
            doc="The instance that has that game id now, or the null handle.",
            const=True,
            fails=False,
            c=CFunction("sinew_scene_find_instance", writes_result=True),
        ),
        Method(
            "instance_game_id",
            [Parameter("instance", "InstanceId")],
            "u32",
            doc="The game id that it was spawned with, or 0.",
            const=True,
            c=CFunction("sinew_instance_get_game_id"),
        ),
    ],
    owner="Scene",
    title="Game ids of instances",
)

CORRECTIONS = Section(
    "corrections",
    [
        Record(
            "CharacterMotionState",
            [
                Field(1, "pose", "Pose", doc="Of the feet."),
                Field(2, "velocity", "vec3", unit="m/s", doc="at which it really moved in the last tick."),
                Field(3, "angular_velocity", "vec3", unit="rad/s", doc="at which it turned in the last tick."),
                Field(4, "free_velocity", "vec3", unit="m/s", doc="that it keeps beside its walk, as in a jump."),
                Field(5, "walk_velocity", "vec3", unit="m/s"),
                Field(6, "facing", "f32", unit="rad"),
                Field(7, "crouching", "bool"),
                Field(8, "ground", "GroundState", "Airborne"),
                Field(9, "ground_normal", "vec3"),
                Field(10, "ground_velocity", "vec3", unit="m/s"),
                Field(11, "up", "vec3", (0, 1, 0), doc="From its feet to its head, as in the pose."),
                Field(12, "coasting", "bool", doc="Its free_velocity lasts on the ground too, as after an impulse."),
            ],
            doc="All that a character carries from one tick to the next. It holds no handle, so it means the same in "
            "any process.",
            stored=True,
            c="sized",
        ),
        Method(
            "body_states",
            [Parameter("bodies", "span[BodyId]"), Parameter("states", "out_span[BodyState]")],
            doc="Writes one state for each body, and allocates nothing.",
            const=True,
        ),
        Method(
            "set_body_states",
            [
                Parameter("bodies", "span[BodyId]"),
                Parameter("states", "span[BodyState]"),
                Parameter("smoothing", "f32", "0"),
            ],
            doc="Sets all of them or, after an error, none. A body that has its state already is left alone; any "
            "other wakes what it touched. With `smoothing`, drawing takes that many seconds to catch up.",
        ),
        Method(
            "character_motion_states",
            [Parameter("characters", "span[CharacterId]"), Parameter("states", "out_span[CharacterMotionState]")],
            const=True,
        ),
        Method(
            "set_character_motion_states",
            [
                Parameter("characters", "span[CharacterId]"),
                Parameter("states", "span[CharacterMotionState]"),
                Parameter("smoothing", "f32", "0"),
            ],
            doc="As set_body_states. Set the bodies first, as a character looks for the one that it stands on.",
        ),
        Method(
            "smooth_from",
            [Parameter("bodies", "span[BodyId]"), Parameter("poses", "span[Pose]"), Parameter("seconds", "f32")],
            doc="Draws the bodies at those poses now, and eases them to where they are over that many simulated "
            "seconds; 0 ends any smoothing. It changes only interpolated poses and transforms.",
        ),
        Call(33, "SetBodyStates", [Field(1, "bodies", "list[BodyId]"), Field(2, "states", "list[BodyState]")]),
        Call(
            34,
            "SetCharacterMotionStates",
            [Field(1, "characters", "list[CharacterId]"), Field(2, "states", "list[CharacterMotionState]")],
        ),
    ],
    header="character.hpp",
    title="Corrections from a server",
)

DIFFERENCES = Section(
    "differences",
    [
        Record(
            "SnapshotDifference",
            [
                Field(1, "kind", "text", doc='Of object, such as "world", "body", "joint", "character" or "instance".'),
                Field(2, "index", "u32", doc="That of its handle, in the first snapshot that has it."),
                Field(3, "game_id", "u32", doc="0 if it has none."),
                Field(4, "field", "text", doc='Such as "pose.position.y", or "exists" if only one has the object.'),
                Field(5, "first", "text", doc="The value in the first snapshot, with numbers exact."),
                Field(6, "second", "text"),
                Field(7, "message", "text", doc="All of that as one line, for a log."),
            ],
            doc="Where two snapshots first differ. The names of kinds and fields are for people, and may change.",
            c="sized",
        ),
    ],
    header="snapshot.hpp",
    title="Differences between snapshots",
)
