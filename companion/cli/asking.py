"""Asking before a file is changed."""

import sys


def agreed(question: str) -> bool:
    """Only a yes counts. A script that gives no answer has not agreed."""
    print(f"{question} [y/N] ", end="", flush=True)
    answer = sys.stdin.readline(100)
    if not (answer.endswith("\n") and sys.stdin.isatty()):
        print()
    return answer.strip().lower() in ("y", "yes")
