"""Training and benchmarks. Never shipped."""

import os

# Before anything imports NumPy. More threads would vary the sums, and fight over busy cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
