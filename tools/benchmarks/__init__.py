"""Measurements: `python -m tools.benchmarks --help`."""
