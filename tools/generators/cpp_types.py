"""How C++ spells the schema's types, defaults and declarations."""

from __future__ import annotations

from fractions import Fraction
from math import isinf

from schema.model import Alias, Default, Enum, Field, Handle, Method, Note, Parameter, Record, Section, Type

from .catalogue import Catalogue
from .output import comment, documented

NUMBERS = {"f32": "float", "f64": "double", "i32": "int", "size": "std::size_t"}
NUMBERS |= {f"u{bits}": f"std::uint{bits}_t" for bits in (8, 16, 32, 64)}
VECTORS = ("vec2", "vec3")
NAMES = NUMBERS | {name: f"glm::{name}" for name in (*VECTORS, "quat", "mat4")}
NAMES |= {"text": "std::string", "text_view": "std::string_view"}
TEMPLATES = {
    "optional": "std::optional<{}>",
    "list": "std::vector<{}>",
    "array": "std::array<{}>",
    "variant": "std::variant<{}>",
    "span": "std::span<const {}>",
    "out_span": "std::span<{}>",
    "shared": "std::shared_ptr<{}>",
    "const": "const {}",
    "ref": "const {}&",
}


def spelt(type_: Type) -> str:
    if type_.of:
        return TEMPLATES[type_.name].format(", ".join(map(spelt, type_.of)))
    return NAMES.get(type_.name, type_.name.replace(".", "::"))


def literal(value: Default, single: bool) -> str:
    if isinstance(value, tuple):
        return ", ".join(literal(part, single) for part in value)
    if isinstance(value, Fraction):
        return f"{value.numerator}.0 / {value.denominator}"
    if isinstance(value, float) and isinf(value):
        return "infinity" if value > 0 else "-infinity"
    if isinstance(value, float):
        return f"{value!r}F" if single else repr(value)
    return str(value or 0)


def initialiser(schema: Catalogue, field: Field) -> str:
    name, default = schema.resolved(field.type).name, field.default
    if name == "bool":
        return " = true" if default else " = false"
    if name in NUMBERS:
        return f" = {literal(default, name == 'f32')}"
    if name in VECTORS:
        return f"{{{literal(default, single=True)}}}"
    if name == "quat":
        return " = no_rotation"
    if field.type_name == "list[CompoundChild]":
        return ""  # An initialiser would need the child, which holds a Shape and so comes later.
    if default is None:
        return "{}"
    if name == "text":
        return f' = "{default}"'
    return f" = LayerMask::{default}()" if name == "LayerMask" else f" = {name}::{default}"


def enum_declaration(enum: Enum) -> str:
    values = [(f"{name},", doc) for name, doc in enum.values.items()]
    if enum.first:
        values[0] = (f"{values[0][0][:-1]} = {enum.first},", values[0][1])
    has_docs = any(enum.values.values())
    body = f"\n{documented(values)}" if has_docs else " ".join(code for code, _ in values)[:-1]
    return f"{comment(enum.doc)}enum class {enum.name} : std::uint8_t {{{body}}};\n"


def struct_declaration(schema: Catalogue, record: Record) -> str:
    members = [
        (comment(member.text, "//").strip(), "")
        if isinstance(member, Note)
        else (f"{spelt(member.type)} {member.name}{initialiser(schema, member)};", member.comment)
        for member in record.members
    ]
    parts = [enum_declaration(enum) for enum in schema.all(Enum) if enum.inside == record.name]
    parts += [documented(members), record.cpp and f"{record.cpp}\n"]
    if record.equality:
        parts.append(f"friend bool operator==(const {record.name}&, const {record.name}&) = default;\n")
    body = "\n".join(filter(None, parts))
    return f"{comment(record.doc)}struct {record.name} {{{body and '\n'}{body}}};\n"


def type_declarations(schema: Catalogue, section: Section) -> str:
    parts = []
    for item in section.items:
        if isinstance(item, Record):
            parts.append(struct_declaration(schema, item))
        elif isinstance(item, Enum) and not item.inside:
            parts.append(enum_declaration(item))
        elif isinstance(item, Alias):
            parts.append(f"{comment(item.doc)}using {item.name} = {spelt(item.type)};\n")
        elif isinstance(item, Handle):
            parts.append(f"{comment(item.doc)}using {item.name}Id = Handle<struct {item.name}Kind>;\n")
    return "\n".join(parts)


def parameter_type(parameter: Parameter) -> str:
    return f"const {spelt(parameter.type)}&" if parameter.by_reference else spelt(parameter.type)


def result_type(result: str, fails: bool = True) -> str:
    value = spelt(Type.parse(result))
    return f"Result<{'' if value == 'void' else value}>" if fails else value


def signature(method: Method, owner: str = "") -> str:
    """As declared, or with an owner as defined."""
    parameters = ", ".join(
        f"{parameter_type(p)} {p.name}{f' = {p.default}' if p.default and not owner else ''}" for p in method.parameters
    )
    name = f"{owner}::{method.name}" if owner else method.name
    return f"{result_type(method.result, method.fails)} {name}({parameters}){' const' if method.const else ''}"


def method_declarations(section: Section) -> str:
    lines = [f"{comment(f'---- {section.title or section.name.capitalize()}', '//', 4)}\n"]
    for item in section.items:
        if isinstance(item, Note):
            lines.append(comment(item.text, "//", 4) or "\n")
        elif isinstance(item, Method):
            is_answer = item.result != "void" and (item.const or not item.fails)
            lines.append(
                f"{comment(item.doc, indent=4)}    {'[[nodiscard]] ' if is_answer else ''}{signature(item)};\n"
            )
    return "".join(lines)
