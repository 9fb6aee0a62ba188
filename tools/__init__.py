"""Training and benchmarks. Never shipped."""
