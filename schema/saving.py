"""Snapshots and recordings."""

from .model import GAP, Enum, Field, Method, Parameter, Record, Section

SNAPSHOTS = Section(
    "snapshots",
    [
        Record(
            "Restored",
            [
                Field(
                    1,
                    "exact",
                    "bool",
                    True,
                    doc="Whether the same calls will give the same bits as they did after the snapshot was taken. If "
                    "it came from another backend, or another version of this one, the world is whole, but its "
                    "solver starts cold.",
                ),
                Field(2, "reason", "text", doc="Why not."),
            ],
        ),
        Enum("Presence", {"Both": "", "OnlyFirst": "", "OnlySecond": ""}, inside="BodyDifference"),
        Record(
            "BodyDifference",
            [
                Field(1, "body", "BodyId", doc="Its handle in the first snapshot that has it."),
                Field(2, "presence", "Presence", "Both"),
                Field(3, "distance", "f32", unit="m"),
                Field(4, "angle", "f32", unit="rad"),
                Field(5, "linear_velocity_change", "f32", unit="m/s"),
                Field(6, "angular_velocity_change", "f32", unit="rad/s"),
                Field(
                    7,
                    "other_change",
                    "bool",
                    doc="In sleep, in pending forces, or in a property such as shape or material.",
                ),
            ],
            doc="How one body differs between two snapshots.",
        ),
        Method(
            "snapshot",
            [],
            "Snapshot",
            doc="Between ticks or, unless the world is a Scene's, in the tick callback. But for the first, "
            "its cost follows what has changed.",
        ),
        Method(
            "restore",
            [Parameter("snapshot", "Snapshot", by_reference=True)],
            "Restored",
            doc="Makes the world what the snapshot's was, from whichever world that came, handles included. "
            "Callbacks, the backend, the pool and the run state stay as they are, and events() is "
            "emptied. Not during a tick.",
        ),
        GAP,
        Method("start_recording", doc="While it records, each tick also costs a hash() and a little memory."),
        Method("stop_recording", [], "Recording"),
    ],
    header="snapshot.hpp",
    title="Going back in time",
)

RECORDINGS = Section(
    "recordings",
    [
        Record(
            "Divergence",
            [
                Field(1, "tick", "u64", doc="The world's tick count after the first tick that differs."),
                Field(
                    2,
                    "body",
                    "BodyId",
                    doc="The lowest-indexed moving body that differs, by its handle in the recording. Null if the "
                    "difference is elsewhere.",
                ),
                Field(3, "user_data", "u64"),
                Field(4, "detail", "text"),
            ],
        ),
        Record(
            "ReplayReport",
            [
                Field(1, "ticks_run", "u64"),
                Field(2, "hash", "u64", doc="Of the world where the replay ended."),
                Field(3, "divergence", "optional[Divergence]", doc="None for a match."),
                Field(4, "inexact_reason", "text", doc="Set if no match could be expected; see Restored."),
            ],
        ),
    ],
    header="recording.hpp",
)
