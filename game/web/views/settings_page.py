from game.app.intents import Button, CloseDialog
from game.app.settings import Settings
from game.app.settings_page import SettingsView
from game.art import controls
from game.art.markup import Markup
from game.text import settings as text
from game.web.views.buttons import button, close_button

GROUPS = {
    "look": ("eye", ("theme", "text", "speed")),
    "table": ("sound", ("sound", "haptics", "keys")),
    "acey-deucey": ("board", ("home", "auto_roll", "auto_forced", "auto_race", "tutor", "chances")),
    "aces": ("dice", ("auto_turn", "odds")),
}


def render(view: SettingsView) -> Markup:
    cards = [
        controls.card(
            text.GROUPS[group], (_control(view.settings, n) for n in names), symbol=symbol
        )
        for group, (symbol, names) in GROUPS.items()
    ]
    content = controls.columns(controls.stack(cards[:2]), controls.stack(cards[2:]))
    if not view.is_dialog:
        return controls.page(text.TITLE, content)
    done = button(Button(text.DONE, CloseDialog()), "primary")
    return controls.dialog(text.TITLE, content, close=close_button(), foot=done)


def _control(settings: Settings, name: str) -> Markup:
    if name in text.CHOICES:
        label, options = text.CHOICES[name]
        return controls.segments(label, name, options, getattr(settings, name))
    label, hint = text.SWITCHES[name]
    return controls.switch(label, name, getattr(settings, name), hint)
