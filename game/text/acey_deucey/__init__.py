"""Acey-Deucey in words."""
