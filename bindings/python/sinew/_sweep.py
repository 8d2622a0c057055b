"""Many independent simulations, side by side."""

import contextlib
import sys
import traceback
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor
from typing import Any, Literal, TypeAlias, TypeVar

from ._errors import InvalidArgumentError, InvalidStateError, SinewError

__all__ = ["SweepError", "sweep"]


class SweepError(SinewError):
    """A sweep stopped early. What stopped it is the error's `__cause__`."""

    results: dict[int, Any]
    """Those that had finished, by their place among the parameters."""


P = TypeVar("P")
R = TypeVar("R")
Finished: TypeAlias = Generator[tuple[int, R], None, None]


def _run_one(function: Callable[[P], R], index: int, parameter: P) -> tuple[int, R]:
    try:
        return index, function(parameter)
    except Exception as error:
        error.add_note(f"for parameter {index} of the sweep: {parameter!r:.200}")
        raise


def _on_local_cores(function: Callable[[P], R], parameters: list[P], workers: int | None, retries: int) -> Finished[R]:
    import joblib

    pending = dict(enumerate(parameters))
    deaths = 0
    while pending:
        pool = joblib.Parallel(n_jobs=workers or -1, backend="loky", return_as="generator_unordered", max_nbytes=None)
        try:
            for index, result in pool([joblib.delayed(_run_one)(function, *item) for item in pending.items()]):
                del pending[index]
                yield index, result
        except BrokenExecutor:
            deaths += 1
            if deaths > retries:
                raise


def _on_ray(function: Callable[[P], R], parameters: list[P], workers: int | None, retries: int) -> Finished[R]:
    import ray

    remote = ray.remote(max_retries=retries)(_run_one)
    shared_function = ray.put(function)
    waiting = list(enumerate(parameters))[::-1]
    running: list[Any] = []
    try:
        while waiting or running:
            # Waiting on a list costs its length, so only so many are handed over at a time.
            while waiting and len(running) < (workers or 2048):
                running.append(remote.remote(shared_function, *waiting.pop()))
            [done], running = ray.wait(running)
            yield ray.get(done)
    finally:
        for task in running:
            ray.cancel(task)


def sweep(
    function: Callable[[P], R],
    parameters: Iterable[P],
    *,
    on: Literal["local", "ray"] = "local",
    workers: int | None = None,
    retries: int = 3,
    progress: bool = True,
) -> list[R]:
    """Returns [function(parameter) for parameter in parameters], worked out by many processes at once.

    The function may be a lambda or from a notebook; its parameters and results must pickle. With `on="ray"` it runs
    on the cluster that `ray.init` connected to, whose nodes need Sinew too. At most `workers` run at a time, by default
    one for each core; a single local one runs in this process. The work of a worker that dies is run again, `retries`
    times. An exception ends the sweep with a SweepError, which keeps the results so far.
    """
    from tqdm.auto import tqdm

    runners = {"local": _on_local_cores, "ray": _on_ray}
    if on not in runners:
        raise InvalidArgumentError(f"`on` must be 'local' or 'ray', not {on!r}")
    if (workers is not None and workers < 1) or retries < 0:
        raise InvalidArgumentError("`workers` must be at least 1, and `retries` at least 0")
    # Left to itself, Ray would start a cluster on this machine alone.
    if on == "ray" and not ("ray" in sys.modules and sys.modules["ray"].is_initialized()):
        raise InvalidStateError("Ray is not connected: install it (ray-core on conda-forge), and call ray.init first")

    listed = list(parameters)
    results: dict[int, R] = {}
    try:
        with contextlib.closing(runners[on](function, listed, workers, retries)) as finished:
            for index, result in tqdm(finished, total=len(listed), unit="run", disable=not progress):
                results[index] = result
    except Exception as cause:
        reason = "".join(traceback.format_exception_only(cause)).strip()
        error = SweepError(f"the sweep stopped with {len(results)} of {len(listed)} results: {reason}")
        error.results = results
        raise error from cause
    return [results[index] for index in range(len(listed))]
