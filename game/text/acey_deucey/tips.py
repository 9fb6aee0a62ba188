"""The rules a line at a time. `game.acey_deucey.tips` says when each is true."""

from game.acey_deucey import Rules

TIPS = {
    "goal": "Follow the arrows: bring all 15 checkers on, round to your home, then off.",
    "enter": "Tap your ringed stack to bring a checker on. Each die is one move.",
    "blots": "Enter another, or move one on. Two on a point are safe; one alone can be hit.",
    "bar": "You were hit. A checker on the bar must enter before any other moves.",
    "doubles": "Doubles are four moves, not two.",
    "one-two": "The best roll: play it, then any doubles you like, then roll again.",
    "bear-off": "All home! A die now takes a checker off from the point of that number.",
    "done": "Tap Done if you are happy with that, or Undo to try something else.",
}
_WITH_COMPLEMENTS = {
    "doubles": "Doubles are four moves, then four of their complement: 7 less the number.",
    "one-two": "The best roll: play it, any doubles and their complement, then roll again.",
}


def tip(topic: str, rules: Rules) -> str:
    return (TIPS | _WITH_COMPLEMENTS if rules.complements else TIPS)[topic]
