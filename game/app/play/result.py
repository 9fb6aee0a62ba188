"""The card that ends a game: how it ended, the standings, and what to do next."""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.badges import with_badges
from game.app.intents import Button
from game.app.play.feature import Feature
from game.app.play.game_in_play import PlayAgain
from game.app.play.table_view import Remark, TableView
from game.core.game import Roll, S
from game.core.outcome import Outcome
from game.core.record import Match, Seat
from game.text import results as text
from game.text.names import shortened


class Placing(NamedTuple):
    player: Seat
    name: str
    place: int  # From 1, and shared by equals.
    score: int
    is_champion: bool


class ResultView(NamedTuple):
    headline: str
    story: str
    deciding_dice: tuple[int, ...]
    caption: str
    standings: tuple[Placing, ...]
    has_badges: bool
    celebrates: bool
    more: tuple[Button, ...]


class Result(Feature[S]):
    def show(self, view: TableView) -> TableView:
        outcome = self.session.state.outcome
        if not (outcome and view.is_over):
            return view
        match = self.session.heading.match.after(outcome, len(self.session.names))
        again = Button(text.again(match), PlayAgain())
        return view._replace(primary=again, overlay=self._card(outcome, match), remark=Remark())

    def _card(self, outcome: Outcome, match: Match) -> ResultView:
        session, counts_losses = self.session, outcome.winner is None
        names, by_skill = shortened(tuple(session.names)), session.game.takes_skill
        # One game that somebody pays for has a loser and no champion.
        is_decided = match.is_won and not (counts_losses and match.target == 1)
        champions = match.leaders(counts_losses) if is_decided else ()
        headline, story = text.verdict(outcome, names, by_skill), text.how(outcome, names)
        if champions:
            story = headline if by_skill else story
            headline = text.champions([names[seat] for seat in champions])
        last = session.history[-1].action
        return ResultView(
            headline,
            story,
            last.faces if isinstance(last, Roll) else (),
            text.progress(match, counts_losses),
            self._standings(match, counts_losses, champions),
            not by_skill,
            self._celebrates(champions or [outcome.winner]),
            tuple(button for one in self.playing.features for button in one.after_game()),
        )

    def _standings(
        self, match: Match, counts_losses: bool, champions: tuple[int, ...]
    ) -> tuple[Placing, ...]:
        players, names = with_badges(self.session.heading.seats), tuple(self.session.names)
        best_first = sorted(match.score, reverse=not counts_losses)
        short = shortened(names)
        standings = (
            Placing(players[n], short[n], best_first.index(score) + 1, score, n in champions)
            for n, score in enumerate(match.score)
        )
        return tuple(sorted(standings, key=lambda standing: standing.place))

    def _celebrates(self, winners: Iterable[int | None]) -> bool:
        """For a person here who has won, and never over somebody's loss."""
        players = self.playing.players
        is_won_here = any(seat is not None and players[seat].is_here for seat in winners)
        return is_won_here and bool(self.app.motion and self.playing.events)
