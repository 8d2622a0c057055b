"""The Python API of release 0.1, as a script of that time uses it. Once that is released, only append to this file.

SINEW_FIGURES names the folder of rigged characters.
"""

import math
import os
import pickle
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

import sinew

TICK = 1 / 60


@pytest.fixture
def world():
    return sinew.World(threads=1, capacity=sinew.Capacity(bodies=8))


def cube(world, position=(0, 0, 0), motion=sinew.MotionType.DYNAMIC):
    return world.create_body(sinew.Box(), position=position, motion=motion, mass=10)


def floor(world):
    return world.create_body(sinew.Plane(), motion="static")


def test_clock(world):
    assert (world.backend, sinew.WorldDesc().backend) == ("jolt", "jolt")
    world.settings = sinew.Settings(max_steps=2)
    world.configure(max_frame_time=1)
    world.fixed_dt, world.gravity = 0.01, (0, -1, 0)
    assert (world.settings.max_steps, world.fixed_dt, world.gravity) == (2, 0.01, (0, -1, 0))
    lengths = []
    world.on_tick = lambda _, dt: lengths.append(dt)
    assert (world.update(0.055), world.dropped_tick_count, world.interpolation_fraction) == (2, 3, approx(0.5))
    world.step(2, dt=0.04, collision_steps=2)
    assert (world.tick_count, world.time, sum(lengths)) == approx((4, 0.1, 0.1))
    assert isinstance(world.statistics, sinew.Statistics) and isinstance(world.statistics.seconds, sinew.TickTimes)
    world.run_state = sinew.RunState.STOPPED
    with pytest.raises(sinew.InvalidStateError) as caught:
        world.step()
    assert caught.value.operation == "step"


def test_errors():
    for error, builtin in [
        (sinew.InvalidArgumentError, ValueError),
        (sinew.InvalidHandleError, LookupError),
        (sinew.NotFoundError, LookupError),
        (sinew.LimitReachedError, RuntimeError),
        (sinew.BackendError, RuntimeError),
        (sinew.BadFileError, OSError),
        (sinew.SweepError, Exception),
    ]:
        assert issubclass(error, sinew.SinewError) and issubclass(error, builtin)
    assert issubclass(sinew.SinewWarning, UserWarning)


def test_values():
    vector: sinew.Numbers = sinew.Vec3(3, 0, 4)
    turn = sinew.Quat.about((0, 1, 0), math.pi / 2)
    assert (vector.length, vector.x, vector.y, vector.z, 2 * vector - (1, 0, 0)) == (5, 3, 0, 4, (5, 0, 8))
    assert (turn * turn).rotate(vector) == approx((-3, 0, -4)) and turn.w == approx(math.sqrt(0.5))

    felt: sinew.MaterialLike = sinew.Material("Felt of 0.1", friction_combine=sinew.CombineMode.MAXIMUM)
    sinew.add_material(felt)
    assert sinew.find_material(felt.name).name == sinew.materials()[-1].name == felt.name
    assert sinew.terrain_material(sinew.Weather(frost=1)).static_friction == approx(0.05)
    assert sinew.terrain_body(np.zeros((2, 2))).layer == sinew.Layer.TERRAIN

    corners = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)]
    field = sinew.HeightField([[0, 0, 0], [0, 0, sinew.HeightField.HOLE]])
    assert (field.rows, field.columns) == (2, 3)
    for shape, volume in [
        (sinew.Box((1, 2, 3)).scaled((-2, 1, 1)), 12),
        (sinew.Sphere(1), 4 * math.pi / 3),
        (sinew.Capsule(1, 2), 10 * math.pi / 3),
        (sinew.Cylinder(1, 3, top_radius=0), math.pi),
        (sinew.ConvexHull(corners), 1 / 6),
        (sinew.TriangleMesh(corners, [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3]), 1 / 6),
        (sinew.Compound([sinew.CompoundChild(sinew.Box(), filter=sinew.CollisionFilter(["props"]))]), 1),
    ]:
        assert isinstance(shape, sinew.Shape) and shape.volume == approx(volume, abs=1e-4)


