"""The methods and properties of C#'s classes and handles, from the calls that belong to each."""

from __future__ import annotations

import re
from collections import defaultdict

from . import csharp_choices as choices
from .csharp_calls import Call, Parameter
from .csharp_docs import Docs
from .csharp_structs import Structs
from .csharp_text import block, camel, pascal, summary, words
from .csharp_types import CSharpTypes, NoRuleError


def declared(parameters: list[Parameter]) -> str:
    return ", ".join(f"{it.type} {it.name}" + f" = {it.default}" * bool(it.default) for it in parameters)


def passed(parameters: list[Parameter]) -> str:
    return ", ".join(it.name for it in parameters)


class Members:
    def __init__(self, types: CSharpTypes, structs: Structs, docs: Docs) -> None:
        self.types, self.structs, self.docs = types, structs, docs
        self.calls: dict[str, list[Call]] = defaultdict(list)
        """By owner."""
        # Dispose, the defaults of structs and their properties stand for these.
        covered = {f"{name}_destroy" for name in types.header.objects} | choices.FUNCTIONS_BY_HAND
        covered |= {f"{name}_init" for name in types.header.structs}
        for c_name, twin in types.c_structs.items():
            covered |= {f"{c_name}_{verb}_{added.name}" for added in twin.added for verb in ("get", "set")}
        for name, function in types.header.functions.items():
            if name in covered:
                continue
            try:
                call = Call(types, function, structs.unreadable)
            except NoRuleError:
                continue
            self.calls[call.owner].append(call)
            docs.names.setdefault(name, f"{call.owner}.{self._property_name(call) or pascal(call.name)}")

    def _property_name(self, call: Call) -> str:
        """Empty unless it only reads one value, and makes no garbage."""
        reads = re.fullmatch(r"get_(\w+)|(is_\w+|exists)", call.name)
        if not reads or call.parameters or call.result == "void" or call.name == "get_desc":
            return ""
        if call.written and self.types.allocates(call.written.type):
            return ""
        name = "Enabled" if call.name == "is_enabled" else pascal(reads[1] or reads[2])
        return name if name != call.owner else ""

    def _doc(self, call: Call) -> str:
        name = call.function.name
        doc, before = self.docs.text(name, call.function.doc), self.types.header.before(name)
        known = self.docs.names.get(before.name) if before else None
        return re.sub("^(The same|Likewise)", f"As `{known}`", doc) if known else doc

    def of(self, owner: str) -> list[list[str]]:
        calls = self.calls[owner]
        setters = {
            pascal(call.name[4:]): call
            for call in calls
            if call.name.startswith("set_") and len(call.parameters) == 1 and call.result == "void"
        }
        members, done = {}, set()
        for call in calls:
            if name := self._property_name(call):
                setter = setters.get(name)
                setter = setter if setter and setter.parameters[0].type.removeprefix("in ") == call.result else None
                body = call.body()
                body = ["if (IsDetached) return false;", *body] if name == "Exists" else body
                members[call] = [self._property(call, name, call.result, body, self._doc(call), setter)]
                done |= {call, setter}
        for name, call in setters.items():
            if call not in done and (member := self._property_from_struct(calls, name, call)):
                members[call] = [member]
                done.add(call)
        members |= {call: self._methods(call) for call in calls if call not in done}
        return [member for call in calls for member in members.get(call, [])]

    def _property(self, call: Call, name: str, public: str, get: list[str], doc: str, setter: Call | None) -> list[str]:
        accessors = block("get", get)
        if setter:
            given = setter.parameters[0].name
            accessors += block("set", [f"{public} {given} = value;"] * (given != "value") + setter.body())
            doc += f" Setting it: {self._doc(setter)}" if self._doc(setter) else ""
        doc = doc.strip() if doc and not doc.startswith(" ") else f"{self._plain_doc(name)}{doc}"
        return [*summary(doc), *block(f"public {'static ' * call.static}{public} {name}", accessors)]

    @staticmethod
    def _plain_doc(name: str) -> str:
        return f"Whether it {words(name)}." if re.match("Is[A-Z]|Exists", name) else f"Its {words(name)}."

    def _property_from_struct(self, calls: list[Call], name: str, setter: Call) -> list[str]:
        """What has only a setter in C is read from the object's state or description."""
        wanted = setter.parameters[0].type
        for getter in ("get_state", "get_desc"):
            for call in calls:
                if call.name != getter or not call.written:
                    continue
                for it in self.structs.properties.get(call.written.type, []):
                    if it.name == name and it.type == wanted and it.type != "Shape?":
                        body = call.body((it.type, it.read.replace("from.", "written.")))
                        member = self.types.header.structs[call.written.type].member(setter.name[4:])
                        doc = self.docs.text("", member.doc) if member else ""
                        # A value that is worked out unless it is given would read as null.
                        worked_out = it.type.endswith("?") and "By default" in doc
                        return [] if worked_out else self._property(call, name, it.type, body, doc, setter)
        return []

    def _methods(self, call: Call) -> list[list[str]]:
        name, static, doc = pascal(call.name), "static " * call.static, self._doc(call)
        plain = f"{words(name).capitalize()}."
        if call.result == "IntPtr":
            head = f"public {call.owner}({declared(call.parameters)}) : this(Create({passed(call.parameters)}))"
            creates = block(f"private static IntPtr Create({declared(call.parameters)})", call.body())
            return [[*summary(doc or "A new one."), *block(head, [])], creates]
        method = block(f"public {static}{call.result} {name}({declared(call.parameters)})", call.body())
        if not call.listed:
            return [[*summary(doc or plain), *method]]

        item, doc = call.listed.public, re.sub("Returns the number of bytes.*", "", doc).strip() or plain
        fits = "Writes them only if all fit" if item == "byte" else "Writes those that fit"
        others = [it for it in call.parameters if it.name != "results"]
        start = [f"{item}[] results = Array.Empty<{item}>();", "int count;"]
        fill = [f"while ((count = {name}({passed(call.parameters)})) > results.Length) results = new {item}[count];"]
        whole = [*start, *fill, "Array.Resize(ref results, count);", "return results;"]
        members = [
            [*summary(f"{doc} {fits}, and returns how many there are, which may be more."), *method],
            [
                *summary(f"{doc} Returns a new array."),
                *block(f"public {static}{item}[] {name}({declared(others)})", whole),
            ],
        ]
        if call.owner in ("World", "Scene") and item.endswith("Event") and not others and name.startswith("Get"):
            kept = f"_{camel(call.name[4:])}"
            grow = f"while ((count = {name}({kept})) > {kept}.Length) {kept} = new {item}[2 * count];"
            get = block("get", ["int count;", grow, f"return {kept}.AsSpan(0, count);"])
            lent = "It lends one buffer, which the next read writes over, so it is for one thread at a time."
            members.append([*summary(f"{doc} {lent}"), *block(f"public ReadOnlySpan<{item}> {name[3:]}", get)])
            members.append([f"private {item}[] {kept} = Array.Empty<{item}>();"])
        return members
