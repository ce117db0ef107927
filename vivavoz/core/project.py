"""A project that a student brings to be asked about."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Project:
    readme: str
    tree: tuple[str, ...] = ()  # the files' paths from the project's top, with "/"
