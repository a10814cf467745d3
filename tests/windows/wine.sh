#!/usr/bin/env bash
# Runs a Windows program in the Wine that set_up.sh makes, with this checkout on Python's path.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

export WINEPREFIX=$here/.venv/wine WINEDEBUG=${WINEDEBUG:--all}
# numpy crashes on Wine's own ucrtbase, and a crash must not wait for a debugger.
export WINEDLLOVERRIDES='mscoree,mshtml=;ucrtbase=n,b;winedbg.exe=d'
export WINEPATH='C:\venv\Scripts;C:\py;C:\py\Library\bin'
export PYTHONPATH=Z:${here%/tests/windows} LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY PYTHONHOME
# Compiling the package afresh in each daemon would outlast the tests' patience.
unset PYTHONDONTWRITEBYTECODE

# Under Wine, Python starts only if each of its three streams is a pipe or a terminal.
: | wine "$@" 2>&1 | cat
