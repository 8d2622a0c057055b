"""FetchContent from a git URL, which builds the whole library again."""

import os


def test_a_project_that_fetches_sinew_simulates(configure, run, git_url, scene, expected_hash):
    folder = configure("consumer", f"-DSINEW_GIT_URL={git_url}")
    run("cmake", "--build", folder, "--target", "hash_scene", "--parallel", os.cpu_count())
    assert run(folder / "hash_scene", scene).strip() == expected_hash
