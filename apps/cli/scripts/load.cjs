// Loads the bundle's chunks. It is copied into dist/ and runs before all else, so it stays small.
//
// Compiling is most of a short command's time, and Node 20 keeps no compiled code. The build
// stores V8's bytecode beside each chunk. On another V8 there is none, and the text is compiled.
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const bytecodeFolder = join(__dirname, `v8-${process.versions.v8}-${process.arch}`);
const modules = new Map();

function compile(name, cachedData) {
  const filename = join(__dirname, name);
  const code = readFileSync(filename, "utf8");
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${code}\n})`;
  return new Script(wrapped, { filename, cachedData });
}

function load(id) {
  if (!id.startsWith("./")) return require(id);
  let module = modules.get(id);
  if (!module) {
    module = { exports: {} };
    modules.set(id, module);
    const bytecode = join(bytecodeFolder, `${id}.bin`);
    const script = compile(id, existsSync(bytecode) ? readFileSync(bytecode) : undefined);
    script.runInThisContext()(module.exports, load, module, join(__dirname, id), __dirname);
  }
  return module.exports;
}

module.exports = { bytecodeFolder, compile, load };
