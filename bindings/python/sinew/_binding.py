"""The few patterns that tie Python classes to the library."""

import dataclasses
import functools
import inspect
import reprlib
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import (
    TYPE_CHECKING,
    Any,
    Concatenate,
    Generic,
    NoReturn,
    ParamSpec,
    Self,
    TypeVar,
    dataclass_transform,
    overload,
)

import numpy as np

if TYPE_CHECKING:
    from ._world import World

P = ParamSpec("P")
D = TypeVar("D")
Given = TypeVar("Given")
R = TypeVar("R")
S = TypeVar("S")
T = TypeVar("T")


def _short(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"<{' x '.join(map(str, value.shape))} array>"
    if isinstance(value, float):
        return f"{value:.7g}"
    if isinstance(value, list | tuple) and len(value) > 8:
        return f"<{len(value)} items>"
    return repr(value)


def _record_repr(self: Any) -> str:
    shown = []
    for field in dataclasses.fields(self):
        text = _short(getattr(self, field.name))
        if field.repr and (field.default is dataclasses.MISSING or text != _short(field.default)):
            shown.append(f"{field.name}={text}")
    return f"{type(self).__name__}({', '.join(shown)})"


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def record(cls: type[T]) -> type[T]:
    """A frozen dataclass whose repr leaves out defaults and the contents of large arrays."""
    if cls.__repr__ is object.__repr__:
        cls.__repr__ = reprlib.recursive_repr()(_record_repr)  # type: ignore[method-assign]
    return dataclasses.dataclass(frozen=True, repr=False, init="__init__" not in vars(cls))(cls)


def keep_iterated(description: object, *names: str) -> None:
    """Turns an iterator in those fields into a tuple, as it would be empty when the description is used again."""
    for name in names:
        if isinstance(value := getattr(description, name), Iterator):
            vars(description)[name] = tuple(value)


def takes_fields_of(
    description: Callable[P, D],
) -> Callable[[Callable[[S, D], R]], Callable[Concatenate[S, P], R]]:
    """Turns a method that takes a description into one that takes its fields, with their defaults and types."""

    def decorate(method: Callable[[S, D], R]) -> Callable[Concatenate[S, P], R]:
        @functools.wraps(method)
        def with_fields(self: S, /, *args: P.args, **kwargs: P.kwargs) -> R:
            return method(self, description(*args, **kwargs))

        own = inspect.signature(method)
        fields = inspect.signature(description).parameters.values()
        with_fields.__signature__ = own.replace(parameters=[own.parameters["self"], *fields])  # type: ignore[attr-defined]
        return with_fields

    return decorate


class Choice(StrEnum):
    """The extension takes the place of a member for its value in C++."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class WorldPart:
    """A base of World that holds the methods of one topic. The extension takes it for the world that it is."""

    __slots__ = ()


class Handle:
    """Names one object of one world, and keeps that world alive. Using it after the object is destroyed is an error."""

    __slots__ = ("id", "world")

    def __init__(self, world: "World", id: int) -> None:
        self.world = world
        self.id = id

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.world is self.world and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __reduce__(self) -> tuple[type[Self], tuple["World", int]]:
        return type(self), (self.world, self.id)

    @property
    def exists(self) -> bool:
        raise NotImplementedError

    def _summary(self) -> str:
        return ""

    def __repr__(self) -> str:
        try:
            summary = self._summary() if self.exists else "destroyed"
        except RuntimeError:
            summary = "in use"
        return f"<{type(self).__name__} {self.id & INDEX_MASK}{': ' if summary else ''}{summary}>"


INDEX_MASK = (1 << 22) - 1


class Reading(Generic[T]):
    """A read-only property of a handle: read(world, handle), or read(world, handle, field)."""

    def __init__(self, doc: str, read: Callable[..., T], field: str | None = None) -> None:
        self.__doc__ = doc
        self._read = read
        self._field = () if field is None else (field,)

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, handle: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, handle: Handle, owner: type | None = None) -> T: ...
    def __get__(self, handle: Handle | None, owner: type | None = None) -> Self | T:
        return self if handle is None else self._read(handle.world, handle, *self._field)

    def __set__(self, handle: Handle, value: NoReturn) -> None:
        raise AttributeError(f"{type(handle).__name__}.{self._name} cannot be set")


class Setting(Reading[T], Generic[T, Given]):
    """One that write(world, handle, value) sets."""

    def __init__(self, doc: str, read: Callable[..., T], field: str | None, write: Callable[..., None]) -> None:
        super().__init__(doc, read, field)
        self._write = write

    def __set__(self, handle: Handle, value: Given) -> None:
        self._write(handle.world, handle, value)


class Wrapper:
    """Holds an object of the library."""

    _native: object

    @classmethod
    def _around(cls, native: object) -> Self:
        wrapper = cls.__new__(cls)
        wrapper._native = native
        return wrapper
