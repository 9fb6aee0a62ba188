"""Acey-Deucey at the table."""
