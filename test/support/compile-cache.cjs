// Preloaded into each process that a test starts, to spare it finding and compiling the same 2,000
// files. Node 22 has this built in, as NODE_COMPILE_CACHE. The cache lasts for one run.
/* eslint-disable @typescript-eslint/no-require-imports -- --require takes only CommonJS */
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { dirname } = require('node:path');
const { deserialize, serialize } = require('node:v8');
const { Script } = require('node:vm');

const file = process.env.TEST_COMPILE_CACHE;
const cache = existsSync(file) ? deserialize(readFileSync(file)) : { code: new Map(), paths: {} };
const uncached = new Map();
Object.assign(Module._pathCache, cache.paths);

const compile = Module.prototype._compile;
Module.prototype._compile = function (source, filename, format) {
  const cachedData = cache.code.get(filename);
  const isPlainScript = cachedData || !/^(#!|import |export )|\bimport\(['"`a-z]/m.test(source);
  if (!isPlainScript || format === 'module') return compile.call(this, source, filename, format);

  const script = new Script(Module.wrap(source), { filename, cachedData });
  if (!cachedData) uncached.set(filename, script);
  const load = Object.assign((id) => this.require(id), {
    resolve: (id, options) => Module._resolveFilename(id, this, false, options),
    cache: Module._cache,
  });
  return script.runInThisContext().call(this.exports, this.exports, load, this, filename, dirname(filename));
};

process.on('exit', () => {
  if (uncached.size < 20 || !existsSync(dirname(file))) return;
  for (const [filename, script] of uncached) cache.code.set(filename, script.createCachedData());
  writeFileSync(`${file}.${process.pid}`, serialize({ code: cache.code, paths: { ...Module._pathCache } }));
  renameSync(`${file}.${process.pid}`, file);
});
