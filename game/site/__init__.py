"""The `aces` command, and the build of the site. Never shipped to the browser."""
