"""What the generators make of a schema that has grown. CC names a C compiler."""

import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "tools")]

import schema  # noqa: E402
from generators import c, cpp  # noqa: E402
from generators.catalogue import Catalogue, SchemaError  # noqa: E402
from generators.output import fill_regions  # noqa: E402
from schema.c_layouts import LAYOUTS  # noqa: E402
from schema.model import Call, Field, Record, Section  # noqa: E402


def grown(additions):
    def item(it):
        wanted = isinstance(it, Record) and it.name in additions
        return replace(it, members=[*it.members, additions[it.name]]) if wanted else it

    return Catalogue(replace(section, items=list(map(item, section.items))) for section in schema.sections())


def released_sizes():
    sizes = {}
    for name, size in re.findall(r"^(\w+) size (\d+)", (ROOT / "tests/compatibility/c_abi.txt").read_text(), re.M):
        sizes.setdefault(name, int(size))
    return sizes


@pytest.mark.parametrize("type_name", ["bool", "f32", "u64"])
def test_a_new_field_lies_beyond_all_that_an_older_c_program_has(tmp_path, type_name):
    layouts = [it for it in LAYOUTS if it.growth in ("struct_size", "sized") and it.name != "sinew_settings"]
    output = c.generate(grown({layout.record: Field(999, "novelty", type_name) for layout in layouts}))
    header = fill_regions((ROOT / "include/sinew/sinew.h").read_text(), output.regions)
    sizes = released_sizes()
    checks = [f'_Static_assert(offsetof({it.name}, novelty) >= {sizes[it.name]}, "");' for it in layouts]
    (tmp_path / "grown.c").write_text(header + "\n".join(checks))
    subprocess.run([os.environ.get("CC", "cc"), "-std=c11", "-fsyntax-only", tmp_path / "grown.c"], check=True)
    for layout in layouts:
        assert f"released_size<{layout.name}> = {sizes[layout.name]};" in output.files["bindings/c/twins.hpp"]


def test_a_settable_field_reaches_the_world_and_c():
    catalogue = grown({"BodyDesc": Field(999, "novelty", "f32", 2.5, unit="m", setter="metres")})
    files = cpp.generate(catalogue).files | c.generate(catalogue).files
    assert "float novelty = 2.5F;" in files["src/world/bodies/body_config.hpp"]
    assert 'visit(999, "novelty", &BodyConfig::novelty)' in files["src/world/bodies/body_config.hpp"]
    assert "World::set_novelty(BodyId body, float metres)" in files["src/world/world_calls.cpp"]
    assert "sinew_body_set_novelty(" in files["bindings/c/plain_functions.cpp"]


@pytest.mark.parametrize(
    ("record", "field", "message"),
    [
        ("Sphere", Field(1, "novelty", "f32"), "field numbers of Sphere: 1 is used twice"),
        ("Motor", Field(999, "novelty", "f32"), "sinew_motor.novelty cannot be added"),
        ("Wind", Field(999, "novelty", "f32", 1), "sinew_wind.novelty must be 0 by default"),
        ("SceneDesc", Field(999, "novelties", "list[NodeDesc]"), "C cannot reach SceneDesc::novelties"),
        ("Material", Field(999, "novelty", "vec3"), "sinew_material.novelty does not fit"),
    ],
)
def test_a_field_that_would_break_a_promise_is_refused(record, field, message):
    with pytest.raises(SchemaError, match=message):
        c.generate(grown({record: field}))


def test_a_call_cannot_take_the_number_of_another():
    with pytest.raises(SchemaError, match="has number 3, where 4 is next"):
        Catalogue([*schema.sections(), Section("novelties", [Call(3, "Novelty")])])
