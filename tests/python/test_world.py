"""The features, as Python spells them."""

import dataclasses
import inspect
import math
import re
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

import sinew


def flat(value):
    if dataclasses.is_dataclass(value):
        return [item for field in dataclasses.fields(value) for item in flat(getattr(value, field.name))]
    return [item for part in value for item in flat(part)] if isinstance(value, tuple) else [value]


def header(name):
    text = (Path(__file__).parents[2] / f"include/sinew/{name}.hpp").read_text(encoding="utf-8")
    return re.sub(r"//.*", "", text)


HEADERS = "".join(header(path.stem) for path in (Path(__file__).parents[2] / "include/sinew").glob("*.hpp"))


def test_every_choice_is_in_the_order_of_its_cpp_enumeration():
    checked = 0
    for name, members in re.findall(r"enum class (\w+) : [\w:]+ \{(.*?)\}", HEADERS, re.DOTALL):
        if name in sinew.__all__:
            assert [member.name.replace("_", "") for member in getattr(sinew, name)] == re.findall(
                r"\w+", members.upper()
            )
            checked += 1
    assert checked >= 16


def test_every_numeric_default_is_that_of_cpp():
    checked = 0
    for name, fields in re.findall(r"^struct (\w+) \{(.*?)^\};", HEADERS, re.DOTALL | re.MULTILINE):
        record = getattr(sinew, "Settings" if name.endswith("Settings") else name, None)
        defaults = (
            {field.name: field.default for field in dataclasses.fields(record)}
            if dataclasses.is_dataclass(record)
            else {}
        )
        for field, text in re.findall(r"^    [\w:]+ (\w+) = (-?[\d.]+|true|false|-?infinity)F?;", fields, re.MULTILINE):
            if defaults.get(field, dataclasses.MISSING) is not dataclasses.MISSING:
                assert defaults[field] == float({"true": 1, "false": 0}.get(text, text)), f"{name}.{field}"
                checked += 1
    assert checked > 100


def test_everything_public_has_a_docstring():
    for name in sinew.__all__:
        public = getattr(sinew, name)
        if inspect.isfunction(public) or inspect.isclass(public):
            assert public.__doc__ and not public.__doc__.startswith(f"{name}("), name
            for member, value in vars(public).items():
                if not member.startswith("_") and (inspect.isfunction(value) or isinstance(value, property)):
                    assert value.__doc__, f"{name}.{member}"
    assert "linear_velocity" in inspect.signature(sinew.World.create_body).parameters


def test_the_clock_runs_whole_ticks(world):
    assert [world.update(seconds) for seconds in (0.05, 0.001, 5)] == [3, 0, 4]
    assert (world.tick_count, world.time) == (7, approx(7 / 60))
    world.run_state = "paused"
    assert world.update(1) == 0
    world.step(2, dt=0.5, collision_steps=8)
    assert world.time == approx(1 + 7 / 60)


def test_settings_change_all_together_or_not_at_all(world):
    with pytest.raises(ValueError, match="velocity_iterations"):
        world.configure(fixed_dt=0.01, velocity_iterations=0)
    assert flat(world.settings) == approx(flat(sinew.Settings()))
    with pytest.raises(AttributeError):
        world.gravty = (0, 0, 0)


@pytest.mark.parametrize(
    ("name", "value"),
    {
        "position": (1, 2, 3),
        "rotation": (0, 1, 0, 0),
        "linear_velocity": (1, 0, 2),
        "angular_velocity": (0, 3, 0),
        "mass": 4,
        "center_of_mass": (0, 0.25, 0),
        "inertia": sinew.Inertia((1, 2, 2.5)),
        "motion": "kinematic",
        "linear_damping": 0.5,
        "angular_damping": 0.25,
        "gravity_factor": 2,
        "locks": ("move_y", "turn_z"),
        "continuous": True,
        "gyroscopic": False,
        "can_sleep": False,
        "trigger": True,
        "persist_events": True,
        "layer": 20,
        "user_data": 2**64 - 1,
    }.items(),
)
def test_a_property_is_set_as_a_keyword_sets_it(world, name, value):
    made, changed = world.create_body(sinew.Box(), **{name: value}), world.create_body(sinew.Box())
    setattr(changed, name, value)
    assert getattr(made, name) == getattr(changed, name) == value
    assert getattr(world.add(made.desc), name) == value


