"""A run as one HTML file that plays it offline."""

import html
import math
import os
import warnings
from collections.abc import Callable
from typing import Self

from . import _core
from ._binding import Wrapper
from ._bodies import Body
from ._errors import BadFileError, InvalidArgumentError, SinewWarning
from ._files import replace_file
from ._scene import Scene
from ._snapshots import Path
from ._world import World

__all__ = ["ReplayPage"]


def run_capturing(world: World, seconds: float, capture: Callable[[], None]) -> None:
    if not 0 <= seconds < math.inf:
        raise InvalidArgumentError(f"seconds must be finite and not negative, not {seconds}")
    for _ in range(round(seconds / world.fixed_dt)):
        world.step()
        capture()


class ReplayPage(Wrapper):
    """Gathers a run of a world, starting from how it is now. As the value of a notebook's cell, it plays inline.

    Each asset that came from a file shows that file's meshes. Capturing changes nothing in the world. The two maxima
    are for each frame, and bound the size of the file.
    """

    def __init__(
        self, world: World, *, title: str | None = None, max_contact_points: int = 800, max_contact_events: int = 200
    ) -> None:
        source = world.assets[0].source if isinstance(world, Scene) else None
        self.world = world
        self._frames = 0
        self._known_assets: set[int] = set()
        title = title or (os.path.basename(source.path) if source else "Replay")
        self._native = _core.create_page(title, max_contact_points, max_contact_events)
        self._add_models()
        self.capture()

    def _add_models(self) -> None:
        for index, asset in enumerate(self.world.assets if isinstance(self.world, Scene) else ()):
            source = asset.source
            if source is None or index in self._known_assets:
                continue
            self._known_assets.add(index)
            try:
                model, notes = _core.pack_glb(source.path, source.scale, source.allow_outside_files)
            except BadFileError as error:
                model, notes = b"", (f"showing colliders instead of meshes: {error}",)
            _core.set_page_model(self, index, model)
            for note in notes:
                warnings.warn(note, SinewWarning, stacklevel=3)
                self.add_warning(note)

    def capture(self) -> None:
        """Adds one frame. Call it after each tick that you run yourself."""
        self._add_models()
        _core.capture(self, self.world)
        self._frames += 1

    def run(self, seconds: float) -> Self:
        """Steps the world for that long, capturing each tick."""
        run_capturing(self.world, seconds, self.capture)
        return self

    def set_name(self, body: Body, name: str) -> None:
        """What the page calls the body. Those of a scene are named after their nodes."""
        _core.set_page_name(self.world, self, body, name)

    def add_warning(self, text: str) -> None:
        """The page lists it under its title."""
        _core.add_page_warning(self, text)

    def html(self) -> str:
        """The page, with all that has been captured so far."""
        return _core.page_html(self)

    def save(self, path: Path) -> None:
        """Writes `html()` to a file, whole or not at all: a failure raises OSError, and leaves the old one."""
        replace_file(path, self.html().encode())

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles and keys apart from the notebook's.
        style = "width: 100%; height: 600px; border: 0"
        return f'<iframe srcdoc="{html.escape(self.html())}" style="{style}" allowfullscreen></iframe>'

    def __repr__(self) -> str:
        return f"<ReplayPage of {self._frames} frames>"
