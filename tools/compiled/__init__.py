"""The computer player's inner loops in Numba, for training and long measurements.

Tests hold each of them to the answers of the game's own code.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Or sums, and so weights, would vary with the cores.
