"""The screens and dialogs of the library of games."""
