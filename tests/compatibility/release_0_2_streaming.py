"""A program written against release 0.2: chunks are loaded and cooked on another thread, and come and go."""

import dataclasses
import gc
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import sinew

FILE = b'{"asset": {"version": "2.0"}, "nodes": [{}], "buffers": [{"uri": "ground.bin", "byteLength": 4}]}'


def load_chunk(height=0):
    ground = sinew.TriangleMesh([(0, height, 0), (0, height, 4), (4, height, 0)], [0, 1, 2])
    ground.cook()
    body = sinew.BodyDesc(sinew.Shape.from_bytes(ground.to_bytes()), motion="static")
    desc = sinew.load_gltf_from_bytes(FILE, {"ground.bin": bytes(4)}.get)
    return sinew.prepare_asset(dataclasses.replace(desc, bodies=[sinew.SceneBodyDesc(body, node=0)]))


def test_a_chunk_comes_and_goes():
    with ThreadPoolExecutor() as pool:
        chunk = pool.submit(load_chunk).result()
    assert isinstance(chunk, sinew.PreparedAsset)
    shape = weakref.ref(chunk.desc.bodies[0].body.shape)
    scene = sinew.Scene(sinew.SceneDesc())
    asset = scene.add_asset(chunk)
    instance = scene.spawn(asset)
    assert scene.cast_ray((1, 2, 1), (0, -1, 0)).distance == pytest.approx(2, abs=1e-4)
    instance.despawn()
    scene.remove_asset(asset)
    assert not scene.has_asset(asset)
    del chunk
    gc.collect()
    assert shape() is None


def test_a_scene_with_a_gap_is_pickled():
    scene = sinew.Scene(sinew.SceneDesc())
    first, second = (scene.add_asset(load_chunk(height)) for height in (1, 2))
    scene.spawn(first).despawn()
    scene.spawn(second)
    scene.remove_asset(first)
    copy = pickle.loads(pickle.dumps(scene))
    assert copy.hash == scene.hash
    assert copy.add_asset(load_chunk(1)) == first


def test_what_goes_wrong_in_a_reader_comes_out():
    with pytest.raises(sinew.BadFileError, match="no such file"):
        sinew.load_gltf_from_bytes(FILE, {}.get)
    with pytest.raises(KeyError):
        sinew.load_gltf_from_bytes(FILE, {}.__getitem__)
    with pytest.raises(sinew.BadFileError):
        sinew.Shape.from_bytes(FILE)


@pytest.mark.filterwarnings("error")
def test_a_level_body_outlasts_a_restore_and_a_pickle():
    world = sinew.World(max_game_id=4)
    before = world.snapshot()
    hill = world.create_level_body("hill", sinew.Box(), game_id=1)
    assert world.restore(before).exact
    assert world.find_level_body("hill") == hill
    assert world.find_level_body("dale") is None
    assert world.level_keys == world.snapshot().level_keys == ("hill",)
    with pytest.raises(sinew.NotFoundError, match="hill"):
        sinew.World(max_game_id=4).restore(world.snapshot())
    world.shift_origin((64, 0, 0))
    copy = pickle.loads(pickle.dumps(world))
    assert copy.hash == world.hash
    assert copy.cast_ray((-64, 2, 0), (0, -1, 0)).distance == pytest.approx(1.5)
