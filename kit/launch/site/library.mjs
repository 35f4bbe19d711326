// Runs imports.py in Pyodide, under Node.js, with this folder as /build.

import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

try {
  // Bytecode is smaller without the column of each instruction. A traceback still has its lines.
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", WHICH: process.argv[2] } });
  pyodide.mountNodeFS("/build", process.cwd());
  pyodide.runPython(readFileSync("imports.py", "utf8"));
  process.exit(0); // the board's timers would keep it running
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
