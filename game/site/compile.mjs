// Runs compiler.py in the browser's own Python, since bytecode differs between versions.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would otherwise print the line that failed, which is the whole of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [indexURL, scratch] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const pyodide = await loadPyodide({
  indexURL, // Left to guess it, Pyodide trips on a path with parentheses.
  stdLibURL: join(scratch, "sources.zip"),
  env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" }, // Smaller bytecode, the same each time.
});
pyodide.mountNodeFS("/scratch", scratch);
pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
