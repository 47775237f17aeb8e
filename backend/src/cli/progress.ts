import { SingleBar } from 'cli-progress';

/** One bar after another on stderr. They draw only on a terminal, so logs and pipes stay clean. */
export class Progress {
  private bar?: SingleBar;

  /** Gives the function that moves the new bar on. */
  step = (label: string, total?: number, unit = 'events'): ((count: number) => void) => {
    this.end();
    const format = total
      ? `${label} [{bar}] {percentage}% | {value}/{total} ${unit} | {eta_formatted} left`
      : `${label}: {value} ${unit}`;
    const bar = new SingleBar({ format, barsize: 24, etaBuffer: 30 });
    let done = 0;
    bar.start(total ?? 0, 0);
    this.bar = bar;
    return (count) => {
      done += count;
      // The log may grow meanwhile.
      if (done > bar.getTotal()) bar.setTotal(done);
      bar.update(done);
    };
  };

  end(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}
