"""Each public C++ call has a twin in C and one in Python, or a reason to have none.

The calls come from the headers. A method of the schema has the twins that are generated for it, and twins.txt names
those of the others.
"""

import re
import sys
from fnmatch import fnmatchcase
from functools import reduce
from pathlib import Path

import pytest

import sinew

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "tools")]

import schema  # noqa: E402
from generators.catalogue import Catalogue  # noqa: E402
from generators.python_native import Functions  # noqa: E402
from generators.python_types import PythonTypes  # noqa: E402

BOTH = ("C", "Python")
WITHOUT_TWIN = [
    ("backend::[A-Z]*", BOTH, "A backend of one's own derives from these C++ classes."),
    ("backend::add backend::start backend::find_extension backend::*_private", BOTH, "They serve such a class."),
    ("AtomicFile::*", BOTH, "It is for a C++ program's own files. Each function that saves replaces its file whole."),
    ("LayerMask::*", BOTH, "A mask is an integer in C, and a list in Python."),
    ("Shape::empty MaterialRef::empty Snapshot::empty", BOTH, "What would be empty is NULL or None."),
    ("DebugLists::clear", BOTH, "Each drawing call gives lists of its own, and appends to none."),
    (
        "load_gltf_meshes",
        BOTH,
        "It is for a C++ tool's renderer. Engines and Python have glTF importers, with the same nodes.",
    ),
    ("World::pin_poses", ("C",), "Poses are copied to the caller's memory, so there is none to keep alive."),
    ("World::set_error_sink", ("Python",), "Each error is raised."),
    ("WorkerPool::*", ("Python",), "A pool written in Python would need the GIL, which a step gives up."),
    ("set_allocator set_jolt_hooks", ("Python",), "Their hooks may run after the interpreter has ended."),
]
"""Patterns of calls, the languages that lack them, and why."""


def parameter_names(parameters):
    plain = re.sub(r"=[^,]*", "", parameters)
    while re.search(r"<[^<>]*>", plain):
        plain = re.sub(r"<[^<>]*>", "", plain)
    return tuple(re.findall(r"(\w+)\s*(?:,|$)", plain.strip()))


def declared_calls(text):
    """The qualified name and the parameters' names of each public function, but for constructors and operators."""
    calls, scopes, head, depth = [], [], "", 0
    for token in re.split(r"([(){};])", re.sub(r"//.*|/\*.*?\*/|^#.*", "", text, flags=re.MULTILINE)):
        depth += (token == "(") - (token == ")")
        if depth > 0 or token not in ("{", "}", ";"):
            head += token
            continue
        for access in re.findall(r"\b(public|protected|private):", head):
            scopes[-1]["public"] = access == "public"
        head = " ".join(re.sub(r"\b(public|protected|private):|\[\[.*?\]\]|template <.*>(?=\s*\n)", "", head).split())
        function = re.fullmatch(r"[^(=]*[\w>&*] ([a-z]\w*)\((.*)\)[^()]*", head)
        is_call = function and not re.search(r"\b(operator|using|requires)\b", head[: function.start(2)])
        if is_call and all(scope["public"] for scope in scopes):
            name = "::".join([*(scope["name"] for scope in scopes), function[1]])
            calls.append((name.removeprefix("sinew::"), parameter_names(function[2])))
        if token == "{":
            opened = None if function else re.search(r"(?<!enum )\b(namespace|class|struct) ([\w:]+)", head)
            scopes.append({"name": opened and opened[2], "public": bool(opened) and opened[1] != "class"})
        elif token == "}":
            scopes.pop()
        head = ""
    return calls


def spelt(calls, name, parameters):
    """Overloads are told apart by their parameters."""
    overloaded = sum(other == name for other, _ in calls) > 1
    return f"{name}({','.join(parameters)})" if overloaded else name


DECLARED = [
    call
    for header in sorted((ROOT / "include/sinew").glob("*.hpp"))
    for call in declared_calls(header.read_text(encoding="utf-8"))
]
CALLS = {spelt(DECLARED, *call) for call in DECLARED}


def generated_twins(language):
    """In Python, the package must also make use of the generated function."""
    functions = Functions(PythonTypes(Catalogue(schema.sections())))
    package = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "bindings/python/sinew").glob("*.py"))
    used = set(re.findall(r"\b_core\.(\w+)", package))
    found = {}
    for owner, method in functions.all:
        call = spelt(DECLARED, f"{owner}::{method.name}", [parameter.name for parameter in method.parameters])
        has_twin = method.c if language == "C" else functions.is_bound(method) and functions.name(method) in used
        found[call] = found.get(call, True) and bool(has_twin)
    return {call for call, has_twin in found.items() if has_twin}


def listed_twins(language):
    lines = (HERE / "twins.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if line and not line.startswith("#")]
    return {call: twin for call, *twins in rows if (twin := dict(zip(BOTH, twins, strict=True))[language]) != "-"}


def excused(patterns):
    return {call for call in CALLS if any(fnmatchcase(call, pattern) for pattern in patterns.split())}


def test_declarations_of_every_form_are_found():
    header = """namespace sinew {
    using Hook = std::function<void(int tick)>;
    enum class Kind : std::uint8_t { One };
    template <class Kind = void>
    struct Desc { glm::vec3 size{1}; Mask mask = Mask::all(); static constexpr Desc unit(float side) { return f(1); } };
    class Winch {
        void hidden();
    public:
        explicit Winch(int turns);
        Winch& operator=(Winch&& other) noexcept;
        [[nodiscard]] Result<std::array<float, 2>> reel(std::pair<int, int> ends,
                                                        const Desc& desc = {}) const; // no(call);
        virtual void stop() = 0;
    private:
        void check(int turns);
    };
    Result<> wind(Winch& winch, const std::function<void(const World&)>& after = {});
    }"""
    assert declared_calls(header) == [
        ("Desc::unit", ("side",)),
        ("Winch::reel", ("ends", "desc")),
        ("Winch::stop", ()),
        ("wind", ("winch", "after")),
    ]


@pytest.mark.parametrize("language", BOTH)
def test_each_call_has_a_twin_or_a_reason(language):
    twinned = generated_twins(language) | listed_twins(language).keys()
    exempt = {call for patterns, lacking, _ in WITHOUT_TWIN if language in lacking for call in excused(patterns)}
    missing = sorted(CALLS - twinned - exempt)
    assert not missing, f"write their twins in {language} and name them in twins.txt:\n" + "\n".join(missing)
    assert twinned - CALLS == set(), "no header declares these"
    assert twinned & exempt == set(), "these need no excuse"


def test_each_reason_is_for_some_call():
    assert [pattern for patterns, _, _ in WITHOUT_TWIN for pattern in patterns.split() if not excused(pattern)] == []


def test_the_listed_twins_exist():
    header = re.sub(r"//.*", "", (ROOT / "include/sinew/sinew.h").read_text(encoding="utf-8"))
    assert set(listed_twins("C").values()) - set(re.findall(r"\b(sinew_\w+)\)?\(", header)) == set()
    for twin in listed_twins("Python").values():
        reduce(getattr, twin.split("."), sinew)
