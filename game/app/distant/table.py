"""The table for a game with a friend. It plays out what is agreed, and hands in each turn."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.acey_deucey import Resign, Table
from game.app.acey_deucey.players import Person
from game.app.acey_deucey.tips import Tips
from game.app.address import link
from game.app.distant.draft import keep_draft, resume_draft
from game.app.distant.errands import SendLink, errands, run_errand, send_button
from game.app.distant.exchange import Exchange
from game.app.distant.friends import Friends
from game.app.distant.kept import Friend
from game.app.distant.phrases import Phrases
from game.app.distant.progress import by_links, delivery, delivery_in_words, score_of, summary
from game.app.intents import Button, Go, Intent
from game.app.library.record_menu import RecordMenu
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay, PlayAgain
from game.app.play.result import Result
from game.app.play.table_view import TableView
from game.app.play.tables import bare_table
from game.catalogue import replay
from game.core.game import Action, Event
from game.core.record import Seat, seated_apart
from game.core.values import distinct
from game.text import distant as text
from game.text import results
from game.text.words import YOU


@distinct
class AskToSay(NamedTuple): ...


@distinct
class HandInAgain(NamedTuple): ...


class StatusView(NamedTuple):
    said: str
    text: str
    is_trouble: bool = False
    send: Button | None = None


class Follower:
    """A seat that plays whatever has been agreed and not yet shown. Its person does the rest."""

    def __init__(self, person: Person | None) -> None:
        self._person, self.is_here = person, bool(person)
        self.agreed: Sequence[Action] = ()

    async def unasked(self, playing: GameInPlay[Table]) -> Action | None:
        if unshown := self.agreed[len(playing.session.history) :]:
            return unshown[0]
        return await self._person.unasked(playing) if self._person else None


def friend_table(friends: Friends, friend: Friend, reopen: Callable[[], None]) -> GameInPlay[Table]:
    app, exchange = friends.app, friend.exchange
    seats = exchange.side.by_seat(Follower(Person(may_finish_races=False)), Follower(None))
    playing = bare_table(app, resume_draft(app.platform.notes, exchange.game), seats)
    playing.title = text.with_friend(exchange.friend)
    playing.features += Tips(playing), Result(playing)
    playing.features.append(DistantFriend(playing, friends, friend, seats, reopen))
    return playing


class DistantFriend(Feature[Table]):
    def __init__(
        self,
        playing: GameInPlay[Table],
        friends: Friends,
        friend: Friend,
        seats: Sequence[Follower],
        reopen: Callable[[], None],
    ) -> None:
        super().__init__(playing)
        self._friends, self._seats, self._reopen = friends, seats, reopen
        self._said = ""
        self._record_menu = RecordMenu(playing)
        self._take(friend)

    def _take(self, friend: Friend) -> None:
        self._friend, self._agreed = friend, friend.exchange.game.actions
        self._is_unsaved = False
        record, side = friend.exchange.game.record, friend.exchange.side
        seats = side.by_seat(Seat(YOU), Seat(friend.exchange.friend))
        self.session.heading = record._replace(seats=seated_apart(seats), actions=())
        if friend.exchange.game.outcome:
            self._record_menu.session = replay(record)  # With both real names.
        for seat in self._seats:
            seat.agreed = self._agreed

    @property
    def _shown(self) -> list[Action]:
        return [step.action for step in self.session.history]

    @property
    def _is_behind(self) -> bool:
        return len(self.session.history) < len(self._agreed)

    @property
    def _has_turn_to_hand_in(self) -> bool:
        exchange, state = self._friend.exchange, self.session.state
        if state.outcome and self._shown[-1] == Resign(exchange.seat):
            return exchange.stage != "over"
        is_ahead = len(self.session.history) > len(self._agreed)
        return is_ahead and (bool(state.outcome) or state.seat != exchange.seat)

    def _follow(self) -> None:
        """The exchange has changed: by a message, by another tab, or by a turn handed in."""
        old, friend = self._friend.exchange, self._friends.all.get(self._friend.id)
        if not friend or friend.exchange.game.standing != old.game.standing:
            return self._reopen()
        new = friend.exchange
        heard = new.friends_remark
        if heard.serial != old.friends_remark.serial:
            self._said = ""
            self.playing.announce(text.says(new.friend, heard.phrase), is_story=True)
        if new.game.moves == old.game.moves:
            self._friend = friend
            return None
        was_behind, shown = self._is_behind, self._shown
        self._take(friend)
        # Only the friend's own turns are acted out: a tap could cut into any other.
        is_sudden = new.game.was_resigned or new.game.own_actions_end > len(shown)
        if self._agreed[: len(shown)] != shown or (self._is_behind and is_sudden):
            return self._reopen()
        if self._is_behind and not was_behind:
            self._said = ""
            self._friends.withdraw_notice(friend.id)
            if not self.app.dialog:
                return self.playing.act(self._agreed[len(shown)])  # At once, with no pause.
        return self.playing.resume()

    def changed(self, events: Sequence[Event]) -> None:
        self._friends.watcher = self._follow
        if self._shown[: len(self._agreed)] == self._agreed[: len(self.session.history)]:
            keep_draft(self.app.platform.notes, self._friend.exchange.game, self.session)
        if self._has_turn_to_hand_in and not self._is_unsaved:
            self._hand_in()

    def _hand_in(self) -> None:
        began, shown = self._friend.exchange.game, self._shown
        turn = shown[len(self._agreed) :]

        def play(exchange: Exchange) -> None:
            """Another tab may have moved first. Then only a resignation still counts."""
            game = exchange.game
            if game.standing != began.standing or game.outcome:
                return
            if game.moves == began.moves and turn:
                exchange.play(turn)
            elif shown[-1] == Resign(exchange.seat):
                exchange.play(shown[-1:])

        def failed() -> None:
            self._is_unsaved = True

        self._friends.start(self._friend.id, play, failed)

    def permits_change(self) -> bool:
        return not self._has_turn_to_hand_in

    def handle(self, intent: Intent) -> bool:
        match intent:
            case PlayAgain():
                now = self.app.platform.clock.now()
                self._friends.start(self._friend.id, lambda exchange: exchange.begin_next_game(now))
            case AskToSay():
                self.app.open_dialog(Phrases(self.app, self._say))
            case HandInAgain():
                self._is_unsaved = False
                self._hand_in()
            case _:
                is_errand = run_errand(self._friends, self._friend, intent)
                return is_errand or self._record_menu.handle(intent)
        return True

    def _say(self, phrase: int) -> None:
        post, friend = self._friends.post, self._friend
        goes_now = post.is_needed_by(friend) and not by_links(post, friend.exchange)
        self._said = text.you_said(phrase) if goes_now else text.goes_with_link(phrase)
        self.playing.announce(self._said, is_story=True)
        self._friends.start(self._friend.id, lambda seat: seat.remark(phrase, seat.links_only))

    def menu(self) -> Iterable[Button]:
        """A record in progress could be studied with the coach, so it stays here until the end."""
        if self._friend.exchange.stage == "over":
            yield self._review_button(text.REVIEW)
            yield from self._record_menu.menu()
        yield send_button(self._friend)
        yield from errands(self._friends, self._friend)

    def after_game(self) -> Iterable[Button]:
        if self._friend.exchange.stage == "over":
            yield self._review_button(results.REVIEW)
            yield from self._record_menu.after_game()

    def _review_button(self, label: str) -> Button:
        return Button(label, Go(link(page="replay", id=self.session.heading.id)), icon="chart")

    def show(self, view: TableView) -> TableView:
        status = self._status()
        view = view._replace(
            title=self.session.game.title,
            status=status,
            tools=(*view.tools, Button(text.SAY_TOOL, AskToSay(), icon="chat")),
        )
        if self._is_unsaved:
            return view._replace(primary=Button(text.TRY_AGAIN, HandInAgain()))
        if not status.send or delivery(self._friends.post, self._friend) != "needs-link":
            return view
        # Nothing can happen until the link is sent, so that takes the large button.
        lesser = view.primary if view.is_over else None
        prompt = view.prompt if view.is_over else text.NOW_SEND
        return view._replace(
            primary=status.send, prompt=prompt, status=status._replace(send=lesser)
        )

    def _status(self) -> StatusView:
        post, friend, exchange = self._friends.post, self._friend, self._friend.exchange
        said = self._said or text.says(exchange.friend, exchange.friends_remark.phrase)
        if self._has_turn_to_hand_in:
            words = text.TURN_NOT_SAVED if self._is_unsaved else text.SAVING
            return StatusView(said, words, self._is_unsaved)
        if self._is_behind:
            words = text.has_played(exchange.friend) if exchange.game.moves else text.OPENING
            return StatusView(said, words)
        state = delivery(post, friend)
        if not state:
            is_over = exchange.stage == "over" and not exchange.offer.commitment
            return StatusView(said, score_of(exchange) if is_over else summary(post, friend))
        send = send_button(friend)
        if state == "linked":
            send = send._replace(label=text.SEND_AGAIN)
        elif state in ("relayed", "cut-off", "sending") and exchange.stage != "over":
            send = Button(text.NUDGE, SendLink(), icon="bell")
        return StatusView(
            said, delivery_in_words(post, friend), state in ("stuck", "cut-off"), send
        )

    def close(self) -> None:
        self._friends.watcher = None