@pytest.mark.parametrize(
    ("shape", "volume"),
    [
        (sinew.Box([1, 2, 3]), 6),
        (sinew.Sphere(2), 32 * math.pi / 3),
        (sinew.Capsule(1, 2), 2 * math.pi + 4 * math.pi / 3),
        (sinew.Cylinder(1, 3, top_radius=0), math.pi),
        (sinew.ConvexHull([(0, 0, 0), *np.eye(3)]), 1 / 6),
        (sinew.TriangleMesh([(0, 0, 0), *np.eye(3)], [(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)]), 1 / 6),
        (sinew.Compound([sinew.CompoundChild(sinew.Box(), (x, 0, 0)) for x in (-1, 1)]), 2),
        (sinew.Box().scaled((2, 2, -2)), 8),
    ],
)
def test_shapes_have_their_volume_and_come_back_as_given(world, shape, volume):
    body = world.create_body(shape, material="Steel")
    assert body.mass == approx(7850 * volume, rel=0.01)
    assert type(body.shape) is type(shape)
    assert dataclasses.replace(body.shape).volume == shape.volume == approx(volume, rel=0.01)


def test_a_height_field_is_rows_along_z_with_a_material_in_each_cell(world):
    heights = np.tile(np.arange(4.0), (3, 1))
    cells = [[0, 0, 1], [0, 0, 0]]
    ground = world.create_body(
        sinew.HeightField(heights, materials=["Wood", "Steel"], cell_materials=cells), motion="static"
    )
    hit = world.cast_ray((2.5, 10, 0.5), (0, -1, 0))
    assert (hit.body, hit.position.y, hit.material.name) == (ground, approx(2.5, abs=0.01), "Steel")
    assert np.array_equal(ground.shape.heights, heights)
    frost = world.add(sinew.terrain_body(heights, center=(0, 50, 0), weather=sinew.Weather(frost=1)))
    assert frost.material.static_friction == approx(0.05)


def test_queries_and_their_filters(world, floor):
    box = world.create_body(sinew.Box(), position=(0, 3, 0), layer=sinew.Layer.DEBRIS)
    down = (0, 10, 0), (0, -2, 0)
    assert [(hit.body, hit.distance) for hit in world.cast_ray_all(*down)] == [(box, approx(6.5)), (floor, approx(10))]
    assert world.cast_ray(*down, ignore=[box]).body == world.cast_ray(*down, layers=[sinew.Layer.STATIC]).body == floor
    assert world.cast_ray(*down, 6) is None and not world.cast_ray_any(*down, 6)
    assert world.cast_shape(sinew.Sphere(1), *down).distance == approx(5.5, abs=0.01)
    assert world.overlap_point((0, 3, 0)) == world.overlap_shape(sinew.Sphere(), (0, 3.9, 0)) == (box,)


def test_events_cover_all_ticks_of_a_step_and_face_the_body_that_asks(world, floor):
    ball = world.create_body(sinew.Sphere(), position=(0, 1, 0), material="Rubber")
    heard = []
    world.on_event = lambda _, event: heard.append(event)
    world.step(40)
    assert heard == list(world.events)
    for body, other, normal in ((ball, floor, -1), (floor, ball, 1)):
        begin = next(event for event in body.events if event.type == "contact_begin")
        assert (begin.a, begin.b, begin.contact.normal.y, begin.material_a) == (
            body,
            other,
            approx(normal),
            body.material,
        )
    world.step(1)
    assert world.events == ()


def test_a_motor_turns_a_door_up_to_its_limit(space):
    door = space.create_body(sinew.Box(), position=(1, 0, 0))
    hinge = space.create_joint(
        "hinge", space, door, sinew.Anchor(axis=(0, 1, 0)), controls=[sinew.AxisControl(limit=sinew.Limit(0, 1))]
    )
    hinge.set_motor(sinew.Motor.at_velocity(2, max_force=1e5))
    space.step(90)
    assert hinge.position() == approx(1, abs=0.02)
    assert hinge.desc.a is space
    with pytest.raises(sinew.SinewError, match=r"(?i)hinge"):
        hinge.set_limit(sinew.Limit(0, 1), "move_y")
    door.destroy()
    assert not hinge.exists


def test_a_character_walks_and_jumps(world, floor):
    walker = world.create_character()
    world.step(2)
    walker.walk_velocity = (2, 0, 0)
    world.step(60)
    assert (walker.position.x, walker.state.ground_body) == (approx(2, abs=0.02), floor)
    assert walker.body.character == walker
    assert walker.jump(5)
    world.step(5)
    assert walker.ground is sinew.GroundState.AIRBORNE and not walker.jump(5)


def test_callbacks_push_bodies(space):
    pushed, lifted = space.create_bodies(sinew.Sphere(), [(0, 0, 0), (0, 0, 5)], mass=2)
    space.on_tick = lambda world, dt: pushed.add_force((6, 0, 0))
    space.define_force("lift", lambda given: sinew.Wrench((0, given.mass * given.parameters[0], 0)))
    lift = space.create_force(sinew.CustomForce("lift", [4]), bodies=[lifted])
    space.force_inspection = True
    space.step(60)
    assert (pushed.linear_velocity.x, lifted.linear_velocity.y) == approx((3, 4), rel=1e-3)
    assert lifted.applied_forces == (sinew.AppliedForce(lift, sinew.Wrench((0, 8, 0))),)


