import type { Answer, Call, Reply } from '../../src/discord/command.ts';
import { control, ID } from '../../src/discord/controls.ts';
import { rulesOf } from '../../src/games/index.ts';
import type { Holder } from '../../src/rules/model/holder.ts';
import type { JournalEntry } from '../../src/store/ledger/journal.ts';
import type { Change } from '../../src/store/ledger/ledger.ts';
import { holdersIn } from '../../src/store/ledger/reverting.ts';
import type { Transaction } from '../../src/store/ledger/transaction.ts';
import type { Scene } from '../../src/store/scene.ts';
import { refuse } from '../../src/util/refusal.ts';
import { sum } from '../../src/util/words.ts';
import { type Aside, changeView } from '../../src/views/change.ts';
import type { Button, Click, View } from '../../src/views/message/view.ts';

export interface Extras extends Aside {
  /** Beside `Undo`. */
  buttons?: readonly Button[];
  /** A row of its own, above `Undo`. */
  choices?: Button[];
}

/** The reply to a change: what happened, the status line, and `Undo`. */
export function report({ rules }: Scene, change: Change, extras: Extras = {}): View {
  const { buttons = [], choices = [] } = extras;
  const undo = change.undoId ? [{ label: 'Undo', click: pressUndo(change.undoId) }] : [];
  return { ...changeView(rules, change, extras), buttons: [choices, [...buttons, ...undo]] };
}

/** Makes a change, and replies with it. */
export const perform = (call: Call, move: (tx: Transaction) => string | string[], extras?: Extras): { view: View } => ({
  view: report(call, call.store.ledger.change(call, move), extras),
});

const MANY_ROWS = 2000;

export const rowCountOf = (holders: readonly Holder[]): number => sum(holders, ({ stacks }) => 1 + stacks.length);

/** For a handler that has read so many rows. If they are a great many, reading and saving at one go would stall others. */
export const thenSave = (rows: number, finish: () => Reply): Answer => (rows > MANY_ROWS ? { finish } : finish());

/** A button, if it applies. */
export const offer = (applies: unknown, label: string, click: Click, style?: Button['style']): Button[] =>
  applies ? [{ label, click, style }] : [];

/** `replyWith` is given the Undo to call, so that it can catch a refusal. */
export function undoEntry(call: Call, entry: JournalEntry, replyWith: (undo: () => View) => Reply): Answer {
  const { ledger, holders } = call.store;
  const standing = holdersIn(holders, entry);
  function undo(): View {
    const change = ledger.undo(call, entry, standing);
    return changeView(rulesOf(change.campaign), change);
  }
  return thenSave(entry.changes.length + rowCountOf(standing), () => replyWith(undo));
}

export const entryById = ({ store, campaign }: Call, id: number): JournalEntry =>
  store.journal.get(campaign.id, id) ?? refuse('That is no longer in the history. Put it right by hand.');

export const pressUndo = control(
  'undo',
  [ID],
  (call, id) =>
    undoEntry(call, entryById(call, id), (undo) => ({
      view: undo(),
      update: true,
      // If the message was a run of taps, the next tap starts another.
      sent: (messageId) => call.store.posts.forgetMessage(call.campaign.id, messageId),
    })),
  { anywhere: true },
);
