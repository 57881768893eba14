"""Runs statemaze from a clone, setting up .venv and compiling the kernels when they need it.

python run.py solve laser examples/laser.txt    any statemaze command
python run.py test [PYTEST ARGUMENTS]           lint, types, import contract and tests
python run.py bench [NAME...]                   the benchmarks
"""

import hashlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
STAMP = VENV / "statemaze-installed"


def call(*command, **options):
    code = subprocess.call(command, cwd=ROOT, **options)
    if code:
        sys.exit(code)


def has_compiler():
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl"
    return shutil.which(shlex.split(compiler)[0]) is not None


def fingerprint():
    """Changes when the build would: a stale extension would hide an edited kernel."""
    types = sorted(ROOT.glob("src/**/*.pxd"))
    files = [ROOT / "pyproject.toml", ROOT / "setup.py", *types]
    files += [path.with_suffix(".py") for path in types]
    digest = hashlib.sha256(f"{ROOT} {has_compiler()}".encode())
    for path in files:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def create_environment():
    # Debian and Ubuntu split pip's bootstrap out of Python; an installed pip does as well.
    venv = [sys.executable, "-m", "venv", str(VENV)]
    if subprocess.run(venv, capture_output=True).returncode == 0:
        return
    pip = [sys.executable, "-m", "pip", "--python", PYTHON, "install", "--quiet", "pip"]
    if subprocess.call([*venv, "--without-pip"]) or subprocess.call(pip, stdout=sys.stderr):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("This Python cannot make an environment. On Debian: apt install python3-venv")


def cache_bytecode():
    """As pip does for an ordinary install; Python may have been told not to do it itself."""
    call(PYTHON, "-m", "compileall", "-q", "src", stdout=sys.stderr)


def install(extra=""):
    stamp, *extras = STAMP.read_text().split() if STAMP.exists() else [""]
    if stamp != fingerprint():
        extras = []
    elif not extra or extra in extras:
        return
    print("Setting up .venv and compiling the kernels (about a minute, once)", file=sys.stderr)
    if not STAMP.exists():
        create_environment()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    call(*pip, "--editable", f".[{extra}]" if extra else ".", stdout=sys.stderr)
    cache_bytecode()
    STAMP.write_text(" ".join([fingerprint(), *extras, extra]))


def test(arguments):
    install("test")
    version = subprocess.check_output([PYTHON, "-m", "statemaze", "--version"], text=True)
    print(version, end="", flush=True)
    if has_compiler() and "interpreted" in version:
        STAMP.write_text("failed")
        sys.exit("There is a C compiler, but the kernels did not compile. See: pip install -v -e .")
    if arguments:
        call(PYTHON, "-m", "pytest", *arguments)
        return
    call(PYTHON, "-m", "ruff", "check")
    call(PYTHON, "-m", "ruff", "format", "--check")
    call(PYTHON, "-m", "mypy")
    call(str(BIN / "lint-imports"))
    pytest = [PYTHON, "-m", "pytest", "--quiet", "--numprocesses", "auto"]
    with tempfile.TemporaryDirectory() as plain:
        # Interpreted, every index and every store is checked.
        skip = shutil.ignore_patterns("*.so", "*.pyd")
        shutil.copytree(ROOT / "src" / "statemaze", Path(plain, "statemaze"), ignore=skip)
        call(*pytest, "-m", "kernel", env={**os.environ, "PYTHONPATH": plain})
    call(*pytest)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before anything is installed
        sys.exit("statemaze needs Python 3.11 or later")
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    elif arguments[:1] == ["bench"]:
        install("bench")
        cache_bytecode()
        call(PYTHON, "-m", "benchmarks", *arguments[1:])
    else:
        install()
        command = [PYTHON, "-m", "statemaze", *arguments]
        if os.name != "nt":
            os.execv(PYTHON, command)
        signal.signal(signal.SIGINT, lambda *_: None)  # the command answers Ctrl-C itself
        sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:])
