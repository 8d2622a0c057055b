"""The C archive and the runtime folder, used by the system's own programs."""

import shlex
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent

# As in .NET, the system's libstdc++ is there first, so that one beside the library would not be used.
HOST = """
import ctypes as c, sys
c.CDLL("libstdc++.so.6")
sinew = c.CDLL(sys.argv[1])
sinew.sinew_asset_load.restype = sinew.sinew_scene_create.restype = c.c_void_p
sinew.sinew_fixed_timestep.restype = c.c_double
assert sinew.sinew_asset_load(sys.executable.encode(), None) is None
scene = c.c_void_p(sinew.sinew_scene_create(c.c_void_p(sinew.sinew_asset_load(sys.argv[2].encode(), None)), None))
for _ in range(120):
    sinew.sinew_update(scene, c.c_double(sinew.sinew_fixed_timestep(scene)))
hash = c.c_uint64()
sinew.sinew_world_get_hash(scene, c.byref(hash))
print(f"{hash.value:016x}", open("/proc/self/maps").read())
"""


@pytest.fixture(scope="module")
def archive(packages, tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    [file] = packages.glob("sinew-c-*.tar.gz")
    shutil.unpack_archive(file, folder, filter="data")
    [unpacked] = folder.iterdir()
    return unpacked


@pytest.fixture(scope="module")
def runtime(install, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime")
    install(folder / "first", "--component", "runtime")
    return (folder / "first").rename(folder / "sinew")


@pytest.fixture(params=["archive", "runtime"])
def package(request):
    return request.getfixturevalue(request.param)


def test_it_needs_only_what_is_promised(package, check_binaries):
    check_binaries(package)


def test_it_carries_the_licences(package, check_licenses):
    check_licenses(package / "licenses")


def test_the_runtime_folder_holds_no_links(runtime):
    assert not [path for path in runtime.rglob("*") if path.is_symlink()]


def test_the_systems_python_loads_it(package, system_program, run_bare, check_loaded, scene, expected_hash):
    [library] = package.rglob("libsinew.so")
    found_hash, maps = run_bare(system_program("python3"), "-I", "-c", HOST, library, scene).split(maxsplit=1)
    assert found_hash == expected_hash
    check_loaded(maps, package)


def test_the_systems_gcc_builds_with_pkg_config(archive, system_program, run_bare, check_loaded, scene, expected_hash):
    [folder] = archive.glob("lib*")
    flags = run_bare(system_program("pkg-config"), "--cflags", "--libs", "sinew", PKG_CONFIG_PATH=folder / "pkgconfig")
    run_bare(system_program("gcc"), HERE / "c_consumer/hash_scene.c", *shlex.split(flags), f"-Wl,-rpath,{folder}")
    assert run_bare("./a.out", scene).strip() == expected_hash
    check_loaded(run_bare("./a.out", LD_TRACE_LOADED_OBJECTS="1"), archive)


def test_the_systems_gcc_builds_with_cmake(archive, system_program, configure, run_bare, scene, expected_hash):
    tools = ["-GNinja", f"-DCMAKE_MAKE_PROGRAM={shutil.which('ninja')}", f"-DCMAKE_C_COMPILER={system_program('gcc')}"]
    folder = configure("c_consumer", f"-Dsinew_ROOT={archive}", *tools, runner=run_bare)
    run_bare(shutil.which("cmake"), "--build", folder)
    assert run_bare(folder / "hash_scene", scene).strip() == expected_hash
