"""What a player has chosen for this device, and the dialog that changes it."""

import json
from typing import Any

from pyscript import window

from game.web import dialog, dom, storage

CHOICES = {
    "theme": ("Theme", {"auto": "Match the device", "light": "Light", "dark": "Dark"}),
    "speed": ("Animation", {"normal": "Normal", "slow": "Slow", "fast": "Fast", "off": "Off"}),
    "home": ("Home board", {"right": "Right", "left": "Left"}),
}
SWITCHES = {
    "At the table": {
        "sound": ("Sound", ""),
        "haptics": ("Vibration", "Where the device has it."),
        "keys": ("Letter keys", "R rolls or ends the turn, U undoes, H hints."),
    },
    "Acey-Deucey": {
        "auto_roll": ("Roll for me", "Your dice roll as soon as it is your turn."),
        "auto_forced": ("Play forced moves", "Moves with no alternative play themselves."),
        "auto_race": ("Finish races", "Once no hit is possible, the rest is played for you."),
        "tutor": ("Tutor", "Speaks up before Done if a play is a blunder."),
        "chances": ("Chance bar", "Shows who is likely to win."),
    },
    "Aces": {
        "auto_turn": ("Whole turn in one tap", "Keeps rolling until your turn ends."),
        "odds": ("Live odds", "Shows each seat’s chance."),
    },
}
_DEFAULTS: dict[str, Any] = {
    **{name: next(iter(options)) for name, (_, options) in CHOICES.items()},
    **{name: name in ("sound", "haptics", "keys") for group in SWITCHES.values() for name in group},
}
_PACE = {"slow": 1.6, "normal": 1, "fast": 0.5, "off": 0.0}
_calm = window.matchMedia("(prefers-reduced-motion: reduce)")


def _stored() -> dict[str, Any]:
    try:
        stored = dict(json.loads(storage.read("settings") or "{}"))
    except (ValueError, TypeError):
        return {}
    return {n: v for n, v in stored.items() if n not in CHOICES or str(v) in CHOICES[n][1]}


chosen = _DEFAULTS | _stored()


def pace() -> float:
    """What pauses between automatic actions are multiplied by."""
    return _PACE[chosen["speed"]]


def motion() -> float:
    """What the length of an animation is multiplied by."""
    return 0 if _calm.matches else pace()


def show_dialog() -> None:
    dialog.show(
        "Settings",
        (
            dialog.field(
                label, dialog.select(name, options, chosen[name], data_change="change-settings")
            )
            for name, (label, options) in CHOICES.items()
        ),
        (
            dialog.group(
                legend,
                (
                    dialog.tick(n, *group[n], bool(chosen[n]), data_change="change-settings")
                    for n in group
                ),
            )
            for legend, group in SWITCHES.items()
        ),
        actions=dom.button(".primary", "Close", do="close"),
    )


def read_dialog() -> None:
    form = dialog.form()
    change({name: form[name] if name in CHOICES else name in form for name in _DEFAULTS})


def change(changes: dict[str, Any]) -> None:
    chosen.update(changes)
    storage.write("settings", json.dumps(chosen))
