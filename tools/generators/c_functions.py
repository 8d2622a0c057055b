"""The C functions that only convert their arguments, run a method and convert its result."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from schema.model import CFunction, Method, Parameter, Section, Type

from .c_types import CTypes, Struct
from .cpp_types import parameter_type, result_type

RETURNED_AS_INT = ("void", "bool", "i32", "u32", "size", "Layer")


@dataclass(frozen=True)
class Function:
    signature: str
    doc: str
    body: str


def c_parameter(types: CTypes, parameter: Parameter) -> tuple[str, str]:
    """Its declaration, and how it is passed on."""
    type_, name, spelt = parameter.type, parameter.name, types.spelt(parameter.type)
    if type_.name == "span":
        return f"const {spelt}* {name}, size_t count", f'Items{{{name}, count, "`{name}`"}}'
    may_be_null = type_.name in ("optional", "MaterialRef") and parameter.type_name != "optional[Layer]"
    if may_be_null or types.growth(type_) == "struct_size":
        return f"const {spelt}* {name}", name
    return f"{spelt} {name}", name


def member_pointer(section: Section, method: Method, overloaded: bool) -> str:
    pointer = f"&{section.owner}::{method.name}"
    if not overloaded:
        return pointer
    result, parameters = result_type(method.result, method.fails), ", ".join(map(parameter_type, method.parameters))
    return f"static_cast<{result} ({section.owner}::*)({parameters}){' const' * method.const}>({pointer})"


def twin(types: CTypes, section: Section, method: Method, function: CFunction) -> Function:
    schema, world = types.schema, section.owner.lower()
    names = Counter(m.name for other in schema.sections if other.owner == section.owner for m in other.all(Method))
    converted = {parameter.name: c_parameter(types, parameter) for parameter in method.parameters}
    order = function.order or [p.name for p in sorted(method.parameters, key=lambda p: p.type_name != "InstanceId")]
    declared = [f"{'const ' * method.const}sinew_world* {world}", *(converted[name][0] for name in order)]

    result = schema.resolved(Type.parse(method.result))
    returned, helper, outputs, hint = "int", "call", [], "Returns 1 or 0." if result.name == "bool" else ""
    if result.name in schema.handles and not function.writes_result:
        returned = types.spelt(result)
    elif result.name == "f64" and not method.fails:
        returned = "double"
    elif result.name not in RETURNED_AS_INT and result.name not in schema.enums:
        helper = "list" if result.name in ("list", "span") else "get"
        outputs = [f"{types.spelt(result)}* out", *["size_t capacity"] * (helper == "list")]
        if types.growth(result) in ("struct_size", "sized"):
            helper, outputs = f"{helper}_sized", [*outputs, "size_t size"]

    arguments = ["__func__", world, *(output.split()[-1] for output in outputs)]
    arguments += [member_pointer(section, method, names[method.name] > 1), *(made for _, made in converted.values())]
    return Function(
        f"{returned} {function.name}({', '.join(declared + outputs)})",
        function.doc or f"{types.translated(method.doc)} {hint}".strip(),
        f"return {helper}({', '.join(arguments)});",
    )


def functions_of(types: CTypes, struct: Struct) -> list[Function]:
    """Its _init function, or the two for each field that lives in a reserved word."""
    name, record, functions = struct.layout.name, struct.layout.record, []
    its = name.rpartition("_")[2]
    # A force's takes the type of generator too, and is written by hand.
    if struct.layout.growth == "struct_size" and record != "ForceDesc":
        body = f"return initialise(__func__, {its}, size, {record}{{}});"
        functions.append(Function(f"int {name}_init({name}* {its}, size_t size)", "", body))
    for word, member in enumerate(struct.added if struct.layout.growth == "reserved" else []):
        getter = f"int {name}_get_{member.name}(const {name}* {its}, float* out)"
        setter = f"int {name}_set_{member.name}({name}* {its}, float {member.name})"
        doc = types.translated(member.doc)
        functions.append(Function(setter, doc, f"return set_reserved(__func__, {its}, {word}, {member.name});"))
        functions.append(Function(getter, "", f"return get_reserved(__func__, {its}, {word}, out);"))
    return functions
