"""C++: the public structs and methods, what hashing and files know of them, and the calls that a world records."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from schema.model import Alias, Call, Enum, Field, Method, Record

from .catalogue import Catalogue, setter_of
from .cpp_types import method_declarations, result_type, signature, struct_declaration, type_declarations
from .output import NOTICE, Output, comment

INCLUDE = Path(__file__).resolve().parents[2] / "include/sinew"
# Few bodies are given these, so BodyConfig keeps them behind a pointer.
# What stands for an optional in BodyConfig, and its alignment.
COMPACT = {
    "optional[vec3]": ("Compact<glm::vec3>", 8),
    "optional[Inertia]": ("Compact<Inertia>", 8),
    "optional[RareBodyConfig]": ("Compact<RareBodyConfig>", 8),
    "optional[f32]": ("Compact<float>", 4),
    "optional[Layer]": ("Compact<Layer>", 2),
}
# BodyConfig puts larger fields first, to leave no padding. What is not listed takes 4 bytes or more.
ALIGNMENTS = {"bool": 1, "AxisLocks": 1, "MotionType": 1, "Shape": 8, "MaterialRef": 8, "u64": 8}


def source(purpose: str, includes: Iterable[str], body: str, *, header: bool = True) -> str:
    groups = [sorted(name for name in set(includes) if name.startswith(start)) for start in ('"', "<")]
    lines = "\n".join("".join(f"#include {name}\n" for name in group) for group in groups)
    start = f"// {NOTICE}\n{'#pragma once\n' if header else ''}\n{lines}\n{comment(purpose, '//')}"
    return f"{start}\nnamespace sinew {{\n\n{body}\n}} // namespace sinew\n"


def reflection(record: Record, scope: str = "") -> str:
    name = f"{scope}{record.name}"
    fields = sorted(record.fields, key=lambda field: field.number)
    visits = "".join(f'visit({field.number}, "{field.name}", &{name}::{field.name});\n' for field in fields)
    return f"""template <>
struct Record<{name}> {{
    static constexpr std::string_view name = "{record.name}";
    static constexpr std::uint32_t always_hashed = {record.always_hashed};
    static void fields(auto&& {"visit" if fields else "/*visit*/"}) {{\n{visits}}}
}};
"""


def enum_reflection(enum: Enum) -> str:
    names = ", ".join(f'"{name}"' for name in [""] * enum.first + list(enum.values))
    return f"""template <>
struct Enumeration<{enum.name}> {{
    static constexpr std::string_view name = "{enum.name}";
    static constexpr {enum.name} last = {enum.name}::{list(enum.values)[-1]};
    static constexpr std::array names{{{names}}};
}};
"""


def records_header(schema: Catalogue, purpose: str, headers: set[str], includes: list[str]) -> str:
    sections = [s for s in schema.sections if s.header in headers and any(r.stored for r in s.all(Record))]
    parts = [enum_reflection(enum) for section in sections for enum in section.all(Enum)]
    parts += [reflection(record) for section in sections for record in section.all(Record) if record.stored]
    return source(purpose, [*includes, *(f"<sinew/{section.header}>" for section in sections)], "\n".join(parts))


def body_config(schema: Catalogue) -> str:
    def alignment(field: Field) -> int:
        return COMPACT[field.type_name][1] if field.type_name in COMPACT else ALIGNMENTS.get(field.type_name, 4)

    desc = schema.records["BodyDesc"]
    fields = [Field(f.number, f.name, f.type_name, f.default) for f in schema.settable if not f.rare]
    rare_fields = [Field(f.number, f.name, f.type_name, f.default) for f in schema.settable if f.rare]
    rare = Record("RareBodyConfig", rare_fields, doc="The part of a BodyConfig that few bodies have.", equality=True)
    fields.append(Field(min(field.number for field in rare_fields), "rare", "optional[RareBodyConfig]"))
    fields.sort(key=lambda field: (-alignment(field), field.number))
    hashed = max(field.number for field in fields if field.number <= desc.always_hashed)
    doc = "The part of a BodyDesc that only the user changes."
    config = Record("BodyConfig", fields, doc=doc, always_hashed=hashed, equality=True)
    struct = struct_declaration(schema, config)
    for field in fields:
        if field.type_name in COMPACT:
            compact, _ = COMPACT[field.type_name]
            struct = struct.replace(f"{result_type(field.type_name, fails=False)} ", f"{compact} ")
    state = {"position": "pose.position", "rotation": "pose.rotation"}
    rare_from_desc = "empty_if_default({" + "".join(f".{f.name} = desc.{f.name},\n" for f in rare_fields) + "})"
    from_desc = "".join(f".{f.name} = {rare_from_desc if f.name == 'rare' else f'desc.{f.name}'},\n" for f in fields)
    to_desc = "".join(
        f".{f.name} = {'rare' if f.rare else 'config' if f.setter else 'state'}.{state.get(f.name, f.name)},\n"
        for f in desc.fields
        if f.name != "game_id"  # It follows from the body's index.
    )
    body = f"""{struct_declaration(schema, rare)}
{reflection(rare)}
{struct}
{reflection(config)}
inline Compact<RareBodyConfig> empty_if_default(const RareBodyConfig& rare) {{
    return rare == RareBodyConfig() ? std::nullopt : std::optional(rare);
}}

inline RareBodyConfig rare_fields(const BodyConfig& config) {{ return config.rare.get().value_or(RareBodyConfig()); }}

