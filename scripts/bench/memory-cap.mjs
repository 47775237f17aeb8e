import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A cgroup inside this process's own, whose members Linux ends once they hold more than the cap. Throws where none can
 * be made. Under cgroup v2 a parent that holds processes cannot hand out memory, so there it is made beside it.
 * @param {number} megabytes
 */
export function capMemory(megabytes) {
  const own = readFileSync('/proc/self/cgroup', 'utf8');
  const v1 = /:memory:(.*)/.exec(own)?.[1];
  const parent = v1
    ? join('/sys/fs/cgroup/memory', v1)
    : join('/sys/fs/cgroup', /^0::(.*)/m.exec(own)?.[1] ?? '', '..');
  const folder = join(parent, `linkfold-bench-${process.pid}`);
  const file = (/** @type {string} */ name) => join(folder, name);

  mkdirSync(folder);
  try {
    writeFileSync(file(v1 ? 'memory.limit_in_bytes' : 'memory.max'), String(megabytes * 1e6), { flag: 'r+' });
    const swap = file(v1 ? 'memory.swappiness' : 'memory.swap.max');
    if (existsSync(swap)) writeFileSync(swap, '0');
  } catch (error) {
    rmdirSync(folder);
    throw error;
  }
  return {
    /** Joins before the server starts, so that all of its memory is charged. */
    through: ['/bin/sh', '-c', 'echo $$ > "$0" && exec "$@"', file('cgroup.procs')],
    kills: () =>
      Number(/oom_kill (\d+)/.exec(readFileSync(file(v1 ? 'memory.oom_control' : 'memory.events'), 'utf8'))?.[1]),
    remove: () => rmdirSync(folder),
  };
}
