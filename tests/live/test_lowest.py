"""The package works with the lowest version of each dependency that pyproject.toml allows."""

import re
import subprocess
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).parents[2]
IMPORT_ALL = """import companion, importlib, pkgutil
for each in pkgutil.walk_packages(companion.__path__, "companion."):
    if not each.name.endswith("__main__"):
        importlib.import_module(each.name)"""


def test_it_plays_with_the_lowest_versions(tmp_path):
    def run(program, *arguments, typed=""):
        command = [tmp_path / "bin" / program, *arguments]
        done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return done.stdout

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["report"]]
    venv.create(tmp_path, with_pip=True)
    run("pip", "install", "--no-compile", ROOT, *(re.sub(r">=([0-9.]+)(,<[0-9.]+)?", r"==\1", each) for each in wanted))
    run("python", "-c", IMPORT_ALL)
    assert "For players" in run("companion", "--help")
    assert "two-card 21" in run("companion", "play", "--rolls", "9,1,10,8", typed="Mira: !bj name Zoë\nbet 500\n")
    (tmp_path / "config.yaml").write_text("# Zoë's casino\n", encoding="utf-8")
    assert "2.71" in run("companion", "odds")
    assert "Wrote report.html" in run("companion", "report")