inline BodyConfig config_of(const BodyDesc& desc) {{ return {{\n{from_desc}}}; }}

inline BodyDesc desc_of(const BodyConfig& config, const BodyState& state) {{
    const RareBodyConfig rare = rare_fields(config);
    return {{\n{to_desc}}};
}}
"""
    includes = ['"memory/compact.hpp"', '"records.hpp"']
    return source("What the world keeps of a body's description. The backend has its motion.", includes, body)


def joint_config(schema: Catalogue) -> str:
    config = schema.records["JointConfig"]
    body = f"{struct_declaration(schema, config)}\n{reflection(config)}"
    return source("What the world keeps of a joint's description.", ['"records.hpp"'], body)


def call_type(schema: Catalogue, call: Call) -> str:
    return call.name if call.name in schema.records else f"call::{call.name}"


def call_records(schema: Catalogue) -> list[Record]:
    return [Record(call.name, call.fields, doc=call.doc) for call in schema.calls if call.name not in schema.records]


def world_headers(schema: Catalogue) -> list[str]:
    sections = [section for section in schema.sections if section.owner == "World" and any(section.all(Method))]
    return sorted({f"<sinew/{section.header}>" for section in sections if section.header not in ("", "world.hpp")})


def calls_header(schema: Catalogue) -> str:
    structs = "".join(struct_declaration(schema, record) for record in call_records(schema))
    applies = "".join(
        f"{result_type(call.result)} apply(WorldCore& core, const {call_type(schema, call)}& "
        f"{'settings' if call.name in schema.records else 'call'});\n"
        for call in schema.calls
    )
    body = f"""struct WorldCore;

namespace call {{

{structs}
}} // namespace call

/// In order of the numbers that recordings hold.
using AnyCall = std::variant<{", ".join(call_type(schema, call) for call in schema.calls)}>;

{applies}"""
    includes = ['"bodies/body_config.hpp"', '"joints/joint_config.hpp"', "<sinew/backend.hpp>", *world_headers(schema)]
    purpose = "Every public call that changes a world is one of these values, checked and carried out by its `apply`."
    return source(purpose, includes, body)


def world_methods(schema: Catalogue) -> str:
    parts = []
    for method in schema.all(Method):
        if method.call:
            arguments = ", ".join(parameter.name for parameter in method.parameters)
            value = arguments if method.call.name in schema.records else f"call::{method.call.name}{{{arguments}}}"
            run = f"{'return ' if method.fails else ''}core_->run(__func__, {value});"
            parts.append(f"{signature(method, 'World')} {{ {run} }}\n")
    for field in schema.settable:
        member = f"&{'Rare' if field.rare else ''}BodyConfig::{field.name}"
        run = f"return set_body_field(*core_, __func__, body, {member}, {field.setter});"
        parts.append(f"{signature(setter_of(field), 'World')} {{ {run} }}\n")
    includes = ['"bodies/body_fields.hpp"', '"world_core.hpp"']
    return source("World: the methods that only run a call.", includes, "\n".join(parts), header=False)


def whole_headers(schema: Catalogue) -> dict[str, str]:
    """The public headers that have nothing written by hand."""
    home = {item.name: s.header for s in schema.sections for item in s.items if isinstance(item, Record | Enum | Alias)}
    headers = {}
    for name in dict.fromkeys(section.header for section in schema.sections if section.header):
        if (INCLUDE / name).exists() and NOTICE not in (INCLUDE / name).read_text(encoding="utf-8"):
            continue
        sections = [section for section in schema.sections if section.header == name]
        body = "\n".join(type_declarations(schema, section) for section in sections)
        needed = {home[word] for word in re.findall(r"\w+", re.sub("//.*", "", body)) if word in home} - {name}
        includes = [f"<sinew/{header}>" for header in {*needed, "handle.hpp", "layer.hpp", "shape.hpp"}]
        headers[f"include/sinew/{name}"] = source(f"{sections[0].title}.", [*includes, "<array>"], body)
    return headers


def generate(schema: Catalogue) -> Output:
    def methods(owner: str) -> str:
        sections = [section for section in schema.sections if section.owner == owner and any(section.all(Method))]
        return "\n".join(map(method_declarations, sections))

    known = "What hashing and files know of "
    of_scenes = {section.header for section in schema.sections if section.owner == "Scene"} | {"cue.hpp", "rig.hpp"}
    below_scenes = {section.header for section in schema.sections} - {"", *of_scenes}
    of_calls = "\n".join(reflection(record, "call::") for record in call_records(schema))
    return Output(
        files={
            **whole_headers(schema),
            "src/model/records.hpp": records_header(
                schema, f"{known}the public descriptions.", below_scenes, ['"encoding/record.hpp"', "<array>"]
            ),
            "src/scene/scene_records.hpp": records_header(
                schema, f"{known}the descriptions of scenes.", of_scenes - {"", "world.hpp"}, ['"records.hpp"']
            ),
            "src/world/bodies/body_config.hpp": body_config(schema),
            "src/world/joints/joint_config.hpp": joint_config(schema),
            "src/world/calls.hpp": calls_header(schema),
            "src/world/call_records.hpp": source("What recordings know of each call.", ['"calls.hpp"'], of_calls),
            "src/world/world_calls.cpp": world_methods(schema),
        },
        regions={
            "types": lambda name: type_declarations(schema, schema.section(name)),
            "methods": methods,
            "includes": lambda: "".join(f"#include {name}\n" for name in world_headers(schema)),
        },
    )
