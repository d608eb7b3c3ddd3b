"""A limit on searching that is the same on a busy machine."""

from dataclasses import dataclass


@dataclass
class Allowance:
    """Work that searches may still do. Each takes off what it spends; a unit is about a nanosecond."""

    left: float
