"""Builds figures with the scripts in tools/, and measures them as they play a clip."""

import sys
import warnings
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

import sinew

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

from gltf_document import Document
from rigging import Export, Figure, add_figure
from spatial import Frame


@dataclass
class Rigged:
    """`nodes` has the bones by the names that the generator gave them, whatever the file calls them."""

    desc: sinew.SceneDesc
    nodes: dict[str, int]

    def changed(self, **fields) -> "Rigged":
        return Rigged(replace(self.desc, **fields), self.nodes)


def rigged(figure: Figure, place: Frame | None = None, export: Export | None = None, edit=None) -> Rigged:
    """`edit` is given the glTF document and the nodes, before it is loaded."""
    document = Document()
    nodes = add_figure(document, figure, place, export)
    if edit:
        edit(document.json, nodes)
    return Rigged(sinew.load_gltf_from_bytes(document.to_glb()), nodes)


def quietly(function, *arguments, **keywords):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", sinew.SinewWarning)
        return function(*arguments, **keywords)


def with_clips_of(source: Rigged, target: Rigged, **options) -> Rigged:
    return target.changed(clips=quietly(sinew.retarget_clips, source.desc, target.desc, **options).clips)


@dataclass
class Played:
    """At each third tick: the bones' places (n, 3), their skinning matrices (n, 4, 4), and the skin's lowest point."""

    places: dict[str, np.ndarray]
    motions: dict[str, np.ndarray]
    lowest: np.ndarray

    def direction(self, start: str, end: str) -> np.ndarray:
        bones = self.places[end] - self.places[start]
        return bones / np.linalg.norm(bones, axis=1, keepdims=True)


def played(figure: Rigged, clip: str, samples: int = 14) -> Played:
    scene = sinew.Scene(figure.desc, threads=1)
    scene.first_instance.play(clip)
    skin = figure.desc.skins[0]
    places, palettes, lowest = [], [], []
    for _ in range(samples):
        scene.step(3)
        nodes = scene.nodes
        places.append([nodes[node].world_transform.translation for node in figure.nodes.values()])
        palettes.append(palette := np.asarray(scene.first_instance.joint_matrices(0)))
        lowest.append(min(heights(mesh, palette).min() for mesh in skin.meshes))
    names = {node: name for name, node in figure.nodes.items()}
    return Played(
        dict(zip(figure.nodes, np.swapaxes(places, 0, 1), strict=True)),
        dict(zip([names[joint] for joint in skin.joints], np.swapaxes(palettes, 0, 1), strict=True)),
        np.array(lowest),
    )


def heights(mesh: sinew.SkinMesh, palette: np.ndarray) -> np.ndarray:
    points = np.hstack([mesh.vertices, np.ones((len(mesh.vertices), 1))])
    return np.einsum("vk,vkj,vj->v", mesh.weights, palette[mesh.bones, 1], points)


def degrees_between(a: np.ndarray, b: np.ndarray) -> float:
    """The most, over rows of vectors."""
    return float(np.degrees(np.arctan2(np.linalg.norm(np.cross(a, b), axis=-1), (a * b).sum(axis=-1))).max())