def test_body_properties(world):
    body = world.add(sinew.BodyDesc(motion="kinematic"))
    body.shape, body.motion, body.material, body.layer = sinew.Sphere(), "dynamic", "Steel", sinew.Layer.USER1
    body.mass, body.center_of_mass, body.inertia = 3, (0, 0.25, 0), sinew.Inertia((2, 2, 2))
    body.linear_damping, body.angular_damping, body.gravity_factor, body.user_data = 1, 2, 3, 7
    body.locks = [sinew.AxisLock.MOVE_X]
    body.continuous = body.trigger = body.persist_events = True
    body.gyroscopic = body.can_sleep = False
    desc = body.desc
    assert (desc.shape.radius, desc.motion, desc.material.name, desc.layer) == (0.5, "dynamic", "Steel", 12)
    assert (desc.linear_damping, desc.angular_damping, desc.gravity_factor, desc.user_data) == (1, 2, 3, 7)
    assert desc.continuous and desc.trigger and desc.persist_events and not desc.gyroscopic and not desc.can_sleep
    assert desc.locks == ("move_x",)
    assert body.mass_properties == sinew.MassProperties(3, (0, 0.25, 0), sinew.Inertia((2, 2, 2)))
    assert body == sinew.Body(body.world, body.id) and list(world.bodies) == [body]
    body.destroy()
    assert not body.exists


def test_motion(world):
    body = cube(world)
    body.linear_velocity, body.angular_velocity = (1, 0, 0), (0, 1, 0)
    body.add_impulse((20, 0, 0), at=(0, 0, 0.25))
    body.add_angular_impulse((0, 5, 0))
    body.add_force((2, 0, 0), at=(0, 0, 1))
    body.add_torque((0, 3, 0))
    state = body.state
    assert isinstance(state, sinew.BodyState)
    assert (state.linear_velocity.x, state.angular_velocity.y, state.force.x, state.torque.y) == approx((3, 7, 2, 5))
    body.put_to_sleep()
    assert body.asleep
    body.wake()
    assert not body.asleep

    lift = cube(world, motion="kinematic")
    lift.position, lift.rotation = (5, 1, 0), (0, 0, 0, 1)
    lift.move_kinematic(sinew.Pose((5, 2, 0)))
    world.update(1.5 * TICK)
    assert (lift.pose.position.y, lift.interpolated_pose.position.y) == approx((2, 1.5), abs=1e-4)
    assert world.poses[lift.index] == approx([*world.positions[lift.index], *world.rotations[lift.index]])


def test_arrays(world):
    world.gravity = (0, 0, 0)
    bodies = world.create_bodies(sinew.Box(), [(0, 0, 0), (5, 0, 0)], masses=[1, 2], linear_velocities=(0, 1, 0))
    assert list(sinew.Bodies(bodies.world, bodies.ids).indices) == [0, 1] and list(bodies.masses) == [1, 2]
    bodies.add_impulses((0, 2, 0))
    bodies.add_forces((0, 120, 0))
    bodies.add_torques((0, 20, 0))
    world.step()
    assert bodies.linear_velocities[:, 1] == approx([5, 3])
    assert bodies.angular_velocities[:, 1] == approx([2, 1], abs=1e-4)
    bodies[1].motion = "kinematic"
    bodies[1:].move_kinematic((5, 1, 0, 0, 0, 0, 1))
    world.step()
    assert bodies.interpolated_poses[1, :3] == approx((5, 1, 0))
    hits = world.cast_rays([(5, 5, 0), (9, 5, 0)], (0, -1, 0))
    assert isinstance(hits, sinew.RayHits) and list(hits.hit) == [True, False] and hits.distances[0] == approx(3.5)
    bodies.destroy()
    assert len(world.bodies) == 0


def test_contacts(world):
    ground, body, heard = floor(world), cube(world, (0, 0.5, 0)), []
    world.on_event = lambda _, event: heard.append(event)
    world.step()
    [event] = world.events
    assert isinstance(event, sinew.Event) and isinstance(event.contact, sinew.Contact) and heard == [event]
    assert (event.type, event.a, body.events[0].a) == (sinew.EventType.CONTACT_BEGIN, ground, body)
    assert body.is_touching(ground) and body.touching == (ground,) and world.dropped_event_count == 0
    assert [type(point) for point in body.contact_points(ground)] == [sinew.ContactPoint] * 4
    world.set_pair_ignored(body, ground)
    world.step()
    assert world.is_pair_ignored(ground, body) and heard[-1].reason == sinew.EndReason.FILTERED
    world.set_layers_collide(sinew.Layer.WATER, 31, False)
    assert not world.layers_collide(31, sinew.Layer.WATER)


