// Tells a notebook by its cells' kinds and source, as kit/launch/lab/fingerprints.py does.

// `cells` are as in a notebook's file. A page with neither HTTPS nor loopback gets null.
export async function fingerprint(cells) {
  if (!crypto.subtle) return null;
  const pairs = cells.map((cell) => [cell.cell_type, [cell.source].flat().join("")]);
  const text = JSON.stringify(pairs.filter(([, source]) => source));
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
