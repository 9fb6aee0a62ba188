"""Aces at the table."""
