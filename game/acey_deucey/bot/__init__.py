"""The computer player and the coach."""