def test_queries(world):
    ground, body, down = floor(world), cube(world, (0, 2, 0), "static"), ((0, 5, 0), (0, -1, 0))
    hit = world.cast_ray(*down, 10, layers=[sinew.Layer.STATIC], triggers=True)
    assert isinstance(hit, sinew.Hit) and (hit.body, hit.distance) == (body, approx(2.5))
    assert world.cast_ray_any(*down) and world.cast_ray_all(*down)[1].body == ground
    assert world.cast_shape(sinew.Sphere(1), *down, ignore=[body]).distance == approx(4, abs=2e-3)
    assert world.overlap_point((0, 2, 0)) == world.overlap_shape(sinew.Sphere(1), (0, 3, 0)) == (body,)


def test_joints(world):
    control = sinew.AxisControl(sinew.JointAxis.MAIN, sinew.Limit(-1, 1))
    joint = world.create_joint(sinew.JointType.HINGE, world, cube(world), sinew.Anchor(), controls=[control])
    assert isinstance(joint, sinew.Joint) and world.joints == (joint,) and joint.type == "hinge"
    joint.set_motor(sinew.Motor.at_velocity(2))
    world.step(5)
    assert joint.velocity() == approx(2, abs=0.01)
    joint.set_motor(sinew.Motor.to_position(0.5))
    world.step(30)
    assert joint.position("turn_x") == approx(0.5, abs=0.01)
    assert isinstance(joint.load, sinew.JointLoad) and joint.load.force.y == approx(98.1, abs=0.1)
    joint.set_limit(None)
    joint.set_spring(sinew.JointSpring(stiffness=5, mode=sinew.DriveMode.FORCE))
    joint.collide, joint.user_data = True, 7
    desc = joint.desc
    assert isinstance(desc, sinew.JointDesc) and isinstance(desc.placement, sinew.JointFrames)
    assert (desc.collide, desc.user_data, desc.controls[0].limit, desc.controls[0].spring.stiffness) == (
        True,
        7,
        None,
        5,
    )
    joint.set_break_limits(force=50)
    world.step()
    assert joint.broken
    joint.enabled = True
    assert not joint.broken
    joint.destroy()
    assert not joint.exists


def test_forces(world):
    def push(given: sinew.ForceInput):
        return sinew.Wrench((given.mass * given.parameters[0], 0, 0))

    body = cube(world)
    assert world.set_environment(sinew.Environment.SPACE) is None
    world.define_force("push", push)
    force = world.create_force(sinew.CustomForce("push", [3]))
    force.strength, world.force_inspection = 2, True
    world.step(60)
    assert isinstance(force, sinew.Force) and body.linear_velocity.x == approx(6, abs=1e-3)
    assert body.applied_forces == (sinew.AppliedForce(force, sinew.Wrench((60, 0, 0))),)
    force.desc = sinew.ForceDesc(sinew.Drag(1), bodies=[body], volume=sinew.Volume(sinew.Box()))
    force.configure(enabled=False)
    assert force.desc.generator.linear == 1 and not force.enabled
    force.destroy()
    generators: list[sinew.Generator] = [
        sinew.DirectionalField((1, 0, 0)),
        sinew.ConstantForce((1, 0, 0)),
        sinew.PointGravity(radius=2),
        sinew.Wind(turbulence=1),
        sinew.Buoyancy(level=1),
        sinew.Spring(world, body, bungee=True),
        sinew.AngularSpring(body, world),
        sinew.Explosion(impulse=-1),
        sinew.Vortex(swirl=1),
    ]
    for generator in generators:
        assert type(world.create_force(generator).desc.generator) is type(generator)
    assert len(world.forces) == 9


def test_characters(world):
    ground, hero = floor(world), world.create_character((0, 0, 0), radius=0.3)
    assert isinstance(hero, sinew.Character) and world.characters == (hero.body.character,) and not hero.jump(5)
    world.step()
    assert hero.events[0].b == ground
    hero.walk_velocity, hero.facing = (2, 0, 0), 1
    assert hero.set_crouching(True)
    world.step(30)
    assert isinstance(hero.state, sinew.CharacterState) and hero.ground == sinew.GroundState.GROUNDED and hero.crouching
    assert (hero.position.x, hero.velocity.x, hero.facing) == approx((1, 2, 1), abs=0.01)
    hero.desc = sinew.CharacterDesc((0, 5, 0))
    hero.configure(gravity_factor=0)
    hero.launch((0, 6, 0))
    world.step(10)
    assert hero.interpolated_pose.position.y == approx(6, abs=0.01)
    hero.destroy()
    assert not hero.exists


