// Runs a handler, which every server has to wait for.

import { setTimeout as sleep } from 'node:timers/promises';
import { whenFree } from '../../store/database/database.ts';
import { type Refusal, refusalOr } from '../../util/refusal.ts';
import { letOthersIn } from '../../util/turn-taking.ts';
import type { Call, Unfinished } from '../command.ts';
import type { Wiring } from '../wiring.ts';
import type { Request } from './dispatch.ts';

/** In milliseconds. */
export const LONGEST_STALL = 250;

/** So much reading sets off a garbage collection, which would slow the saving if it were still going on. */
const TIME_TO_COLLECT = 100;

type Outcome = ReturnType<Request['handle']> | Refusal;

export type Handled = Exclude<Outcome, Unfinished | Refusal>;

const isUnfinished = (outcome: Outcome): outcome is Unfinished => 'finish' in outcome;

/** Each step is one transaction, so that a handler that meets a lock can be run again from the start. */
function step<T>({ store, log }: Wiring, { name }: Request, work: () => T): Promise<T> {
  return whenFree(() => {
    const start = performance.now();
    const result = store.snapshot(work);
    const milliseconds = Math.round(performance.now() - start);
    if (milliseconds > LONGEST_STALL) log.warn({ handler: name, milliseconds }, 'A handler kept every server waiting');
    return result;
  });
}

/** An erasure is in no journal, but it is written by the other thread, which SQLite keeps a count of. */
const stateOf = ({ store, campaign }: Call): string =>
  `${store.journal.versionOf(campaign.id)} ${store.db.$client.pragma('data_version', { simple: true })}`;

export async function runHandler(
  wiring: Wiring,
  request: Request,
  newCall: () => Call,
): Promise<{ call: Call; answer: Handled | Refusal }> {
  function start(): { call: Call; answer: Outcome; state?: string } {
    const call = newCall();
    const answer = refusalOr(() => request.handle(call));
    return { call, answer, state: isUnfinished(answer) ? stateOf(call) : undefined };
  }
  const begun = await step(wiring, request, start);
  if (!isUnfinished(begun.answer)) return { call: begun.call, answer: begun.answer };
  await sleep(TIME_TO_COLLECT);
  await letOthersIn();
  const finished = await step(wiring, request, () => {
    // Its reckoning is of no use if the game has changed, or if an attempt to finish it has met a lock.
    const { call, answer } = begun.state === stateOf(begun.call) ? begun : start();
    begun.state = undefined;
    return { call, answer: isUnfinished(answer) ? refusalOr(answer.finish) : answer };
  });
  // Its reply is long, and has yet to be cut into pages.
  await letOthersIn();
  return finished;
}
