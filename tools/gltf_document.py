"""Builds a glTF document in memory and packs it as one .glb file. Needs only the standard library."""

from __future__ import annotations

import json
import struct
from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]

VERTEX_DATA = 34962
INDEX_DATA = 34963
_COMPONENT_TYPES = {"B": 5121, "H": 5123, "I": 5125, "f": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


class Document:
    """`json` is the document itself, for whatever the methods do not cover."""

    def __init__(self) -> None:
        self.json: Json = {"asset": {"version": "2.0", "generator": "Sinew"}, "scene": 0, "scenes": [{"nodes": []}]}
        self._binary = bytearray()

    def add(self, table: str, entry: Json) -> int:
        """Appends to a top-level array, such as "materials", and returns the entry's index."""
        entries: list[Json] = self.json.setdefault(table, [])
        entries.append(entry)
        return len(entries) - 1

    def add_node(self, node: Json, parent: int | None = None) -> int:
        """With no parent, the node is a root of the scene."""
        index = self.add("nodes", node)
        if parent is None:
            self.json["scenes"][0]["nodes"].append(index)
        else:
            self.json["nodes"][parent].setdefault("children", []).append(index)
        return index

    def add_accessor(self, rows: Sequence[Sequence[float]], component: str = "f", target: int | None = None) -> int:
        """`component` is a format letter of the struct module: B, H, I or f."""
        layout = struct.Struct(f"<{len(rows[0])}{component}")
        data = b"".join(layout.pack(*row) for row in rows)
        view: Json = {"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(data)}
        if target is not None:
            view["target"] = target
        self._binary += data + bytes(-len(data) % 4)

        # The bounds must be those of the stored values, after rounding.
        columns = list(zip(*layout.iter_unpack(data), strict=True))
        accessor = {
            "bufferView": self.add("bufferViews", view),
            "componentType": _COMPONENT_TYPES[component],
            "count": len(rows),
            "type": _TYPES[len(columns)],
            "min": [min(column) for column in columns],
            "max": [max(column) for column in columns],
        }
        return self.add("accessors", accessor)

    def to_glb(self) -> bytes:
        buffers = {"buffers": [{"byteLength": len(self._binary)}]} if self._binary else {}
        text = json.dumps(self.json | buffers, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        if self._binary:
            chunks += struct.pack("<I4s", len(self._binary), b"BIN") + self._binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
