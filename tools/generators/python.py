"""Python: the package's enumerations, records, exports and properties of a body, and what the extension needs."""

from __future__ import annotations

import re
import textwrap

from schema import python as exceptions
from schema.model import Field

from .catalogue import Catalogue
from .output import NOTICE, Output
from .python_native import Functions, records_header
from .python_package import (
    PACKAGE,
    classes_in,
    exported_by_hand,
    import_lines,
    in_ruffs_order,
    module_source,
    require_class,
    world_parts,
)
from .python_types import PythonTypes, docstring, snake_case, union

MATERIAL_LIKE = '''MaterialLike: TypeAlias = Material | str | None
"""A material, its name in the library, or None: the default one, or inside a shape the body's."""
'''


def enum_class(types: PythonTypes, name: str, doc: str, values: dict[str, str]) -> str:
    members = "".join(
        f"    {snake_case(value).upper()} = auto()\n{docstring(types.doc('', its))}" for value, its in values.items()
    )
    return f"class {name}(Choice):\n{docstring(types.doc(name, doc))}\n{members}"


def enum_classes(types: PythonTypes) -> dict[str, str]:
    classes = {name: enum_class(types, name, enum.doc, enum.values) for name, enum in types.enums.items()}
    locks = {field.name: "" for field in types.schema.records["AxisLocks"].fields}
    return classes | {"AxisLock": enum_class(types, "AxisLock", "", locks)}


def field_lines(types: PythonTypes, record: str, name: str, field: Field, required: bool) -> str:
    key = f"{record}.{field.name}"
    annotation = types.annotation(field.type, given=record not in types.reported)
    default = exceptions.DEFAULTS.get(key) or types.default(field.type, field.default)
    if not required and default == "None" and "None" not in annotation and annotation != "MaterialLike":
        annotation = union(annotation, "None")
    value = "" if required else f" = {default}"
    doc = types.doc(key, field.comment)
    return f"    {name}: {exceptions.TYPES.get(key, annotation)}{value}\n{docstring(doc)}"


def class_fields(types: PythonTypes, name: str) -> str:
    fields = {
        field_name: (part, field)
        for part in (exceptions.SETTINGS if name == "Settings" else [name])
        for field_name, field in types.fields(types.schema.records[part]).items()
        if f"{part}.{field_name}" not in exceptions.COMPUTED
    }
    lines = []
    for place, entry in enumerate(dict.fromkeys([*exceptions.LEADING.get(name, "").split(), *fields])):
        if entry == "*":
            lines.append("    _: KW_ONLY\n")
        else:
            part, field = fields[entry]
            lines.append(field_lines(types, part, entry, field, required=place < exceptions.REQUIRED.get(name, 0)))
    if name in exceptions.ADDED:
        lines.append(textwrap.indent(f"{exceptions.ADDED[name]}\n", "    "))
    return "".join(lines)


def record_class(types: PythonTypes, name: str, base: str) -> str:
    doc = docstring(types.doc(name, types.records[name].doc if name in types.records else ""))
    fields = class_fields(types, name)
    if iterated := re.findall(r"^    (\w+): Iterable\[", fields, re.MULTILINE):
        fields += f"\n    def __post_init__(self) -> None:\n        keep_iterated(self, {repr(iterated)[1:-1]})\n"
    return f"@record\nclass {name}{base and f'({base})'}:\n{doc}\n{fields if doc or fields else '    pass\n'}"


def record_classes(types: PythonTypes, by_hand: dict[str, str], methods: dict[str, str]) -> dict[str, str]:
    """Each after those that it names."""
    bases = {"WorldDesc": "Settings"} | {name.removesuffix("Methods"): name for name in methods}
    names = [name for name in ["Settings", *types.records] if name not in by_hand]
    classes = {name: record_class(types, name, bases.get(name, "")) for name in names}
    for name, alias in types.variants.items():
        classes[name] = f"{name}: TypeAlias = {types.annotation(alias.type, given=True)}\n{docstring(alias.doc, 0)}"
    classes["MaterialLike"] = MATERIAL_LIKE

    ordered: dict[str, str] = {}

    def place(name: str) -> None:
        source = classes.pop(name)
        for word in re.findall(r"\w+", re.sub(r'""".*?"""', "", source, flags=re.DOTALL)):
            if word in classes:
                place(word)
        ordered[name] = source

    while classes:
        place(next(iter(classes)))
    return ordered


def body_properties(types: PythonTypes) -> str:
    lines = []
    for field in types.schema.settable:
        if field.name not in exceptions.BODY_PROPERTIES_BY_HAND and types.converts(field.type):
            read, given = (types.annotation(field.type, way) for way in (False, True))
            if field.type_name == "Shape" or field.type_name in types.schema.handles:
                read, given = union(read, "None"), union(given, "None")
            doc = types.doc(f"BodyDesc.{field.name}", field.comment) or f"See `BodyDesc.{field.name}`."
            pieces = " ".join(map(repr, textwrap.wrap(doc, 100, drop_whitespace=False)))
            arguments = f'{pieces}, _core.body_field, "{field.name}", _core.set_{field.name}'
            lines.append(f"    {field.name}: Setting[{read}, {given}] = Setting({arguments})\n")
    return f"class BodyProperties(Handle):\n    __slots__ = ()\n\n{''.join(lines)}"


def exports(homes: dict[str, str]) -> str:
    imports = "".join(import_lines(homes, homes))
    return f"""# {NOTICE}
\"""Sinew: a physics runtime for games and scripted simulations. Start from `World` or `load`.\"""

from . import _core
{imports}
__version__ = _core.version

__all__ = {in_ruffs_order(homes, ignoring_case=False)}

# Pickles and tracebacks then name sinew.World, whichever file it is in.
for _public in map(globals().get, __all__):
    if isinstance(_public, type):
        _public.__module__ = __name__
"""


def generate(schema: Catalogue) -> Output:
    types = PythonTypes(schema)
    by_hand = exported_by_hand()
    for handle in schema.handles.values():
        require_class(by_hand, handle.name, "Handle")
    for shape in schema.aliases["Geometry"].type.of:
        require_class(by_hand, shape.name, "Shape")

    methods, parts = classes_in("_record_methods"), world_parts()
    enums, records = enum_classes(types), record_classes(types, by_hand, methods)
    public = by_hand | dict.fromkeys(enums, "._enums") | dict.fromkeys(records, "._records")
    modules = {
        "_enums": ('Choices. Each may also be given as its lower-case name, such as "static".', [*enums.values()]),
        "_records": ("Descriptions and reports, as frozen dataclasses. Units are SI.", [*records.values()]),
        "_body_properties": ("The fields of BodyDesc that can be set on a Body.", [body_properties(types)]),
        "_world_parts": (
            "The topics whose methods a World has.",
            [f"class WorldParts({', '.join(parts)}):\n    __slots__ = ()\n"],
        ),
    }
    files = {
        f"{PACKAGE}/{name}.py": module_source(name, purpose, "\n\n".join(classes), public | methods | parts)
        for name, (purpose, classes) in modules.items()
    }
    files[f"{PACKAGE}/__init__.py"] = exports(public)
    files["bindings/python/native/records.hpp"] = records_header(types)
    functions = Functions(types)
    return Output(
        files,
        regions={
            "python_fields": lambda name: class_fields(types, name),
            "python_functions": functions.definitions,
            "python_signatures": lambda: functions.signatures(public),
        },
    )
