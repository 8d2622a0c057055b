"""The header's comments, in the words of C#."""

from __future__ import annotations

import re

from . import csharp_choices as choices
from .csharp_text import pascal, summary
from .csharp_types import CSharpTypes, type_name

ONLY_FOR_C = re.compile(
    r"counts only with has_|^A SINEW_\w+_\.$|^SINEW_LOCK_ bits|^A mask of layers|\blent\b|[Vv]alid (for good|as long)|"
    r"^`size` is|^Returns 1 or 0\.$|`(options|desc)` may be NULL|last until this thread|^Give SINEW_LAYER_AUTOMATIC"
)
REWORDINGS = [
    (r"([Rr]eturns) 1 and writes `out`, or 0", r"\1 true, or false"),
    (r"([Rr]eturns) 1\b(.*?)\b(or|else) 0\b(, and writes nothing)?", r"\1 true\2\3 false"),
    (r"^These (two|three) list\b", "Lists"),
    (r"^These two cancel\b", "Cancels"),
    (r"^These write 0, or SINEW_NO_NODE,", "Null"),
    (r"^These three cannot fail.*", ""),
    (r"^These are\b|^Each of these is\b", "It is"),
    (r"^Each of these\b", "It"),
    (r"Writes 0\b|The null handle", "Null"),
    (r"the null handle|\b(NULL|SINEW_NO_NODE)\b", "null"),
    (r"An empty value", "Null"),
    (r"^null", "Null"),
    (r"\bWorld::|\(\)", ""),
]


class Docs:
    def __init__(self, types: CSharpTypes) -> None:
        self.names = {name: type_name(name) for name in [*types.header.structs, *types.header.handles]}
        """The public name of each of C's. Members are added as they are named."""
        self.names |= {"SINEW_THE_WORLD": "Body.TheWorld", "sinew_scene_create": "new Scene"}
        for enum in types.enums.values():
            for constant in enum.declared.constants:
                self.names[constant.name] = f"{enum.name}.{enum.value_name(constant.name)}"
        self.names |= {c.removeprefix("SINEW_ERROR_"): name for c, name in self.names.items() if "_ERROR_" in c}

    def text(self, key: str, doc: str) -> str:
        sentences = re.split(r"(?<=\.) (?=[A-Z`])", choices.DOCS.get(key, doc))
        text = " ".join(sentence for sentence in sentences if not ONLY_FOR_C.search(sentence))
        for pattern, replacement in REWORDINGS:
            text = re.sub(pattern, replacement, text)
        return re.sub(r"(?<![\w/`])`?([A-Za-z]\w*_\w+)`?", lambda word: f"`{self._name(word[1])}`", text).strip()

    def _name(self, word: str) -> str:
        return self.names.get(word) or (word if word.lower().startswith("sinew_") else pascal(word))

    def of(self, key: str, doc: str, otherwise: str) -> list[str]:
        return summary(self.text(key, doc) or otherwise)
