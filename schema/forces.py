"""Force generators."""

from .model import GAP, Alias, Call, CFunction, Enum, Field, Method, Parameter, Record, Section

FORCES = Section(
    "forces",
    [
        Record(
            "DirectionalField",
            [
                Field(1, "acceleration", "vec3", unit="m/s^2"),
            ],
            doc="The same acceleration for every body, in m/s^2.",
            stored=True,
            always_hashed=1,
        ),
        Record(
            "ConstantForce",
            [
                Field(1, "force", "vec3", unit="N"),
                Field(2, "torque", "vec3", unit="N m"),
            ],
            doc="The same force and torque on every body. Aimed at a volume, it makes a force volume.",
            stored=True,
            always_hashed=2,
        ),
        Record(
            "PointGravity",
            [
                Field(1, "center", "vec3", unit="m"),
                Field(2, "radius", "f32", 1, unit="m"),
                Field(3, "acceleration", "f32", 9.81, unit="m/s^2", doc="at `radius`."),
            ],
            doc="Pulls with the inverse square of the distance. Inside `radius` it fades to 0, as inside a planet.",
            stored=True,
            always_hashed=3,
        ),
        Record(
            "Drag",
            [
                Field(1, "linear", "f32", unit="N", doc="for each m/s."),
                Field(2, "quadratic", "f32", unit="N", doc="for each (m/s)^2."),
                Field(3, "angular", "f32", unit="N m", doc="for each rad/s."),
            ],
            stored=True,
            always_hashed=3,
        ),
        Record(
            "Wind",
            [
                Field(1, "velocity", "vec3", unit="m/s"),
                Field(2, "turbulence", "f32", unit="m/s", doc="that gusts add at most, along each axis."),
                Field(3, "gust_size", "f32", 10, unit="m"),
                Field(4, "gust_time", "f32", 1.5, unit="s"),
                Field(5, "seed", "u32"),
                Field(6, "density", "f32", 1.225, unit="kg/m^3"),
                Field(7, "drag_coefficient", "f32", 1),
            ],
            doc="Air that pushes with density x drag_coefficient x area x speed^2 / 2, on the area that a "
            "body shows it.",
            stored=True,
            always_hashed=7,
        ),
        Record(
            "Buoyancy",
            [
                Field(1, "level", "f32", unit="m", doc="Of the surface, along `up`; infinity for no surface."),
                Field(2, "up", "vec3", (0, 1, 0)),
                Field(3, "density", "f32", 1000, unit="kg/m^3"),
                Field(4, "current", "vec3", unit="m/s"),
                Field(5, "linear_drag", "f32", 1.5, unit="1/s", doc="on the displaced mass."),
                Field(6, "angular_drag", "f32", 1.5, unit="1/s", doc="on the displaced mass's inertia."),
                Field(7, "drag_coefficient", "f32", 0.5, doc="As for Wind, on the submerged share of the area."),
            ],
            doc="A fluid that fills all below a level, and lifts a body by the weight of what it displaces.",
            stored=True,
            always_hashed=7,
        ),
        Record(
            "Spring",
            [
                Field(1, "a", "BodyOrWorld"),
                Field(2, "b", "BodyOrWorld"),
                Field(3, "point_a", "vec3", unit="m"),
                Field(4, "point_b", "vec3", unit="m"),
                Field(5, "rest_length", "f32", unit="m"),
                Field(6, "stiffness", "f32", 100, unit="N/m"),
                Field(7, "damping", "f32", unit="N s/m"),
                Field(8, "bungee", "bool", doc="Only pulls, and is slack when shorter than its rest length."),
            ],
            doc="Joins a point of each body, given in that body's frame. With the_world at one end, it is an "
            "anchored spring.",
            stored=True,
            always_hashed=8,
        ),
        Record(
            "AngularSpring",
            [
                Field(1, "a", "BodyOrWorld"),
                Field(2, "b", "BodyOrWorld"),
                Field(3, "rest_rotation", "quat", doc="Of b, in a's frame."),
                Field(4, "stiffness", "f32", 10, unit="N m/rad"),
                Field(5, "damping", "f32", unit="N m s/rad"),
            ],
            stored=True,
            always_hashed=5,
        ),
        Record(
            "Explosion",
            [
                Field(1, "center", "vec3", unit="m"),
                Field(2, "radius", "f32", 5, unit="m"),
                Field(3, "impulse", "f32", 100, unit="N s", doc="at the centre, falling evenly to 0 at `radius`."),
                Field(4, "duration", "f32", unit="s", doc="over which that is spread; 0 for one tick."),
                Field(
                    5,
                    "impulse_per_area",
                    "f32",
                    unit="N s/m^2",
                    doc="on the area that a body shows to the centre. Unless it is 0, it takes the place of `impulse`.",
                ),
                Field(6, "shielded_by", "LayerMask", doc="The bodies on these layers shelter what is behind them."),
            ],
            doc="Pushes centres of mass away, waking them, and destroys itself when spent. A negative impulse"
            " makes an implosion.",
            stored=True,
            always_hashed=4,
        ),
        Record(
            "Vortex",
            [
                Field(1, "center", "vec3", unit="m"),
                Field(2, "axis", "vec3", (0, 1, 0)),
                Field(3, "radius", "f32", 5, unit="m"),
                Field(4, "swirl", "f32", 10, unit="m/s^2", doc="Counter-clockwise about the axis."),
                Field(5, "pull", "f32", unit="m/s^2", doc="Towards it."),
                Field(6, "lift", "f32", unit="m/s^2", doc="Along it."),
            ],
            doc="Accelerations in m/s^2, falling evenly from the axis to 0 at `radius` from it.",
            stored=True,
            always_hashed=6,
        ),
        Record(
            "CustomForce",
            [
                Field(1, "name", "text"),
                Field(2, "parameters", "list[f32]"),
            ],
            doc="A generator of your own, by the name given to World::define_force. It is plain data like the"
            " others, so it can be saved.",
            stored=True,
            always_hashed=2,
        ),
        Alias(
            "Generator",
            "variant[DirectionalField, ConstantForce, PointGravity, Drag, Wind, Buoyancy, Spring, "
            "AngularSpring, Explosion, Vortex, CustomForce, GravityZone]",
        ),
        Record(
            "Volume",
            [
                Field(1, "shape", "Shape"),
                Field(2, "pose", "Pose"),
            ],
            doc="A convex shape, or a compound of them, in world space.",
            stored=True,
            always_hashed=2,
        ),
        Record(
            "ForceDesc",
            [
                Field(1, "generator", "Generator"),
                Field(2, "bodies", "optional[list[BodyId]]"),
                Field(3, "layers", "LayerMask", "all"),
                Field(4, "volume", "optional[Volume]", doc="For the bodies that overlap it."),
                Field(5, "strength", "f32", 1, doc="Multiplies the result."),
                Field(6, "enabled", "bool", True),
                Field(
                    7,
                    "keeps_awake",
                    "bool",
                    doc="For a generator that changes with time, and must reach resting bodies too.",
                ),
                Field(8, "game_id", "u32", doc="From 1 to the world's max_game_id, or 0 for none. It never changes."),
            ],
            doc="A generator acts on the bodies that meet all of `bodies`, `layers` and `volume`. Springs "
            "name their own bodies, and take none of the three.",
            stored=True,
            always_hashed=7,
        ),
        Record(
            "Wrench",
            [
                Field(1, "force", "vec3", unit="N", doc="At the centre of mass."),
                Field(2, "torque", "vec3", unit="N m"),
            ],
            stored=True,
            always_hashed=2,
        ),
        Record(
            "ForceInput",
            [
                Field(1, "generator", "ForceId"),
                Field(2, "body", "BodyId"),
                Field(3, "state", "BodyState"),
                Field(4, "center_of_mass", "vec3", unit="m", doc="In world space."),
                Field(5, "mass", "f32", unit="kg"),
                Field(6, "time", "f64", unit="s", doc="At the start of the tick."),
                Field(7, "dt", "f64", unit="s"),
                Field(8, "parameters", "span[f32]"),
            ],
            doc="What a generator of your own is told of one body. Valid during the call.",
        ),
        Record(
            "AppliedForce",
            [
                Field(1, "generator", "ForceId"),
                Field(2, "wrench", "Wrench"),
            ],
        ),
        Enum(
            "Environment",
            {
                "Earth": "9.81 m/s^2.",
                "Moon": "1.62 m/s^2.",
                "Space": "No gravity.",
                "Underwater": "Earth, and water everywhere.",
                "Windy": "Earth, and a gusty 8 m/s along +X.",
            },
            c="SINEW_ENVIRONMENT_",
        ),
        Method(
            "create_force",
            [Parameter("desc", "ForceDesc", by_reference=True)],
            "ForceId",
            call=Call(17, "CreateForce"),
            c=CFunction("sinew_force_create", "NOT_FOUND for a custom one that has not been defined."),
        ),
        Method(
            "destroy_force",
            [Parameter("force", "ForceId")],
            call=Call(18, "DestroyForce"),
            c=CFunction("sinew_force_destroy"),
        ),
        Method(
            "contains",
            [Parameter("force", "ForceId")],
            "bool",
            const=True,
            fails=False,
            c=CFunction("sinew_force_exists"),
        ),
        Method(
            "forces",
            [],
            "list[ForceId]",
            doc="In order of index, which is the order in which they run.",
            const=True,
            fails=False,
            c=CFunction("sinew_world_get_forces", "Lists them in the order in which they run."),
        ),
        Method(
            "force_desc",
            [Parameter("force", "ForceId")],
            "ForceDesc",
            const=True,
            c=CFunction("sinew_force_get_desc", "What it points to is lent until this thread's next _get_desc."),
        ),
        Method(
            "set_force",
            [Parameter("force", "ForceId"), Parameter("desc", "ForceDesc", by_reference=True)],
            doc="Anything but the ends of a spring may change.",
            call=Call(19, "ChangeForce"),
            c=CFunction("sinew_force_set_desc"),
        ),
        Method(
            "set_force_enabled",
            [Parameter("force", "ForceId"), Parameter("enabled", "bool")],
            c=CFunction("sinew_force_set_enabled"),
        ),
        Method(
            "set_force_strength",
            [Parameter("force", "ForceId"), Parameter("strength", "f32")],
            c=CFunction("sinew_force_set_strength"),
        ),
        Method(
            "define_force",
            [Parameter("name", "text"), Parameter("function", "ForceFunction")],
            doc="Gives a name for CustomForce to use, for as long as the world lives.",
        ),
        GAP,
        Method(
            "set_environment",
            [Parameter("environment", "Environment")],
            "ForceId",
            doc="Sets the gravity, and replaces the last environment's air or water. Returns the new one's, or null.",
            call=Call(20, "SetEnvironment"),
        ),
        GAP,
        Method(
            "set_force_inspection",
            [Parameter("on", "bool")],
            fails=False,
            c=CFunction("sinew_world_set_force_inspection"),
        ),
        Method(
            "force_inspection", [], "bool", const=True, fails=False, c=CFunction("sinew_world_get_force_inspection")
        ),
        Method(
            "applied_forces",
            [Parameter("body", "BodyId")],
            "list[AppliedForce]",
            doc="What each generator did to the body in the last tick. Inspection must be on.",
            const=True,
            c=CFunction(
                "sinew_body_get_applied_forces",
                "Lists what each generator did to the body in the last step. INVALID_STATE unless inspection is on.",
            ),
        ),
    ],
    header="force.hpp",
    title="Force generators. Creating, changing or destroying one wakes the bodies that it acts on.",
)
