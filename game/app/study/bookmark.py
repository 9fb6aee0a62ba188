"""Keeps the location bar up with a screen, so that reload and Back return to the same spot."""

import asyncio

from game.app.screen import Screen

PAUSE = 0.3  # Safari refuses more than 100 changes of address in 30 seconds.


def bookmark(screen: Screen, address: str) -> None:
    location = screen.app.platform.location
    was = location.current

    async def relabel() -> None:
        await asyncio.sleep(PAUSE)
        if location.current == was:  # Otherwise the player is already on the way elsewhere.
            screen.app.relabel(address)

    screen.jobs.start("bookmark", relabel())
