"""Why a readable message is refused."""

from typing import Literal

Fault = Literal[
    "changed-past",
    "moved-for-you",
    "wrong-share",
    "illegal-move",
    "foreign",  # Not from either seat of this exchange.
    "second-guest",  # An answer to an invitation that somebody else has taken.
]


class RefusedError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault: Fault = fault
