// JupyterLite shows the browser's copy of a notebook in place of the site's. This drops a copy
// that is an older build's and was never edited.

import { fingerprint } from "./fingerprint.js";

const BUILDS_REMEMBERED = 8;

// Returns each path's fingerprints in the builds that this browser has met, and adds this one's.
function builds(own, site) {
  const key = `kit123.notebooks ${site}`;
  let met = {};
  try {
    met = JSON.parse(localStorage.getItem(key)) ?? {};
    for (const [path, now] of Object.entries(own)) {
      met[path] = [...new Set([now, ...(met[path] ?? [])])].slice(0, BUILDS_REMEMBERED);
    }
    localStorage.setItem(key, JSON.stringify(met));
  } catch {
    // Storage is full or turned off. A copy that is not known is kept.
  }
  return met;
}

export async function dropOlderCopies(drive, own, firstRelease, site) {
  const met = builds(own, site);
  const storage = await drive.storage;
  for (const path of await storage.keys()) {
    const cells = Object.hasOwn(own, path) && (await storage.getItem(path))?.content?.cells;
    const found = Array.isArray(cells) && (await fingerprint(cells));
    const isOlder = found !== own[path] && [firstRelease[path], met[path]].flat().includes(found);
    if (found && isOlder) await storage.removeItem(path); // not `delete`, which takes checkpoints
  }
}
