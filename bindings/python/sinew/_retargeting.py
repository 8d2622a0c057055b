"""Playing one figure's clips on another."""

import dataclasses
import warnings
from collections.abc import Iterable, Mapping

from . import _core
from ._errors import SinewWarning
from ._records import BonePair, ClipDesc, RetargetedClips, SceneDesc

__all__ = ["add_clips", "retarget_clips"]


def retarget_clips(
    source: SceneDesc,
    target: SceneDesc,
    *,
    bones: Mapping[str, str] | Iterable[BonePair] = (),
    clips: Iterable[str] | None = None,
    prefix: str = "",
) -> RetargetedClips:
    """The source's clips for the target's figure, with a SinewWarning that names the bones that have no match.

    `bones` overrules the map that is found; a mapping goes from the source's bones to the target's. `clips` names those
    that are wanted, and `prefix` goes before their names. Other threads run meanwhile.
    """
    pairs = [BonePair(*pair) for pair in bones.items()] if isinstance(bones, Mapping) else bones
    result = _core.retarget_clips(source, target, pairs, clips, prefix)
    for note in result.warnings:
        warnings.warn(note, SinewWarning, stacklevel=2)
    return result


def add_clips(desc: SceneDesc, clips: Iterable[ClipDesc]) -> SceneDesc:
    """The description with those clips. One whose name is taken replaces that clip, with a SinewWarning."""
    result, replaced = list(desc.clips), []
    for clip in clips:
        place = next((i for i, old in enumerate(result) if clip.name and old.name == clip.name), None)
        if place is None:
            result.append(clip)
        else:
            result[place] = clip
            replaced.append(repr(clip.name))
    if replaced:
        note = f"these clips take the place of those with their names, which a prefix would keep: {', '.join(replaced)}"
        warnings.warn(note, SinewWarning, stacklevel=2)
    return dataclasses.replace(desc, clips=tuple(result))
