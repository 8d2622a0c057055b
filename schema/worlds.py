"""A world: its settings, its clock and its statistics."""

from fractions import Fraction

from .model import GAP, Call, CFunction, Enum, Field, Method, Parameter, Record, Section

SETTINGS = Section(
    "settings",
    [
        Record(
            "ClockSettings",
            [
                Field(1, "fixed_dt", "f64", Fraction(1, 60), unit="s", doc="in a tick."),
                Field(2, "max_frame_time", "f64", 0.25, doc="A longer frame counts as this long."),
                Field(
                    3, "max_steps", "i32", 4, doc="Ticks in one update; further whole ticks are dropped and counted."
                ),
                Field(
                    4,
                    "collision_steps",
                    "optional[i32]",
                    doc="Rounds of collision detection and solving in a tick, 1 to 64. By default one for each "
                    "started 1/60 s.",
                ),
                Field(
                    5,
                    "timed_targets",
                    "bool",
                    doc="A kinematic target is for the end of the next update's frame, not of its last tick, so the "
                    "speed is even at any frame rate.",
                ),
            ],
            stored=True,
            always_hashed=4,
        ),
        Record(
            "PhysicsSettings",
            [
                Field(1, "gravity", "vec3", (0, -9.81, 0), unit="m/s^2"),
                Field(2, "velocity_iterations", "i32", 10, doc="2 to 255. More make stacks and chains stiffer."),
                Field(3, "position_iterations", "i32", 2, doc="0 to 255. They push overlapping bodies apart."),
                Field(4, "penetration_slop", "f32", 0.005, unit="m", doc="by which bodies may rest inside each other."),
                Field(5, "contact_margin", "f32", 0.02, unit="m", doc="within which bodies count as touching."),
                Field(6, "min_bounce_speed", "f32", 1, unit="m/s", doc="under which an impact does not bounce."),
                Field(
                    7,
                    "slip_speed",
                    "f32",
                    0.01,
                    unit="m/s",
                    doc="of sliding from which dynamic friction replaces static; more in stacks.",
                ),
                Field(8, "max_linear_speed", "f32", 500, unit="m/s", doc="for dynamic bodies."),
                Field(9, "max_angular_speed", "f32", 200, unit="rad/s", doc="for dynamic bodies."),
                Field(10, "allow_sleep", "bool", True),
                Field(11, "sleep_speed", "f32", 0.03, unit="m/s", doc="under which a body counts as resting."),
                Field(12, "sleep_delay", "f32", 0.5, unit="s", doc="of rest before it sleeps."),
                Field(
                    13,
                    "bounds_min",
                    "vec3",
                    -1e6,
                    unit="m",
                    doc="The corners of a box. A body whose origin moves outside it is stopped, with an "
                    "OutOfBounds event.",
                ),
                Field(14, "bounds_max", "vec3", 1e6, unit="m"),
                Field(
                    15,
                    "ragdoll_iteration_factor",
                    "i32",
                    3,
                    doc="1 to 25, for jolt: the most by which a load multiplies a ragdoll's iterations. More close its "
                    "joints better.",
                ),
            ],
            stored=True,
            always_hashed=14,
            equality=True,
        ),
        Record(
            "EventSettings",
            [
                Field(1, "persist", "bool", doc="ContactPersist for every body, not just those that ask."),
                Field(2, "max_events", "u32", 65536, doc="Kept for one update; further ones are dropped and counted."),
            ],
            stored=True,
            always_hashed=2,
        ),
        Record(
            "Capacity",
            [
                Field(1, "bodies", "u32"),
                Field(
                    2,
                    "contacts",
                    "u32",
                    doc="At one time. A pair of bodies takes one for each face on which they touch.",
                ),
                Field(
                    3,
                    "fixed",
                    "bool",
                    doc="It never grows, and going over is a LimitReached error. Both counts must be given.",
                ),
            ],
            doc="The room that a world starts with. It grows as needed, and results do not depend on it.",
        ),
        Record(
            "WorldDesc",
            [
                Field(1, "backend", "text", "jolt"),
                Field(
                    2,
                    "require_backend",
                    "bool",
                    doc='If the backend cannot start: fail, instead of falling back to "null" and reporting why.',
                ),
                Field(3, "threads", "i32", doc="For make_worker_pool; 0 is all cores. Results do not depend on it."),
                Field(4, "pool", "shared[WorkerPool]", doc="Used instead, if given; `threads` must then be 0."),
                Field(5, "capacity", "Capacity"),
                Field(6, "clock", "ClockSettings"),
                Field(7, "physics", "PhysicsSettings"),
                Field(8, "events", "EventSettings"),
                Field(9, "error_sink", "ErrorSink"),
                Field(
                    10,
                    "max_game_id",
                    "u32",
                    doc="Keeps the game ids from 1 to this, at most 2^20, for objects that are created with one. Peers "
                    "must agree on it.",
                ),
            ],
        ),
        Method("backend_name", [], "text_view", const=True, fails=False),
        Method(
            "fallback_reason",
            [],
            "ref[optional[Error]]",
            doc='Why the backend asked for did not start, if this world fell back to "null".',
            const=True,
            fails=False,
        ),
        Method("set_error_sink", [Parameter("sink", "ErrorSink")], fails=False),
        GAP,
        Method("clock_settings", [], "ref[ClockSettings]", const=True, fails=False),
        Method(
            "set_clock_settings",
            [Parameter("settings", "ClockSettings", by_reference=True)],
            doc="Called during an update, it applies from the next one.",
            call=Call(0, "ClockSettings"),
        ),
        Method("physics_settings", [], "ref[PhysicsSettings]", const=True, fails=False),
        Method(
            "set_physics_settings",
            [Parameter("settings", "PhysicsSettings", by_reference=True)],
            doc="A change wakes every body.",
            call=Call(1, "PhysicsSettings"),
        ),
        Method("event_settings", [], "ref[EventSettings]", const=True, fails=False),
        Method(
            "set_event_settings",
            [Parameter("settings", "EventSettings", by_reference=True)],
            fails=False,
            call=Call(2, "EventSettings"),
        ),
    ],
    header="settings.hpp",
    title="Set-up",
)

