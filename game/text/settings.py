"""The settings: each one's label, and then its options or a line that explains it."""

TITLE, DONE = "Settings", "Done"
MUTE, UNMUTE, NEW_GAME, HISTORY = "Mute", "Unmute", "New game", "History"
GROUPS = {"look": "Look", "table": "At the table", "acey-deucey": "Acey-Deucey", "aces": "Aces"}
CHOICES = {
    "theme": ("Theme", {"auto": "Auto", "light": "Light", "dark": "Dark"}),
    "text": ("Text size", {"normal": "Normal", "large": "Large"}),
    "speed": ("Animation", {"slow": "Slow", "normal": "Normal", "fast": "Fast", "off": "Off"}),
    "home": ("Home board", {"left": "Left", "right": "Right"}),
}
SWITCHES = {
    "sound": ("Sound", ""),
    "haptics": ("Vibration", "Where the device has it."),
    "keys": ("Letter keys", "R rolls or ends the turn, U undoes, H hints."),
    "auto_roll": ("Roll for me", "Your dice roll as soon as it is your turn."),
    "auto_forced": ("Play forced moves", "Moves with no alternative play themselves."),
    "auto_race": ("Finish races", "Once no hit is possible, the rest is played for you."),
    "tutor": ("Tutor", "Speaks up before Done if a play is a blunder."),
    "chances": ("Chance bar", "Shows who is likely to win."),
    "auto_turn": ("Whole turn in one tap", "Keeps rolling until your turn ends."),
    "odds": ("Live odds", "Shows each seat’s chance."),
}
