// anywidget calls AbortSignal.any, which Safari has only from 17.4.
AbortSignal.any ??= (signals) => {
  const all = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) all.abort(signal.reason);
    signal.addEventListener("abort", () => all.abort(signal.reason), { signal: all.signal });
  }
  return all.signal;
};
