from itertools import count
from pathlib import Path

import pytest

from game.site.errors import BuildError
from game.site.folder import write


def contents(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_build_removes_only_its_own_files(tmp_path):
    write({"index.html": b"1", "old/a": b"a", "edited": b"e"}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "edited").write_text("mine")
    write({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"2", "CNAME": b"mine", "edited": b"mine"}
    assert not (tmp_path / "old").exists()


def test_a_build_overwrites_nobodys_file(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="not written by a build"):
        write({"a": b"", "index.html": b"ours"}, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


@pytest.mark.parametrize("writes", range(5))
def test_a_build_that_fills_the_disk_at_any_point_can_be_followed(writes, tmp_path, monkeypatch):
    def release(n):
        return {"index.html": b"page %d" % n, f"app-{n}/code": b"code", "sw.js": b"list %d" % n}

    def filling(path, content, done=count(), plain=Path.write_bytes):  # noqa: B008
        if next(done) == writes:
            plain(path, content[:3])
            raise OSError("No space left on device")
        plain(path, content)

    write(release(1), tmp_path)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(Path, "write_bytes", filling)
        write(release(2), tmp_path)
    write(release(3), tmp_path)
    assert contents(tmp_path) == release(3)
