"""What every game shares: dice, the session and its record."""
