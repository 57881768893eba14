"""Compiles the kernels: every module with a .pxd beside it. The rest is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# One copy of Cython's memoryview code serves all kernels, which more than halves the build.
SHARED = "statemaze.kernels._cython"
INLINED = "bits.pxd"  # C twins of bits.py, compiled into the kernels that use them
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy; the C types are in the .pxd
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "initializedcheck": False,
    "wraparound": False,
}


class AllOrNothing(build_ext):
    """Kernels call each other in C, so if one fails to build, all must run interpreted."""

    def run(self):
        self.parallel = os.cpu_count()
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            self.warn(f"the kernels were not compiled and will run interpreted: {error}")
            for extension in self.extensions:
                name = self.get_ext_filename(extension.name)
                for folder in (self.build_lib, "src"):
                    Path(folder, name).unlink(missing_ok=True)
            self.extensions = []


def extensions():
    flags = [] if os.name == "nt" else ["-O2", "-g0"]
    yield Extension(SHARED, [], extra_compile_args=flags)
    for types in sorted(Path("src").rglob("*.pxd")):
        if types.name != INLINED:
            name = ".".join(types.with_suffix("").parts[1:])
            yield Extension(name, [types.with_suffix(".py").as_posix()], extra_compile_args=flags)


setup(
    cmdclass={"build_ext": AllOrNothing},
    ext_modules=cythonize(
        list(extensions()),
        build_dir="build/cython",
        include_path=["src"],
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=SHARED,
    ),
)
