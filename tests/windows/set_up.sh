#!/usr/bin/env bash
# Makes a Wine with Windows' Python and the tests' packages, in tests/windows/.venv. It takes about 2 GB.
set -euo pipefail
cd "$(dirname "$0")/../.."
home=$PWD/tests/windows/.venv
drive=$home/wine/drive_c
wine=tests/windows/wine.sh
version=3.11

need() {
    command -v "$1" >/dev/null || { echo "make test-windows needs $1. $2" >&2; exit 2; }
}
debian='On Debian: sudo apt-get install wine wine64 binutils-mingw-w64-x86-64'
need wine "$debian"
need x86_64-w64-mingw32-ld "$debian"
need micromamba "It fetches Windows' Python, so put it on your PATH."

make_windows() {
    rm -rf "$home"
    mkdir -p "$home/wine"
    $wine wineboot --init
    $wine winecfg -v win10

    # pydantic-core imports this library, which Wine 8 lacks, for one function that advapi32 has too.
    local library=$drive/windows/system32/bcryptprimitives.dll
    if [ ! -e "$library" ]; then
        printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$home/bcryptprimitives.def"
        x86_64-w64-mingw32-ld --shared --entry 0 -o "$library" "$home/bcryptprimitives.def"
    fi

    micromamba create --yes --quiet --prefix "$drive/py" --platform win-64 --override-channels -c conda-forge "python=$version"
    rm -rf "$drive/py/lib" # which would shadow Lib
    $wine 'C:\py\python.exe' -m venv 'C:\venv'
    "${PYTHON:-python3}" -m venv "$home/linux"
    touch "$home/.windows"
}

# Linux's pip does the fetching, since it has this machine's settings for the network.
install_packages() {
    local pip=$home/linux/bin/pip wheels=$drive/wheels
    rm -rf "$wheels"
    "$pip" wheel --quiet --no-deps --wheel-dir "$wheels" . mcrcon==0.7.0 pyftpdlib # which publish no wheels
    local project=("$wheels"/blackjack_companion-*.whl) tools=(hypothesis jsonschema pyftpdlib pytest)
    # It judges markers as Linux, so what only Windows needs is named.
    "$pip" download --quiet --dest "$wheels" --find-links "$wheels" --only-binary=:all: \
        --platform win_amd64 --python-version $version "${project[0]}[report]" "${tools[@]}" colorama tzdata
    $wine python -m pip --isolated install --quiet --disable-pip-version-check --no-index --find-links 'C:\wheels' \
        "C:\\wheels\\${project[0]##*/}[report]" "${tools[@]}"
}

[ -e "$home/.windows" ] || make_windows
install_packages
