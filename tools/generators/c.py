"""C: the constants, structs and plain functions of sinew.h, and the conversions and definitions behind them."""

from __future__ import annotations

import re
from pathlib import Path

from schema.c_layouts import ByHand
from schema.model import Enum, Handle, Method, Note, Section

from .c_assets import list_declarations, lists_source
from .c_functions import Function, functions_of, twin
from .c_types import CTypes, Member, Struct, count_name, snake
from .catalogue import Catalogue
from .cpp_types import spelt
from .output import NOTICE, Output, comment, documented

HEADER = Path(__file__).resolve().parents[2] / "include/sinew/sinew.h"


def constants(enum: Enum) -> list[str]:
    return [enum.c + snake(value).upper() for value in enum.values]


def enum_declaration(types: CTypes, enum: Enum) -> str:
    docs = map(types.translated, enum.values.values())
    lines = documented([(f"{constant},", doc) for constant, doc in zip(constants(enum), docs, strict=True)])
    return f"{comment(types.translated(enum.doc))}enum {{\n{lines}}};\n"


def struct_declaration(types: CTypes, struct: Struct) -> str:
    lines = [(f"{member.type} {member.name};", types.translated(member.doc)) for member in struct.members]
    end, alignment = types.extent(struct.released)
    first = len(struct.released)
    # An older program's padding may hold anything, so what is added starts after it.
    is_padded = first < len(lines) and end % alignment != 0 and types.size_of(struct.added[0].type)[1] < alignment
    for place, member in enumerate(struct.members):
        if (is_padded and place == first) or member.name in struct.layout.after_padding.split():
            lines[place] = (f"alignas({alignment}) {lines[place][0]}", lines[place][1])
    name, doc = struct.layout.name, types.translated(types.schema.records[struct.layout.record].doc)
    return f"{comment(doc)}typedef struct {name} {{\n{documented(lines)}}} {name};\n"


def declaration(function: Function) -> str:
    return f"{comment(function.doc)}SINEW_API {function.signature};\n"


def declared_structs(types: CTypes, section: str) -> list[Struct]:
    """Each after those that it holds. Records may share a struct, which goes with the first."""
    first = {struct.layout.name: struct for struct in reversed(types.structs)}
    waiting = {s.layout.name: s for s in types.structs if s.layout.section == section and first[s.layout.name] is s}
    ordered: list[Struct] = []

    def place(name: str) -> None:
        if struct := waiting.pop(name, None):
            for member in struct.members:
                place(member.type.removeprefix("const ").removesuffix("*"))
            ordered.append(struct)

    for name in list(waiting):
        place(name)
    return ordered


def type_declarations(types: CTypes, name: str) -> str:
    enums = [enum for section in types.schema.sections if section.name == name for enum in section.all(Enum) if enum.c]
    structs = declared_structs(types, name)
    parts = [enum_declaration(types, enum) for enum in enums] + [struct_declaration(types, s) for s in structs]
    parts.append("".join(declaration(function) for struct in structs for function in functions_of(types, struct)))
    return "\n".join(filter(None, parts))


def function_declarations(types: CTypes, section: Section) -> str:
    text, notes = "", ""
    for item in section.items:
        if isinstance(item, Note):
            notes = notes + comment(types.translated(item.text), "//") if item.text else "\n"
        elif isinstance(item, Method) and item.c:
            text, notes = text + notes + declaration(twin(types, section, item, item.c)), ""
    return text


def assignments(types: CTypes, struct: Struct, member: Member) -> tuple[str, str]:
    """From C, and to C."""
    assert member.field is not None
    field, name, path = member.field, member.name, member.path
    if struct.layout.growth == "reserved" and member in struct.added:
        word = f"reserved[{struct.added.index(member)}]"
        return f"to.{path} = std::bit_cast<float>(from.{word});", f"to.{word} = std::bit_cast<uint32_t>(from.{path});"
    if field.type.name == "optional" and field.type_name != "optional[Layer]":
        return f"assign(to.{path}, from.{name}, from.has_{name});", f"assign(to.{name}, to.has_{name}, from.{path});"
    if types.is_pointed_to(field):
        return f"assign_if_given(to.{path}, from.{name});", f"lend_nested(to.{name}, from.{path});"
    if field.type.name == "list":
        count = count_name(field)
        return (
            f'to.{path} = list_of<{spelt(field.type.of[0])}>(from.{name}, from.{count}, "`{name}`");',
            f"lend_list<&{struct.layout.name}::{name}>(to.{name}, to.{count}, from.{path});",
        )
    return f"assign(to.{path}, from.{name});", f"assign(to.{name}, from.{path});"


