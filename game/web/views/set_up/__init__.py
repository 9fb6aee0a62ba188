"""The forms that set up a game."""
