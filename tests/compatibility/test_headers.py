"""The headers against what was promised. CC names a C compiler, and SINEW_LIBRARY the built libsinew.so."""

import os
import re
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
HEADERS = ROOT / "include/sinew"


def code_in(*paths):
    return re.sub(r"//.*", "", "\n".join(path.read_text(encoding="utf-8") for path in paths))


def lines_of(name):
    return (HERE / name).read_text(encoding="utf-8").splitlines()


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()


C_HEADER = code_in(HEADERS / "sinew.h")
C_FUNCTIONS = re.findall(r"^SINEW_API ([^(]*?) (sinew_\w+)\(([^)]*)\)", C_HEADER, re.MULTILINE)


def called_in(pattern):
    return set(re.findall(r"(\w+)\(", code_in(*HERE.glob(pattern))))


def test_the_c_programs_call_every_function():
    assert len(C_FUNCTIONS) == C_HEADER.count("\nSINEW_API")
    assert {name for _, name, _ in C_FUNCTIONS} - called_in("release_*.c") == set()


def test_the_cpp_programs_call_every_function():
    public = re.sub(r"^private:.*?^};", "", code_in(*HEADERS.glob("*.hpp")), flags=re.DOTALL | re.MULTILINE)
    # A declaration is a type and then a lower-case name, at the indent of a namespace or a class.
    declared = set(re.findall(r"^(?: {4})?(?!using)[\w\[][^(=\n]*[\w>&*] ([a-z]\w*)\(", public, re.MULTILINE))
    assert {"create_body", "load_gltf", "index", "restore_shared", "at_velocity"} <= declared
    assert declared - called_in("release_*.cpp") <= {"operator", "bool"}


def test_the_library_exports_the_listed_symbols():
    exported = output_of("nm", "--dynamic", "--defined-only", "--format=just-symbols", os.environ["SINEW_LIBRARY"])
    assert sorted(exported) == sorted(lines_of("c_symbols.txt"))


def present_abi(folder):
    """A line for each function, callback, handle, field, struct and constant, with its name first."""
    lines = []
    callbacks = re.findall(r"typedef (\w+) \(\*(\w+)\)\(([^)]*)\)", C_HEADER)
    for result, name, parameters in [*C_FUNCTIONS, *callbacks]:
        types = [re.sub(r" \w+$", "", " ".join(parameter.split())) for parameter in parameters.split(",")]
        lines.append(f"{name} {result}({', '.join(types)})")
    lines += [f"{name} {kind}" for kind, name in re.findall(r"typedef (\w+) (\w+);", C_HEADER)]

    prints = []
    for body, struct in re.findall(r"typedef (?:struct|union) \w+ \{(.*?)\} (\w+);", C_HEADER, re.DOTALL):
        for kind, names in re.findall(r"\s*([^;,]+) (\w+(?:\[\d+\])?(?:, \w+)*);", body):
            for field, length in re.findall(r"([a-z]\w*)(\[\d+\])?", names):
                prints.append(f'"{struct}.{field} {kind}{length} at %zu\\n", offsetof({struct}, {field})')
        prints.append(f'"{struct} size %zu\\n", sizeof({struct})')
    for constant in dict.fromkeys(re.findall(r"\bSINEW_(?!API|SINEW_H)\w+", C_HEADER)):
        prints.append(f'"{constant} %.17g\\n", (double)({constant})')
    calls = "".join(f"printf({arguments});\n" for arguments in prints)
    source = f"#include <sinew/sinew.h>\n#include <stdio.h>\nint main(void) {{\n{calls}}}\n"
    (folder / "abi.c").write_text(source, encoding="utf-8")
    output_of(os.environ["CC"], "-std=c11", "-I", HEADERS.parent, folder / "abi.c", "-o", folder / "abi")
    return lines + output_of(folder / "abi")


def test_the_c_abi_is_the_listed_one(tmp_path):
    # A struct that has grown is listed again, and its last size counts.
    listed = {line.split()[0]: line for line in lines_of("c_abi.txt")}.values()
    present = present_abi(tmp_path)
    unlisted = [line for line in present if line not in listed]
    assert not unlisted, "if these are new, append them to c_abi.txt:\n" + "\n".join(unlisted)
    assert [line for line in listed if line not in present] == []


def only_in_unions(struct):
    elsewhere = re.sub(r"typedef union \w+ \{.*?\}", "", C_HEADER, flags=re.DOTALL)
    return not re.search(rf"\b{struct}\*? \w", elsewhere)


def test_the_c_abi_has_only_been_added_to():
    unions = re.findall(r"typedef union (\w+)", C_HEADER)
    # A struct may grow if the caller gives its size, or if only the library makes it.
    growing = re.findall(r"(sinew_\w+)\* \w+,\s+(?:size_t capacity,\s+)?size_t size\b", C_HEADER)
    growing += ["sinew_error", "sinew_force_input", "sinew_debug_lists"]
    # So may a member of a union, which is cleared and must itself keep its size.
    members = re.findall(r"typedef union \w+ \{(.*?)\}", C_HEADER, re.DOTALL)
    growing += [kind for kind in re.findall(r"(sinew_\w+) \w+;", "".join(members)) if only_in_unions(kind)]
    sizes, seen = {}, set()
    for line in lines_of("c_abi.txt"):
        name, kind, *_ = line.split()
        struct, _, field = name.partition(".")
        if kind == "size":
            assert name not in sizes or name in growing, f"{name} is passed without its size, so it cannot grow"
            sizes[name] = int(line.split()[-1])
            continue
        assert name not in seen, f"{name} has changed"
        seen.add(name)
        if field and struct in sizes and struct not in unions:
            assert int(line.split()[-1]) >= sizes[struct], f"{name} is where an older program has padding"
