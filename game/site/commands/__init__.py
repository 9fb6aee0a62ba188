"""The subcommands of `aces`, one to a module.

A module's name is the subcommand's, and its docstring the help. `add_arguments(parser)` declares
its arguments, which `run` is then handed by name.
"""
