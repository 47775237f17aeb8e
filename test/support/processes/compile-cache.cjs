// Preloaded into each process that a test starts, to spare it finding and compiling the same 2,000
// files. Node 22 has half of this built in, as NODE_COMPILE_CACHE. The cache lasts for one run.
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { dirname } = require('node:path');
const { deserialize, serialize, setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

// main.ts sets these too, but only after its imports. V8 rejects cached code that was made under other flags.
setFlagsFromString('--heap-growing-percent=80');
setFlagsFromString('--no-parallel-scavenge');

const file = process.env.TEST_COMPILE_CACHE;
const cache = existsSync(file) ? deserialize(readFileSync(file)) : { code: new Map(), paths: new Map() };
const uncached = new Map();

const resolve = Module._resolveFilename;
Module._resolveFilename = function (request, parent, isMain, options) {
  if (options || !parent?.filename) return resolve.call(this, request, parent, isMain, options);
  const key = `${parent.path}\0${request}`;
  if (!cache.paths.has(key)) cache.paths.set(key, resolve.call(this, request, parent, isMain));
  return cache.paths.get(key);
};

function compileScript(source, filename) {
  const cachedData = cache.code.get(filename);
  const script = new Script(Module.wrap(source), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(filename, script);
  return script.runInThisContext();
}

function run(module, filename, source) {
  const load = Object.assign((id) => module.require(id), {
    resolve: (id, options) => Module._resolveFilename(id, module, false, options),
    cache: Module._cache,
  });
  const wrapper = compileScript(source, filename);
  return wrapper.call(module.exports, module.exports, load, module, filename, dirname(filename));
}

// A cached file is known to be CommonJS, so there is no need to look for its package.json.
const loadFile = Module._extensions['.js'];
Module._extensions['.js'] = (module, filename) =>
  cache.code.has(filename) ? run(module, filename, readFileSync(filename, 'utf8')) : loadFile(module, filename);

const compile = Module.prototype._compile;
Module.prototype._compile = function (source, filename, format) {
  // Node has to compile whatever imports a package.
  const isPlainScript = format !== 'module' && !/^(#!|import |export )|\bimport\(['"`a-z]/m.test(source);
  return isPlainScript ? run(this, filename, source) : compile.call(this, source, filename, format);
};

process.on('beforeExit', () => {
  if (uncached.size < 20 || !existsSync(dirname(file))) return;
  for (const [filename, script] of uncached) cache.code.set(filename, script.createCachedData());
  uncached.clear();
  writeFileSync(`${file}.${process.pid}`, serialize(cache));
  renameSync(`${file}.${process.pid}`, file);
});
