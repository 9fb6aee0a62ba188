"""Fetches the computer's trained weights, which the table does not need in order to open."""

import asyncio
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.acey_deucey.bot import weights
from game.acey_deucey.bot.coach import FETCHED
from game.acey_deucey.bot.network import Network
from game.acey_deucey.rules import Rules
from game.web import dialog, dom

RETRY_SECONDS = 3


async def fetch_asset(name: str) -> Any:
    """A file of this release as an ArrayBuffer, or None if it cannot be had just now."""
    try:
        response = await window.fetch(f"{dom.root.dataset.app}/{name}")
        return await response.arrayBuffer() if response.ok else None
    except JsException:
        return None


async def ready_for(rules: Rules) -> None:
    preset = weights.trained_for(rules)
    while preset not in FETCHED:
        if buffer := await fetch_asset(f"{preset}.bin"):
            FETCHED[preset] = FETCHED.get(preset) or Network(buffer.to_bytes())
            dialog.notice("weights", "")
        else:
            dialog.notice("weights", "The computer player could not be downloaded. Trying again…")
            await asyncio.sleep(RETRY_SECONDS)
