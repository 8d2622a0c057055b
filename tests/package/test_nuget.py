"""The NuGet package that is left in the folder of packages. tests/csharp tests the library in it."""

import re
import runpy
import shutil
from pathlib import Path

HERE = Path(__file__).resolve().parent


def test_a_csharp_project_simulates(packages, system_program, run_bare, check_binaries, scene, expected_hash, tmp_path):
    dotnet = runpy.run_path(str(HERE.parents[1] / "packaging/nuget.py"))["dotnet"]
    project = shutil.copytree(HERE / "csharp_consumer", tmp_path / "project")
    game = tmp_path / "game"
    built = dotnet("build", project, "--disable-build-servers", "--source", packages, "--output", game, home=tmp_path)
    assert built.returncode == 0, built.stdout + built.stderr
    check_binaries(game / "runtimes")

    # Conda's .NET would load conda's libstdc++, where other builds of it load the system's.
    libstdcxx = Path(run_bare(system_program("gcc"), "-print-file-name=libstdc++.so.6").strip()).resolve()
    output = run_bare(built.args[0], game / "HashScene.dll", scene, LD_PRELOAD=libstdcxx)
    assert output.split()[0] == expected_hash
    assert set(re.findall(r"\S*libstdc\+\+\S*", output)) == {str(libstdcxx)}
    carried = set(re.findall(r"\S*lib(?:sinew|Jolt|fmt|glm|draco|meshoptimizer|z\.so)\S*", output))
    assert carried == set(map(str, game.glob("runtimes/*/native/*")))
