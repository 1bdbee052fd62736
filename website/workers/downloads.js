// Pyodide fetches its own files. It tells of no progress, and waits for ever if one of them fails.

/**
 * Watch all that this worker fetches and instantiates from now on.
 * @param {(bytes: number) => void} onProgress With the total so far.
 * @param {(error: unknown) => void} onFailure
 * @returns {() => void} Stops watching.
 */
export function watchDownloads(onProgress, onFailure) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  let bytes = 0;

  /** @param {unknown} error */
  function fail(error) {
    onFailure(error);
    return Promise.reject(error);
  }

  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      onProgress((bytes += part.value.length));
    }
  }

  self.fetch = async (...request) => {
    const response = await fetch(...request).catch(fail);
    if (!response.ok) return fail(new Error(`${response.status} ${response.url}`));
    count(response.clone()).catch(onFailure);
    return response;
  };

  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    // Streaming insists on a type that some hosts do not know.
    const instance =
      response.headers.get("Content-Type") === "application/wasm"
        ? instantiateStreaming(response, imports)
        : WebAssembly.instantiate(await response.arrayBuffer(), imports);
    return instance.catch(fail);
  };

  return () => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}
