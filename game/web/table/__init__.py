"""The table in the document: canvas, pointer and keys."""
