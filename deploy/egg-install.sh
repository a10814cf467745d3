#!/bin/sh
# The install script of egg.json, which holds a copy. It leaves config.yaml and data alone.
set -eu
cd /mnt/server
mkdir -p .casino

# Python's own image starts a prompt, which runs the file that PYTHONSTARTUP names. This one hands over to the panel's
# startup command.
cat > .casino/start.py <<'END'
import os

os.chdir(os.path.dirname(os.path.dirname(os.environ["PYTHONSTARTUP"])))
if not os.path.isdir(".casino/lib"):
    print("Blackjack Companion is not installed. Upload its .whl file, or set Source under Startup.", flush=True)
    print("Then choose Reinstall under Settings.", flush=True)
    os._exit(2)
os.environ["HOME"] = os.getcwd()
os.execv("/bin/sh", ["sh", "-c", "exec " + os.environ["STARTUP"].replace("{{", "${").replace("}}", "}")])
END

source=${COMPANION_SOURCE:-$(ls -t ./blackjack_companion-*.whl 2>/dev/null | head -n 1)}
if [ -z "$source" ]; then
    echo "There is nothing to install yet. Upload the .whl file or set Source, and reinstall."
    exit 1
fi

# A panel's /tmp is too small for pip. The old version stays until the new one is whole.
rm -rf .casino/new .casino/tmp
mkdir .casino/tmp
TMPDIR=$PWD/.casino/tmp python3 -m pip install --no-cache-dir --disable-pip-version-check --target .casino/new -- "$source"
rm -rf .casino/lib .casino/tmp
mv .casino/new .casino/lib
echo "Blackjack Companion is installed."
