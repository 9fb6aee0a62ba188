"""The labels of controls that every screen shares."""

BACK = "Back"
CLOSE = "Close"
