"""What stops a build."""


class BuildError(Exception):
    """Something that the person running the command can put right."""
