"""A learner's hands: plays that are written down, made by tapping the table."""

from game.acey_deucey import Done, Move, Name
from game.app.acey_deucey.board import PickUp, PutDown
from game.app.acey_deucey.controls import NameDoubles
from game.catalogue import replay
from game.core.game import Roll
from game.web.views import render


def take(tab, action):
    match action:
        case Move(source, target):
            tab.send(PickUp(source), PutDown(target))
        case Name(face):
            tab.send(NameDoubles(face))
        case Done():
            tab.press("Done")
        case Roll():
            tab.press("Roll")
    assert tab.session.history[-1].action[:2] == action[:2]


def finish(tab, actions):
    for action in actions:
        take(tab, action)
    if not tab.screen.is_over:
        tab.press("Done")


def spelt_out(tab, words):
    """The actions for some words of a record, with commas or spaces between."""
    rehearsal = replay(tab.session.record)
    made = len(rehearsal.history)
    for word in words.replace(",", " ").split():
        rehearsal.say(word)
    return [step.action for step in rehearsal.history[made:]]


def play(tab, words):
    finish(tab, spelt_out(tab, words))


def told(tab):
    """All that the panel says."""
    return render(tab.screen.panel)
