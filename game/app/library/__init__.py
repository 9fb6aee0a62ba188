"""The library of games: every game on this device, once, at its latest."""
