"""Builds the NuGet package, with no network. It needs the .NET 8 SDK, which ./dev test installs."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
QUIET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "true",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "true",
    "DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK": "true",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
    "DOTNET_ADD_GLOBAL_TOOLS_TO_PATH": "false",
    "DOTNET_NOLOGO": "true",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "true",
    "NUGET_CERT_REVOCATION_MODE": "offline",
    "MSBuildEnableWorkloadResolver": "false",
    # The compiler runs for seconds, which is too short for optimised code to pay.
    "DOTNET_TieredPGO": "0",
}


def dotnet(*arguments: object, home: Path) -> subprocess.CompletedProcess[str]:
    """Runs it with its caches in `home`. Conda's is not on PATH, but in lib/dotnet of its environment."""
    folders = [os.environ.get("DOTNET_ROOT", ""), f"{sys.prefix}/lib/dotnet", os.environ.get("PATH", "")]
    program = shutil.which("dotnet", path=os.pathsep.join(filter(None, folders)))
    if program is None:
        raise FileNotFoundError("there is no dotnet: install conda-forge's dotnet-sdk 8, or set DOTNET_ROOT")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("LD_")}
    environment = inherited | QUIET | {"DOTNET_CLI_HOME": str(home), "NUGET_PACKAGES": str(home / "packages")}
    command = [program, *map(str, arguments)]
    return subprocess.run(command, cwd=home, env=environment, check=False, capture_output=True, encoding="utf-8")


def pack(natives: Path, output: Path, home: Path) -> subprocess.CompletedProcess[str]:
    settings = [f"-p:SinewNatives={natives.resolve()}", f"-p:ArtifactsPath={home / 'artifacts'}"]
    project = ROOT / "bindings/csharp"
    return dotnet(
        "pack", project, "--disable-build-servers", "-m:1", "--output", output.resolve(), *settings, home=home
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("natives", type=Path, help="has a folder for each runtime, such as linux-x64/libsinew.so")
    parser.add_argument("output", type=Path, help="the folder that gets the package")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="sinew-") as home:
        try:
            done = pack(arguments.natives, arguments.output, Path(home))
        except FileNotFoundError as error:
            parser.error(str(error))
    print(done.stdout + done.stderr, end="")
    return done.returncode


if __name__ == "__main__":
    sys.exit(main())
