// The class's SQLite file, which the browser keeps in IndexedDB. Pages and workers share this script.
// "file" holds its bytes. "about" holds its `version`, which is null while there is no class; the
// version that was last saved to a file, and when; and any file that is being kept up to date.

const CLASS_LOCK = "kit123 class";
let database = null;

async function inStore(mode, use) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("kit123", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("class");
    opening.onsuccess = () => resolve(Object.assign(opening.result, { onclose: () => (database = null) }));
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction("class", mode, { durability: "strict" });
  const request = use(transaction.objectStore("class"));
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
  return request?.result;
}

const fromStore = (key) => inStore("readonly", (store) => store.get(key));
const storeAll = (values) => inStore("readwrite", (store) => Object.entries(values).forEach(([key, value]) => store.put(value, key)));
const hasClass = () => fromStore("about").then((about) => Boolean(about?.version), () => false);

// Tabs take turns, so that none undoes another's change.
const withAbout = (work) => navigator.locks.request(CLASS_LOCK, async () => work((await fromStore("about")) ?? {}));
const changeAbout = (change) => withAbout(async (about) => storeAll({ about: { ...about, ...(await change(about)) } }));
