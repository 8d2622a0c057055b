"""The public enumerations and structs of C#, with their conversions to and from C's."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass

from schema.model import Field

from . import csharp_choices as choices
from .c_header import Struct, Variable
from .c_types import count_name
from .csharp_docs import Docs
from .csharp_text import block, camel, escaped, pascal, spaced, summary, words
from .csharp_types import BYTE, CSharpTypes, Enum, NoRuleError, Value, type_name


@dataclass(frozen=True)
class Property:
    name: str
    type: str
    doc: list[str]
    read: str
    """From the native struct `from`. Empty if it cannot be read."""
    write: list[str]
    """To the native struct `to`."""
    default: str = ""
    """Unless it is C#'s own."""


def enum_of(enum: Enum, docs: Docs) -> list[str]:
    values = [[*summary("None of them."), "None = 0,"]] if enum.name in choices.FLAGS else []
    for constant in enum.declared.constants:
        name = enum.value_name(constant.name)
        values.append([*docs.of("", constant.doc, f"{words(name).capitalize()}."), f"{name} = {constant.value},"])
    doc = docs.of("", enum.declared.doc, f"The {words(enum.name)}.")
    return [*doc, *["[Flags]"] * (enum.name in choices.FLAGS), *block(f"public enum {enum.name}", spaced(values))]


def layer_mask(layers: Enum) -> list[str]:
    names = [layers.value_name(it.name) for it in layers.declared.constants if int(it.value) >= 0]
    values = [[*summary("No layer."), "None = 0,"], [*summary("All 32."), "All = uint.MaxValue,"]]
    values += [[*summary(f"`Layer.{name}`."), f"{name} = 1U << Layer.{name},"] for name in names]
    doc = summary("A set of layers, with bit n for layer n.")
    return [*doc, "[Flags]", *block("public enum LayerMask : uint", spaced(values))]


def number(value: object, suffix: str = "f") -> str:
    assert not isinstance(value, str | tuple) and value is not None
    exact, kind = float(value), "float" if suffix else "double"  # type: ignore[arg-type]
    if math.isinf(exact):
        return f"{kind}.{'Positive' if exact > 0 else 'Negative'}Infinity"
    return f"{exact!r}".removesuffix(".0") + suffix


def literal(field: Field | None, value: Value) -> str:
    """The default in the schema."""
    default, name = field.default if field else None, value.public
    if not default:
        named = {
            "Quaternion": "Quaternion",
            "Matrix4x4": "Matrix4x4",
            "Pose": "Sinew.Pose",
            "Transform": "Sinew.Transform",
        }
        return f"{named[name]}.Identity" if name in named else '""' if name == "string" else ""
    if name in ("Vector3", "Quaternion"):
        return f"new {name}({', '.join(map(number, default if isinstance(default, tuple) else [default]))})"
    if name in ("float", "double"):
        return number(default, "f" * (name == "float"))
    if name == "string":
        return f'"{default}"'
    if not isinstance(default, str):
        return str(default).lower()
    if not default.isidentifier() or not value.read.startswith(f"({name})"):
        raise NoRuleError
    return f"Sinew.{name}.{default[0].upper()}{default[1:]}"


