"""Studying: the analysis board, the replay with its review, and progress."""
