// Python's memory with the kit imported, kept on the device so that a later visit starts at once.
// Pyodide calls this experimental, so every start also works without one.

const SNAPSHOTS = `kit123-python ${new URL(".", location)}`;
// The worker's address changes with any of its files.
const snapshotAddress = (role) => `${location.href}?${role}`;
const digestOf = async (bytes) => `${new Uint32Array(await crypto.subtle.digest("SHA-1", bytes))}`;

// Resolves to null if there is none, or if it is not as it was stored.
async function readSnapshot(role) {
  try {
    const kept = await caches.match(snapshotAddress(role), { cacheName: SNAPSHOTS });
    const bytes = new Uint8Array(await kept.arrayBuffer());
    return (await digestOf(bytes)) === kept.headers.get("Kit-Digest") ? bytes : null;
  } catch {
    return null;
  }
}

async function storeSnapshot(role, bytes) {
  const cache = await caches.open(SNAPSHOTS);
  for (const old of await cache.keys()) if (!old.url.startsWith(location.href)) await cache.delete(old);
  await cache.put(snapshotAddress(role), new Response(bytes, { headers: { "Kit-Digest": await digestOf(bytes) } }));
}
