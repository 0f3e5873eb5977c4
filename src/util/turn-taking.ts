import { setTimeout as sleep } from 'node:timers/promises';

/** In milliseconds. */
const [PAUSE, LATE] = [10, 25];
const MOST_PAUSES = 4;

/**
 * Before work that may be long, so that the commands that have waited for other long work are answered first.
 * A pause that ends late was used up by such work, and overdue timers run before the network is read, so it is repeated.
 */
export async function letOthersIn(): Promise<void> {
  for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
    const start = performance.now();
    await sleep(PAUSE);
    if (performance.now() - start < LATE) return;
  }
}
