// With WORKERS, a scrape reaches any one of them. It then asks their parent for the sum of all.
import cluster from 'node:cluster';
import { randomUUID } from 'node:crypto';
import { AggregatorRegistry, type Registry } from 'prom-client';

interface Exchange {
  metricsFor?: string;
  /** Missing if a worker did not answer in time. */
  text?: string;
}

/** For the parent. */
export function sumMetricsForWorkers(): void {
  const aggregator = new AggregatorRegistry();
  cluster.on('message', (worker, { metricsFor }: Exchange) => {
    const answer = (text?: string) => worker.send({ metricsFor, text }, () => undefined);
    if (metricsFor) void aggregator.clusterMetrics().then(answer, () => answer());
  });
}

/** Gives the function that reads this process's figures or, in a worker, the sums of all. */
export function readerOf(registry: Registry): () => Promise<string> {
  if (!cluster.isWorker) return () => registry.metrics();
  // Making one is what has a worker answer its parent.
  new AggregatorRegistry();
  AggregatorRegistry.setRegistries([registry]);
  return () =>
    new Promise((resolve) => {
      const id = randomUUID();
      process.on('message', function onMessage({ metricsFor, text = '' }: Exchange) {
        if (metricsFor !== id) return;
        process.off('message', onMessage);
        resolve(text);
      });
      process.send?.({ metricsFor: id });
    });
}
