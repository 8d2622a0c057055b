"""What the package gets from schema/: its stub, and what a new field, method or kind of object turns into."""

import ast
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import sinew
from sinew import _core

ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT), str(ROOT / "tools")]

import schema  # noqa: E402
from generators import python  # noqa: E402
from generators.catalogue import Catalogue, SchemaError  # noqa: E402
from schema.model import Enum, Field, Handle, Method, Parameter, Record, Section  # noqa: E402


def test_the_stub_declares_each_name_of_the_extension_once():
    stub = ast.parse(Path(sinew.__file__).with_name("_core.pyi").read_text()).body
    names = [node.name for node in stub if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    names += [node.target.id for node in stub if isinstance(node, ast.AnnAssign)]
    assert sorted(names) == [name for name in dir(_core) if not name.startswith("__")]


def generated(*items, **first_fields):
    """With a section of those items, and with a field put first in each of the records named."""

    def grown(item):
        field = first_fields.get(item.name) if isinstance(item, Record) else None
        return replace(item, members=[field, *item.members]) if field else item

    sections = [replace(section, items=list(map(grown, section.items))) for section in schema.sections()]
    return python.generate(Catalogue([*sections, Section("samples", items, header="sample.hpp")]))


def records_of(output):
    names = {"__name__": "sinew._records", "__package__": "sinew"}
    exec(output.files["bindings/python/sinew/_records.py"], names)
    return names


def test_a_new_field_of_a_body_is_a_keyword_a_property_and_converted():
    output = generated(BodyDesc=Field(900, "drift", "vec3", (1, 2, 3), unit="m/s", setter="drift"))
    desc = records_of(output)["BodyDesc"]
    assert (desc().drift, desc(drift=(4, 5, 6)).drift, desc("a shape").shape) == ((1, 2, 3), (4, 5, 6), "a shape")
    assert "drift: Setting[Vec3, Numbers]" in output.files["bindings/python/sinew/_body_properties.py"]
    assert 'visitor("drift", value.drift);' in output.files["bindings/python/native/records.hpp"]
    assert '"set_drift", &World::set_drift' in output.regions["python_functions"]("World")
    assert "body: sinew.Body, drift: sinew.Numbers, /) -> None" in output.regions["python_signatures"]()


def test_a_new_field_comes_last_and_has_a_default_so_that_old_calls_work():
    records = records_of(
        generated(
            Hit=Field(900, "sample", "u32", 7),
            Wind=Field(900, "sample", "BodyId"),
            PhysicsSettings=Field(900, "sample", "bool", True),
        )
    )
    hit = records["Hit"]("body", 1, 2.0, "position", "normal", "material")
    assert (hit.body, hit.material, hit.sample) == ("body", "material", 7)
    wind = records["Wind"]((1, 0, 0))
    assert (wind.velocity, wind.sample) == ((1, 0, 0), None)
    assert records["WorldDesc"]().sample is True


def test_new_types_are_exported_and_methods_are_bound_if_their_values_convert():
    output = generated(
        Enum("SampleMode", {"FirstWay": "", "SecondWay": ""}),
        Record("SampleDesc", [Field(1, "mode", "SampleMode", "SecondWay")]),
        Method("sample_bodies", [Parameter("desc", "SampleDesc")], "list[BodyId]"),
        Method("set_sample_callback", [Parameter("callback", "SampleCallback")]),
    )
    assert "mode: SampleMode | str = SampleMode.SECOND_WAY" in output.files["bindings/python/sinew/_records.py"]
    assert "'SampleDesc', 'SampleMode'" in output.files["bindings/python/sinew/__init__.py"]
    signatures = output.regions["python_signatures"]()
    assert "def sample_bodies(world: WorldPart, desc: sinew.SampleDesc, /) -> tuple[sinew.Body, ...]" in signatures
    assert "set_sample_callback" not in signatures


def test_a_new_kind_of_object_asks_for_its_class():
    with pytest.raises(SchemaError, match=r"class Sample\(Handle\)"):
        generated(Handle("Sample", 900))
