"""A game opens however it arrives."""

import quopri
import textwrap
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from urllib.parse import quote

import pytest

from game.catalogue import open_record
from game.core.link import pack, unpack, write_link
from game.core.pasted import as_text
from game.core.transcript import write_transcript
from tests.games import new_session, play_at_random, played

GAME = play_at_random(new_session(seed=1, rules="european", names=["Zoë: the 1st", "Al"]))
LINK = "https://example.org/dice/" + write_link(GAME.shared)
TEXT = write_transcript(GAME)
OLD_TEXT = (Path(__file__).parents[1] / "formats/1/game.txt").read_text("utf-8")


def each_line(change):
    return lambda text: "\n".join(map(change, text.splitlines()))


def folded(width):
    return each_line(
        lambda line: "\n".join(line[n : n + width] for n in range(0, len(line), width))
    )


quoting = each_line("> {}".format)
wrapped = each_line(lambda line: textwrap.fill(line, 72))
MESSAGES = {
    "greeting": "Hi Al,\n\nLook at this: {}\n\nBest,\nJo\n-- \nSent from my phone".format,
    "quoted": lambda text: "On Monday, Jo wrote:\n" + quoting(text),
    "fence": "```text\n{}\n```".format,
    "quote marks": "“{}”".format,
    "emoji": lambda text: text.rstrip() + "🎲",
    "wrapped": wrapped,
    "folded": folded(72),
    "wrapped and quoted twice": lambda text: quoting(quoting(wrapped(text))),
    "one paragraph": lambda text: textwrap.fill(text, 72, break_on_hyphens=False),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "twice": lambda text: f"{text[:300]}\n\nSorry, here is all of it:\n\n{text}",
}
TEXTS = {
    "en dashes": lambda text: text.replace("-", "–"),
    "spaces": lambda text: "\n\n" + text.replace("\n", " \n\n\t").replace(" ", "  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "narrow": each_line(lambda line: textwrap.fill(line, 30, break_on_hyphens=False)),
    "escaped": lambda text: text.replace("&", "&amp;"),
}
LINKS = {
    "brackets": "<{}>.".format,
    "markdown": "[our game]({})".format,
    "html": '<a href="{}">our game</a>'.format,
    "equals sign escaped": lambda link: link.replace("=", "%3D"),
    "scanner": lambda link: f"https://scan.example/?url={quote(link, safe='')}&data=05%7C01",
    "two scanners": lambda link: "https://a.example/?u=" + quote(quote(link, safe=""), safe=""),
    "scanner with dashes": lambda link: (
        "https://scan.example/v2/url?u="
        + link.replace("-", "-2D").replace("_", "-5F").replace("#", "-23").replace("=", "-3D")
        + "&d=DwMF"
    ),
    "scanner with stars": lambda link: f"https://scan.example/v3/__{link.replace('#', '*')}__;Iw!!",
    "quoted-printable": lambda link: quopri.encodestring(link.encode()).decode(),
}


@pytest.mark.parametrize("name", MESSAGES | TEXTS)
@pytest.mark.parametrize("text", [TEXT, OLD_TEXT], ids=["format 2", "format 1"])
def test_a_text_record_is_found(name, text):
    assert open_record((MESSAGES | TEXTS)[name](text)).record == open_record(text).record


@pytest.mark.parametrize("name", MESSAGES | LINKS)
def test_a_link_is_found(name):
    assert open_record((MESSAGES | LINKS)[name](LINK)).record == GAME.record


def test_capitals_change_only_the_names():
    assert open_record(TEXT.upper()).record.actions == GAME.record.actions


def test_no_link_ends_in_punctuation_and_an_old_one_that_lost_some_still_opens():
    trimmed = 0
    for data in (str(n).encode() * 3 for n in range(2000)):
        old = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
        trimmed += old[-1] in "-_"
        assert pack(data)[-1].isalnum()
        assert unpack(pack(data)) == unpack(old.rstrip("-_")) == data
    assert trimmed > 5


@pytest.mark.parametrize(
    ("start", "written", "words"),
    [
        ("wait:15/wait:15", "3-4: 25/22, 25/21", "wait/22 wait/21"),
        ("wait:14,bar/wait:15", "3-4: 25/22; 25-21", "bar/22 wait/21"),
        ("bar,24/wait:15", "3-4: b/22 24-20", "bar/22 24/20"),
        ("6,5,1/wait:15", "6-5: 6/0, 5/o", "6/off 5/off"),
        ("8:2/wait:15", "3-3: 8 / 5 (2)", "8/5 8/5"),
        ("bar/3:2,4:2", "3-4: no move", ""),
        ("13,9/wait:14,17", "5-4: 13/8 9/5*", "13/8* 9/5"),
    ],
)
def test_moves_are_read_as_people_write_them(start, written, words):
    text = write_transcript(new_session(start=start))
    session = open_record(text.replace("\nResult", f"1. P1 {written}\nResult"))
    assert " ".join(session.record.actions[1:]) == words


def test_no_move_is_refused_where_there_is_one():
    with pytest.raises(ValueError, match="there is a move to play"):
        played("6-5", start="wait:15/wait:15").say("no move")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_file_in_another_encoding_is_named_as_such(encoding):
    assert as_text(TEXT.encode("utf-8-sig")) == TEXT
    with pytest.raises(ValueError, match="not UTF-8"):
        as_text(TEXT.encode(encoding))
