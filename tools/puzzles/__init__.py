"""Mines the puzzles from played games."""
