"""The low layer as .NET sees it, against what the compiler and the linker make of C."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "tools")]

import schema  # noqa: E402
from generators import csharp  # noqa: E402
from generators.catalogue import Catalogue, SchemaError  # noqa: E402

HEADER = (ROOT / "include/sinew/sinew.h").read_text("utf-8")
PRELUDE = """
#include <sinew/sinew.h>
#include <type_traits>
template <class T> using Plain =
    std::conditional_t<std::is_pointer_v<T>, void*, std::conditional_t<std::is_same_v<T, bool>, uint8_t, T>>;
template <class R, class... A> auto plain(R (*)(A...)) -> Plain<R> (*)(Plain<A>...);
#define SIGNATURE(function, ...) static_assert(std::is_same_v<decltype(plain(function)), __VA_ARGS__>, #function);
#define SIZE(type, size) static_assert(sizeof(type) == size, #type);
#define FIELD(type, name, offset, ...) static_assert(offsetof(type, name) == offset && \\
    std::is_same_v<Plain<std::remove_extent_t<decltype(type::name)>>, __VA_ARGS__>, #type "." #name);
#define CONSTANT(name, value) static_assert(name == value, #name);
"""


def compiles(assertions):
    command = [os.environ["CXX"], "-std=c++17", "-fsyntax-only", f"-I{ROOT / 'include'}", "-xc++", "-"]
    return subprocess.run(command, input=PRELUDE + assertions, capture_output=True, text=True)


def test_sizes_offsets_types_and_constants_are_those_of_c(each_game):
    done = compiles(each_game("layout"))
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("SIZE(sinew_pose, 28)", "SIZE(sinew_pose, 32)"),
        ("FIELD(sinew_vec3, z, 8,", "FIELD(sinew_vec3, z, 4,"),
        ("SIGNATURE(sinew_update, int32_t (*)(void*, double))", "SIGNATURE(sinew_update, int32_t (*)(void*, float))"),
    ],
)
def test_a_difference_would_be_found(game, right, wrong):
    assert "static assertion failed" in compiles(game("layout").replace(right, wrong)).stderr


def test_every_function_struct_field_and_constant_is_there(game):
    layout = game("layout")
    library = Path(os.environ["SINEW_NATIVE"], "libsinew.so")
    exported = subprocess.run(["nm", "-D", "--defined-only", library], capture_output=True, text=True, check=True)
    functions = set(re.findall(r"\bsinew_\w+", exported.stdout))
    assert functions == set(re.findall(r"^SIGNATURE\((\w+),", layout, re.M)) != set()

    # Another test keeps that list complete.
    in_c = set(re.findall(r"^\S+", (ROOT / "tests/compatibility/c_abi.txt").read_text("utf-8"), re.M))
    in_csharp = {*re.findall(r"^\w+\((\w+)", layout, re.M), *map(".".join, re.findall(r"FIELD\((\w+), (\w+)", layout))}
    assert in_c - in_csharp - set(re.findall(r"typedef (?:uint64_t|struct \w+) (\w+);", HEADER)) == set()


def test_only_the_functions_that_the_manual_names_lack_an_upper_layer():
    sources = [path for path in (ROOT / "bindings/csharp").rglob("*.cs") if path.name != "Native.g.cs"]
    called = {name for path in sources for name in re.findall(r"\bC\.(sinew_\w+)\(", path.read_text("utf-8"))}
    left = set(re.findall(r"^SINEW_API [^(]*\b(sinew_\w+)\(", HEADER, re.M)) - called
    # Defaults and properties stand for these.
    left = {name for name in left if not re.fullmatch(r"\w+_init|sinew_material_[gs]et_\w+_friction", name)}
    assert left == {
        *("sinew_set_allocator", "sinew_set_error_sink", "sinew_set_jolt_hooks"),
        *("sinew_shape_get_mesh", "sinew_shape_get_height_field", "sinew_shape_copy_child"),
        *("sinew_asset_get_skin", "sinew_asset_set_skin"),
        *("sinew_asset_add_rigid_figure", "sinew_asset_get_rigid_figure", "sinew_asset_set_rigid_figure"),
        *("sinew_body_desc_for_terrain", "sinew_debug_draw_limits"),
    }


def generated_with(declarations):
    mark = "// ---- Worlds\n"
    files = csharp.generate(Catalogue(schema.sections()), HEADER.replace(mark, f"{declarations}\n{mark}", 1))
    return {Path(name).name: text for name, text in files.items()}


def test_what_c_gains_needs_no_work_by_hand():
    files = generated_with("""
        typedef struct sinew_novelty {
            bool on;
            alignas(8) float* values;
        } sinew_novelty;
        typedef bool (*sinew_novel_callback)(const sinew_novelty* novelty, void* user);
        SINEW_API int sinew_world_set_novel_callback(sinew_world* world, sinew_novel_callback callback, void* user);
        SINEW_API int sinew_body_get_warmth(const sinew_world* world, sinew_body body, float* out);
        SINEW_API int sinew_body_set_warmth(sinew_world* world, sinew_body body, float kelvins);
    """)
    assert "[FieldOffset(8)] public float* values;" in files["Native.g.cs"]
    assert "delegate byte sinew_novel_callback(sinew_novelty* novelty, void* user);" in files["Native.g.cs"]
    assert "int sinew_world_set_novel_callback(IntPtr world, IntPtr callback, void* user);" in files["Native.g.cs"]
    assert "public float Warmth" in files["Handles.g.cs"] and "SetWarmth" not in files["Handles.g.cs"]
    # Nothing says how long its list is.
    assert "Novelty" not in files["Structs.g.cs"]


def test_what_the_generator_cannot_read_is_an_error():
    with pytest.raises(SchemaError, match="sinew_novelty"):
        generated_with("extern int sinew_novelty;")
