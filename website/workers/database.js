// What the browser keeps: the companion's files, in IndexedDB. docs/site.md describes the form.

const NAME = "cartes18";
const VERSION = 1;
const STORE = "files";
const OPENING_MS = 5000; // Safari has been known never to answer.

/**
 * @typedef {object} StoredFile
 * @property {string} path
 * @property {string | null} text
 * @property {number} written In seconds.
 * @property {number} [serial] Rises with each write to any file.
 */

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A refusal stands until the browser does answer, so that no move waits for it twice. */
function connect() {
  connection ??= new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The database does not open")), OPENING_MS);
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(STORE, { keyPath: "path" }).createIndex("serial", "serial");
    request.onerror = () => {
      connection = null;
      reject(request.error);
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = () => (connection = null);
      database.onversionchange = () => disconnect(database);
      connection = Promise.resolve(database);
      resolve(database);
    };
  });
  return connection;
}

/** @param {IDBDatabase} database */
function disconnect(database) {
  database.close();
  connection = null;
}

/**
 * In one transaction, read what was written after `since` and store the changes. A file that
 * another tab has written meanwhile is never replaced: it comes back among the news instead.
 * @param {number} since The `serial` of the last exchange, or 0.
 * @param {StoredFile[]} changes
 * @returns {Promise<{serial: number, news: StoredFile[]}>}
 */
export async function exchange(since, changes) {
  const database = await connect();
  try {
    return await transact(database, since, changes);
  } catch (error) {
    disconnect(database); // iOS drops the connections of a page that slept: the next is fresh.
    throw error;
  }
}

/**
 * @param {IDBDatabase} database
 * @param {number} since
 * @param {StoredFile[]} changes
 */
async function transact(database, since, changes) {
  const transaction = database.transaction(STORE, changes.length ? "readwrite" : "readonly");
  const store = transaction.objectStore(STORE);
  /** @type {StoredFile[]} */
  const news = await resultOf(store.index("serial").getAll(IDBKeyRange.lowerBound(since, true)));
  const latest = news.at(-1)?.serial ?? since;
  if (!changes.length) return { serial: latest, news };

  // From the clock, so that it still rises for the open tabs after the database was erased.
  const serial = Math.max(latest + 1, Date.now());
  const theirs = new Set(news.map((file) => file.path));
  for (const file of changes) {
    if (!theirs.has(file.path)) store.put({ ...file, serial });
  }
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return { serial, news };
}
