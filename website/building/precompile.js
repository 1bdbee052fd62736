// Runs precompile.py under Pyodide: bytecode suits only the Python that wrote it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

import { loadPyodide } from "pyodide";

const stage = process.argv[2];
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const part of readdirSync(stage)) pyodide.mountNodeFS(`/${part}`, join(stage, part));
try {
  await pyodide.runPythonAsync(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(String(error)); // Node would print all of Pyodide's one line of source with it.
  process.exitCode = 1;
}