def test_snapshots(world, tmp_path):
    file = tmp_path / "saved"
    cube(world)
    world.step(6)
    before, first = world.hash, world.snapshot()
    assert (first.tick, first.time, pickle.loads(pickle.dumps(world)).hash) == (6, world.time, before)
    sinew.Snapshot.from_bytes(first.to_bytes()).save(file)
    world.step()
    assert world.restore(sinew.Snapshot.load(file)) == sinew.Restored(True, "") and world.hash == before

    ring = sinew.SnapshotRing(4)
    ring.save(world)
    world.step()
    ring.restore(world, 6)
    assert (len(ring), world.hash, first.compare(ring.at(6))) == (1, before, ())

    profiles = sinew.Profiles()
    profiles.add("early", world)
    profiles.add("second", world)
    world.step(6)
    profiles.update("second", world)
    profiles.rename("second", "late")
    [change] = profiles.compare("early", "late")
    assert isinstance(change, sinew.BodyDifference) and change.presence == sinew.Presence.BOTH
    assert change.linear_velocity_change == approx(0.981, abs=1e-4) and profiles["late"].tick == 12
    profiles.switch_to("early", world)
    profiles.remove("late")
    profiles.save(file)
    profiles = sinew.Profiles.load(file)
    world.step()
    profiles.reset(world)
    assert (list(profiles), profiles.active, world.hash) == (["early"], "early", before)

    world.start_recording()
    world.step(3)
    sinew.Recording.from_bytes(world.stop_recording().to_bytes()).save(file)
    recording = sinew.Recording.load(file)
    assert recording.tick_count == 3 and recording.replay() == sinew.ReplayReport(3, world.hash, None, "")
    assert isinstance(recording.replay(backend="null").divergence, sinew.Divergence)


def test_drawing(world, tmp_path):
    body = cube(world)
    lists = world.debug_draw(**vars(sinew.DebugOptions(colliders=True, solid_colliders=True)))
    assert isinstance(lists, sinew.DebugLists) and (lists.lines.shape, lists.triangles.shape) == (
        (12, 2, 3),
        (12, 3, 3),
    )
    page = sinew.ReplayPage(world, title="One cube").run(0.1)
    page.set_name(body, "Cube")
    page.capture()
    page.save(tmp_path / "page.html")
    assert world.tick_count == 6 and (tmp_path / "page.html").read_text(encoding="utf-8") == page.html()


def test_nodes_and_clips():
    rise = sinew.TrackDesc(0, sinew.TrackProperty.TRANSLATION, [0, 1], [0, 0, 0, 0, 1, 0], sinew.Interpolation.LINEAR)
    desc = sinew.SceneDesc(
        nodes=[sinew.NodeDesc("Arm"), sinew.NodeDesc("Hand", 0, sinew.Transform((1, 0, 0)))],
        bodies=[sinew.SceneBodyDesc(sinew.BodyDesc(sinew.Box(), motion="kinematic"), node=0)],
        clips=[sinew.ClipDesc("Rise", [rise])],
        skins=[sinew.SkinDesc("Skin", [1], [np.eye(4)])],
        forces=[sinew.SceneForceDesc(sinew.ForceDesc(sinew.Drag()), node=1)],
        cues=[sinew.CueDesc(0, sinew.ForceCue(0, enabled=False))],
    )
    scene = sinew.Scene(desc, threads=1)
    first, (arm, hand) = scene.first_instance, scene.nodes
    assert isinstance(hand, sinew.Node) and (hand.name, hand.parent, hand.instance) == ("Hand", arm, first)
    first.play("Rise", loop=False, mask={"Arm": 1})
    first.set_clip_speed(2)
    first.set_clip_weight(0.5)
    scene.step(15)
    assert first.clip_state() == sinew.ClipState(0, approx(0.5), 1, False) and not hand.force.enabled
    assert scene.body("Arm").position.y == approx(0.25, abs=1e-4)
    first.stop_clip()

    arm.local_transform = sinew.Transform((0, 2, 0))
    assert hand.world_transform.translation.y == 2
    scene.move_nodes([(0, 3, 0, 0, 0, 0, 1, 1, 1, 1)])
    hand.move(sinew.Transform((2, 0, 0)))
    scene.update(1.5 * TICK)
    assert scene.local_transforms()[:, :2].tolist() == [[0, 3], [2, 0]] and sorted(scene.changed_nodes) == [0, 1]
    assert (hand.interpolated_transform.translation.y, hand.interpolated_matrix[1, 3]) == approx((2.5, 2.5), abs=1e-4)
    zone = scene.create_body(sinew.Box(), motion="static", trigger=True)
    hand.bind(zone)
    assert (hand.trigger, scene.node_of(zone)) == (zone, hand)
    scene.unbind(zone)
    assert hand.trigger is None

    second = scene.spawn(scene.add_asset(desc), sinew.Pose((0, 0, 5)))
    assert isinstance(second, sinew.Instance) and (second.first_node, second.node("Hand").id) == (2, 3)
    second.placement = sinew.Pose((0, 0, 6))
    assert second.joint_matrices()[0, 2, 3] == 6 and len(scene.assets) == 2
    second.move_placement(sinew.Pose((0, 0, 7)))
    scene.step()
    assert second.placement.position.z == 7
    second.despawn()
    assert not second.exists


