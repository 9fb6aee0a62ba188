"""Playing a distant friend. A player never meets the words key, relay or hash."""

from game.acey_deucey import Rules
from game.text.acey_deucey.rules import PRESETS, SWITCHES
from game.text.words import by_count

TITLE = "Play a friend"
LEDE = "Send one link, and play Acey-Deucey together, live or a turn a day. No account needed."
NO_LIMIT = "As many games as you like"
SEND_AGAIN, NOW_SEND = "Send again", "Now send the link"
ABOUT_THE_GAME = "It is the Navy’s backgammon: race your 15 checkers round the board and off."
HOW_TO_PLAY = "How to play"
UNKNOWN_FRIEND = "your friend"
YOUR_NAME, INVITE, JOIN, LINK = "Your name", "Invite", "Join", "Link"
NEW_INVITATION, YOUR_FRIENDS = "Invite a friend", "Your friends"
HAVE_A_LINK, THE_GAME = "Been sent a link?", "The game"
RULES, HOUSE_RULES = "Rules", "House rules"
LINKS_ONLY = "Play by links only"
LINKS_ONLY_HINT = "You send each turn yourself, as a link, and this page contacts no server."
USES_SERVERS = (
    "Turns travel through public message servers, scrambled so that no server can read them."
)
USES_LINKS = "Here, each turn travels as a link that you send to your friend."
SHARE, COPY, SHOW_CODE, HIDE_CODE = "Share", "Copy", "Show QR code", "Hide QR code"
CODE = "The link as a QR code"
COPIED = "Copied. Paste it into a message."
COPY_FAILED = "This browser would not copy it. Select the link and copy it yourself."
SEND_TURN, SEND_RESULT = "Send your turn", "Send the result"
SEND_LINK, NUDGE, SAY = "Send a link", "Nudge", "Say something"
MOVE_SEAT, CONNECTION, REMOVE = "Play on another device", "Connection check", "Remove this friend"
WITHDRAW, DISCARD = "Withdraw the invitation", "Discard this invitation"
PASTE, PASTE_LABEL, OPEN = "Paste a link", "The link or the whole message", "Open"
PASTE_HINT = "For a link that opened in another browser or app."
CHECK_AGAIN, TRY_AGAIN, KEEP = "Check again", "Try again", "Keep"
SAY_TOOL, NOT_GONE_OUT = "Say", "Not sent yet"
NOBODY_CAN_ANSWER = (
    "There is no connection just now. Your friend can still join, and send you a link back."
)
YOUR_TURN, WAITS_FOR_YOU, REVIEW = "Your turn", "Over to you", "Review"
INVITATION, SAVING, OPENING = "Invitation", "Saving your turn…", "The game begins"
TURN_NOT_SAVED = "This browser would not save your turn, so it has not gone out."
OWN_INVITATION = "This is your own invitation. Send it to your friend, who opens it to join."
SEAT_WARNING = (
    "Open this link on your other device or browser, or keep it somewhere safe. "
    "It is private: whoever has it can play as you."
)
SEAT_MESSAGE = "My private link to my Acey-Deucey game"
ELSEWHERE_TITLE = "This game is in another browser"
ELSEWHERE = (
    "This link holds a turn, but your place in the game is kept in the browser or app where you "
    "began it. Chat apps often open links in a browser of their own. Nothing is lost."
)
ELSEWHERE_COPY = "Copy the link. Where you play, open Play a friend and choose Paste a link."
ELSEWHERE_MOVE = (
    "Or carry on here: where you play, choose Play on another device in the game’s menu, "
    "and paste that link here."
)
GO_THERE, STAY_HERE = "Take the turn there", "Bring the game here"
CONTINUE_HERE = "Continue here"
CONNECTION_LEDE = "Turns go through all of these public servers, and any one is enough."
NOT_IN_USE = "No server is in use for this game just now."
RELAY_STATES = {
    "connecting": "Trying…",
    "answers": "Answers",
    "refuses": "Refuses turns for now",
    "silent": "No answer",
}
PHRASES = (
    "Good luck",
    "Good roll",
    "Nice move",
    "Ouch",
    "Your turn, sailor",
    "Back soon",
    "Thanks",
    "Good game",
)


def with_friend(name: str) -> str:
    return f"Game with {name}"


def invites(name: str) -> str:
    return f"{name} invites you to play Acey-Deucey"


def continue_with(name: str) -> str:
    return f"Continue your game with {name} on this device?"


def seat_of(name: str) -> str:
    return f"This is the private link of {name}. Go on only if that is you."


def terms(rules: Rules, target: int, is_set_up: bool) -> list[tuple[str, str]]:
    match = f"First to {target} {by_count(target, 'point', 'points')}" if target else NO_LIMIT
    title = PRESETS[rules.preset][0] if rules.preset else HOUSE_RULES
    told = [(RULES, title), *(SWITCHES[name] for name in rules.switches), ("Length", match)]
    return told + [("Start", "From a set-up position, with the inviter to roll.")] * is_set_up


def says(name: str, phrase: int) -> str:
    return f"{name} says: “{PHRASES[phrase - 1]}”" if 0 < phrase <= len(PHRASES) else ""


def you_said(phrase: int) -> str:
    return f"You said: “{PHRASES[phrase - 1]}”"


