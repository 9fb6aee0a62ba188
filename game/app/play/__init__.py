"""A game at the table, composed of players and features."""
