"""Wakes the daemon when the log changes. It also reads on a timer, since some file systems send no events."""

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

log = logging.getLogger(__name__)


class Watcher(FileSystemEventHandler):
    def __init__(self, directory: Path, wake: Callable[[], None]) -> None:
        self._directory, self._wake = directory, wake
        self._observer = Observer()
        self._tried = False

    def on_any_event(self, event: FileSystemEvent) -> None:
        self._wake()

    def start_when_possible(self) -> None:
        if self._tried or not self._directory.is_dir():
            return
        self._tried = True
        try:
            wanted: list[type[FileSystemEvent]] = [FileModifiedEvent, FileCreatedEvent, FileMovedEvent]
            self._observer.schedule(self, str(self._directory), event_filter=wanted)
            self._observer.start()
        except OSError as error:
            log.warning("Cannot watch %s (%s), so the log is read on a timer only", self._directory, error)

    def stop(self) -> None:
        if self._observer.is_alive():
            self._observer.stop()
            self._observer.join()
