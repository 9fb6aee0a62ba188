"""Installs the development tools into .venv, then runs every check: `python3 -m tools.check`.

Further arguments go to pytest. With `--skip-nothing`, as in CI, a skipped test is a failure.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
CHECKS = ("ruff check", "ruff format --check", "lint-imports")
# Without numba its decorator has no type, and nor has anything that it compiles.
NEED_NUMBA = ("import-not-found", "untyped-decorator", "no-any-return", "unused-ignore")


def run(program: str, *arguments: str) -> None:
    print("$", program, *arguments, flush=True)
    if status := subprocess.call([PROGRAMS / program, *arguments], cwd=ROOT):
        sys.exit(status)


def install() -> None:
    import tomllib  # After the check for a Python that has it.

    groups = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(ROOT / ".venv", with_pip=True)
    run("pip", "install", "--quiet", *groups["dev"])
    for package in groups["compiled"]:
        command = [str(PROGRAMS / "pip"), "install", "--only-binary=:all:", package, *groups["dev"]]
        if subprocess.run(command, capture_output=True).returncode:
            print(f"{package} could not be installed here: the tests that need it are skipped.")
    run("python", "-m", "tools.browser")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Install Python 3.11 or later.")
    if not shutil.which("node"):
        sys.exit("Install Node.js 20 or later from nodejs.org.")
    install()
    for check in CHECKS:
        run(*check.split())
    if subprocess.run([PROGRAMS / "python", "-c", "import numba"], capture_output=True).returncode:
        run("mypy", "game")
        run("mypy", "tools", *(f"--disable-error-code={code}" for code in NEED_NUMBA))
    else:
        run("mypy")
    run("pytest", "--quiet", "--numprocesses=2", "--dist=worksteal", *sys.argv[1:])


if __name__ == "__main__":
    main()
