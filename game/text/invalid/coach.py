"""Why something cannot be studied."""

from game.text.invalid import quoted

ONLY_ACEY_DEUCEY = "only Acey-Deucey can be reviewed: in Aces there is nothing to decide"
FRIEND_GAME_GOES_ON = "a game against a distant friend is reviewed once it is over"


def unfinished_play(play: str) -> str:
    return f"{quoted(play)} leaves part of the roll unplayed"


def not_a_play(play: str) -> str:
    return f"{quoted(play)} is not one play of this roll"


def out_of_range(text: str, least: float, most: float) -> str:
    return f"{quoted(text)} is not a number from {least:g} to {most:g}"
