import html
import json
import re
import shutil

import pytest

from game.site import modules
from game.site.errors import BuildError
from game.site.patches import PATCHES, patched
from game.site.runtime import FILES, runtime
from game.site.server import TYPES
from game.site.sources import PACKAGE, node_modules, run


def named(site, ending):
    (content,) = (content for path, content in site.items() if path.endswith(ending))
    return content


def test_the_build_refuses_a_version_that_its_patches_were_not_written_for(tmp_path):
    (tmp_path / "pyodide").mkdir()
    (tmp_path / "pyodide" / "package.json").write_text('{"version": "314.0.8"}')
    with pytest.raises(BuildError, match=r"written for pyodide 314\.0\.7, not 314\.0\.8"):
        runtime(tmp_path)


@pytest.mark.parametrize("name", ["pyodide.js", "pyscript.js", "asyncio/events.py"])
def test_the_build_refuses_a_file_that_a_patch_does_not_fit(name):
    with pytest.raises(BuildError, match=f"{name} does not hold"):
        patched(name, b"rewritten")


def test_each_patched_script_is_shipped():
    assert {name for name in PATCHES if name.endswith(".js")} <= FILES.keys()


def test_pyodide_starts_under_a_path_with_parentheses(tmp_path):
    folder = tmp_path / "Program Files (x86)"
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    shutil.copy(PACKAGE / "site" / "compile.mjs", folder)
    shutil.copy(folder / "pyodide" / "python_stdlib.zip", folder / "sources.zip")
    (folder / "compiler.py").write_text("open('/scratch/ran', 'w').close()")
    run("node", folder / "compile.mjs", folder / "pyodide", folder, folder=folder)
    assert (folder / "ran").exists()


def test_the_first_screens_leave_other_features_for_later():
    first = modules.for_first_screens()
    assert set(modules.FIRST_SCREENS) <= modules.shipped().keys()
    later = ("game.app.study", "game.app.distant", "game.app.embed", "game.acey_deucey.coach")
    assert [name for name in first if name.startswith(later)] == []


def test_a_snapshot_imports_nothing_that_needs_a_page():
    names = ["game.web.shell", "game.web.table.frame", "game.web.views.home", "game.app.app"]
    assert modules.browserless(names) == ["game.app.app", "game.web.views.home"]


def test_every_data_file_is_shipped_and_kept_for_offline_use(site):
    kept = json.loads(re.search(r"FILES = (.*);", site["sw.js"].decode())[1])
    for path in [*PACKAGE.rglob("*.bin"), *PACKAGE.rglob("*.txt")]:
        assert named(site, f"/{path.name}") == path.read_bytes()
    assert site.keys() - kept.keys() == {"sw.js", "preview.jpg", ".nojekyll"}


def test_the_server_knows_the_type_of_every_file(site):
    assert {path.rpartition(".")[2] for path in site} - TYPES.keys() == {"bin", "nojekyll"}


def test_every_page_has_its_own_description_and_a_picture(site):
    pages = [content.decode() for path, content in site.items() if path.endswith(".html")]
    tags = [dict(re.findall(r'<meta \w+="([\w:]+)" content="([^"]*)"', page)) for page in pages]
    assert len({about["description"] for about in tags}) == len(pages) == 3
    for page, about in zip(pages, tags, strict=True):
        assert about["og:description"] == about["description"]
        assert re.findall("<title>(.*?)</title>", page) == [about["og:title"]]
        assert site[html.unescape(about["og:image"])].startswith(b"\xff\xd8")
        assert re.findall(r"\$\w+", page) == []


def test_the_heaviest_untapped_embed_is_under_50_kb_with_no_compression(site):
    always = (
        "index.html",
        "/first-paint.js",
        "/boot.js",
        "/poster.js",
        "/poster.css",
        "/offline.js",
    )
    tables = {path: len(content) for path, content in site.items() if "/poster-" in path}
    puzzle = sum(
        max(n for path, n in tables.items() if kind in path) for kind in ("puzz", "deucey")
    )
    assert sum(len(named(site, name)) for name in always) + max(puzzle, *tables.values()) < 50_000
