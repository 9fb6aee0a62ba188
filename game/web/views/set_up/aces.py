from collections.abc import Iterator

from game.aces.rules import SEATS, Rules
from game.app.intents import Button
from game.app.set_up.aces import TARGETS, AddSeat, ChooseBadge, FormView, RemoveSeat, SwapPlayer
from game.art import controls
from game.art.emblems import COLOURS, EMBLEMS, emblem
from game.art.icons import icon
from game.art.markup import Markup, join, tag
from game.core.record import Seat
from game.text import set_up as text
from game.text.aces import ENDINGS, ORDERS
from game.web.views.buttons import button, sending
from game.web.views.set_up.draft import form_page, real_dice, targets


def render(view: FormView) -> Markup:
    legend, meaning = text.goal(view.target, view.rules.pays)
    match = targets(legend, TARGETS, view.target), tag("small", meaning)
    add = Button(text.ADD_PLAYER, AddSeat(), icon="plus")
    players = tag("div.roster", _roster(view)), button(add) if len(view.seats) < SEATS[-1] else None
    return form_page(
        view.title,
        view.start,
        controls.card(text.PLAYERS, players, tag("small", text.SEATING), symbol="people"),
        controls.card(text.MATCH, match, real_dice(view.real_dice), symbol="trophy"),
        controls.card(text.RULES, rules_fields(str(view.rules)), symbol="book"),
    )


def rules_fields(chosen: str) -> Markup:
    rules = Rules.parse(chosen)
    return join(
        controls.choices(text.ENDING, "ending", ENDINGS, rules.ending),
        controls.choices(text.ORDER, "order", ORDERS, rules.order),
    )


def _roster(view: FormView) -> Iterator[Markup]:
    for n, seat in enumerate(view.seats):
        is_choosing, number = n == view.choosing, n + 1
        remove = Button(text.remove(number), RemoveSeat(n), icon="close")
        yield tag(
            "div.row",
            sending(
                ChooseBadge(n),
                "round",
                emblem(seat.emblem, seat.colour),
                aria_label=text.badge_of(number),
                aria_expanded=str(is_choosing).lower(),
            ),
            tag(
                "input",
                name=f"name-{n}",
                value=seat.name,
                placeholder=text.player(number),
                dir="auto",
                autocomplete="off",
                aria_label=text.name_of(number),
                aria_invalid="true" if n == view.refused else None,
            ),
            sending(
                SwapPlayer(n),
                "who",
                icon("computer" if seat.level else "person"),
                tag("span", text.COMPUTER if seat.level else text.PERSON),
                aria_label=text.who_plays(number, bool(seat.level)),
            ),
            button(remove, "round") if len(view.seats) > SEATS[0] else None,
            id=f"seat-{n}",
        )
        if is_choosing:
            yield _badges(seat)


def _badges(seat: Seat) -> Markup:
    colours = {
        colour: (emblem(seat.emblem, colour), tag("span.unseen", text.COLOURS[colour]))
        for colour in COLOURS
    }
    emblems = {
        name: (emblem(name, seat.colour), tag("span.unseen", text.EMBLEMS[name]))
        for name in EMBLEMS
    }
    return tag(
        "div.stack.badges",
        controls.segments(text.COLOUR, "colour", colours, seat.colour),
        controls.segments(text.EMBLEM, "emblem", emblems, seat.emblem),
    )
