"""Opening Acey-Deucey tables and moving their checkers, as a finger would."""

from game.app.acey_deucey.board import PickUp, PutDown
from tests.world import Tab


def table(position, roll, players="Ann,Bob", more="", **settings):
    """A table with its first roll made."""
    address = f"?game=acey-deucey&position={position}&roll={roll}&players={players}{more}"
    tab = Tab(address, settings=settings)
    tab.wait(0.5)
    if not tab.session.rolls:
        tab.press("Roll")
    return tab


def drag(tab, source, target, then_wait=0.5):
    tab.send(PickUp(source), then_wait=0.001)
    tab.send(PutDown(target), then_wait=then_wait)


def words(tab):
    return " ".join(tab.session.record.actions)