def conversions(types: CTypes, struct: Struct) -> list[tuple[str, str, bool]]:
    """For each way that it goes: the parameters, the body, and whether some of it is left to a hand."""
    layout = struct.layout
    pairs = [assignments(types, struct, member) for member in struct.released + struct.added if member.field]
    by_hand = any(isinstance(member, ByHand) for member in layout.members)
    ways = [
        (f"{layout.record}& to, const {layout.name}& from", "\n".join(pair[0] for pair in pairs), by_hand),
        (f"{layout.name}& to, const {layout.record}& from", "\n".join(pair[1] for pair in pairs), by_hand),
    ]
    return {"both": ways, "from_c": ways[:1], "to_c": ways[1:]}[layout.flows]


def enum_conversions(enum: Enum) -> str:
    last, constant = list(enum.values)[-1], constants(enum)[-1]
    return f"""static_assert(static_cast<int>({enum.name}::{last}) == {constant});
inline void assign({enum.name}& to, std::int32_t from) {{
    to = enumerator<{enum.name}>("{snake(enum.name).replace("_", " ")}", from, {constant});
}}
"""


def twins_header(types: CTypes) -> str:
    handles = "".join(
        f"template <>\ninline constexpr std::uint64_t kind_number<{handle.name}Id> = {handle.number};\n"
        for handle in types.schema.all(Handle)
    )
    enums = "".join(enum_conversions(enum) for enum in types.schema.all(Enum) if enum.c)
    ways = [way for struct in types.structs for way in conversions(types, struct)]
    grown = ""
    for struct in types.structs:
        end, alignment = types.extent(struct.released)
        if struct.added and struct.layout.growth == "reserved":
            grown += (
                f"template <>\ninline constexpr std::size_t words_in_use<{struct.layout.name}> = {len(struct.added)};\n"
            )
        elif struct.added:
            size = -(-end // alignment) * alignment
            grown += f"template <>\ninline constexpr std::size_t released_size<{struct.layout.name}> = {size};\n"
    return f"""// {NOTICE}
#pragma once

#include "twin_traits.hpp"

// The C++ types that have a twin in C. values.hpp has the plain values that they are made of.

namespace sinew::c {{

{handles}
{enums}
{grown}
{"".join(f"void assign({parameters});\n" for parameters, _, _ in ways)}
// The members that take judgement, which are converted by hand.
{"".join(f"void assign_rest({parameters});\n" for parameters, _, by_hand in ways if by_hand)}
}} // namespace sinew::c
"""


def twins_source(types: CTypes) -> str:
    definitions = "\n".join(
        f"void assign({parameters}) {{\n{body}{'\nassign_rest(to, from);' * by_hand}\n}}\n"
        for struct in types.structs
        for parameters, body, by_hand in conversions(types, struct)
    )
    return f'// {NOTICE}\n#include "values.hpp"\n\nnamespace sinew::c {{\n\n{definitions}\n}} // namespace sinew::c\n'


def functions_source(types: CTypes) -> str:
    functions = [function for struct in types.structs for function in functions_of(types, struct)]
    for section in types.schema.sections:
        functions += [twin(types, section, method, method.c) for method in section.all(Method) if method.c]
    definitions = "\n".join(f"{function.signature} {{\n{function.body}\n}}\n" for function in functions)
    return f'// {NOTICE}\n#include "calls.hpp"\n\nusing namespace sinew;\nusing namespace sinew::c;\n\n{definitions}'


def generate(schema: Catalogue) -> Output:
    types = CTypes(schema)
    markers = re.findall(r"generate: (c_types|c_functions) (.*)", HEADER.read_text(encoding="utf-8"))
    placed = {(kind, name) for kind, names in markers for name in names.split()}

    def the_rest() -> str:
        parts = []
        for section in schema.sections:
            text = "" if ("c_types", section.name) in placed else type_declarations(types, section.name)
            text += "" if ("c_functions", section.name) in placed else f"\n{function_declarations(types, section)}"
            if text.strip():
                parts.append(f"{comment(f'---- {section.title or section.name.capitalize()}', '//')}\n{text}")
        return "\n".join(parts)

    return Output(
        files={
            "bindings/c/twins.hpp": twins_header(types),
            "bindings/c/twins.cpp": twins_source(types),
            "bindings/c/plain_functions.cpp": functions_source(types),
            "bindings/c/asset_lists.cpp": lists_source(types),
        },
        regions={
            "c_handles": lambda: "".join(f"typedef uint64_t sinew_{snake(h.name)};\n" for h in schema.all(Handle)),
            "c_types": lambda *names: "\n".join(type_declarations(types, name) for name in names),
            "c_functions": lambda *names: "\n".join(function_declarations(types, schema.section(n)) for n in names),
            "c_asset_lists": lambda: list_declarations(types),
            "c_other_sections": the_rest,
        },
    )
