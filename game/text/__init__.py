"""Every sentence that a player reads, whole, made from typed events and reasons."""
