// Runs compiler.py in the browser's own Python, since bytecode differs between versions.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, scratch] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide", "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // Smaller bytecode.
pyodide.mountNodeFS("/scratch", scratch);
pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
