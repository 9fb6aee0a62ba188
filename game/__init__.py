"""Aces and Acey-Deucey: the rules, the computer player, the page and its build."""
