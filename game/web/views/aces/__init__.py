"""The Aces table as markup."""
