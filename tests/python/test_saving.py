"""Snapshots, pickles, recordings and replay pages."""

import copy
import html
import pickle
import subprocess

import numpy as np
import pytest

import sinew


def lift(given):
    return sinew.Wrench((0, given.mass * given.parameters[0], 0))


def count_ticks(world, dt):
    world.bodies[0].user_data += 1


@pytest.fixture
def pile(world, floor):
    positions = np.random.default_rng(2).uniform(-0.2, 0.2, (20, 3)) + np.outer(np.arange(1, 21), (0, 1.1, 0))
    boxes = world.create_bodies(sinew.Box(), positions, material="Wood")
    world.create_joint("point", boxes[0], boxes[1], sinew.Anchor((0, 1.6, 0)))
    world.step(50)
    return boxes


def hash_later(world):
    world.step(60)
    return world.hash


def test_a_restore_brings_a_body_back_under_its_handle(world, pile):
    before = world.snapshot()
    expected = hash_later(world)
    pile[3].destroy()
    assert [d.body for d in before.compare(world.snapshot()) if d.presence == "only_first"] == [pile[3].id]
    assert world.restore(pickle.loads(pickle.dumps(before))).exact
    assert pile[3].exists and world.events == ()
    assert hash_later(world) == expected


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_world_pickles_with_its_handles_and_callbacks(world, pile, duplicate):
    world.define_force("lift", lift)
    world.create_force(sinew.CustomForce("lift", [3]))
    world.on_tick = count_ticks
    world.gravity = (0, -5, 0)
    twin, twin_pile, twin_box = duplicate((world, pile, pile[5]))
    assert twin is not world and twin_pile.world is twin and twin_box == twin_pile[5]
    assert hash_later(twin) == hash_later(world)
    assert twin_box.pose == pile[5].pose and twin.bodies[0].user_data == 60


def test_a_scene_pickles_in_the_middle_of_a_fall(humanoid, stack):
    scene = sinew.load(humanoid, floor=True, ragdoll=True)
    scene.spawn(scene.add_asset(sinew.load_gltf(stack)), sinew.Pose((50, 5, 0)))
    scene.step(20)
    scene.ragdolls[0].set_mode("limp", blend=0.5)
    scene.step(10)
    twin = pickle.loads(pickle.dumps(scene))
    assert hash_later(twin) == hash_later(scene)
    assert np.array_equal(twin.local_transforms(), scene.local_transforms())


def test_a_ring_rolls_back_and_names_the_ticks_that_it_holds(world, pile):
    ring, hashes = sinew.SnapshotRing(4), {}
    for _ in range(6):
        world.step()
        ring.save(world)
        hashes[world.tick_count] = world.hash
    ring.restore(world, 54)
    assert (len(ring), world.hash) == (4, hashes[54])
    with pytest.raises(sinew.NotFoundError, match="53"):
        ring.at(51)


def test_profiles_are_a_mapping_that_survives_a_file(world, pile, tmp_path):
    profiles = sinew.Profiles()
    profiles.add("start", world)
    start = world.hash
    world.step(10)
    profiles.add("later", world)
    profiles.rename("later", "end")
    profiles.save(tmp_path / "p")
    loaded = sinew.Profiles.load(tmp_path / "p")
    assert ({name: snapshot.tick for name, snapshot in loaded.items()}, loaded.active) == (
        {"start": 50, "end": 60},
        "end",
    )
    assert "later" not in loaded and loaded.compare("start", "end")
    loaded.switch_to("start", world)
    assert world.hash == start


def test_a_recording_replays_here_and_on_the_command_line(world, pile, program, tmp_path):
    world.start_recording()
    pile.add_impulses((100, 0, 0))
    world.step(30)
    recording = world.stop_recording()
    assert recording.replay() == sinew.ReplayReport(30, world.hash, None, "")
    recording.save(tmp_path / "run")
    assert subprocess.run([program, "replay", tmp_path / "run"], capture_output=True, check=False).returncode == 0


def test_a_damaged_snapshot_is_refused(world, pile, tmp_path):
    with pytest.raises(sinew.BadFileError):
        sinew.Snapshot.from_bytes(world.snapshot().to_bytes()[:-9])
    with pytest.raises(OSError, match="nowhere"):
        sinew.Snapshot.load(tmp_path / "nowhere")


def test_a_page_is_saved_whole_and_framed_for_a_notebook(stack, tmp_path):
    scene = sinew.load(stack)
    page = sinew.ReplayPage(scene).run(0.5)
    assert (scene.tick_count, repr(page)) == (30, "<ReplayPage of 31 frames>")
    page.save(tmp_path / "run.html")
    saved = (tmp_path / "run.html").read_text(encoding="utf-8")
    assert saved.lower().startswith("<!doctype html>")
    assert html.unescape(page._repr_html_().split('"')[1]) == saved


def test_a_page_takes_the_model_of_an_asset_that_is_added_later(stack):
    scene = sinew.load(stack)
    page = sinew.ReplayPage(scene)
    asset = scene.add_asset(sinew.load_gltf(stack))
    scene.spawn(asset)
    page.capture()
    first, second = (page.html().split(f'id="{name}">')[1].split("<")[0] for name in ("model", f"model-{asset}"))
    assert first == second


def test_a_profile_from_another_backend_warns_that_it_is_not_exact(world):
    profiles = sinew.Profiles()
    profiles.add("elsewhere", sinew.World(backend="null"))
    with pytest.warns(sinew.SinewWarning):
        assert not profiles.switch_to("elsewhere", world).exact
    with pytest.warns(sinew.SinewWarning):
        assert not profiles.reset(world).exact
