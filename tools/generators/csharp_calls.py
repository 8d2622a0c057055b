"""One C function as C# sees it: whose member it is, what it takes and gives, and the statements that call it."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from schema.model import Type

from . import csharp_choices as choices
from .c_header import Function, Variable
from .csharp_native import native_type
from .csharp_text import block, camel
from .csharp_types import BYTE, CSharpTypes, NoRuleError, Value, type_name

LOCALS = {"result", "scratch", "written", "answer", "i"}


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str
    default: str = ""


def placed(types: CSharpTypes, function: Function) -> tuple[str, str]:
    """The type that has it as a member, and its name there, still in C's style."""
    if function.name in choices.MEMBER_NAMES:
        owner, _, name = choices.MEMBER_NAMES[function.name].partition(".")
        return owner, name
    header, parameters = types.header, function.parameters
    kinds = [*header.objects, *header.handles, *types.structs, "sinew_scene", "sinew_node", "sinew"]
    kind = max((kind for kind in kinds if function.name.startswith(f"{kind}_")), key=len)
    name = function.name.removeprefix(f"{kind}_")
    if kind in header.objects and kind != "sinew_world":
        return type_name(kind), name.removeprefix("create_")
    if not parameters or parameters[0].type != "sinew_world" or parameters[0].stars != 1:
        if kind in header.handles or kind in ("sinew", "sinew_node"):
            return "Library", function.name.removeprefix("sinew_")
        return type_name(kind), name
    if len(parameters) > 1 and is_receiver(parameters[1], type_name(kind)) and name != "create":
        return type_name(kind), name
    found = re.fullmatch(r"get_(body|character)_(\w+)", name)
    if found and len(parameters) > 1 and is_receiver(parameters[1], found[1].capitalize()):
        return found[1].capitalize(), f"get_{found[2]}"
    if found := re.fullmatch(r"(bodies|characters|joints)_([gs]et)_(\w+)", name):
        return "World", f"{found[2]}_{found[1].replace('ies', 'y').removesuffix('s')}_{found[3]}"
    whole = name if kind in ("sinew_world", "sinew_scene") else function.name.removeprefix("sinew_")
    return "Scene" if parameters[0].name == "scene" else "World", re.sub(r"^(.*)_create$", r"create_\1", whole)


def is_receiver(parameter: Variable, owner: str) -> bool:
    is_node = parameter.name == "node" and parameter.type == "uint32_t"
    return not parameter.stars and ("Node" if is_node else type_name(parameter.type)) == owner


