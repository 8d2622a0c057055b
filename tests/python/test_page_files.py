"""A replay page is saved whole or not at all."""

import os
import resource
from concurrent.futures import ThreadPoolExecutor

import pytest

import sinew


@pytest.fixture
def page():
    return sinew.ReplayPage(sinew.World(threads=1))


def test_a_save_that_fails_half_way_leaves_the_old_page(page, tmp_path):
    path = tmp_path / "page.html"
    path.write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
    try:
        with pytest.raises(OSError, match=r"page\.html"):
            page.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_the_file_behind_a_link_is_replaced_and_keeps_its_permissions(page, tmp_path):
    path, link = tmp_path / "page.html", tmp_path / "link"
    path.touch(0o600)
    link.symlink_to(path)
    page.save(link)
    assert (path.read_text("utf-8"), path.stat().st_mode & 0o777) == (page.html(), 0o600)
    assert sorted(tmp_path.iterdir()) == [link, path]


def test_errors_and_devices_are_as_for_open(page, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"missing/page\.html"):
        page.save(tmp_path / "missing/page.html")
    with pytest.raises(IsADirectoryError):
        page.save(tmp_path)
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with ThreadPoolExecutor() as pool:
        read = pool.submit(pipe.read_text, "utf-8")
        page.save(pipe)
    assert read.result() == page.html()
