"""The words of the lessons and the puzzles."""
