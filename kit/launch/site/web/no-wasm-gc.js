// Keeps Pyodide from using wasm-gc in WebKit. It must run before Pyodide's own scripts.
// From iOS 18.3.1 WebKit accepts wasm-gc and then crashes on it (its bug 293113), and a worker cannot
// tell an iPad from a Mac. Pyodide has JavaScript for each of its two small modules that is refused.

if (/AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent)) {
  const refuse = (bytes) => {
    const names = bytes.byteLength < 4096 ? new TextDecoder().decode(bytes) : "";
    if (/trampoline_call|JsvError_Check/.test(names)) throw new WebAssembly.CompileError("wasm-gc is turned off");
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => (refuse(bytes), compile(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (refuse(bytes), new Module(bytes)) });
}