class Call:
    def __init__(self, types: CSharpTypes, function: Function, unreadable: set[str]) -> None:
        self.types, self.header, self.function = types, types.header, function
        self.method = types.methods.get(function.name)
        self.owner, self.name = placed(types, function)
        self.static = True
        self.parameters: list[Parameter] = []
        self.result = "void"
        self.answer = ""
        """The expression for the result, from `result` or `written`."""
        self.written: Variable | None = None
        """The one value that the function writes."""
        self.listed: Value | None = None
        """The items that it writes up to a capacity."""
        self._arguments: list[str] = []
        self._before: list[str] = []
        self._pins: list[str] = []
        self._after: list[str] = []
        self._alive: list[str] = []
        self._world = ""
        self._changes_world = False
        self._counted = ""
        self._sized = ""
        if any(it.type in unreadable and not it.const for it in [function.result, *function.parameters]):
            raise NoRuleError
        for index, parameter in enumerate(function.parameters):
            self._arguments.append(self._argument(index, parameter))
        self._returns()
        self._order_defaults()

    def _meaning(self, parameter: Variable) -> str:
        given = {it.name: it.type for it in self.method.parameters} if self.method else {}
        given |= {"out": Type.parse(self.method.result)} if self.method else {}
        chosen = choices.TYPES.get(f"{self.function.name}.{parameter.name}")
        return chosen or self.types.meaning(given.get(parameter.name))

    def _default(self, parameter: Variable, public: str) -> str:
        given = {it.name: it.default for it in self.method.parameters} if self.method else {}
        default = choices.DEFAULTS.get(f"{self.function.name}.{parameter.name}") or given.get(parameter.name, "")
        if public.startswith("in "):
            optional = default or parameter.name in ("options", "filter") or parameter.type == "sinew_world_desc"
            return "default" if optional or f"`{parameter.name}` may be NULL" in self.function.doc else ""
        if default == "{}":
            return "null" if public.endswith("?") else ""
        default = default.replace("::all()", ".All").replace("::", ".")
        return default if re.fullmatch(rf"-?[\d.]+F?|true|false|null|{re.escape(public)}\.\w+", default) else ""

    def _take(self, parameter: Variable, public: str) -> str:
        name = {"out": "results"}.get(parameter.name) or camel(parameter.name)
        name += "Given" * (name in LOCALS)
        self.parameters.append(Parameter(public, name, self._default(parameter, public)))
        return name

    def _argument(self, index: int, it: Variable) -> str:
        parameters = self.function.parameters
        following = parameters[index + 1].name if index + 1 < len(parameters) else ""
        # The size of given bytes is their count, and not that of a struct.
        if it.type == "void" and it.const and following == "size":
            following = "count"
        if it.name == "size" and parameters[index - 1].type == "void" and parameters[index - 1].const:
            it = replace(it, name="count")
        if it.type in self.header.objects and it.stars == 1:
            return self._object(index, it)
        if index == 1 and self._world == "World" and is_receiver(it, self.owner):
            return "IdIn(world)"
        if it.type == "size_t" and it.name == "size" and self._sized:
            return f"(nuint)sizeof({self._sized})"
        if it.type == "size_t" and it.name in ("count", "capacity") and parameters[index - 1].stars and self._counted:
            return f"(nuint){'results' if it.name == 'capacity' else self._counted}.Length"
        if not it.stars or it.is_text:
            # The comment of a function may name the constants that its one number takes.
            alone = sum(other.type == "int32_t" for other in parameters) == 1
            value = self.types.value(replace(it, doc=self.function.doc * alone), self._meaning(it))
            if it.type == "size_t" and self._counted:
                raise NoRuleError
            name = self._take(it, value.public)
            return value.write.format(f"Bits.Given({name}, nameof({name}))" if value.is_class else name)
        self._sized = it.type if it.type in self.header.structs else self._sized
        describes = it.type in self.header.structs and self.header.structs[it.type].member("struct_size")
        if following in ("count", "capacity"):
            return self._span(it, following)
        if any(other.name.endswith("count") for other in parameters) and not (describes and it.const):
            # How many numbers go with each item is anyone's guess.
            if not self._counted or (it.type not in self.header.structs and it.type not in self.header.handles):
                return self._span_before_count(index, it)
            return self._span(it, "count")
        if it.const:
            return self._one_input(it, bool(describes))
        if it.name != "out" or self.written:
            raise NoRuleError
        self.written = it.item
        self._before.append(f"{native_type(self.header, it.item)} written = default;")
        return "&written"

    def _span_before_count(self, index: int, it: Variable) -> str:
        """One of two lists of a kind that share the count after them."""
        rest = self.function.parameters[index + 1 : index + 3]
        if [other.name for other in rest[1:]] != ["count"] or replace(rest[0], name=it.name) != it:
            raise NoRuleError
        return self._span(it, "count")

    def _object(self, index: int, it: Variable) -> str:
        public = "Scene" if it.name == "scene" else type_name(it.type)
        is_handle = self.owner == "Node" or any(type_name(name) == self.owner for name in self.header.handles)
        if index == 0 and (is_handle or (type_name(it.type) == self.owner or public == self.owner)):
            self.static, name = False, "World" if is_handle else "this"
        else:
            optional = self.name.startswith("set_") and it.type == "sinew_shape"
            name = self._take(it, public + "?" * optional)
            if optional:
                return f"scratch.Hold({name})"
            self._before.append(f"Bits.Given({name}, nameof({name}));")
        if it.type == "sinew_world" and not self._world:
            self._world, self._changes_world, name = name, not it.const, "world"
        self._alive.append(name)
        return f"{name}.Token"

    def _one_input(self, it: Variable, required: bool) -> str:
        value = self.types.value(it.item, self._meaning(it))
        local = camel(f"native_{it.name}")
        if required or self._meaning(it) == value.public:
            name = self._take(it, f"in {value.public}")
            self._before.append(f"{value.native} {local} = {value.write.format(name)};")
            return f"&{local}"
        # A lone pointer to a number may as well be to several.
        if not self.method and it.type not in self.header.structs:
            raise NoRuleError
        name = self._take(it, f"{value.public}?")
        self._before.append(
            f"{value.native} {local} = {name}.HasValue ? {value.write.format(f'{name}.Value')} : default;"
        )
        return f"{name}.HasValue ? &{local} : null"

    def _span(self, it: Variable, counter: str) -> str:
        as_bytes = it.type == "void" and it.stars == 1
        item = BYTE if as_bytes else self.types.value(it.item, self._meaning(it))
        writes = not it.const or it.name == "out"
        if (counter == "capacity" and it.name != "out") or (writes and (not item.read or item.native == "IntPtr")):
            raise NoRuleError
        name = self._take(it, f"{'Span' if writes else 'ReadOnlySpan'}<{item.public}>")
        local = camel(f"native_{it.name}")
        if counter == "capacity":
            self.listed = item
        elif self._counted:
            check = "RequireLengthOrNone" if f"`{it.name}` may be NULL" in self.function.doc else "RequireLength"
            self._before.append(f"Lists.{check}({name}.Length, {self._counted}.Length, nameof({name}));")
        self._counted = self._counted or name
        if item.same_layout:
            self._pins.append(f"fixed ({item.public}* {local} = {name})")
            return local if item.public == item.native else f"({item.native}*){local}"
        taken = f"scratch.Take<{item.native}>({name}.Length)"
        taken = f"(byte**)scratch.Take<IntPtr>({name}.Length)" if item.native == "byte*" else taken
        self._before.append(f"{item.native}* {local} = {taken};")
        if writes:
            end = f"Math.Min(result, {name}.Length)" if counter == "capacity" else f"{name}.Length"
            self._after.append(f"for (int i = 0; i < {end}; i++) {name}[i] = {item.read.format(f'{local}[i]')};")
        else:
            self._before.append(
                f"for (int i = 0; i < {name}.Length; i++) {local}[i] = {item.write.format(f'{name}[i]')};"
            )
        return local

    def _meaning_of_int(self) -> str:
        """The header's rule is that an int which its comment does not explain is only 0 or -1."""
        doc = self.function.doc
        if doc.startswith("The same") and (before := self.header.before(self.function.name)):
            doc += f" {before.doc}"
        if self.function.name in choices.TYPES:
            return choices.TYPES[self.function.name]
        # A query can miss, however its comment words that.
        if re.search(r"[Rr]eturns 1\b", doc) or (self.written and self.written.type.endswith("_hit")):
            return "bool"
        if self.method and not self.written:
            return self.types.meaning(Type.parse(self.method.result)) or (
                "void" if self.method.result == "void" else "int"
            )
        reads = re.match("get_|find_", self.name) and not self.written and not self._counted
        # What is added to a list of an asset gets an index there.
        reads = reads or (
            self.name.startswith("add_") and self.function.name.replace("_add_", "_get_") in self.header.functions
        )
        return "int" if reads or re.search(r"\b[Rr]eturns\b", doc) else "void"

    def _returns(self) -> None:
        result = self.function.result
        meaning = self._meaning_of_int() if result.type == "int" else ""
        if self.listed:
            self.result, self.answer = "int", "result" if result.type == "int" else "checked((int)result)"
        elif self.written:
            value = self.types.value(self.written, self._meaning(self.written))
            if meaning not in ("bool", "void") or not value.read or value.native == "IntPtr":
                raise NoRuleError
            if meaning == "bool":
                self.parameters.append(
                    Parameter(f"out {value.public}", name := "hit" if "Hit" in value.public else "found")
                )
                self._after.append(f"{name} = result != 0 ? {value.read.format('written')} : default;")
                self.result, self.answer, self.name = "bool", "result != 0", re.sub("^get_", "try_get_", self.name)
            else:
                value = self.types.optional(value)
                self.result, self.answer = value.public, value.read.format("written")
        elif result.type in self.header.objects and not result.const:
            self.result = type_name(result.type)
            self.answer = f"new {self.result}(result)"
            if self.name == "create":
                self.result, self.answer = "IntPtr", "result"
        elif meaning != "void" and (result.type != "void" or result.stars):
            value = self.types.value(result, meaning)
            if not value.read:
                raise NoRuleError
            self.result, self.answer = value.public, value.read.format("result")

    def _order_defaults(self) -> None:
        """What receives results goes before the parameters that may be left out, and only the last ones may be."""
        outputs = [it for it in self.parameters if it.type.startswith(("out ", "Span<"))]
        inputs = [it for it in self.parameters if it not in outputs]
        required = max((index + 1 for index, it in enumerate(inputs) if not it.default), default=0)
        self.parameters = [*(replace(it, default="") for it in inputs[:required]), *outputs, *inputs[required:]]

    def body(self, answer: tuple[str, str] | None = None) -> list[str]:
        """`answer` is another type and expression to return."""
        public, expression = answer or (self.result, self.answer)
        result, call = self.function.result, f"C.{self.function.name}({', '.join(self._arguments)})"
        native = native_type(self.header, result)
        failed = {"IntPtr": "result == IntPtr.Zero", "ulong": "result == 0", "byte*": "result == null"}
        failed |= dict.fromkeys(("int", "long", "float", "double"), "result < 0")
        lines = [f"{call};" if native == "void" else f"{native} result = {call};"]
        if native in failed:
            lines.append(f"{'world.Finish' if self._changes_world else 'SinewException.ThrowIf'}({failed[native]});")
        lines += self._after
        alive = [f"GC.KeepAlive({name});" for name in self._alive if name != "world" or not self._changes_world]
        if expression and alive and re.search("Text|new ", expression):
            lines += [f"{public} answer = {expression};", *alive, "return answer;"]
        else:
            lines += [*alive, *[f"return {expression};"] * bool(expression)]
        lines = [*self._before, *([*self._pins[:-1], *block(self._pins[-1], lines)] if self._pins else lines)]
        if any("scratch" in line for line in lines):
            lines = ["Scratch scratch = default;", *block("try", lines), *block("finally", ["scratch.Release();"])]
        if not self._world:
            return [re.sub(r"(?<=[ (])world(?=[,)])", "null", line) for line in lines]
        return [f"World world = {self._world};"] * (self._world != "world") + lines
