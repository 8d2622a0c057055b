"""What include/sinew/sinew.h declares, for bindings that go through C. It knows only the C that the header uses."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from .catalogue import SchemaError

SCALAR_SIZES = {"bool": 1, "char": 1, "int": 4, "float": 4, "double": 8, "size_t": 8}
SCALAR_SIZES |= {f"{sign}int{bits}_t": bits // 8 for sign in ("", "u") for bits in (8, 16, 32, 64)}


@dataclass(frozen=True)
class Variable:
    """A member, a parameter or, with no name, a result."""

    type: str
    name: str = ""
    stars: int = 0
    const: bool = False
    length: int = 0
    """Of an array."""
    aligned: int = 0
    doc: str = ""

    @property
    def is_text(self) -> bool:
        return self.type == "char" and self.stars == 1 and self.const

    @property
    def item(self) -> Variable:
        """What it points to."""
        return replace(self, stars=self.stars - 1)


@dataclass(frozen=True)
class Function:
    name: str
    result: Variable
    parameters: list[Variable]
    doc: str


@dataclass(frozen=True)
class Struct:
    name: str
    members: list[Variable]
    union: bool
    doc: str

    def member(self, name: str) -> Variable | None:
        return next((member for member in self.members if member.name == name), None)


@dataclass(frozen=True)
class Constant:
    name: str
    value: str
    doc: str


@dataclass(frozen=True)
class Enumeration:
    constants: list[Constant]
    doc: str


@dataclass(frozen=True)
class Extent:
    """In bytes, on 64-bit systems."""

    size: int
    alignment: int
    offsets: list[int] = field(default_factory=list)


def variables(declaration: str, doc: str = "") -> list[Variable]:
    """Several for such as `float x, y, z`."""
    found = re.fullmatch(r"(?:alignas\((\d+)\) )?(const )?(\w+)((?: ?\*(?: ?const\b)?)*) ?(.*)", declaration.strip())
    names = [re.fullmatch(r"(\w*)(?:\[(\d+)\])?", name.strip()) for name in found[5].split(",")] if found else [None]
    if not found or not all(names):
        raise SchemaError(f"sinew.h: cannot read the declaration `{declaration}`")
    first = Variable(found[3], "", found[4].count("*"), bool(found[2]), aligned=int(found[1] or 0), doc=doc)
    return [replace(first, name=name[1], length=int(name[2] or 0)) for name in names if name]


def function(name: str, result: str, parameters: str, doc: str) -> Function:
    declared = [variables(text)[0] for text in parameters.split(",") if text.strip() != "void"]
    decayed = [replace(it, stars=it.stars + 1, length=0) if it.length else it for it in declared]
    return Function(name, variables(result)[0], decayed, doc)


def statements(text: str, end: str) -> list[tuple[str, str]]:
    """Each with its comment. One that has none gets the plain comment that stands directly over its group."""
    found, code, doc, note = [], "", "", ""
    for line in map(str.strip, text.splitlines()):
        if code.count("{") > code.count("}"):
            code += f"\n{line}"
        elif not line or re.match(r"// (----|BEGIN|END|NOLINT)", line):
            doc = note = ""
        elif line.startswith("///"):
            doc, note = f"{doc} {line.lstrip('/<').strip()}", ""
        elif line.startswith("//"):
            note += line[2:]
        else:
            line, _, beside = line.partition("///<")
            code, doc = f"{code} {line.partition('//')[0].strip()}".strip(), doc + beside
        if code.startswith("#") or (code.endswith(end) and code.count("{") == code.count("}")):
            found.append((code.removesuffix(end), (doc or note).strip()))
            code = doc = ""
    return [*found, (code, doc.strip())] if code else found


class Header:
    def __init__(self, text: str) -> None:
        self.objects: list[str] = []
        """The structs that are only pointed to."""
        self.handles: list[str] = []
        self.structs: dict[str, Struct] = {}
        self.enumerations: list[Enumeration] = []
        self.macros: list[Constant] = []
        self.callbacks: dict[str, Function] = {}
        self.functions: dict[str, Function] = {}
        inside = text.partition('extern "C" {\n#endif\n')[2].rpartition("#ifdef __cplusplus")[0]
        for code, doc in statements(inside, ";"):
            self._add(code, doc)

    def _add(self, code: str, doc: str) -> None:
        if found := re.fullmatch(r"#define (\w+) (.+)", code):
            self.macros.append(Constant(found[1], found[2], doc))
        elif found := re.fullmatch(r"typedef struct (\w+) \1", code):
            self.objects.append(found[1])
        elif found := re.fullmatch(r"typedef uint64_t (\w+)", code):
            self.handles.append(found[1])
        elif found := re.fullmatch(r"(?:typedef )?(struct|union) (\w+) \{(.*)\}(?: \2)?", code, re.DOTALL):
            members = [it for member in statements(found[3], ";") for it in variables(*member)]
            self.structs[found[2]] = Struct(found[2], members, found[1] == "union", doc)
            self.objects = [name for name in self.objects if name != found[2]]
        elif found := re.fullmatch(r"enum \{(.*)\}", code, re.DOTALL):
            self.enumerations.append(Enumeration(self._constants(found[1]), doc))
        elif found := re.fullmatch(r"typedef (.+?) ?\(\*(\w+)\)\((.*)\)", code):
            self.callbacks[found[2]] = function(found[2], found[1], found[3], doc)
        elif found := re.fullmatch(r"SINEW_API (.+?) ?\b(\w+)\((.*)\)", code):
            self.functions[found[2]] = function(found[2], found[1], found[3], doc)
        else:
            raise SchemaError(f"sinew.h: cannot read `{code}`")

    @staticmethod
    def _constants(body: str) -> list[Constant]:
        constants, value = [], -1
        for code, doc in statements(body, ","):
            for name, _, given in (part.strip().partition(" = ") for part in code.split(",")):
                value = int(given, 0) if given else value + 1
                constants.append(Constant(name, str(value), doc))
        return constants

    def before(self, name: str) -> Function | None:
        """The function that a comment's "the same" refers to."""
        earlier = list(self.functions.values())[: list(self.functions).index(name)]
        return next((it for it in reversed(earlier) if not re.match("The same|Likewise", it.doc)), None)

    def extent(self, variable: Variable) -> Extent:
        if variable.stars or variable.type not in self.structs:
            size = alignment = 8 if variable.stars else SCALAR_SIZES.get(variable.type, 8)
            return Extent(size * (variable.length or 1), max(alignment, variable.aligned))
        struct, offsets, end, alignment = self.structs[variable.type], [], 0, 1
        for member in map(self.extent, struct.members):
            offsets.append(0 if struct.union else -(-end // member.alignment) * member.alignment)
            end, alignment = max(end, offsets[-1] + member.size), max(alignment, member.alignment)
        size = -(-end // alignment) * alignment
        return Extent(size * (variable.length or 1), max(alignment, variable.aligned), offsets)
