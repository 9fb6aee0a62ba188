"""Playing a distant friend. Nothing here is imported for a player who never does."""
