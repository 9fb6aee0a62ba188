"""What can be done about a game with a friend, both at the table and while waiting for it."""

from functools import partial
from typing import NamedTuple

from game.app.distant.connection import Connection
from game.app.distant.friends import Friends
from game.app.distant.kept import Friend
from game.app.distant.pasting import AskForLink, Pasting
from game.app.distant.sending import Sending
from game.app.intents import Button, Intent
from game.app.question import Question, QuestionView
from game.core.values import distinct
from game.text import distant as text


@distinct
class SendLink(NamedTuple): ...


@distinct
class MoveSeat(NamedTuple): ...


@distinct
class CheckConnection(NamedTuple): ...


@distinct
class AskToRemove(NamedTuple): ...


def send_button(friend: Friend) -> Button:
    exchange = friend.exchange
    label = text.SEND_LINK
    if exchange.has_news and exchange.game.moves:
        label = text.SEND_RESULT if exchange.stage == "over" else text.SEND_TURN
    return Button(label, SendLink(), icon="send")


def errands(friends: Friends, friend: Friend) -> list[Button]:
    stage = friend.exchange.stage
    paste = Button(text.PASTE, AskForLink(), icon="link")
    check = [Button(text.CONNECTION, CheckConnection(), icon="signal")] * friends.post.has_relays
    if stage == "taken":
        return [paste, Button(text.DISCARD, AskToRemove(), icon="delete")]
    if stage == "invited":  # No move yet: two devices could each take a different answer.
        return [paste, *check, Button(text.WITHDRAW, AskToRemove(), icon="delete")]
    move = Button(text.MOVE_SEAT, MoveSeat(), icon="swap")
    return [paste, move, *check, Button(text.REMOVE, AskToRemove(), icon="delete")]


def run_errand(friends: Friends, friend: Friend, intent: Intent) -> bool:
    app, exchange, name = friends.app, friend.exchange, friend.exchange.friend
    match intent:
        case SendLink():
            words = (
                send_button(friend).label,
                text.send_to(name),
                text.turn_message(exchange.stage, name),
            )
            taken = partial(_note_linked, friends, friend)
            app.open_dialog(Sending(friends, words, exchange.message, taken))
        case MoveSeat():
            words = text.MOVE_SEAT, text.SEAT_WARNING, text.SEAT_MESSAGE
            app.open_dialog(Sending(friends, words, exchange.to_bytes()))
        case CheckConnection():
            app.open_dialog(Connection(friends, friend.id))
        case AskForLink():
            app.open_dialog(Pasting(app))
        case AskToRemove() if exchange.stage == "taken":
            friends.remove(friend.id)
        case AskToRemove():
            question = QuestionView(*text.removing(exchange.stage, name))
            app.open_dialog(Question(app, question, lambda: friends.remove(friend.id)))
        case _:
            return False
    return True


async def _note_linked(friends: Friends, friend: Friend) -> None:
    news = friend.exchange.news.hex()
    await friends.save(friend.id, lambda now: now and now._replace(linked=news))
