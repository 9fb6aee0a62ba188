"""The computer player's inner loops in Numba, for training and long measurements.

Tests hold each of them to the answers of the game's own code.
"""