def test_described_ragdolls_and_cues():
    ball = sinew.BodyDesc(sinew.Sphere(0.1), mass=1)
    parts = [sinew.RagdollPart(0, None, ball), sinew.RagdollPart(1, 0, ball, sinew.RagdollJoint("point"))]
    desc = sinew.SceneDesc(
        nodes=[
            sinew.NodeDesc(),
            sinew.NodeDesc(parent=0),
            sinew.NodeDesc("Ball", local=sinew.Transform((5, 0, 0))),
            sinew.NodeDesc(),
        ],
        bodies=[sinew.SceneBodyDesc(sinew.BodyDesc(sinew.Sphere(), motion="kinematic", mass=1), node=2)],
        joints=[sinew.SceneJointDesc("six_dof", 2, 3)],
        clips=[sinew.ClipDesc("Still", [sinew.TrackDesc(1, "scale", [0, 9], [1] * 6)])],
        ragdolls=[sinew.RagdollDesc("Pair", parts, self_collision=sinew.SelfCollision.NONE)],
        cues=[
            sinew.CueDesc(0, sinew.PlayDesc(0, mask=[sinew.MaskEntry(1)])),
            sinew.CueDesc(0, sinew.RagdollCue(0, sinew.RagdollControl(sinew.RagdollMode.LIMP))),
            sinew.CueDesc(0, sinew.MotionCue(2)),
            sinew.CueDesc(0, sinew.ImpulseCue(2, (3, 0, 0))),
            sinew.CueDesc(0.1, sinew.GetUpCue(0)),
        ],
    )
    scene = sinew.Scene(desc)
    scene.step()
    assert scene.ragdolls[0].state.mode == "limp" and scene.body("Ball").linear_velocity.x == approx(3)
    assert scene.node("Ball").joints[0].type == "six_dof" and scene.first_instance.clip_state().clip == 0
    scene.step(10)
    assert scene.ragdolls[0].state.mode == "animated"


def test_figures():
    path = Path(os.environ["SINEW_FIGURES"]) / "humanoid.glb"
    desc = sinew.fit_ragdolls(sinew.load_gltf(path), mass=80)
    assert sum(part.body.mass for part in desc.ragdolls[0].parts) == approx(80, rel=1e-4)
    assert isinstance(desc.source, sinew.GltfSource) and isinstance(desc.skins[0].meshes[0], sinew.SkinMesh)
    scene = sinew.load(path, floor=True, ragdoll=True, animate=False)
    ragdoll = scene.ragdoll_of(scene.node("Head").body)
    assert isinstance(ragdoll, sinew.Ragdoll) and scene.ragdolls == (ragdoll,)
    ragdoll.pair_with_character(scene.create_character())
    ragdoll.set_mode("limp")
    scene.step(150)
    assert isinstance(ragdoll.state, sinew.RagdollState) and ragdoll.state.hips.position.y < 0.5
    ragdoll.get_up(0.1)
    scene.step(10)
    assert ragdoll.state.hips.position.y == approx(0.96, abs=0.05)


def test_sweeps():
    assert sinew.sweep(abs, [-1, -2], workers=1, progress=False) == [1, 2]