TIME = Section(
    "time",
    [
        Enum(
            "RunState",
            {
                "Running": "",
                "Paused": "update() runs no tick, and step() still does.",
                "Stopped": "update() runs no tick, and step() is an error.",
            },
            c="SINEW_",
        ),
        Method(
            "update",
            [Parameter("frame_seconds", "f64")],
            "i32",
            doc="Runs the whole ticks that have come due, and returns how many. If a tick fails, that tick "
            "has still been counted, the rest are dropped, and the world stays usable.",
        ),
        Method("step", doc="One tick of fixed_dt, outside the accumulator."),
        Method(
            "step",
            [Parameter("dt", "f64"), Parameter("collision_steps", "optional[i32]", "{}")],
            doc="One tick of any length. Collision steps are 1 to 64; by default one for each started 1/60 s.",
        ),
        Method("set_tick_callback", [Parameter("callback", "TickCallback")], fails=False),
        GAP,
        Method("pause", fails=False),
        Method("resume", fails=False),
        Method("stop", doc="Also discards the time that is waiting in the accumulator.", fails=False),
        Method(
            "run_state",
            [],
            "RunState",
            const=True,
            fails=False,
            c=CFunction("sinew_world_get_run_state", "Returns one of the three."),
        ),
        GAP,
        Method("tick_count", [], "u64", const=True, fails=False),
        Method("dropped_tick_count", [], "u64", const=True, fails=False),
        Method(
            "dropped_time",
            [],
            "f64",
            doc="All the seconds given to update that will never be simulated: those lost to "
            "max_frame_time, max_steps or a failed tick, and those given while it was not running.",
            const=True,
            fails=False,
            c=CFunction("sinew_get_dropped_time"),
        ),
        Method("time", [], "f64", doc="Simulated seconds.", const=True, fails=False),
        Method(
            "interpolation_fraction",
            [],
            "f32",
            doc="Where drawing stands between the last two ticks, from 0 to 1. After step() it is 1.",
            const=True,
            fails=False,
        ),
        GAP,
        Method(
            "hash",
            [],
            "u64",
            doc="Equal for worlds that got the same calls, whatever the thread count and the frame times. It "
            "visits every body.",
            const=True,
            fails=False,
        ),
        Method("statistics", [], "Statistics", const=True, fails=False),
    ],
    header="world.hpp",
    title="Time",
)

STATISTICS = Section(
    "statistics",
    [
        Record(
            "TickTimes",
            [
                Field(1, "callback", "f64", unit="s", doc="The user's tick callback."),
                Field(2, "prepare", "f64", unit="s", doc="Kinematic targets."),
                Field(3, "forces", "f64", unit="s"),
                Field(4, "characters", "f64", unit="s"),
                Field(5, "solve", "f64", unit="s", doc="The backend's step."),
                Field(6, "read_back", "f64", unit="s"),
                Field(7, "events", "f64", unit="s", doc="The listener included."),
                Field(8, "total", "f64", unit="s"),
            ],
            doc="Wall-clock seconds that the last tick spent in each phase.",
        ),
        Record(
            "Statistics",
            [
                Field(1, "ticks", "u64"),
                Field(2, "bodies", "u32"),
                Field(3, "awake_bodies", "u32"),
                Field(4, "touching_pairs", "u32", doc="Contacts and trigger overlaps, asleep or awake."),
                Field(5, "seconds", "TickTimes"),
            ],
            doc="As of the end of the last tick, but for `bodies`, which is always current.",
        ),
    ],
    header="statistics.hpp",
)