class Structs:
    def __init__(self, types: CSharpTypes, docs: Docs) -> None:
        self.types, self.docs, self.header = types, docs, types.header
        self.properties: dict[str, list[Property]] = {}
        self.unreadable: set[str] = set()
        for struct in self.header.structs.values():
            if struct.name not in choices.SAME_LAYOUT and struct.name not in choices.STRUCTS_BY_HAND:
                try:
                    self.properties[struct.name] = properties = self._properties(struct)
                except NoRuleError:
                    continue
                types.structs.add(struct.name)
                if not all(it.read for it in properties) or any(it.type in self.unreadable for it in struct.members):
                    self.unreadable.add(struct.name)
        given = [it for function in self.header.functions.values() for it in function.parameters]
        self.inputs = {it.type for it in given if it.const or not it.stars}
        self.inputs |= {it.type for call in self.header.callbacks.values() for it in call.parameters if not it.const}
        for struct in reversed(self.header.structs.values()):
            if struct.name in self.inputs:
                self.inputs |= {member.type for member in struct.members}

    def _count_of(self, struct: Struct, member: Variable) -> Variable | None:
        if not member.stars or member.is_text or member.type in self.header.objects:
            return None
        return struct.member(f"{member.name}_size" if member.type == "void" else count_name(Field(0, member.name, "")))

    def _flag_of(self, struct: Struct, member: Variable) -> Variable | None:
        return struct.member(choices.FLAGGED_BY.get(f"{struct.name}.{member.name}", f"has_{member.name}"))

    def _is_union(self, member: Variable) -> bool:
        return member.type in self.header.structs and self.header.structs[member.type].union

    def _properties(self, struct: Struct) -> list[Property]:
        companions = [of(struct, member) for member in struct.members for of in (self._count_of, self._flag_of)]
        hidden = {"struct_size", "reserved", *(it.name for it in companions if it)}
        hidden |= {"type" for member in struct.members if self._is_union(member)}
        properties = [self._property(struct, member) for member in struct.members if member.name not in hidden]
        twin = self.types.c_structs.get(struct.name)
        for word, added in enumerate(twin.added if twin and twin.layout.growth == "reserved" else []):
            name = pascal(added.name)
            read = f"Bits.Cast<uint, float>(from.reserved[{word}])"
            write = f"to.reserved[{word}] = Bits.Cast<float, uint>({name});"
            properties.append(Property(name, "float", self.docs.of("", added.doc, words(name)), read, [write]))
        return properties

    def _property(self, struct: Struct, member: Variable) -> Property:
        name = pascal(member.name) + "Value" * (pascal(member.name) == type_name(struct.name))
        field = self.types.field(struct.name, member.name)
        meaning = self.types.meaning(field.type if field else None)
        doc = self.docs.of(f"{struct.name}.{member.name}", member.doc, f"Its {words(name)}.")
        source, target = f"from.{escaped(member.name)}", f"to.{escaped(member.name)}"
        given, local = f"if ({name} is {{ }} {camel(f'its_{member.name}')})", camel(f"its_{member.name}")

        if count := self._count_of(struct, member):
            item, read, write = self._list(member, count, meaning, local)
            if flag := self._flag_of(struct, member):
                write = block(given, [*write, f"to.{flag.name} = 1;"])
                return Property(name, f"{item}[]?", doc, read and f"from.{flag.name} != 0 ? {read} : null", write)
            write = [f"{item}[] {local} = {name};", *write]
            return Property(name, f"{item}[]", doc, read, write, f"Array.Empty<{item}>()")

        if member.stars == 1 and member.type in self.header.structs:
            if not self._points_to_one(struct, member):
                raise NoRuleError
            one = self.types.value(member.item)
            read = f"{source} != null ? {one.read.format(f'*{source}')} : default({one.public}?)"
            write = [f"{given} {target} = scratch.Put({one.write.format(local)});"]
            return Property(name, f"{one.public}?", doc, read, write)

        value = self.types.value(member, meaning)
        read, write = value.read.format(source), [f"{target} = {value.write.format(name)};"]
        if flag := self._flag_of(struct, member):
            write = block(given, [f"{target} = {value.write.format(local)};", f"to.{flag.name} = 1;"])
            return Property(
                name, f"{value.public}?", doc, f"from.{flag.name} != 0 ? {read} : default({value.public}?)", write
            )
        if "SINEW_NO_NODE" in member.doc:
            read = f"{source} != C.SINEW_NO_NODE ? {read} : default(int?)"
            return Property(name, "int?", doc, read, [f'{target} = Bits.NodeOrNone({name}, "{member.name}");'])
        if self._is_union(member):
            read, write = f"new {value.public}({source}, from.type, world)", [*write, f"to.type = (int){name}.Type;"]
            return Property(name, value.public, doc, read, write)
        if member.type in self.header.objects or (member.is_text and "NULL" in member.doc):
            read = f"{source} != null ? {read} : null" if member.is_text else read
            return Property(name, f"{value.public}?", doc, read, write)
        if f"{struct.name}_init" in self.header.functions and not value.may_be_none:
            default = value.read.format(f"Defaults.Native.{escaped(member.name)}").replace(", world)", ", null)")
            return Property(name, value.public, doc, read, write, default)
        return Property(name, value.public, doc, read, write, literal(field, value))

    def _points_to_one(self, struct: Struct, member: Variable) -> bool:
        earlier = reversed(struct.members[: struct.members.index(member) + 1])
        doc = next((it.doc for it in earlier if it.doc != "Likewise."), "")
        return "NULL" in doc and not re.search(r"for each\b", doc, re.IGNORECASE)

    def _list(self, member: Variable, count: Variable, meaning: str, local: str) -> tuple[str, str, list[str]]:
        """The type of its items, what reads it, and what writes it from the array `local`."""
        source, target, length = f"from.{escaped(member.name)}", f"to.{escaped(member.name)}", f"(int)from.{count.name}"
        item = BYTE if member.type == "void" else self.types.value(member.item, meaning)
        if not member.const or item.native == "IntPtr":
            raise NoRuleError
        if item.same_layout:
            read = f"Lists.Copy(({item.public}*){source}, {length})"
            write = [f"{target} = ({item.native}*)scratch.Copy<{item.public}>({local});"]
        elif member.item.is_text:
            read, write = f"Lists.Texts({source}, {length})", [f"{target} = scratch.Texts({local});"]
        else:
            read = f"Lists.Read({source}, {length}, world, (it, world) => {item.read.format('it')})"
            write = [f"{target} = scratch.Take<{item.native}>({local}.Length);"]
            write += [f"for (int i = 0; i < {local}.Length; i++) {target}[i] = {item.write.format(f'{local}[i]')};"]
        return item.public, read, [*write, f"to.{count.name} = (uint){local}.Length;"]

    def declaration(self, name: str, statics: list[list[str]]) -> list[str]:
        struct, public = self.header.structs[name], type_name(name)
        doc = self.docs.text(name, struct.doc) or f"The {words(public)}."
        if struct.union:
            return [*summary(doc), *self._union(struct)]
        properties, is_input = self.properties[name], name in self.inputs
        members = [
            self._settable(it) if is_input else [*it.doc, f"public {it.type} {it.name} {{ get; }}"] for it in properties
        ]
        members += statics
        for union in filter(self._is_union, struct.members):
            for it in self.properties[union.type]:
                made = f"new {public} {{ {pascal(union.name)} = value }}"
                converts = f"public static implicit operator {public}({it.type} value) => {made};"
                members.append([*summary(f"With that {words(union.name)}, and else the defaults."), converts])
        if name not in self.unreadable:
            head = f"internal {public}(in {name} from, World? world)" + " : this()" * is_input
            members.append(block(head, [f"{it.name} = {it.read};" for it in properties]))
        if is_input:
            members += self._writing(struct)
            doc += " What is not set has its default."
        return [
            *summary(doc),
            *block(f"public {'readonly ' * (not is_input)}unsafe partial struct {public}", spaced(members)),
        ]

    @staticmethod
    def _settable(it: Property) -> list[str]:
        if not it.default:
            return [*it.doc, f"public {it.type} {it.name} {{ get; set; }}"]
        # C# 9 gives a struct no constructor without parameters, so all zeros has to mean the defaults.
        kept, default = f"_{it.name[0].lower()}{it.name[1:]}", f"({it.default})" if " != " in it.default else it.default
        accessors = f"{{ readonly get => {kept} ?? {default}; set => {kept} = value; }}"
        return [*it.doc, f"public {it.type} {it.name} {accessors}", f"private {it.type}? {kept};"]

    def _writing(self, struct: Struct) -> list[list[str]]:
        name, init = struct.name, self.header.functions.get(f"{struct.name}_init")
        body = [f"{name} to = {'Defaults.Native' if init else 'default'};"]
        body += [f"to.struct_size = (uint)sizeof({name});"] if struct.member("struct_size") and not init else []
        body += [*(line for it in self.properties[name] for line in it.write), "return to;"]
        members = [block(f"internal readonly {name} ToNative(ref Scratch scratch, World? world)", body)]
        if init:
            arguments = ", ".join(["&native", f"(nuint)sizeof({name})", *["0"] * (len(init.parameters) - 2)])
            ask = [
                f"{name} native = default;",
                f"SinewException.ThrowIf(C.{init.name}({arguments}) < 0);",
                "return native;",
            ]
            inside = [
                f"internal static readonly {name} Native = Ask();",
                "",
                *block(f"private static {name} Ask()", ask),
            ]
            members.append(block("private static class Defaults", inside))
        return members

    def _union(self, struct: Struct) -> list[str]:
        """Its members are named by an enumeration, in order."""
        public, properties = type_name(struct.name), self.properties[struct.name]
        names = [it.name for it in properties]
        tag = next(
            enum.name
            for enum in self.types.enums.values()
            if [enum.value_name(it.name) for it in enum.declared.constants] == names
        )
        members = [[*summary("Which one it holds."), f"public {tag} Type {{ get; private set; }}"]]
        reads: list[str] = []
        writes: list[str] = []
        for it, member in zip(properties, struct.members, strict=False):
            made = f"new {public} {{ Type = {tag}.{it.name}, {it.name} = value }}"
            members.append(
                [*summary("Null if it holds another type."), f"public {it.type}? {it.name} {{ get; private set; }}"]
            )
            members.append(
                [*summary("Holds it."), f"public static implicit operator {public}({it.type} value) => {made};"]
            )
            reads.append(f"if (Type == {tag}.{it.name}) {it.name} = {it.read};")
            written = f"{it.name}.Value.ToNative(ref scratch, world)"
            writes.append(f"{'else ' * bool(writes)}if ({it.name}.HasValue) to.{member.name} = {written};")
        writes.append(f'else throw SinewException.InvalidArgument("the {words(public)} is not set");')
        head = f"internal {public}(in {struct.name} from, int type, World? world) : this()"
        members.append(block(head, [f"Type = ({tag})type;", *reads]))
        head = f"internal readonly {struct.name} ToNative(ref Scratch scratch, World? world)"
        members.append(block(head, [f"{struct.name} to = default;", *writes, "return to;"]))
        return block(f"public partial struct {public}", spaced(members))
