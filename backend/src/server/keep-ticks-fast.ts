import { executionAsyncResource } from 'node:async_hooks';

const kept: object[] = [];

/**
 * A full garbage collection while no tick is pending makes V8 forget the shape of Node's tick objects. After a few,
 * `process.nextTick`, which each request calls several times, is five times slower for good. One live tick prevents it.
 */
export function keepTicksFast(): void {
  process.nextTick(() => kept.push(executionAsyncResource()));
}
