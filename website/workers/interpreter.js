// Downloads and starts Pyodide. Left to fetch its own files, it tells of no progress, waits for
// ever if one of them fails, and insists on a type for WebAssembly that some hosts do not know.

const ENGINE = new URL("../engine/", import.meta.url).href;
let bytes = 0;

/**
 * A file of `engine/`. The page is told the total downloaded so far.
 * @param {string} name
 */
export async function download(name) {
  const response = await fetch(ENGINE + name);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      postMessage({ bytes: (bytes += chunk.length) });
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @param {{locale: string, touchPoints: number}} device */
export async function startPyodide({ locale, touchPoints }) {
  // Pyodide avoids a crash of iOS, and tells an iPad from a Mac by this, which a worker lacks.
  Object.assign(navigator, { maxTouchPoints: touchPoints });
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, library, lock] =
    await Promise.all([
      /** @type {Promise<typeof import("pyodide")>} */ (import(`${ENGINE}pyodide.js`)),
      import(`${ENGINE}pyodide.asm.js`),
      download("pyodide.asm.wasm"),
      download("python_stdlib.zip"),
      download("pyodide-lock.json"),
    ]);
  if (!WebAssembly.validate(wasm)) throw new WebAssembly.CompileError("pyodide.asm.wasm");
  const wasmURL = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const pyodide = await loadPyodide({
    indexURL: `${wasmURL}#`, // The only file that it still looks for there; its name is ignored.
    stdLibURL,
    lockFileContents: new TextDecoder().decode(lock),
    packageBaseUrl: ENGINE,
    createPyodideModule,
    env: { LC_PAPER: locale },
  });
  for (const url of [wasmURL, stdLibURL]) URL.revokeObjectURL(url);
  return pyodide;
}
