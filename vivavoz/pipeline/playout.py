"""Sound that waits for its moment, for a transport whose other end holds none back."""

from collections import deque
from typing import Generic, TypeVar

Mark = TypeVar("Mark")


class Playout(Generic[Mark]):
    """PCM with marks in between. A mark comes out once all the sound before it has."""

    def __init__(self) -> None:
        self.paused = False
        self._waiting: deque[bytes | Mark] = deque()

    def add(self, item: bytes | Mark) -> None:
        self._waiting.append(item)

    def take(self, size: int) -> tuple[bytes, list[Mark]]:
        """Always `size` bytes, made up with silence, and the marks reached."""
        sound, marks = b"", []
        while self._waiting and not self.paused and len(sound) < size:
            item, room = self._waiting.popleft(), size - len(sound)
            if not isinstance(item, bytes):
                marks.append(item)
                continue
            sound += item[:room]
            if len(item) > room:
                self._waiting.appendleft(item[room:])
        return sound.ljust(size, b"\0"), marks

    def clear(self) -> list[Mark]:
        """Drops the sound, and gives the marks that were still to come."""
        marks = [item for item in self._waiting if not isinstance(item, bytes)]
        self._waiting.clear()
        self.paused = False
        return marks
