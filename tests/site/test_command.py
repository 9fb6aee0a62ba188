import subprocess
import sys
from urllib.request import urlopen

import pytest

from game.site.command import main
from game.site.errors import BuildError
from game.site.folder import write
from game.site.sources import PROJECT


def test_hint_prints_ranked_plays(capsys):
    main(["hint", " WAIT:15 / wait:15", "43"])
    lines = capsys.readouterr().out.splitlines()
    assert [line[:7] for line in lines] == ["1. wait", "2. wait"]
    assert "% to win" in lines[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hint", "wait:16/1", "4-3"], "16 checkers"),
        (["hint", "1/1", "4-7"], "not a roll"),
        (["hint", "1/1", "4-3", "--rules", "army"], "not a house rule"),
        (["verify", "no-such-file.txt"], "no-such-file.txt"),
        (["serve", "--port", "99999"], "port 99999"),
    ],
)
def test_bad_input_ends_with_its_cause(arguments, cause):
    with pytest.raises(SystemExit, match=cause):
        main(arguments)


def test_a_build_removes_only_its_own_files(tmp_path):
    write({"index.html": b"1", "old/a": b"a", "edited": b"e"}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "edited").write_text("mine")
    write({"index.html": b"2"}, tmp_path)
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"index.html", "CNAME", "edited"}


def test_a_build_overwrites_nobodys_file(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="not written by a build"):
        write({"a": b"", "index.html": b"ours"}, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


def test_without_node_one_line_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    command = [sys.executable, "-m", "game.site", "build", tmp_path / "site", "--no-relays"]
    told = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True).stderr
    assert told == "aces: npm was not found: install Node.js 20 or later from nodejs.org\n"


def test_a_wheel_builds_and_serves_the_same_site_outside_the_checkout(tmp_path, site):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", ".", PROJECT)
    run(sys.executable, "-m", "pip", "install", "--no-index", "-t", "lib", *tmp_path.glob("*.whl"))
    command = [sys.executable, "-E", "-m", "game.site", "serve", "--port", "0", "--no-relays"]
    with subprocess.Popen(
        command, cwd=tmp_path / "lib", stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = server.stdout.readline().split()[2]
            assert urlopen(address + "sw.js").read() == site["sw.js"]
        finally:
            server.terminate()
    assert (tmp_path / "lib" / "bin" / "aces").exists()
