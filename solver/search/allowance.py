"""A limit on searching that is the same on a busy machine."""

from dataclasses import dataclass

WORK_PER_SECOND = 1e9
"""Roughly."""


@dataclass
class Allowance:
    """Work that searches may still do. Each takes off what it spends; a unit is about a nanosecond."""

    left: float