def goes_with_link(phrase: int) -> str:
    return f"“{PHRASES[phrase - 1]}” goes with your next link."


def score(name: str, wins: tuple[int, int], points: tuple[int, int]) -> str:
    """Each pair gives the player's own number first."""
    if not any(wins):
        return ""
    return f"Games: you {wins[0]}, {name} {wins[1]}. Points: {points[0]} to {points[1]}."


def stage(stage: str, name: str, has_agreed: bool) -> str:
    return {
        "invited": "Waiting for your friend to join",
        "taken": "Somebody else took this invitation",
        "starting": f"Waiting for {name} to start the game"
        if has_agreed
        else f"Waiting for {name} to agree to the next game",
        "own-turn": YOUR_TURN,
        "friends-turn": f"Waiting for {name} to play",
        "over": "The game is over",
        "offered": f"{name} is ready for the next game",
    }[stage]


def explanation(stage: str, name: str, has_agreed: bool, by_links: bool) -> str:
    if stage == "invited":
        return "Send this link to one friend. " + (
            "They will send a link back, which starts the game."
            if by_links
            else "When they have joined, the game starts as soon as this page is open."
        )
    if stage == "taken":
        return (
            f"An invitation is for one person, and this one has been used. Ask {name} for another. "
            "If it was you who joined, in another browser or app, carry on there, or choose "
            "Play on another device there and paste that link here."
        )
    if has_agreed:
        return (
            "The dice come from both of you, so the first roll waits until "
            f"{name} has opened the game once."
        )
    return f"If {name} has left the table, send a link to say that you are ready."


def delivery(state: str, stage: str, name: str) -> str:
    """Whether the last thing that this player did has gone out."""
    if state == "cut-off":
        return f"There is no connection, so nothing from {name} can arrive just now."
    return {
        "friends-turn": {
            "relayed": f"Your turn has gone out. Waiting for {name}.",
            "sending": "Sending your turn…",
            "stuck": "Your turn has not gone out. It is saved, and goes when it can.",
            "needs-link": f"Your turn has not gone out to {name} from this device.",
            "linked": f"Link copied or shared. Waiting for {name}.",
        },
        "over": {
            "relayed": f"The result has gone out to {name}.",
            "sending": "Sending the result…",
            "stuck": "The result has not gone out. It is saved, and goes when it can.",
            "needs-link": f"The result has not gone out to {name} from this device.",
            "linked": "The link to the result is copied or shared.",
        },
        "starting": {
            "relayed": f"Word has gone out to {name}.",
            "sending": "Sending word…",
            "stuck": "Word has not gone out. It goes when it can, or you can send a link.",
            "needs-link": f"{name} may not know yet: send a link.",
            "linked": f"Link copied or shared. Open the one that {name} sends back.",
        },
        "friend-starts": {
            "relayed": f"{name} goes first. Word has gone out.",
            "sending": f"{name} goes first. Sending word…",
            "stuck": f"{name} goes first, but word has not gone out. It goes when it can.",
            "needs-link": f"{name} goes first, but may not know yet: send a link.",
            "linked": f"{name} goes first. Link copied or shared.",
        },
    }[stage][state]


def send_to(name: str) -> str:
    return f"Send this link to {name}. It opens the game where it stands now."


def invitation_message(name: str) -> str:
    return f"{name} invites you to play Acey-Deucey."


def turn_message(stage: str, name: str) -> str:
    if stage == "friends-turn":
        return f"Your turn at Acey-Deucey, {name}."
    return f"Here is our Acey-Deucey game, {name}."


def older_link(name: str) -> str:
    return f"You have had that link already. Look for a newer one from {name}."


def own_link(name: str) -> str:
    return f"That is your own link. Send it to {name}."


def own_used_invitation(name: str) -> str:
    return f"This is your own invitation, which {name} has taken."


def needs_link(name: str) -> str:
    return f"Now send {name} a link"


def has_played(name: str) -> str:
    return f"{name} has played"


def refused(fault: str, name: str) -> str:
    return {
        "changed-past": (
            f"A message from {name} changed a move that was already played, and was refused. "
            "That can happen when someone moves on two devices. The game stands as it was."
        ),
        "moved-for-you": (
            f"A message from {name} made a move for you, and was refused. "
            "The game stands as it was."
        ),
        "wrong-share": (
            f"A message from {name} held dice that do not check out, and was refused. "
            "The game stands as it was."
        ),
        "illegal-move": (
            f"A message from {name} held a move that the rules do not allow, and was refused. "
            "The game stands as it was."
        ),
        "foreign": "That link did not come from your friend in this game. Nothing was changed.",
        "second-guest": (
            f"Somebody else answered the invitation that {name} has already taken. "
            "Send them an invitation of their own."
        ),
    }[fault]


def removing(stage: str, name: str) -> tuple[str, str, str, str]:
    if stage == "invited":
        return "Withdraw the invitation?", "Its link will no longer start a game.", "Withdraw", KEEP
    lost = f"Your running score with {name} goes, and {name} is not told."
    if stage in ("own-turn", "friends-turn"):
        lost += " The game in progress goes too: to end it properly, resign first."
    return f"Remove {name}?", f"{lost} Finished games stay in History.", "Remove", KEEP
