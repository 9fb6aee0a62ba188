"""The set-up dialog: seats, rules, match and dice. The last choices are remembered."""

import json
from typing import Any

from game import aces, acey_deucey
from game.aces.rules import SEATS
from game.acey_deucey.rules import PRESETS, SWITCHES
from game.art.markup import Markup, join, tag
from game.catalogue import GAMES, replay
from game.core.dice import REAL_DICE, Dice
from game.core.errors import refusing_at
from game.core.names import clean_name
from game.core.record import LEVELS, Match, Record, Seat
from game.text.aces import ENDINGS, ORDERS
from game.web import dialog, dom, storage, tables
from game.web.address import CREW, DEFAULT_LEVEL, Address
from game.web.commands import command
from game.web.saves import Save

TARGETS = {"0": "Open-ended", **{str(points): f"First to {points}" for points in (15, 25, 50, 100)}}
PRESET_HELP = {
    "standard": "The rules as most people learn them.",
    "navy": "Exact bear-off, doubles roll again. Ships differed; this is one often-told version.",
    "european": "As Navy, and doubles bring their complement.",
}


def _remembered(game: str) -> Record:
    try:
        return replay(Record.from_data(json.loads(storage.read(f"set-up:{game}") or ""))).record
    except ValueError:
        return Address(game).session().record


@command
def new_game(game: str) -> None:
    last = _remembered(game)
    is_aces = game == aces.ACES.name
    dialog.show(
        f"New game of {GAMES[game].title}",
        tag("input", type="hidden", name="game", value=game),
        dialog.group("Players", tag("div", _seat_rows(last.seats, is_aces), id="seats")),
        _aces_rules(last) if is_aces else _house_rules(last),
        dialog.tick(
            "real",
            "Roll real dice",
            "You roll for every seat and tap the result in.",
            last.dice.kind == "real",
        ),
        actions=dom.button(".primary", "Start", do="start-game"),
    )


def _seat_rows(seats: tuple[Seat, ...], is_aces: bool) -> Markup:
    computers = {DEFAULT_LEVEL: "Computer"} if is_aces else {n: f"Computer: {n}" for n in LEVELS}
    rows = (
        tag(
            "div.row",
            tag(
                "input",
                name=f"name-{n}",
                value=seat.name,
                dir="auto",
                autocomplete="off",
                data_change=f"name-seat {n}" if is_aces else None,
                aria_label=f"Name of player {n + 1}",
            ),
            dialog.select(
                f"level-{n}",
                {"": "Person", **computers},
                seat.level,
                aria_label=f"Player {n + 1} is",
            ),
            dom.button(
                ".round",
                dom.icon("close"),
                do=f"drop-seat {n}",
                aria_label=f"Remove player {n + 1}",
            )
            if len(seats) > SEATS[0]
            else None,
        )
        for n, seat in enumerate(seats)
    )
    return join(
        rows,
        dom.button("", "Add a player", do="add-seat")
        if is_aces and len(seats) < SEATS[-1]
        else None,
    )


def _aces_rules(last: Record) -> Markup:
    rules = aces.Rules.parse(last.rules)
    return join(
        dialog.group(
            legend,
            (dialog.tick(kind, *told, name in rules, name) for name, told in options.items()),
        )
        for legend, kind, options in (
            ("Ending", "ending", ENDINGS),
            ("Order of play", "order", ORDERS),
        )
    )


def _house_rules(last: Record) -> Markup:
    rules = acey_deucey.Rules.parse(last.rules)
    presets = (
        dialog.tick(
            "preset",
            name.title(),
            PRESET_HELP[name],
            name == rules.preset,
            name,
            data_change="pick-preset",
        )
        for name in PRESETS
    )
    switches = (
        dialog.tick(name, *told, name in rules.switches, data_change="pick-switch")
        for name, told in SWITCHES.items()
    )
    return join(
        dialog.group(
            "Rules",
            presets,
            tag("details", tag("summary", "House rules"), switches, open=not rules.preset),
        ),
        dialog.field("Match", dialog.select("target", TARGETS, str(last.match.target))),
    )


def _ticked_rules() -> acey_deucey.Rules:
    form = dialog.form()
    return acey_deucey.Rules(*(name in form for name in acey_deucey.Rules._fields))


def _controls() -> Any:
    return dom.element("dialog").querySelector("form").elements


@command
def pick_preset() -> None:
    for name, on in PRESETS[dialog.form()["preset"]]._asdict().items():
        _controls().namedItem(name).checked = on


@command
def pick_switch() -> None:
    preset = _ticked_rules().preset
    for radio in _controls().namedItem("preset"):
        radio.checked = radio.value == preset


def _typed_seats() -> list[Seat]:
    form = dialog.form()
    return [
        Seat(form[f"name-{n}"], form[f"level-{n}"]) for n in range(SEATS[-1]) if f"name-{n}" in form
    ]


@command
def name_seat(number: str) -> None:
    """In Aces the computer is only a name, so one typed over it is taken for a person's."""
    if dialog.form()[f"name-{number}"].strip() not in CREW:
        _controls().namedItem(f"level-{number}").value = ""


@command
def add_seat() -> None:
    seats = _typed_seats()
    name = next(name for name in CREW if name not in {seat.name for seat in seats})
    dialog.fill("seats", _seat_rows((*seats, Seat(name, seats[-1].level)), True))
    dom.focus(f"[name=name-{len(seats)}]")
    _controls().namedItem(f"name-{len(seats)}").select()


@command
def drop_seat(number: str) -> None:
    seats = tuple(seat for n, seat in enumerate(_typed_seats()) if n != int(number))
    dialog.fill("seats", _seat_rows(seats, True))
    dom.focus("#seats > :last-child")


@command
def start_game() -> None:
    form, seats = dialog.form(), []
    for number, (name, level) in enumerate(_typed_seats(), 1):
        with refusing_at(f"player {number}"):
            seats.append(Seat(clean_name(name.strip() or f"Player {number}"), level))
    is_aces = form["game"] == aces.ACES.name
    rules = aces.Rules(form["order"], form["ending"]) if is_aces else _ticked_rules()
    match = Match(int(form.get("target", 0)))
    dice = REAL_DICE if "real" in form else Dice.fresh()
    record = Record(form["game"], tuple(seats), dice, str(rules), started=dom.now(), match=match)
    choices = record._replace(dice=dice._replace(secret=""))
    storage.write(f"set-up:{record.game}", json.dumps(choices.to_data()))
    tables.begin(Save(replay(record)))
