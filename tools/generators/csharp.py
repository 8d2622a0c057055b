"""The C# library, from the schema and from the C header that the schema has filled in. docs/csharp.md has the rules."""

from __future__ import annotations

from .c_header import Header
from .catalogue import Catalogue
from .csharp_docs import Docs
from .csharp_members import Members
from .csharp_native import low_layer
from .csharp_structs import Structs, enum_of, layer_mask
from .csharp_text import block, source, spaced, summary, words
from .csharp_types import CSharpTypes, type_name

FOLDER = "bindings/csharp/Generated"
USINGS = ["System", "System.Numerics", "Sinew.Native"]


def handle_of(name: str, doc: list[str], members: list[list[str]]) -> list[str]:
    key, kind, null = ("Index", "int", "_world is null") if name == "Node" else ("Id", "ulong", "Id == 0")
    given, what = key.lower(), words(name)
    checked = f'Bits.Unsigned(Index, "{what}")' if name == "Node" else "Id"
    # What is the same in every world is in none, so that it equals its like.
    worlds = {"Node": "world", "Body": "id != 0 && id != C.SINEW_THE_WORLD ? world : null"}
    world = worlds.get(name, "id != 0 ? world : null")
    shared = [
        ["private readonly World? _world;"],
        [
            *summary(f"Names it in that world, such as one that has restored a snapshot of the {what}'s own."),
            *block(f"public {name}(World? world, {kind} {given})", [f"_world = {world};", f"{key} = {given};"]),
        ],
        [*summary("Its number in its world, as C has it."), f"public {kind} {key} {{ get; }}"],
        [
            *summary("The world that it is in."),
            f'public World World => _world ?? throw SinewException.NoWorld("{what}");',
        ],
        [*summary("Whether it names nothing, as the default does."), f"public bool IsNull => {null};"],
        ["private bool IsDetached => _world is null || _world.IsDisposed;"],
        block(
            f"internal {'uint' if name == 'Node' else kind} IdIn(World? world)",
            [f'SinewException.RequireSameWorld(_world, world, "{what}");', f"return {checked};"],
        ),
    ]
    same = {
        f"bool Equals({name} other)": f"{key} == other.{key} && _world == other._world",
        "override bool Equals(object? obj)": f"obj is {name} other && Equals(other)",
        "override int GetHashCode()": f"{key}.GetHashCode()",
        "override string ToString()": f'IsNull ? "{name}(null)" : $"{name}({{{key}}})"',
    }
    shared += [["/// <inheritdoc/>", f"public {head} => {body};"] for head, body in same.items()]
    for sign, negation, about in (("==", "", "the same"), ("!=", "!", "another")):
        operator = f"public static bool operator {sign}({name} left, {name} right) => {negation}left.Equals(right);"
        shared.append([*summary(f"Whether it is {about} {what}."), operator])
    head = f"public readonly unsafe partial struct {name} : IEquatable<{name}>"
    return [*doc, *block(head, spaced([*shared, *members]))]


def class_of(c_name: str, doc: list[str], members: list[list[str]]) -> list[str]:
    name, destroy = type_name(c_name), f"token => C.{c_name}_destroy(token)"
    base, passed = ("World", "token") if name == "Scene" else ("NativeObject", f"token, {destroy}")
    adopts = block(f"internal {name}(IntPtr token) : base({passed})", [])
    head = f"public {'sealed ' * (name != 'World')}unsafe partial class {name} : {base}"
    return [*doc, *block(head, spaced([adopts, *members]))]


def generate(schema: Catalogue, c_header: str) -> dict[str, str]:
    header = Header(c_header)
    types = CSharpTypes(schema, header)
    docs = Docs(types)
    structs = Structs(types, docs)
    members = Members(types, structs, docs)
    # Again, now that comments can name members.
    structs = members.structs = Structs(types, docs)

    about = {handle.name: handle.doc for handle in schema.handles.values()}
    handles, classes = [], []
    for c_name in [*header.handles, "sinew_node"]:
        name = type_name(c_name)
        doc = f"Names one {words(name)} of a world, and is cheap to copy. {about.get(name, '')}"
        handles.append(handle_of(name, docs.of(c_name, doc, ""), members.of(name)))
    for c_name in [*header.objects, "sinew_scene"]:
        name = type_name(c_name)
        if f"{c_name}_destroy" in header.functions or name == "Scene":
            classes.append(class_of(c_name, docs.of(c_name, "", f"A {words(name)}."), members.of(name)))
    library = block("public static unsafe partial class Library", spaced(members.of("Library")))
    classes.append([*docs.of("sinew_library", "", ""), *library])
    enums = [*(enum_of(enum, docs) for enum in types.enums.values()), layer_mask(types.enums["Layer"])]
    values = [structs.declaration(name, members.of(type_name(name))) for name in structs.properties]
    return {
        f"{FOLDER}/Native.g.cs": low_layer(header),
        f"{FOLDER}/Enums.g.cs": source("Sinew", ["System"], enums),
        f"{FOLDER}/Structs.g.cs": source("Sinew", USINGS, values),
        f"{FOLDER}/Handles.g.cs": source("Sinew", USINGS, handles),
        f"{FOLDER}/Classes.g.cs": source("Sinew", USINGS, classes),
    }
