"""The schema as the generators want it: checked, by name, and with what it only implies spelt out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from schema.model import (
    GAP,
    Alias,
    Call,
    CFunction,
    Enum,
    Field,
    Handle,
    Item,
    Method,
    Note,
    Parameter,
    Record,
    Section,
    Type,
)

SETTERS_NOTE = (
    "Each of these sets one field of BodyDesc and, but for user data, wakes the body and what touches it. "
    "The origin stays where it is, and whatever was not given, such as the mass, is worked out again."
)


class SchemaError(Exception):
    """The schema contradicts itself."""


def require_unique(what: str, values: Iterable[object]) -> None:
    repeated = [value for value, count in Counter(values).items() if count > 1]
    if repeated:
        raise SchemaError(f"{what}: {repeated[0]} is used twice")


def setter_of(field: Field) -> Method:
    by_reference = field.type_name in ("Shape", "MaterialRef", "optional[Inertia]")
    value = Parameter(field.setter, field.type_name, by_reference=by_reference)
    return Method(
        f"set_{field.name}", [Parameter("body", "BodyId"), value], c=CFunction(f"sinew_body_set_{field.name}")
    )


def completed(item: Item) -> Item:
    """A method's call gets its fields and its result from the method."""
    if not isinstance(item, Method) or item.call is None:
        return item
    fields = [Field(n, parameter.name, parameter.type_name) for n, parameter in enumerate(item.parameters, 1)]
    return replace(item, call=replace(item.call, fields=fields, result=item.result))


class Catalogue:
    def __init__(self, sections: Iterable[Section]) -> None:
        self.sections = [replace(section, items=[completed(item) for item in section.items]) for section in sections]
        self.records = {record.name: record for record in self.all(Record)}
        self.enums = {enum.name: enum for enum in self.all(Enum)}
        self.aliases = {alias.name: alias for alias in self.all(Alias)}
        self.handles = {f"{handle.name}Id": handle for handle in self.all(Handle)}
        self.settable = [field for field in self.records["BodyDesc"].fields if field.setter]
        setters: list[Item] = [GAP, Note(SETTERS_NOTE), *map(setter_of, self.settable)]
        self.sections = [replace(s, items=[*s.items, *setters]) if s.name == "bodies" else s for s in self.sections]
        calls = [*self.all(Call), *(method.call for method in self.all(Method) if method.call)]
        self.calls = sorted(calls, key=lambda call: call.number)
        self._check()

    def all[T](self, kind: type[T]) -> Iterator[T]:
        return (item for section in self.sections for item in section.all(kind))

    def section(self, name: str) -> Section:
        for section in self.sections:
            if section.name == name:
                return section
        raise SchemaError(f"there is no section named {name!r}")

    def resolved(self, type_: Type) -> Type:
        """What an alias stands for, or else the type itself."""
        return self.aliases[type_.name].type if type_.name in self.aliases else type_

    def _check(self) -> None:
        require_unique("sections", (section.name for section in self.sections))
        types: list[Record | Enum | Alias] = [*self.all(Record), *self.all(Enum), *self.all(Alias)]
        require_unique("types", (item.name for item in types))
        require_unique("handle numbers", (handle.number for handle in self.all(Handle)))
        for record in self.all(Record):
            require_unique(f"the field numbers of {record.name}", (field.number for field in record.fields))
        for expected, call in enumerate(self.calls):
            if call.number != expected:
                raise SchemaError(f"the call {call.name} has number {call.number}, where {expected} is next")
