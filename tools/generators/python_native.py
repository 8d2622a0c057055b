"""Python's extension: its tables of classes and fields, the methods that it binds, and their types for the stub."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection

from schema import python as exceptions
from schema.model import Method, Parameter, Record, Type

from .cpp_types import parameter_type, result_type
from .output import NOTICE, comment
from .python_types import TUPLES, PythonTypes, snake_case, unquoted

# scenes.cpp converts it.
WITHOUT_TABLE = {"SkinMesh"}


def field_table(types: PythonTypes, record: Record) -> str:
    fields = types.fields(record)
    visits = "".join(f'visitor("{name}", value.{field.name});\n' for name, field in fields.items())
    missing = ", ".join(field.name for field in record.fields if field not in fields.values())
    parameters = "auto& value, const auto& visitor" if fields else "auto& /*value*/, const auto& /*visitor*/"
    return f"""{comment(missing and f"Not converted here: {missing}.", "//")}template <>
struct Fields<{record.name}> {{
    static void visit({parameters}) {{\n{visits}}}
}};
"""


def records_header(types: PythonTypes) -> str:
    schema = types.schema
    classes = {name: handle.name for name, handle in schema.handles.items()}
    classes |= {f"{enum.inside}::{name}" if enum.inside else name: name for name, enum in types.enums.items()}
    classes |= {name: name for name in types.records}
    records = [*(schema.records[name] for name in exceptions.SETTINGS), *types.records.values()]
    headers = sorted({section.header for section in schema.sections if section.header})
    return f"""// {NOTICE}
#pragma once

#include "values.hpp"

{"".join(f"#include <sinew/{header}>\n" for header in headers)}
// The class in the package for each handle, enumeration and record, and the fields of the records.

namespace sinew::python {{

{"".join(f'SINEW_CLASS({type_name}, "{name}")\n' for type_name, name in classes.items())}
{"\n".join(field_table(types, record) for record in records if record.name not in WITHOUT_TABLE)}
}} // namespace sinew::python
"""


class Functions:
    """A function of the extension for each method of World and Scene whose values it can convert."""

    def __init__(self, types: PythonTypes) -> None:
        self.types = types
        self.all = [(section.owner, method) for section in types.schema.sections for method in section.all(Method)]
        self.uses = Counter(method.name for _, method in self.all)

    def is_bound(self, method: Method) -> bool:
        if method.name in exceptions.BOUND_BY_HAND | exceptions.NOT_BOUND:
            return False
        given = [parameter.type for parameter in method.parameters if parameter.type_name not in TUPLES]
        return all(map(self.types.converts, [*given, Type.parse(method.result)]))

    def name(self, method: Method) -> str:
        """An overload is named after its first parameter, as in `has_body` and `interpolated_pose_of_body`."""
        if self.uses[method.name] == 1 or not method.parameters:
            return method.name
        first = method.parameters[0]
        handle = self.types.schema.handles.get(first.type_name)
        subject = snake_case(handle.name) if handle else first.name
        return f"has_{subject}" if method.name == "contains" else f"{method.name}_of_{subject}"

    def definitions(self, owner: str) -> str:
        methods = [method for its, method in self.all if its == owner]
        lines = []
        for method in filter(self.is_bound, methods):
            member = f"&{owner}::{method.name}"
            if self.uses[method.name] > 1:
                result = result_type(method.result, method.fails)
                parameters = ", ".join(map(parameter_type, method.parameters))
                member = f"static_cast<{result} ({owner}::*)({parameters}){' const' * method.const}>({member})"
            lines.append(f'define(module, "{self.name(method)}", {member});\n')
        others = ", ".join(sorted({method.name for method in methods if not self.is_bound(method)}))
        return "".join(lines) + comment(others and f"Bound by hand, or not at all: {others}.", "//", 4)

    def signatures(self, public: Collection[str]) -> str:
        def given(parameter: Parameter) -> str:
            if parameter.type_name in TUPLES:
                return TUPLES[parameter.type_name]
            # A Node stands for its index.
            if parameter.type_name in ("NodeIndex", "optional[NodeIndex]"):
                return self.types.annotation(parameter.type, given=True).replace("int", "SupportsIndex")
            return self.types.annotation(parameter.type, given=True) + " | None" * (parameter.type_name == "Shape")

        lines = []
        for method in filter(self.is_bound, (method for _, method in self.all)):
            result = self.types.annotation(Type.parse(method.result), given=False)
            is_handle = method.result in self.types.schema.handles
            if is_handle and (not method.fails or method.name in exceptions.MAY_GIVE_NONE):
                result += " | None"
            parameters = "".join(f"{parameter.name}: {given(parameter)}, " for parameter in method.parameters)
            lines.append(f"def {self.name(method)}(world: WorldPart, {parameters}/) -> {result}: ...\n")
        return re.sub(r"\b[A-Z]\w*", lambda name: "sinew." * (name[0] in public) + name[0], unquoted("".join(lines)))
