"""Fetches the computer's trained weights, which a table does not need in order to open."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from game.acey_deucey import Rules
from game.app.app import App
from game.app.jobs import in_slices
from game.core.errors import InvalidError
from game.text import shell as text

if TYPE_CHECKING:
    from game.acey_deucey.bot.evaluator import Evaluator

WAITS = (1, 3)  # Seconds before each further try. After those, the player is asked.
KEPT = 2  # Each holds megabytes, and there are 64 sets of rules.


class Evaluators:
    def __init__(self, app: App) -> None:
        self._app = app
        self._loading: dict[Rules, asyncio.Task[Evaluator]] = {}

    async def for_rules(self, rules: Rules) -> "Evaluator":
        loading = self._loading.pop(rules, None)
        loading = loading or self._app.platform.loop.create_task(self._obtain(rules))
        self._loading = dict([*self._loading.items(), (rules, loading)][-KEPT:])
        return await asyncio.shield(loading)

    async def _obtain(self, rules: Rules) -> "Evaluator":
        from game.acey_deucey.bot.evaluator import load
        from game.acey_deucey.bot.weights import trained_for

        app, name, failures = self._app, f"{trained_for(rules)}.bin", 0
        while True:
            if packed := await app.platform.fetch(name, afresh=failures > 0):
                with suppress(InvalidError):  # A network's login page, for one.
                    evaluator = await in_slices(load(packed, rules))
                    app.withdraw(name)
                    return evaluator
            if failures < len(WAITS):
                await asyncio.sleep(WAITS[failures])
            elif failures == len(WAITS):
                asked = asyncio.Event()
                app.notify(name, text.NO_WEIGHTS, text.TRY_AGAIN, asked.set)
                await asked.wait()
            else:
                app.notify(name, text.STALE_WEIGHTS, text.RELOAD, app.platform.reload)
                await asyncio.Event().wait()
            failures += 1
