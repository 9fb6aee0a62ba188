"""The lessons, the puzzles and the quiz: tables with a goal, and the screens that lead to them."""
