"""A program written against release 0.2: vehicles."""

import pickle

import pytest

import sinew


def chassis_on_a_floor():
    world = sinew.World()
    floor = world.create_body(sinew.Plane(), motion="static")
    return world, floor, world.create_body(sinew.Box((1.8, 0.6, 4)), position=(0, 0.6, 0), mass=1000)


def test_the_default_car_drives_and_is_pickled():
    world, floor, body = chassis_on_a_floor()
    car = world.create_vehicle(body)
    car.configure(cast=sinew.WheelCast.SPHERE, thrusters=[sinew.ThrusterDesc(max_force=100)])
    car.drive(throttle=1)
    world.step(60)

    assert isinstance(car, sinew.Vehicle) and world.vehicles == (car,) and car.body.vehicle == car
    assert car.input == sinew.VehicleInput(throttle=1)
    assert isinstance(car.state, sinew.VehicleState) and car.state.speed > 2
    assert isinstance(car.wheels[0], sinew.WheelState) and car.wheels[0].ground_body == floor
    assert isinstance(car.thrusters[0], sinew.ThrusterState) and car.thrusters[0].force == 100
    assert car.interpolated_wheel_poses[0, :3] == pytest.approx(tuple(car.wheels[0].pose.position), abs=1e-5)
    assert pickle.loads(pickle.dumps(car)).state == car.state
    car.destroy()
    assert not car.exists and body.vehicle is None


def test_vehicles_are_described_part_by_part():
    world, _, body = chassis_on_a_floor()
    assert isinstance(world.fit_vehicle(body, sinew.VehicleLayout.MOTORCYCLE).lean_control, sinew.LeanControl)
    assert isinstance(world.fit_vehicle(body, "tracked").skid_steering, sinew.SkidSteering)
    desc = sinew.VehicleDesc(
        wheels=[sinew.WheelDesc((x, -0.35, z), material="Rubber") for z in (1.3, -1.3) for x in (0.9, -0.9)],
        anti_roll_bars=[sinew.AntiRollBar(0, 1)],
        lateral_curve=[sinew.CurvePoint(0, 0), sinew.CurvePoint(0.1, 1)],
        engine=sinew.Engine(max_torque=100),
        gearbox=sinew.Gearbox(gears=[3, 2]),
        differentials=[sinew.Differential(2, 3)],
    )
    car = world.create_vehicle(body, desc)
    car.input = sinew.VehicleInput(throttle=1, gear=-1)
    world.step(60)
    assert car.state.speed < -2 and car.desc.wheels[0].material.name == "Rubber"


def test_a_scene_describes_one_and_cues_it():
    rocket = sinew.VehicleDesc(thrusters=[sinew.ThrusterDesc(max_force=60)])
    desc = sinew.SceneDesc(
        nodes=[sinew.NodeDesc()],
        bodies=[sinew.SceneBodyDesc(sinew.BodyDesc(mass=1), node=0)],
        vehicles=[sinew.SceneVehicleDesc(0, rocket)],
        cues=[sinew.CueDesc(0, sinew.VehicleCue(0, sinew.VehicleInput(throttle=1)))],
    )
    scene = sinew.Scene(desc)
    scene.step()
    assert scene.vehicles[0].state.speed == pytest.approx(1)
