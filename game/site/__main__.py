import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Install Python 3.11 or later.")

from game.site.command import main

main()
