// Loads the bundle's chunks. It is copied into dist/ and runs before all else, so it stays small.
//
// Reading and compiling thirty chunks is most of a short command's time. So the first run of a
// command leaves them as one pack, with the bytecode of the V8 that ran it (see save-pack.cjs).
//
// The bundler declares BUILD before this text: `hash`, of the chunks, and two lists of chunks that
// have a pack of their own, `ownPacks` and `libraries`.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const modules = new Map();
/** Each chunk's function, from a pack. */
const packed = {};
/** `{name, ids, grown}`: one for the entry point and what it imports, then one for the command. */
const packs = [];
/** The pack that a new chunk joins. */
let current;
let usesPacks = false;

/** V8 refuses bytecode that another version made, or the same one under other flags. */
function folderName() {
  let flags = 0;
  for (const char of `${process.env.NODE_OPTIONS ?? ""}${process.execArgv}`) {
    flags = (Math.imul(flags, 31) + char.charCodeAt(0)) >>> 0;
  }
  return `${BUILD.hash}-${process.version}-${process.arch}-${flags}`;
}

/** Beside the code, or where that can't be written, in lorewalk's cache folder. */
function packFolders() {
  const { XDG_CACHE_HOME: named, HOME, USERPROFILE } = process.env;
  const home = HOME || USERPROFILE;
  const cache = named || (home && `${home}/.cache`);
  const bases = /^(?:\/|\w:)/.test(cache ?? "") ? [__dirname, `${cache}/lorewalk`] : [__dirname];
  return bases.map((base) => `${base}/bytecode/${folderName()}`);
}

const wrap = (id) =>
  `function (exports, require, module, __filename, __dirname) {${readFileSync(join(__dirname, id), "utf8")}\n}`;

/** A pack is its two lengths, its source and its bytecode. Returns the chunks that it holds. */
function readPack(name) {
  for (const folder of packFolders()) {
    try {
      const bytes = readFileSync(`${folder}/${name}`);
      const end = 8 + bytes.readUInt32LE(0);
      if (end + bytes.readUInt32LE(4) !== bytes.length) continue;
      const options = { filename: join(__dirname, name), cachedData: bytes.subarray(end) };
      const chunks = new Script(bytes.toString("utf8", 8, end), options).runInThisContext();
      Object.assign(packed, chunks);
      return Object.keys(chunks);
    } catch {
      // There is none yet.
    }
  }
  return [];
}

function functionOf(id) {
  if (packed[id]) return packed[id];
  // A library that only some runs need has a pack to itself, so that the others don't read it.
  const isLibrary = BUILD.libraries.includes(id);
  let pack = current;
  if (usesPacks && (isLibrary || !current || BUILD.ownPacks.includes(id))) {
    const name = `${id.slice(2, -3)}.pack`;
    pack = { name, ids: readPack(name), grown: false };
    packs.push(pack);
    if (!isLibrary) current = pack;
    if (packed[id]) return packed[id];
  }
  const source = wrap(id);
  // Larger chunks are data, or serve commands that run for long.
  if (pack && source.length < 150_000) {
    if (!packs.some(({ grown }) => grown)) {
      process.once("exit", () => require("./save-pack.js").savePacks(packs, packFolders(), wrap));
    }
    pack.ids.push(id);
    pack.grown = true;
  }
  return new Script(`(${source})`, { filename: join(__dirname, id) }).runInThisContext();
}

function load(id) {
  // The build turns `import(x)` into a promise of `require(x)`, copied. For a user's module, that
  // must stay an import: a `then` survives the copy, where a promise would not.
  // biome-ignore lint/suspicious/noThenProperty: it is meant to be awaited
  if (id.startsWith("file:")) return { then: (ok, fail) => import(id).then(ok, fail) };
  if (!id.startsWith("./")) return require(id);
  let module = modules.get(id);
  if (!module) {
    module = { exports: {} };
    modules.set(id, module);
    functionOf(id)(module.exports, load, module, __dirname + id.slice(1), __dirname);
  }
  return module.exports;
}

/** Starts the process. A thread calls `load`, and so uses no packs: it is never told of its end. */
function start(id) {
  usesPacks = true;
  load(id);
  current = undefined;
}

module.exports = { load, start };
