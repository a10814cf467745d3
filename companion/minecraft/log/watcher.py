"""Says when the log changes. It is polled as well, since some file systems send no events, and no remote one does."""

import logging
from collections.abc import Callable
from pathlib import Path

from watchdog.events import (
    FileCreatedEvent,
    FileModifiedEvent,
    FileMovedEvent,
    FileSystemEvent,
    FileSystemEventHandler,
)
from watchdog.observers import Observer
from watchdog.observers.api import EventQueue

log = logging.getLogger(__name__)


class _NoQueue(EventQueue):
    def __init__(self, changed: Callable[[], None]) -> None:
        super().__init__()
        self._changed = changed

    def put(self, *_event: object, **_options: object) -> None:
        self._changed()


class Watcher(Observer):  # type: ignore[misc, valid-type]
    """Only watchdog's emitter runs, and it calls `changed` itself: the dispatching thread would add a hand-over."""

    def __init__(self, directory: Path | None, changed: Callable[[], None]) -> None:
        super().__init__()
        self._directory, self._no_queue = directory, _NoQueue(changed)
        self._tried = False

    @property
    def event_queue(self) -> EventQueue:
        return self._no_queue

    def start_when_possible(self) -> None:
        if self._tried or self._directory is None or not self._directory.is_dir():
            return
        self._tried = True
        try:
            wanted: list[type[FileSystemEvent]] = [FileModifiedEvent, FileCreatedEvent, FileMovedEvent]
            self.schedule(FileSystemEventHandler(), str(self._directory), event_filter=wanted)
            for emitter in self.emitters:
                emitter.start()
        except OSError as error:
            log.warning("Cannot watch %s (%s), so the log is read on a timer only", self._directory, error)

    def stop(self) -> None:
        self.unschedule_all()
