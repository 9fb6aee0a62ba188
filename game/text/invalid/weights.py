"""Why the computer player's file cannot be read."""

NOT_WEIGHTS = "the file is not this release's computer player, or was cut short"
