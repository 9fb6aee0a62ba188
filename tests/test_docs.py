"""The examples in the manual and in docstrings run."""

import doctest
import re
import shlex
from importlib import import_module

import pytest

from game.app.failure import FailureView
from game.site.command import main
from game.site.sources import PROJECT
from tests.world import Tab

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
TEXT = "\n".join(page.read_text("utf-8") for page in PAGES)
SOURCES = [path for path in sorted(PROJECT.glob("game/**/*.py")) if b">>> " in path.read_bytes()]


@pytest.fixture(autouse=True)
def _at_the_top(monkeypatch):
    monkeypatch.chdir(PROJECT)


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: str(path.relative_to(PROJECT)))
def test_docstring_examples(path):
    name = ".".join(path.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__")
    failed, tried = doctest.testmod(import_module(name))
    assert tried > failed == 0


def test_python_examples():
    examples = doctest.DocTestParser().get_doctest(TEXT.replace("```", "\n"), {}, "docs", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried > failed == 0


@pytest.mark.parametrize(
    ("line", "shown"), re.findall(r"(?m)^\$ aces (.*)\n((?:[^$`].*\n)*)", TEXT)
)
def test_command_examples(line, shown, capsys):
    main(shlex.split(line))
    assert doctest.OutputChecker().check_output(shown, capsys.readouterr().out, doctest.ELLIPSIS)


@pytest.mark.parametrize(
    "query", sorted(set(re.findall(r"\?(?:game|page)=[^\s`\"…]+(?=[\s`\"])", TEXT)))
)
def test_addresses_open_a_screen(query):
    assert not isinstance(Tab(query, tools=None).screen, FailureView)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", line).replace(" ", "-") for line in headings]
