// Puts the class's file where Python reads it, and stores what Python makes of it.

const CLASS_FILE = "/class/class.sqlite"; // as in pages_host.py
const KEEP_FILE_MS = 1500;
const UNKNOWN = Symbol();

// SQLite counts its changes at byte 24.
function stampOf(FS) {
  if (!FS.analyzePath(CLASS_FILE).exists) return "";
  const [stream, count] = [FS.open(CLASS_FILE, "r"), new Uint8Array(4)];
  FS.read(stream, count, 0, 4, 24);
  FS.close(stream);
  return `${stream.node.id} ${count}`;
}

// Returns a function that calls `work(about)` in this tab's turn. It resolves once any change is
// stored, and if it rejects, the change is gone.
function recordsIn(FS) {
  let [version, stamp, timer] = [UNKNOWN, "", 0];
  FS.mkdirTree("/class");
  const turn = async (about, work) => {
    if (version !== about.version) {
      const bytes = about.version && (await fromStore("file"));
      for (const name of FS.readdir("/class").slice(2)) FS.unlink(`/class/${name}`);
      if (bytes) FS.writeFile(CLASS_FILE, bytes);
      [version, stamp] = [about.version, stampOf(FS)];
    }
    work(about);
    if (stampOf(FS) !== stamp) {
      const file = stampOf(FS) ? FS.readFile(CLASS_FILE) : null;
      // Records that were erased are never written over the teacher's file.
      about = file ? { ...about, version: crypto.randomUUID() } : {};
      version = UNKNOWN;
      await storeAll({ file, about });
      [version, stamp] = [about.version, stampOf(FS)];
    }
    if (about.handle && about.written !== about.version && !timer) {
      timer = setTimeout(() => changeAbout(keepFile).catch(() => {}).finally(() => (timer = 0)), KEEP_FILE_MS);
    }
  };
  return (work) => withAbout((about) => turn(about, work));
}

// Writes the class to the file that the teacher chose, and returns what is new about it.
async function keepFile({ handle, version, modified }) {
  if (!handle) return {};
  try {
    if ((await handle.queryPermission({ mode: "readwrite" })) !== "granted") return { fault: "permission" };
    // On a shared drive, another computer may have saved its own work there.
    if ((await handle.getFile()).lastModified !== modified) return { fault: "changed" };
    const stream = await handle.createWritable();
    await stream.write(await fromStore("file"));
    await stream.close();
    modified = (await handle.getFile()).lastModified;
    return { fault: "", modified, written: version, savedVersion: version, saved: Date.now(), was_opened: false };
  } catch {
    return { fault: "failed" };
  }
}

// As `InBrowser` in kit/pages/host.py has it.
function safetyOf({ version, saved, was_opened, savedVersion, handle, fault }, can_keep_file) {
  const is_saved = version === savedVersion || Boolean(handle && !fault);
  return JSON.stringify({ saved, was_opened, is_saved, can_keep_file, file: handle?.name, file_fault: handle && fault });
}
