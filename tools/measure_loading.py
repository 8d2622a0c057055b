"""Prints what `sinew run` takes for large scenes of falling boxes. usage: measure_loading.py PROGRAM"""

import json
import os
import sys
import tempfile
from pathlib import Path

BOX = {"KHR_physics_rigid_bodies": {"motion": {}, "collider": {"geometry": {"shape": 0}}}}


def write_scene(path: Path, count: int, chained: bool) -> None:
    # Node by node, since a child process starts with this one's peak memory.
    with path.open("w") as file:
        file.write('{"asset": {"version": "2.0"}, "extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "box"}]}}')
        for i in range(count):
            node = {"translation": [2, 0, 0] if chained else [i % 300 * 2, 0, i // 300 * 2], "extensions": BOX}
            if chained and i + 1 < count:
                node["children"] = [i + 1]
            file.write((", " if i else ', "nodes": [') + json.dumps(node))
        file.write("]}")


def measure(program: str, scene: Path, steps: int) -> tuple[float, float]:
    """Seconds of processor time, and peak megabytes."""
    words = [program, "run", str(scene), "--steps", str(steps), "--threads", "1"]
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    _, status, usage = os.wait4(os.posix_spawn(program, words, os.environ, file_actions=quiet), 0)
    if status != 0:
        sys.exit(f"{' '.join(words)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder) / "scene.gltf"
        for count, chained in ((10_000, False), (100_000, False), (10_000, True)):
            write_scene(scene, count, chained)
            loading, _ = measure(program, scene, 0)
            whole, megabytes = measure(program, scene, 30)
            print(
                f"{count} nodes{' in a chain' if chained else ''}: {loading:.2f} s to load, "
                f"{(whole - loading) / 30 * 1000:.0f} ms a step, {megabytes:.0f} MB"
            )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
