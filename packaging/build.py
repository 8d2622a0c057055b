"""Builds packages of Sinew into packages/ of a build folder. Start it through ./dev package, which also tries them."""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# glibc 2.34 would do, but this is the first tag that promises the libstdc++ of GCC 12.
WHEEL_PLATFORM = f"manylinux_2_35_{platform.machine()}"


@dataclass(frozen=True)
class Job:
    build: Path
    """A CMake build folder in which the C library is built."""
    scratch: Path
    pythons: list[str]

    @property
    def output(self) -> Path:
        return self.build / "packages"

    def setting(self, name: str) -> str:
        """From the build folder's CMake cache; empty if it is not there."""
        found = re.search(rf"^{name}:\w+=(.*)", (self.build / "CMakeCache.txt").read_text(encoding="utf-8"), re.M)
        return found[1] if found else ""

    def install(self, component: str, prefix: Path) -> None:
        run("cmake", "--install", self.build, "--component", component, "--prefix", prefix)

    def remove_old(self, pattern: str) -> None:
        for old in self.output.glob(pattern):
            old.unlink()


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True)


def c_archive(job: Job) -> None:
    job.remove_old("sinew-c-*.tar.gz")
    name = f"sinew-c-{job.setting('CMAKE_PROJECT_VERSION')}-linux-{platform.machine()}"
    job.install("c", job.scratch / name)
    job.install("c_dependencies", job.scratch / name)
    shutil.make_archive(str(job.output / name), "gztar", job.scratch, name)


def wheels(job: Job) -> None:
    job.remove_old("sinew-*.whl")
    # With the same flags, in a folder as deep, a compiler cache holds the whole library already.
    shared = ["CMAKE_CXX_COMPILER", "CMAKE_CXX_COMPILER_LAUNCHER", "CMAKE_COMPILE_WARNING_AS_ERROR", "SINEW_PRECOMPILE"]
    settings = [f"cmake.define.{name}={job.setting(name)}" for name in shared]
    settings += [f"build-dir={job.build.with_name('wheel')}", "cmake.args=--fresh"]
    settings += ["install.components=Unspecified;bundled_licenses"]
    os.environ["CMAKE_PREFIX_PATH"] = job.setting("CMAKE_PREFIX_PATH").replace(";", os.pathsep)
    for python in job.pythons:
        pip = [python, "-m", "pip", "wheel", "--no-build-isolation", "--no-deps", "--no-index", "--no-cache-dir"]
        run(*pip, *(f"--config-settings={setting}" for setting in settings), "--wheel-dir", job.scratch, ROOT)
    repaired = job.scratch / "repaired"
    repair = ["auditwheel", "repair", "--strip", "--only-plat", "--plat", WHEEL_PLATFORM, "--wheel-dir", repaired]
    # Jolt needs AVX2, which no platform tag can say, so the manual does.
    run(*repair, "--disable-isa-ext-check", *sorted(job.scratch.glob("*.whl")))
    shutil.copytree(repaired, job.output, dirs_exist_ok=True)


def nuget(job: Job) -> None:
    job.remove_old("Sinew.*.nupkg")
    job.install("runtime", job.scratch / {"x86_64": "linux-x64", "aarch64": "linux-arm64"}[platform.machine()])
    run(sys.executable, "-B", ROOT / "packaging/nuget.py", job.scratch, job.output)


def conda(job: Job) -> None:
    """As a channel, since conda installs the dependencies of no package that is given as a file."""
    run(
        "rattler-build", "build", "--recipe", ROOT / "packaging/conda", "-c", "conda-forge", "--output-dir", job.scratch
    )
    shutil.rmtree(job.output / "conda", ignore_errors=True)
    for index in job.scratch.glob("*/repodata.json"):
        shutil.copytree(index.parent, job.output / "conda" / index.parent.name)


KINDS: dict[str, Callable[[Job], None]] = {"c": c_archive, "wheel": wheels, "nuget": nuget, "conda": conda}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("--build", type=Path, default=ROOT / "build/release", help="default: build/release")
    parser.add_argument("--python", action="append", help="build a wheel for each one given; default: this one")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="sinew-") as scratch:
        job = Job(arguments.build.resolve(), Path(scratch), arguments.python or [sys.executable])
        job.output.mkdir(exist_ok=True)
        try:
            KINDS[arguments.kind](job)
        except subprocess.CalledProcessError as failure:
            print(f"The {arguments.kind} package was not built, as {failure.cmd[0]} failed.", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
