"""The lessons and the puzzles as markup."""
