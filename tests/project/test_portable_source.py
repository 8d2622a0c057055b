"""No compiler here is MSVC, so this looks for what it lacks."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = [
    path
    for folder in ("include", "src", "apps/cli", "apps/play", "apps/viewer", "bindings/c", "bindings/python/native")
    for path in (ROOT / folder).rglob("*.[ch]*")
    if path.suffix in (".cpp", ".hpp", ".h") and "node_modules" not in path.parts
]


def files_with(pattern):
    return {path.relative_to(ROOT).as_posix() for path in SOURCES if re.search(pattern, path.read_text("utf-8"))}


def test_a_compilers_own_words_stand_only_behind_its_macros():
    words = r"__builtin_|__attribute__|gnu::|#pragma GCC|__int128|__restrict__|__PRETTY_FUNCTION__|\btypeof\b|\?:"
    assert files_with(words) == {"src/core/platform/compiler.hpp", "include/sinew/sinew.h"}


def test_only_a_few_files_know_the_operating_system():
    assert files_with(r"#include <(unistd|fcntl|dlfcn|pthread|sched|windows|io|sys/\w+)\.h>") == {
        "apps/cli/interruption.cpp",
        "apps/cli/play_command.cpp",
        "apps/cli/streams.cpp",
        "src/core/system/posix.cpp",
        "src/core/system/windows.cpp",
        "src/gltf/container/input_file.cpp",
        "src/gltf/cooking/coacd.cpp",
    }