def test_what_a_callback_raises_ends_the_step_after_a_whole_tick(world):
    world.on_tick = lambda world, dt: 1 / (3 - world.tick_count)
    with pytest.raises(ZeroDivisionError):
        world.step(10)
    assert world.tick_count == 4
    world.on_tick = lambda world, dt: world.step()
    with pytest.raises(sinew.InvalidStateError, match="callback"):
        world.step()
    world.on_tick = None
    world.step()
    assert world.tick_count == 6


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"position": (1, 2)}, TypeError, r"position: expected 3 numbers, got \(1, 2\)"),
        ({"position": (0, math.nan, 0)}, ValueError, "position"),
        ({"motion": "statik"}, ValueError, "motion: expected one of 'static', 'kinematic', 'dynamic'"),
        ({"material": "Steal"}, sinew.NotFoundError, "Steel"),
        ({"material": sinew.Material(density="high")}, TypeError, "material.density: expected a number"),
        ({"mass": -1}, sinew.InvalidArgumentError, "mass"),
        ({"user_data": -1}, ValueError, "user_data"),
        ({"layer": 32}, ValueError, "layer"),
        ({"trigger": "no"}, TypeError, "True or False"),
        ({"locks": "move_x"}, TypeError, "expected a list"),
        ({"shape": sinew.Sphere}, TypeError, "shape"),
        ({"masse": 1}, TypeError, "masse"),
    ],
)
def test_bad_arguments_are_named_and_change_nothing(world, arguments, error, message):
    with pytest.raises(error, match=message):
        world.create_body(**arguments)
    assert len(world.bodies) == 0


def test_a_bad_shape_is_an_error_where_it_is_made():
    with pytest.raises(ValueError, match="radius"):
        sinew.Sphere(-1)
    with pytest.raises(ValueError, match="from 0"):
        sinew.TriangleMesh(np.eye(3), [0, 1, -1])
    with pytest.raises(TypeError, match="whole"):
        sinew.TriangleMesh(np.eye(3), [0, 1, 1.5])


def test_handles_know_their_world_and_their_end(world, space):
    body, stranger = world.create_body(position=(1, 2, 3)), space.create_body()
    assert repr(body) == "<Body 0: dynamic at Vec3(1, 2, 3)>"
    with pytest.raises(sinew.InvalidHandleError, match="another world"):
        world.create_joint("fixed", body, stranger)
    with pytest.raises(TypeError, match="its world"):
        world.create_joint("fixed", body, None)
    body.destroy()
    assert repr(body) == "<Body 0: destroyed>"
    with pytest.raises(sinew.InvalidHandleError):
        body.wake()


def test_a_fixed_capacity_and_bounds_hold():
    world = sinew.World(capacity=sinew.Capacity(1, 100, fixed=True), bounds_min=(-9, -9, -9))
    ball = world.create_body(sinew.Sphere())
    with pytest.raises(sinew.LimitReachedError):
        world.create_body()
    world.step(120)
    assert sinew.EventType.OUT_OF_BOUNDS in [event.type for event in ball.events] and ball.asleep


def test_a_backend_is_chosen_by_name():
    assert sinew.World(backend="null").backend == "null"
    with pytest.raises(sinew.NotFoundError, match="jolt, null"):
        sinew.World(backend="havok")


def test_debug_drawing_outlines_a_box(world):
    world.create_body(sinew.Box((2, 4, 6)))
    drawn = world.debug_draw(colliders=True)
    assert drawn.lines.shape == (12, 2, 3) and drawn.line_colors.shape == (12, 2, 4) and len(drawn.triangles) == 0
    assert np.abs(drawn.lines) == approx(np.broadcast_to((1, 2, 3), (12, 2, 3)))


def test_a_description_made_from_iterators_can_be_used_twice(world):
    desc = sinew.BodyDesc(locks=iter(["move_x"]))
    first, second = world.add(desc), world.add(desc)
    assert first.locks == second.locks == ("move_x",)
    drag = sinew.ForceDesc(sinew.Drag(1), bodies=iter([first]), layers=iter([sinew.Layer.DYNAMIC]))
    world.add(drag)
    again = world.add(drag).desc
    assert (list(again.bodies), list(again.layers)) == ([first], [sinew.Layer.DYNAMIC])


def test_rotations_compose_and_vectors_multiply_only_by_numbers():
    about_x, about_y = (sinew.Quat.about(axis, np.pi / 2) for axis in [(1, 0, 0), (0, 1, 0)])
    assert (about_y * about_x).rotate((0, 1, 0)) == approx((1, 0, 0))
    assert (about_x * about_y).rotate((0, 1, 0)) == approx((0, 0, 1))
    for wrong in (lambda: about_x * 2, lambda: sinew.Vec3(1, 2, 3) * sinew.Vec3(1, 2, 3)):
        with pytest.raises(TypeError):
            wrong()
