"""Every change made to the internals of Pyodide, PyScript and their standard library.

Each is written for the versions below, and must find what it replaces, or the build stops.
docs/start-up.md says what they gain.
"""

import re
from collections import Counter
from typing import NamedTuple

from game.site.errors import BuildError

# 314.0.7 is the last Pyodide with a guard against a WebAssembly crash on iOS 18.
WRITTEN_FOR = {"pyodide": "314.0.7", "@pyscript/core": "0.7.31"}


class Patch(NamedTuple):
    old: str  # Its "…" stands for the shortest stretch of anything, or alone for the whole file.
    new: str = ""


PATCHES: dict[str, list[Patch]] = {
    # The page downloads these two itself, and hands them over as `instantiate` and `zip`.
    "pyodide.js": [
        Patch("Ie(e.indexURL)", "Ie(e.instantiate)"),
        Patch('{binary:t,response:n}=_(e+"pyodide.asm.wasm"),', " "),
        Patch("n?l=await WebAssembly.instantiateStreaming(n,s):…(await t,s)", "l=await e(s)"),
        Patch('e.stdLibURL!=null?…"python_stdlib.zip"', "t=e.zip"),
        Patch("function he(e){let t=j(e);", "function he(e){let t=e;"),
    ],
    # Nothing is linked in later, so no address is needed for each export, or for WebGL.
    "pyodide.asm.js": [
        Patch("updateGOT(origExports);"),
        Patch("updateTableMap(0,wasmTable.length)"),
        Patch("if(entry.value==-1){", 'if(entry.value==-1&&!symName.includes("emscripten_gl")){'),
    ],
    "pyscript.js": [
        # It waits for ever on its databases, which keep nothing of ours, where storage is blocked.
        Patch("new h(`${c}@${t}`)", "Object.assign(new Map,{sync(){},close(){}})"),
        Patch("no=new y(eo)", "no=new Map"),
        # It writes out and compiles its Python, which the library holds as bytecode.
        Patch('wo(".",{pyscript:…ho.push("\\n");', "ho.length=0;"),
        # It carries a copy of itself for workers, and fetches plugins even when they are off.
        Patch('"/*@*/"+….replace(Wr,Hr)', '""'),
        Patch(',["mpy","micropython"]'),
        Patch('import("./error-D2315lOB.js")', "Promise.resolve({notOnDOM(){}})"),
    ],
    # No packages are installed, and the installer would bring in zipfile, shutil and pathlib.
    "pyodide/_package_loader.py": [
        Patch(
            "…",
            "from collections import UserString\n"
            "from pyodide_js import loadedPackages\n"  # A snapshot expects this to be held.
            "SITE_PACKAGES = DSO_DIR = UserString('/lib')\n"
            "def init_loaded_packages(): pass\n",
        )
    ],
    # Bytecode has no docstrings, so their signatures need not be worked out.
    "_pyodide/docstring.py": [Patch("from inspect import _empty, signature", "return ''")],
    # A page has no sockets, processes or threads.
    "asyncio/__init__.py": [
        *(
            Patch(f"from .{name} import *")
            for name in "base_events graph protocols streams subprocess threads transports".split()
        ),
        Patch("__all__ = (…__all__ += unix_events.__all__"),
    ],
    "asyncio/events.py": [
        Patch("import socket\n", "import _socket as socket\n"),
        Patch("import subprocess\n"),
        Patch("subprocess.PIPE", "-1"),
    ],
    "pyodide/webloop.py": [
        Patch("asyncio.DefaultEventLoopPolicy", "asyncio.events._BaseDefaultEventLoopPolicy")
    ],
    # The first screens define 150 named tuples. One constructor is compiled for each length,
    # and a class is not given the bases that it already has.
    "collections/__init__.py": [
        Patch("def namedtuple(", "_constructors = {}\ndef namedtuple("),
        Patch(
            "    __new__ = eval(code, namespace)\n",
            "    if num_fields not in _constructors:\n"
            "        _constructors[num_fields] = eval(code, namespace).__code__\n"
            "    code = _constructors[num_fields].replace(co_varnames=('_cls', *field_names))\n"
            "    __new__ = type(namedtuple)(code, namespace)\n",
        ),
    ],
    "typing.py": [
        Patch("nm_tpl.__bases__ = bases", "if bases != (tuple,): nm_tpl.__bases__ = bases")
    ],
    # These keep modules that sitecustomize.py defers from being needed at once.
    "asyncio/futures.py": [Patch("logging.DEBUG - 1", "9")],
    "asyncio/log.py": [Patch("logging.getLogger(__package__)", "logging")],
    "concurrent/futures/_base.py": [Patch('logging.getLogger("concurrent.futures")', "logging")],
    "html/__init__.py": [
        Patch("from html.entities import html5 as _html5", "from html import entities"),
        Patch("_html5", "entities.html5"),
    ],
}
# Pyodide keeps a variable for each function of C's, though its JavaScript calls few of them.
_EXPORT = re.compile(r'(\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;')


def check_version(package: str, version: str) -> None:
    if version != WRITTEN_FOR[package]:
        raise BuildError(
            f"game/site/patches.py is written for {package} {WRITTEN_FOR[package]}, not {version}"
        )


def patched(name: str, content: bytes) -> bytes:
    """A file of the runtime with its patches, if it has any."""
    if name not in PATCHES:
        return content
    text = content.decode()
    for old, new in PATCHES[name]:
        pattern = r"\A.*" if old == "…" else ".*?".join(map(re.escape, old.split("…")))
        text, found = re.subn(pattern, new.replace("\\", r"\\"), text, flags=re.DOTALL)
        if not found:
            raise BuildError(f"{name} does not hold the text that a patch replaces: {old}")
    return (_without_unused_exports(text) if name == "pyodide.asm.js" else text).encode()


def _without_unused_exports(script: str) -> str:
    uses = Counter(re.findall(r"\w+", _EXPORT.sub("", script)))
    # Once is the declaration. The loader, which is another file, reads the version.
    unused = {name for name in _EXPORT.findall(script) if uses[name] == 1} - {"_Py_Version"}
    script = _EXPORT.sub(lambda export: "" if export[1] in unused else export[0], script)
    return re.sub(r",(\w+)", lambda declared: "" if declared[1] in unused else declared[0], script)
