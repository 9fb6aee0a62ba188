"""The door to games with distant friends, which stays shut for a player who has none."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.app.app import App
    from game.app.distant.friends import Friends
    from game.app.distant.listing import ListingView

KEY = "friends"  # In local storage while there are any. Its changes wake other tabs.


def friends_of(app: "App") -> "Friends | None":
    if app.address.embed or not app.platform.notes.read(KEY):
        return None
    from game.app.distant.friends import Friends

    return app.service(Friends)


def friends_card(app: "App") -> "ListingView | None":
    """For the home screen."""
    if not (friends := friends_of(app)):
        return None
    from game.app.distant.listing import listing

    return listing(friends)
