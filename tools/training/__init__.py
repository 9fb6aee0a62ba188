"""Self-play training of the Acey-Deucey networks: `python -m tools.training --help`."""
