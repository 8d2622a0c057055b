"""How C spells the schema's types, and the members of its structs."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from schema.c_assets import ASSET_LAYOUTS
from schema.c_layouts import LAYOUTS, ByHand, Layout
from schema.model import Field, Method, Record, Type

from .catalogue import Catalogue, SchemaError

NAMES = {"bool": "bool", "f32": "float", "f64": "double", "i32": "int32_t", "size": "size_t"}
NAMES |= {f"u{bits}": f"uint{bits}_t" for bits in (8, 16, 32, 64)}
NAMES |= {name: f"sinew_{name.lower()}" for name in ("vec3", "quat", "mat4", "Pose")}
NAMES |= {"text": "const char*", "text_view": "const char*", "Shape": "const sinew_shape*"}
NAMES |= {"MaterialRef": "sinew_material", "BodyOrWorld": "sinew_body"}
NAMES |= {"Layer": "int32_t", "LayerMask": "uint32_t", "AxisLocks": "uint32_t"}
NAMES |= {"WorkerPool": "const sinew_worker_pool*", "BoneWeights": "sinew_bone_weights"}
# Descriptions whose structs and conversions are written by hand.
DESCRIBED_BY_HAND = ("CompoundChild", "CueDesc", "SkinDesc")
HINTS = {
    "Shape": "NULL for none.",
    "BodyOrWorld": "Or SINEW_THE_WORLD.",
    "LayerMask": "A mask of layers.",
    "AxisLocks": "SINEW_LOCK_ bits.",
}
# Size and alignment on 64-bit systems. A pointer or handle takes 8.
SIZES = {"bool": (1, 1), "uint8_t": (1, 1), "uint16_t": (2, 2), "float": (4, 4), "int32_t": (4, 4), "uint32_t": (4, 4)}
SIZES |= {"sinew_vec3": (12, 4), "sinew_quat": (16, 4), "sinew_pose": (28, 4), "sinew_generator": (128, 8)}
RESERVED_WORDS = 5
# Lists whose length is not named after one item.
COUNTS = {"vertices": "vertex_count", "triangles": "triangle_index_count", "segments": "segment_index_count"}
COUNTS |= {"indices": "index_count"}


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


def count_name(field: Field) -> str:
    if field.name in COUNTS:
        return COUNTS[field.name]
    return f"{re.sub('ies$', 'y', field.name).replace('feet', 'foot').removesuffix('s')}_count"


@dataclass(frozen=True)
class Member:
    type: str
    name: str
    doc: str = ""
    field: Field | None = None
    """Set for the one member that holds the value of a field."""
    path: str = ""
    """Of that field, from the record."""


@dataclass(frozen=True)
class Struct:
    layout: Layout
    released: list[Member]
    added: list[Member]

    @property
    def members(self) -> list[Member]:
        """As declared."""
        return self.released if self.layout.growth == "reserved" else self.released + self.added


class CTypes:
    def __init__(self, schema: Catalogue) -> None:
        self.schema = schema
        new = [Layout(f"sinew_{snake(r.name)}", r.name, r.c, []) for r in schema.all(Record) if r.c]
        section_of = {record.name: section.name for section in schema.sections for record in section.all(Record)}
        layouts = [
            replace(layout, section=layout.section or section_of[layout.record])
            for layout in LAYOUTS + ASSET_LAYOUTS + new
        ]
        self.layouts = {layout.record: layout for layout in layouts}
        self.structs = [self._struct(layout) for layout in layouts]
        self._words = {name: layout.name for name, layout in self.layouts.items()} | {"the_world": "SINEW_THE_WORLD"}
        for enum in schema.enums.values():
            self._words |= {f"{enum.name}::{value}": enum.c + snake(value).upper() for value in enum.values if enum.c}
        for section in schema.sections:
            self._words |= {f"{section.owner}::{m.name}": m.c.name for m in section.all(Method) if m.c}
        events = schema.enums["EventType"]
        self._words |= {value: events.c + snake(value).upper() for value in events.values if "_" in snake(value)}

    def spelt(self, type_: Type) -> str:
        """For an optional or a list, one item."""
        if type_.name in NAMES:
            return NAMES[type_.name]
        if type_.name in DESCRIBED_BY_HAND:
            return f"sinew_{snake(type_.name)}"
        if type_.name in ("optional", "list", "span", "shared"):
            return self.spelt(type_.of[0])
        if type_.name in self.schema.enums:
            return "int32_t"
        if type_.name in self.schema.handles:
            return f"sinew_{snake(self.schema.handles[type_.name].name)}"
        if type_.name in self.layouts:
            return self.layouts[type_.name].name
        if type_.name in self.schema.aliases:
            return self.spelt(self.schema.resolved(type_))
        raise SchemaError(f"C has no type for {type_.name}: give its record a `c`, or convert it by hand")

    def growth(self, type_: Type) -> str:
        item = type_.of[0] if type_.of else type_
        if item.name in DESCRIBED_BY_HAND:
            return "struct_size"
        return self.layouts[item.name].growth if item.name in self.layouts else "never"

    def is_pointed_to(self, field: Field) -> bool:
        """A description within another, where it could not grow."""
        return not field.type.of and self.growth(field.type) == "struct_size"

    def translated(self, doc: str) -> str:
        """A comment, with C's names for what it names."""
        return re.sub(r"\w+(::\w+)?", lambda word: self._words.get(word[0], word[0]), doc)

    def extent(self, members: list[Member]) -> tuple[int, int]:
        """Where the last member ends, and the alignment of the struct."""
        end, strictest = 0, 1
        for member in members:
            size, alignment = self.size_of(member.type)
            size *= RESERVED_WORDS if member.name.endswith("]") else 1
            end, strictest = -(-end // alignment) * alignment + size, max(strictest, alignment)
        return end, strictest

    def size_of(self, name: str) -> tuple[int, int]:
        for struct in self.structs:
            if struct.layout.name == name:
                end, alignment = self.extent(struct.members)
                return -(-end // alignment) * alignment, alignment
        return SIZES.get(name, (8, 8))

    def field_at(self, record: str, path: str) -> Field:
        first, _, rest = path.partition(".")
        field = next(field for field in self.schema.records[record].fields if field.name == first)
        return self.field_at(field.type_name, rest) if rest else field

    def _members_of(self, field: Field, path: str, name: str) -> list[Member]:
        if self.is_pointed_to(field):
            doc = f"{field.comment} NULL for the defaults.".strip()
            return [Member(f"const {self.spelt(field.type)}*", name, doc, field, path)]
        if self.growth(field.type) in ("struct_size", "sized"):
            raise SchemaError(f"{path} could not grow inside another C struct: name it among the layout's parts")
        spelt, hint, companions = self.spelt(field.type), HINTS.get(field.type_name, ""), []
        if field.type_name in self.schema.enums:
            hint = f"A {self.schema.enums[field.type_name].c}."
        elif field.type_name == "optional[Layer]":
            hint = "Give SINEW_LAYER_AUTOMATIC for that."
        elif field.type.name == "optional":
            hint, companions = f"It counts only with has_{name}.", [Member("bool", f"has_{name}")]
        elif field.type.name == "list":
            spelt, companions = f"const {spelt}*", [Member("uint32_t", count_name(field))]
        return [Member(spelt, name, f"{field.comment} {hint}".strip(), field, path), *companions]

    def _struct(self, layout: Layout) -> Struct:
        words = [word for item in layout.members for word in (item.split() if isinstance(item, str) else [item])]
        named = [word.partition("=") for word in [*words, *layout.added.split()] if isinstance(word, str)]
        renamed = {path: name for name, _, path in named if path}
        paths = []
        for part in layout.parts:
            record = self.schema.records[self.field_at(layout.record, part).type_name if part else layout.record]
            fields = sorted(record.fields, key=lambda field: field.number)
            paths += [f"{part}.{f.name}".lstrip(".") for f in fields if f.name not in layout.skipped.split()]
        unplaced: dict[str, Member] = {}
        for path in dict.fromkeys([*paths, *renamed]):
            if path not in layout.parts:
                field = self.field_at(layout.record, path)
                unplaced |= {m.name: m for m in self._members_of(field, path, renamed.get(path, field.name))}

        released = [Member("uint32_t", "struct_size")] if layout.growth == "struct_size" else []
        for word in words:
            if isinstance(word, ByHand):
                spelt, _, name = word.declaration.rpartition(" ")
                released.append(Member(spelt, name, word.doc))
            else:
                released.append(unplaced.pop(word.partition("=")[0]))
        if layout.growth == "reserved":
            released.append(Member("uint32_t", f"reserved[{RESERVED_WORDS}]", "Zeros, or as its functions set them."))
        added = [unplaced.pop(word.partition("=")[0]) for word in layout.added.split()]
        added += unplaced.values()
        if not words:
            return Struct(layout, released + added, [])
        check_growth(layout, added)
        return Struct(layout, released, added)


def check_growth(layout: Layout, added: list[Member]) -> None:
    for member in added:
        name = f"{layout.name}.{member.name}"
        if layout.growth == "never":
            raise SchemaError(f"{name} cannot be added to a struct that is passed without its size")
        if layout.growth in ("union", "reserved") and member.field and member.field.default:
            raise SchemaError(f"{name} must be 0 by default, as that is what an older program gives")
        if layout.growth == "reserved" and (member.type != "float" or len(added) > RESERVED_WORDS):
            raise SchemaError(f"{name} does not fit: the struct has {RESERVED_WORDS} spare words, for floats")
