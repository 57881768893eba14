"""How each language is built and run. A new language is one row, and a harness for traps."""

import re
from collections.abc import Callable
from typing import NamedTuple


class Allowance(NamedTuple):
    """What Baekjoon added to a problem's limits for a language."""

    time_factor: float = 1
    extra_seconds: float = 0
    memory_factor: float = 1
    extra_megabytes: int = 0


class Language(NamedTuple):
    """Commands are split at spaces first; then {names} are filled in, and lists spread out.

    The source is saved as solution.EXTENSION in the build folder, where `builds` run. {entry} is
    that file, or the harness if a function is to be called; {sources} is both.
    """

    name: str
    extensions: tuple[str, ...]
    harness: str
    builds: tuple[str, ...]  # tried in turn
    run: str
    allowance: Allowance
    runtimes: tuple[str, ...]  # a command that starts so gets this allowance
    out_of_memory: str  # in the standard error of a program that dies of it
    prepare: Callable[[str], str] = str
    classes: str = ""  # on the JVM: the folder or jar that is searched for {main}
    runtime_megabytes: int = 0  # beyond a heap that is itself held to the limit

    @property
    def source_name(self) -> str:
        return f"solution{self.extensions[0]}"


def _as_utf8(source: str) -> str:
    return re.sub(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+", r"\1utf-8", source)


def _without_package(source: str) -> str:
    return re.sub(r"(?m)^[ \t]*package[ \t]+(?:`[^`\n]*`|[\w.])+[ \t]*;?", "", source, count=1)


def _fit_for_any_file_name(source: str) -> str:
    kinds = r"(?:(?:final|abstract|sealed)\s+)*(?:class|interface|enum|record)\s"
    return re.sub(rf"\bpublic[ \t]+(?={kinds})", "", _without_package(source))


SCRIPT = Allowance(3, 2, 2, 32)
JVM = Allowance(2, 1, 2, 16)
CXX = "g++ -O2 -DONLINE_JUDGE -w -o program {entry}"
JAVA = "java -Xmx{megabytes}m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=."

LANGUAGES = (
    Language(
        name="Python",
        extensions=(".py",),
        harness="harness.py",
        builds=("{python} -I -m py_compile solution.py",),
        run="{python} -I -B -X utf8 {entry}",
        allowance=SCRIPT,
        runtimes=("python", "pypy"),
        out_of_memory="MemoryError",
        prepare=_as_utf8,
    ),
    Language(
        name="C++",
        extensions=(".cpp", ".cc", ".cxx"),
        harness="harness.cpp",
        builds=(CXX + " -std=gnu++17", CXX + " -std=gnu++20"),
        run="{folder}/program",
        allowance=Allowance(),
        runtimes=(),
        out_of_memory="std::bad_alloc",
    ),
    Language(
        name="Java",
        extensions=(".java",),
        harness="Harness.java",
        builds=("javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn -d classes {sources}",),
        run=JAVA + " -cp {folder}/classes {main}",
        allowance=JVM,
        runtimes=("java",),
        out_of_memory="java.lang.OutOfMemoryError",
        prepare=_fit_for_any_file_name,
        classes="classes",
        runtime_megabytes=128,
    ),
    Language(
        name="Kotlin",
        extensions=(".kt",),
        harness="Harness.kt",
        builds=("kotlinc -J-XX:-UsePerfData -nowarn -include-runtime -d program.jar {sources}",),
        run=JAVA + " -cp {folder}/program.jar {main}",
        allowance=JVM,
        runtimes=("kotlin",),
        out_of_memory="java.lang.OutOfMemoryError",
        prepare=_without_package,
        classes="program.jar",
        runtime_megabytes=128,
    ),
    Language(
        name="JavaScript",
        extensions=(".js", ".cjs"),
        harness="harness.js",
        builds=("node --check solution.js",),
        run="node --stack-size=60000 {entry}",
        allowance=SCRIPT._replace(extra_megabytes=0),
        runtimes=("node",),
        out_of_memory="heap out of memory",
    ),
)
