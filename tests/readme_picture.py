"""The README's picture, from real output. After changing a message in it: python -m tests.readme_picture"""

import io
import os
import subprocess
from pathlib import Path

from rich.console import Console
from rich.text import Text

from tests.processes import COMPANION

ROOT = Path(__file__).parent.parent
PICTURE = ROOT / "docs" / "play.svg"
# Rich's own frame loads a font from the web.
FRAME = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>.{unique_id}-matrix {{font: {char_height}px monospace; white-space: pre}}
{styles}</style>
<defs>{lines}</defs>{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}<g class="{unique_id}-matrix">{matrix}</g></g>
</svg>
"""


def draw():
    output = subprocess.run(
        [COMPANION, "play", "--rolls", "9,1,5,5,4,5"],
        input="bet 50\nhit\n",
        env={"FORCE_COLOR": "1", "TERM": "xterm", "PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
    console = Console(record=True, width=82, file=io.StringIO(), legacy_windows=False)
    console.print(Text("\n").join(Text.from_ansi(output).split()[4:]))
    return console.export_svg(title="", code_format=FRAME, unique_id="play")


if __name__ == "__main__":
    PICTURE.write_text(draw(), encoding="utf-8")
