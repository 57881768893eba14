"""How each language is built and run. A new language is one row, and perhaps a harness.

The flags and the allowances are Baekjoon's.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple


class Allowance(NamedTuple):
    """What Baekjoon added to a problem's limits for a language."""

    time_factor: float = 1
    extra_seconds: float = 0
    memory_factor: float = 1
    extra_megabytes: int = 0


class Language(NamedTuple):
    """One language, with templates of the commands that build and run a program.

    A template is split at spaces first. Then each {name} is filled in, and a list becomes several
    words. The source is saved as solution.EXTENSION in the folder where `builds` run. {entry} is
    that file, or the harness if a function is to be called. {sources} is both.
    """

    name: str
    extensions: tuple[str, ...]
    builds: tuple[str, ...]  # These are tried in turn, until one works.
    out_of_memory: str  # A program that runs out of memory prints this to standard error.
    harness: str = ""
    product: str = "program"  # This is the one file that a build makes, or "" if it makes none.
    run: str = "{folder}/program"
    allowance: Allowance = Allowance()
    prepare: Callable[[str], str] = str
    # These variables make the compiler look for files in more folders. While one is set, a new file
    # there could change the build at any time, so no build is cached.
    search_paths: tuple[str, ...] = ()

    @property
    def source_name(self) -> str:
        return f"solution{self.extensions[0]}"


def _as_utf8(source: str) -> str:
    return re.sub(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+", r"\1utf-8", source)


def _with_package(line: str, source: str) -> str:
    return re.sub(r"(?m)^[ \t]*package[ \t]+(?:`[^`\n]*`|[\w.])+[ \t]*;?", line, source, count=1)


def _fit_for_any_file_name(source: str) -> str:
    kinds = r"(?:(?:final|abstract|sealed)\s+)*(?:class|interface|enum|record)\s"
    return re.sub(rf"\bpublic[ \t]+(?={kinds})", "", _with_package("", source))


SCRIPT = Allowance(3, 2, 2, 32)
NODE = SCRIPT._replace(extra_megabytes=0)
JVM = Allowance(2, 1, 2, 16)
# A command whose name begins with one of these gets that allowance. Any other gets SCRIPT.
RUNTIMES = {"pypy": SCRIPT._replace(extra_megabytes=128), "java": JVM, "kotlin": JVM, "node": NODE}

INCLUDED = "included.d"  # A compiler that can list the files that it has read does so here.
NATIVE = f"-O2 -w -DONLINE_JUDGE -DBOJ -MD -MF {INCLUDED} -o program {{entry}} -lm"
NATIVE_PATHS = "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"
# The judge's old compiler only warned of these faults, but newer compilers refuse them.
OLD_C = "-Wno-implicit -Wno-int-conversion -Wno-incompatible-pointer-types"
# With the judge's compiler, headers such as <queue> brought in <tuple>. Newer ones do not.
OLD_CPP = "17 -include tuple"
# The memory limit is for the whole process, and not for the heap. A small young generation keeps
# garbage from counting as the program's memory.
JAVA = (
    "java -Xms48m -Xmn32m -Xmx{heap}m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData "
    "-Djava.io.tmpdir=. -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp {jar} {main}"
)

LANGUAGES = (
    Language(
        name="Python",
        extensions=(".py",),
        builds=("{python} -I -m py_compile solution.py",),
        out_of_memory="MemoryError",
        harness="harness.py",
        product="",
        run="{python} -I -B -X utf8 {folder}/{entry}",
        allowance=SCRIPT,
        prepare=_as_utf8,
    ),
    Language(
        name="C",
        extensions=(".c",),
        builds=tuple(f"gcc -std=gnu{year} {OLD_C} {NATIVE}" for year in ("11", "2x")),
        out_of_memory="Cannot allocate memory",
        harness="harness.c",
        search_paths=NATIVE_PATHS,
    ),
    Language(
        name="C++",
        extensions=(".cpp", ".cc", ".cxx"),
        builds=tuple(f"g++ -std=gnu++{year} {NATIVE}" for year in (17, 20, 14, 11, OLD_CPP)),
        out_of_memory="std::bad_alloc",
        harness="harness.cpp",
        search_paths=NATIVE_PATHS,
    ),
    Language(
        name="Java",
        extensions=(".java",),
        builds=("javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn -d classes {sources}",),
        out_of_memory="java.lang.OutOfMemoryError",
        harness="Harness.java",
        product="classes.zip",
        run=JAVA,
        allowance=JVM,
        prepare=_fit_for_any_file_name,
        search_paths=("CLASSPATH",),
    ),
    Language(
        name="Kotlin",
        extensions=(".kt",),
        builds=("kotlinc -J-XX:-UsePerfData -nowarn -include-runtime -d program.jar {sources}",),
        out_of_memory="java.lang.OutOfMemoryError",
        harness="Harness.kt",
        product="program.jar",
        run=JAVA,
        allowance=JVM,
        prepare=partial(_with_package, ""),
    ),
    Language(
        name="JavaScript",
        extensions=(".js", ".cjs"),
        builds=("node --check solution.js",),
        out_of_memory="heap out of memory",
        harness="harness.js",
        product="",
        run="node --stack-size=60000 {folder}/{entry}",
        allowance=NODE,
    ),
    Language(
        name="Go",
        extensions=(".go",),
        builds=("go build -o program solution.go",),
        out_of_memory="out of memory",
        allowance=Allowance(extra_seconds=2, extra_megabytes=512),
        prepare=partial(_with_package, "package main;"),
        search_paths=("GOPATH", "GOFLAGS"),
    ),
    Language(
        name="Rust",
        extensions=(".rs",),
        builds=tuple(
            f"rustc --edition {year} -O -A warnings --emit link=program,dep-info={INCLUDED} "
            "solution.rs"
            for year in (2021, 2018, 2024)
        ),
        out_of_memory="memory allocation of",
        allowance=Allowance(extra_megabytes=16),
    ),
)
