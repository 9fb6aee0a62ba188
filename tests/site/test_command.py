import subprocess
import sys
from urllib.request import urlopen

import pytest

from game.site.command import main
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
        (["verify", "no-such-file.txt"], "^aces: no-such-file.txt: No such file"),
        (["serve", "--port", "99999", "--no-relays"], "port 99999"),
    ],
)
def test_bad_input_ends_with_its_cause(arguments, cause):
    with pytest.raises(SystemExit, match=cause):
        main(arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--relay", "https://example.org"], "is not wss://HOST"),
        (["--relay", "wss://example.org; script-src *"], "is not wss://HOST"),
        (["--relay", "ws://example.org"], "is not wss://HOST"),
        (["--relay", "wss://example.org", "--no-relays"], "not allowed with"),
        (["--no-relays", "--address", "example.org"], "is not an address"),
    ],
)
def test_a_bad_option_stops_a_build_before_it_writes(arguments, cause, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["build", str(tmp_path), *arguments])
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_build_takes_its_relays_and_its_address(tmp_path):
    relays = ["--relay", "ws://127.0.0.1:1", "--relay", "ws://localhost:2/path"]
    main(["build", str(tmp_path), *relays, "--address", "https://example.org/a/index.html"])
    page = (tmp_path / "index.html").read_text("utf-8")
    assert 'data-relays="ws://127.0.0.1:1 ws://localhost:2/path"' in page
    assert 'og:image" content="https://example.org/a/preview.jpg"' in page


def test_a_cp1252_console_gets_figures_with_their_signs(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "game.site", "hint", "6:15/1", "6-5"]
    shown = subprocess.run(command, cwd=PROJECT, capture_output=True, check=True).stdout
    assert b" -14.00 points" in shown


def test_a_subcommand_imports_no_other():
    script = "import sys, game.site.command as c; c._parser(['verify']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT, text=True).split()
    assert [name for name in loaded if ".commands." in name] == ["game.site.commands.verify"]
    assert "game.site.build" not in loaded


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
