"""The C functions that add to, read and change the lists of an asset."""

from __future__ import annotations

from collections.abc import Iterator

from schema.c_assets import ADDED_BY_HAND, ASSET_LISTS, ASSET_VALUES

from .c_functions import Function
from .c_types import CTypes
from .catalogue import SchemaError
from .output import NOTICE


def scene_fields(types: CTypes, record: str = "SceneDesc") -> Iterator[tuple[str, list[str]]]:
    """The path of each field that is no record, and the member pointers that lead to it."""
    for field in types.schema.records[record].fields:
        pointer = f"&{record}::{field.name}"
        if field.type_name in types.schema.records:
            for path, pointers in scene_fields(types, field.type_name):
                yield f"{field.name}.{path}", [pointer, *pointers]
        else:
            yield field.name, [pointer]


def list_types(types: CTypes) -> dict[str, str]:
    """The C++ type that names each list, by its path."""
    fields = dict(scene_fields(types))
    for path in fields.keys() - ASSET_LISTS.keys() - ASSET_VALUES:
        raise SchemaError(f"C cannot reach SceneDesc::{path}: name it in schema/c_assets.py")
    return {path: f"AssetList<{', '.join(fields[path])}>" for path in ASSET_LISTS}


def list_constant(item: str) -> str:
    return f"SINEW_ASSET_{item.upper()}"


def list_functions(types: CTypes) -> list[list[Function]]:
    """Those of each list."""
    groups = []
    for path, its in list_types(types).items():
        item, struct = ASSET_LISTS[path], types.spelt(types.field_at("SceneDesc", path).type)
        add = Function(
            f"int sinew_asset_add_{item}(sinew_asset* asset, const {struct}* desc)",
            "",
            f"return {its}::add(__func__, asset, desc);",
        )
        get = Function(
            f"int sinew_asset_get_{item}(const sinew_asset* asset, uint32_t index, {struct}* out, size_t size)",
            "",
            f"return {its}::get(__func__, asset, index, out, size);",
        )
        change = Function(
            f"int sinew_asset_set_{item}(sinew_asset* asset, uint32_t index, const {struct}* desc)",
            "",
            f"return {its}::set(__func__, asset, index, desc);",
        )
        groups.append([get, change] if item in ADDED_BY_HAND else [add, get, change])
    return groups


def list_declarations(types: CTypes) -> str:
    constants = "".join(f"{list_constant(item)},\n" for item in ASSET_LISTS.values())
    groups = ("".join(f"SINEW_API {function.signature};\n" for function in group) for group in list_functions(types))
    return f"/// The kinds of item.\nenum {{\n{constants}}};\n\n" + "\n".join(groups)


def lists_source(types: CTypes) -> str:
    functions = (function for group in list_functions(types) for function in group)
    definitions = "\n".join(f"{function.signature} {{\n{function.body}\n}}\n" for function in functions)
    cases = "".join(
        f"case {list_constant(ASSET_LISTS[path])}: return {its}::erased;\n" for path, its in list_types(types).items()
    )
    return f"""// {NOTICE}
#include "asset_list.hpp"

using namespace sinew;
using namespace sinew::c;

const AnyAssetList& sinew::c::asset_list(std::int32_t kind) {{
switch (kind) {{
{cases}default: fail_enum("kind of item", kind, {list_constant([*ASSET_LISTS.values()][-1])});
}}
}}

{definitions}"""
