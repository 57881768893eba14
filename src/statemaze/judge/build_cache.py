"""Keeps the programs that were built, so that an unchanged source is not compiled again.

The cache only saves time. If it is damaged, or cannot be written, the program is simply built.
"""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

MAX_BYTES = 256 << 20
# An entry is the SHA-256 of the rest of it, a line of JSON about the included files, and the build.
DIGEST_BYTES = 32


def entry_for(*ingredients: object) -> Path:
    name = hashlib.sha256(ascii(ingredients).encode()).hexdigest()
    return platformdirs.user_cache_path("statemaze") / "builds" / name


def fetch(entry: Path, product: Path) -> bool:
    """Copy the entry to the product, if there is one and no file that it includes has changed."""
    with suppress(OSError, ValueError):
        stored = entry.read_bytes()
        digest, content = stored[:DIGEST_BYTES], stored[DIGEST_BYTES:]
        header, _, built = content.partition(b"\n")
        if hashlib.sha256(content).digest() == digest and all(
            _stamp(Path(name)) == stamp for name, stamp in json.loads(header).items()
        ):
            product.write_bytes(built)
            product.chmod(0o700)
            entry.touch()
            return True
    return False


def keep(entry: Path, product: Path, included: Iterable[Path], began: int) -> None:
    """Store the product, and make room by dropping the entries that were used least lately.

    `included` are the other files that went into the build, which `began` at this time in ns. If
    one has changed since then, the product may not match it, and is not stored.
    """
    with suppress(OSError):
        stamps = {str(path): _stamp(path) for path in included}
        if any(changed >= began for changed, *_ in stamps.values()):
            return
        content = json.dumps(stamps).encode() + b"\n" + product.read_bytes()
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=entry.parent, delete=False) as stream:
            stream.write(hashlib.sha256(content).digest() + content)
        os.replace(stream.name, entry)
        total = 0
        for each in sorted(entry.parent.iterdir(), key=os.path.getmtime, reverse=True):
            total += each.stat().st_size
            if total > MAX_BYTES:
                each.unlink()


def _stamp(path: Path) -> list[int]:
    """Return numbers that change when a file does, even if a copy keeps its modification time."""
    status = path.stat()
    return [status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino]
