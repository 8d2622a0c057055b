"""The Python half of python_vs_cpp. It reads a snapshot and then lines from a descriptor, and answers each."""

import sys
import time

import numpy as np

import sinew


def main(descriptor: int, snapshot_size: int) -> None:
    with open(descriptor, "rb") as requests:
        world = sinew.World(require_backend=True, threads=1)
        world.restore(sinew.Snapshot.from_bytes(requests.read(snapshot_size)))
        poses = np.empty_like(world.poses)
        print(0, flush=True)
        for _ in requests:
            start = time.perf_counter()
            world.step()
            np.copyto(poses, world.poses)
            print(1000 * (time.perf_counter() - start), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
