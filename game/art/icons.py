"""Line icons on a 24-unit square, drawn in the colour of the text around them."""

from game.art.markup import Markup

_CIRCLE = "M12 3a9 9 0 1 0 .01 0"
_SQUARE = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z"
_SPEAKER = "M4 10v4h3l5 4V6l-5 4z"

ICONS = {
    "back": "m15 5-7 7 7 7",
    "next": "m9 5 7 7-7 7",
    "first": "m18 5-7 7 7 7M6 5v14",
    "play": "M8 5v14l11-7z",
    "close": "M7 7l10 10M17 7 7 17",
    "tick": "m5 13 4.5 4.5L19 7",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "menu": "M5 7h14M5 12h14M5 17h14",
    "more": "M5 11.5v1M12 11.5v1M19 11.5v1",
    "home": "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
    "help": "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.1",
    "info": f"{_CIRCLE}M12 11v6M12 7.5v.1",
    "warning": "M12 4 2.5 20h19zM12 10v4M12 17v.1",
    "undo": "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
    "again": "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
    "swap": "M4 8h15l-4-4M20 16H5l4 4",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "flag": "M6 21V4h13l-3 4.5 3 4.5H6",
    "out": "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
    "settings": "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
    "history": f"{_CIRCLE}M12 7v5l3.5 2",
    "calendar": "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    "dice": f"{_SQUARE}M8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
    "board": "M3 4h18v16H3zM5 4l3 7 3-7M13 20l3-7 3 7",
    "book": "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
    "lesson": "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6",
    "puzzle": "M4 8h4.5a2.7 2.7 0 1 1 3 0H16v4.5a2.7 2.7 0 1 1 0 3V20H4z",
    "search": "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21",
    "chart": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "target": f"{_CIRCLE}M12 7.5a4.5 4.5 0 1 0 .01 0M12 12v.1",
    "trophy": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
    "star": "m12 3 2.7 6 6.3.7-4.7 4.3 1.3 6.5-5.6-3.3-5.6 3.3L7.7 14 3 9.7 9.3 9z",
    "anchor": "M12 8v13M8 11h8M4 14c1 5 4 7 8 7s7-2 8-7M12 3a2.5 2.5 0 1 0 .01 0",
    "person": "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0",
    "people": "M9 5a3.5 3.5 0 1 0 .01 0M2 20c0-7 14-7 14 0M16 5c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
    "computer": "M4 8h16v12H4zM12 8V4M9 12v1M15 12v1M9 16.5h6",
    "chat": "M4 5h16v11h-9l-4 4v-4H4z",
    "send": "M21 3 3 10l7 4 4 7zM21 3 10 14",
    "link": "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
    "signal": "M3 9c5-5 13-5 18 0M6.5 13c3-3 8-3 11 0M12 18v.1",
    "qr": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20v.1M20 14v.1",
    "share": "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "download": "M4 15v5h16v-5M12 4v11M7 10l5 5 5-5",
    "folder": "M3 5h6l2 3h10v11H3z",
    "picture": "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 4M16 9v.1",
    "code": "m8 7-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
    "shield": "M12 3 4 6c0 8 2 12 8 15 6-3 8-7 8-15zM9 12l2 2 4-5",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
    "bell": "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
    "sound": f"{_SPEAKER}M16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
    "mute": f"{_SPEAKER}M16 9.5l5 5M21 9.5l-5 5",
}


def icon(name: str) -> Markup:
    path = f'<path d="{ICONS[name]}"/>'
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{path}</svg>')
