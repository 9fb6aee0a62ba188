"""Learning by doing: the lessons, the puzzles, and a learner's progress through them."""
