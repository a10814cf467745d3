"""A player on a mineflayer client, who knows only what the server has sent them."""

import json
import os
import re
import subprocess
import threading
import time
from collections import deque
from contextlib import suppress
from itertools import count
from pathlib import Path

from tests.real.outcomes import Failure

MODULES = Path(__file__).parents[1] / "live" / "node_modules"
# A line adds 20 to a counter that loses 1 a tick, and 200 is a kick. This allows for a server that is running slow.
SPAM_COST, SPAM_CEILING, TICKS_A_SECOND = 20, 120, 15
START_SECONDS = 60


class Client:
    def __init__(self, name, address, version, patience=30):
        self.name, self.patience = name, patience
        self._arguments = [*map(str, address), version, name]
        self._node, self._numbers = None, count()

    def __enter__(self):
        self.join()
        return self

    def __exit__(self, *_):
        self.quit()

    @property
    def is_on(self):
        return bool(self._node) and self._ready and not self._gone

    def join(self):
        self.quit()
        self.messages, self._answers, self._noise = [], {}, deque(maxlen=12)
        self._ready, self._died, self._gone, self._spam_ends = False, False, None, 0
        self._node = subprocess.Popen(
            ["node", Path(__file__).with_name("client.js"), *self._arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"NODE_PATH": str(MODULES)},
            start_new_session=True,  # out of reach of Ctrl-C, since clearing up needs them online
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.until(lambda: self._ready, "the ground under their feet", max(self.patience, START_SECONDS))

    def quit(self):
        if self._node:
            self._node.kill()
            self._node.wait()
            self._reader.join()
            self._node = None

    def type(self, text):
        """Waits, if need be, to stay well under the spam kick."""
        time.sleep(max(0, self._spam_ends - time.monotonic() - (SPAM_CEILING - SPAM_COST) / TICKS_A_SECOND))
        self._spam_ends = max(self._spam_ends, time.monotonic()) + SPAM_COST / TICKS_A_SECOND
        self.order("type", text=text)

    def ask(self, text, pattern):
        since = len(self.messages)
        self.type(text)
        return self.hear(pattern, since)

    def heard(self, pattern, since=0):
        return [each for each in self.messages[since:] if re.search(pattern, each["text"])]

    def hear(self, pattern, since=0):
        return self.until(lambda: self.heard(pattern, since), f"a message like {pattern!r}")[0]

    def order(self, verb, **details):
        number = next(self._numbers)
        with suppress(BrokenPipeError):  # the wait says why
            print(json.dumps({"do": verb, "number": number, **details}), file=self._node.stdin, flush=True)
        self.until(lambda: number in self._answers, f"their client to {verb}", START_SECONDS)
        return self._answers.pop(number)

    def until(self, condition, what, seconds=None):
        seconds = seconds or self.patience
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            self.check()
            if time.monotonic() > deadline:
                last = [each["text"] for each in self.messages[-3:]]
                raise Failure(f"{self.name} waited {seconds:g} s for {what}. Their last messages: {last}")
            time.sleep(0.02)
        return result

    def check(self):
        if self._gone:
            raise Failure(f"{self.name} is off the server: {self._gone}")
        if self._died:
            self._died = False  # they respawn
            raise Failure(f"{self.name} died. Use a flat world, with difficulty=peaceful")

    def _read(self):
        for line in self._node.stdout:
            match json.loads(line) if line.startswith('{"event"') and line.endswith("\n") else None:
                case {"event": "saw"} as message:
                    self.messages.append(message)
                case {"event": "done", "number": number, "answer": answer}:
                    self._answers[number] = answer
                case {"event": "ready"}:
                    self._ready = True
                case {"event": "died"}:
                    self._died = True
                case {"event": "gone", "why": why}:
                    self._gone = self._gone or why
                case _:
                    self._noise.append(line)
        self._gone = self._gone or f"mineflayer stopped:\n{''.join(self._noise)}"
