"""Advice on a roll, the grade of a play, rollouts, and the review of a game."""
