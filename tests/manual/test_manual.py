"""The Python of the manual, between BEGIN and END. tools/manual_code.py copies it there."""

import dataclasses

import numpy as np
import pytest

import sinew


def test_the_contact_callback():
    world = sinew.World()
    world.create_body(sinew.Plane(), motion="static")
    ball = world.create_body(sinew.Sphere(0.5), position=(0, 0.6, 0), linear_velocity=(0, -10, 0), modify_contacts=True)
    # BEGIN docs/contacts.md
    world.on_contact = lambda contact, response: dataclasses.replace(response, restitution=1)
    # END
    world.step(3)
    assert ball.linear_velocity.y == pytest.approx(10, abs=0.5)


def test_gravity():
    world = sinew.World()
    # BEGIN docs/gravity.md
    world.create_force(sinew.GravityZone("point", 5, stop=True), volume=sinew.Volume(sinew.Sphere(16)))
    # END
    assert tuple(world.gravity_at((10, 0, 0))) == pytest.approx((-5, 0, 0))


def test_cloth():
    world = sinew.World()
    # BEGIN docs/cloth.md
    vertices = [(0, 0, 0), (0, 0, 1), (1, 0, 1), (1, 0, 0)]
    flag = world.create_cloth(vertices, [0, 1, 2, 0, 2, 3], pinned=[0, 1], position=(0, 3, 0))
    world.step(60)
    print(flag.positions, flag.normals)  # (n, 3) arrays.
    # END
    assert flag.positions[0, 1] == 3
    assert flag.positions[2, 1] < 2.5


def test_blending_and_ik():
    scene = sinew.load("knight.glb")
    hero = scene.first_instance
    # BEGIN docs/blending.md
    hero.play({"idle": (0, 0), "walk": (0, 1.4), "run": (0, 5)}, blend=(0, 1))
    # END
    # BEGIN docs/ik.md
    hero.create_ik("LeftHand").target = (0.3, 1.2, 0.3)
    # END
    scene.step(2)
    assert tuple(hero.node("LeftHand").world_transform.translation) == pytest.approx((0.3, 1.2, 0.3), abs=1e-3)


@pytest.mark.filterwarnings("ignore::sinew.SinewWarning")
def test_retargeting():
    # BEGIN docs/retargeting.md
    scene = sinew.load("hero.glb", clips_from="library.glb", clip="walk")

    # Or in steps, with options:
    library, hero = sinew.load_gltf("library.glb"), sinew.load_gltf("hero.glb")
    result = sinew.retarget_clips(library, hero, bones={"Chest": "mixamorig:Spine2"}, prefix="lib.")
    scene = sinew.Scene(sinew.add_clips(hero, result.clips))
    # END
    assert "lib.walk" in [clip.name for clip in scene.assets[0].clips]


def test_baking():
    # BEGIN docs/baking.md
    scene = sinew.load("knight.glb", floor=True, ragdoll=True)
    scene.ragdolls[0].set_mode("limp")
    clip = sinew.ClipBaker(scene.first_instance).run(2).clip("fall")
    sinew.save_glb("fall.glb", scene.assets[0], [clip])
    # END
    assert sinew.load_gltf("fall.glb").clips[-1].name == "fall"


def test_rig_overrides():
    # BEGIN docs/rig-overrides.md
    head = sinew.BoneOverride("Head", mass=4)
    desc = sinew.fit_ragdolls(sinew.load_gltf("knight.glb"), overrides=[head])
    # END
    assert sinew.Scene(desc).first_instance.node("Head").body.mass == pytest.approx(4)


def test_corrections():
    server, client = sinew.World(), sinew.World()
    crates = [server.create_body(sinew.Box(), position=(1, 2, 3))]
    same_crates = [client.create_body(sinew.Box())]
    # BEGIN docs/netcode.md
    packet = server.body_states(crates).tobytes()
    states = np.frombuffer(packet, sinew.BODY_STATE_DTYPE)  # states["position"] is (n, 3).
    client.set_body_states(same_crates, states, smoothing=0.1)
    # END
    assert tuple(same_crates[0].position) == (1, 2, 3)
