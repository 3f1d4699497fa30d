"""Compile the marked modules to Pyodide's extensions. Python 3.14 runs this file on its own.

    python3.14 cross_compile.py PYTHON_STDLIB_ZIP SOURCES OBJECT_CACHE OUTPUT

`pyodide build` would download its headers from outside the package registries. These are the
running Python's, with a `pyconfig.h` written from the settings in Pyodide's standard library.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

MARK = "# Compiled with mypyc."
SETTINGS = "_sysconfigdata__emscripten_wasm32-emscripten.py"
# The build has none of the run-time libraries, so what uses them cannot be checked here.
MYPY_FLAGS = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
# A fused multiply-add rounds once where Python rounds twice, and bots would differ.
C_FLAGS = ["-O2", "-g0", "-w", "-fPIC", "-DNDEBUG", "-fno-strict-overflow", "-ffp-contract=off"]
# Above -O1, linking calls a wasm-opt that is too old in conda-forge's Emscripten.
LINK_FLAGS = ["-O1", "-g0", "-sSIDE_MODULE=2"]


def pyodide_settings(library: Path) -> dict[str, Any]:
    names: dict[str, Any] = {}
    with zipfile.ZipFile(library) as archive:
        exec(archive.read(SETTINGS), names)
    return dict(names["build_time_vars"])


def write_headers(folder: Path, settings: dict[str, Any]) -> None:
    shutil.copytree(sysconfig.get_path("include"), folder)
    # Debian's pyconfig.h only includes another, so the names come from this Python's settings.
    known = set(
        re.findall(r"#\s*(?:define|undef) (\w+)", (folder / "pyconfig.h").read_text("utf-8"))
    )
    known |= {name for name, value in sysconfig.get_config_vars().items() if type(value) is int}
    lines = [f"#define {name} {settings[name]}" for name in sorted(known) if settings.get(name)]
    header = ["#pragma once", "#define _GNU_SOURCE 1", *lines, ""]
    (folder / "pyconfig.h").write_text("\n".join(header), "utf-8")


def generate_c() -> list[Any]:
    # mypyc reads the size of a pointer as it is imported.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
    from mypyc.build import mypycify

    sources = sorted(Path("tablee").rglob("*.py"))
    marked = [str(path) for path in sources if MARK in path.read_text("utf-8").splitlines()]
    return mypycify(MYPY_FLAGS + marked, group_name="tablee", multi_file=True)


def emcc(cache: Path, inputs: list[Path], arguments: list[str]) -> Path:
    """The output's path. A step whose inputs are as before is not run again."""
    digest = hashlib.sha256(repr(arguments).encode())
    for path in inputs:
        digest.update(path.read_bytes())
    made = cache / (digest.hexdigest() + (".o" if "-c" in arguments else ".wasm"))
    if not made.exists():
        partial = made.with_stem(f"{made.stem}-{os.getpid()}")
        subprocess.run(["emcc", *arguments, "-fwasm-exceptions", "-o", partial], check=True)
        partial.replace(made)
    return made


def main(library: Path, sources: Path, cache: Path, output: Path) -> None:
    os.chdir(sources)
    settings = pyodide_settings(library)
    write_headers(Path("include"), settings)
    extensions = generate_c()

    def build(extension: Any) -> None:
        flags = [*C_FLAGS, *(f"-I{folder}" for folder in ("include", *extension.include_dirs))]
        headers = [Path(header) for header in extension.depends]
        objects = list(
            compilers.map(
                lambda c: emcc(cache, [Path(c), *headers], ["-c", c, *flags]), extension.sources
            )
        )
        module = output.joinpath(*extension.name.split("."))
        exported = f"-sEXPORTED_FUNCTIONS=_PyInit_{module.name}"
        linked = emcc(cache, [], [*map(str, objects), *LINK_FLAGS, exported])
        module.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(linked, f"{module}{settings['EXT_SUFFIX']}")

    cores = os.cpu_count()
    with ThreadPoolExecutor(cores) as compilers, ThreadPoolExecutor(cores) as builders:
        list(builders.map(build, extensions))


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
