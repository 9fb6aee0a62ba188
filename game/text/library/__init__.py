"""The words of the library of games."""
