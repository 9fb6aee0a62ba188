"""Play, build and study Aces and Acey-Deucey."""

import argparse
import codecs
import io
import pkgutil
import sys
from importlib import import_module

from game.site import commands
from game.site.errors import BuildError


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    codecs.register_error("nearest", _nearest)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="nearest")
    options = vars(_parser(arguments).parse_args(arguments))
    try:
        options.pop("run")(**options)
    except OSError as error:
        sys.exit(
            f"aces: {error.filename}: {error.strerror}" if error.filename else f"aces: {error}"
        )
    except (ValueError, BuildError) as error:
        sys.exit(f"aces: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser(arguments: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="aces", description=__doc__)
    choices = parser.add_subparsers(required=True, metavar="COMMAND")
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    # Only the subcommand that was asked for pays for its imports.
    for name in [name for name in arguments[:1] if name in names] or names:
        module = import_module(f"{commands.__name__}.{name}")
        choice = choices.add_parser(name, help=module.__doc__, description=module.__doc__)
        choice.set_defaults(run=module.run)
        module.add_arguments(choice)
    return parser


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """What a console prints for a character that it lacks. A figure must keep its sign."""
    assert isinstance(error, UnicodeEncodeError)
    return "-" if error.object[error.start] == "−" else "?", error.start + 1
