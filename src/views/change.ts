import { rate } from '../rules/load.ts';
import { type Holder, isCharacter } from '../rules/model.ts';
import type { Rules } from '../rules/system.ts';
import type { Button, Card } from './card.ts';
import { callOut, cargoLine, colourOf, statusLine } from './status.ts';
import { plain } from './text.ts';

export interface Happened {
  undoId?: number;
  lines: readonly string[];
  before: readonly Holder[];
  after: readonly Holder[];
}

export interface Extras {
  /** Plain lines that belong in the reply, but not in the history. */
  notes?: readonly string[];
  /** Beside `Undo`. */
  buttons?: readonly Button[];
  /** A row of its own, above `Undo`. */
  choices?: Button[];
  /** For a change to the whole party: only those whose load changed get a status line. */
  onlyChanged?: boolean;
}

/** What happened, a call-out for each load that changed, then the status line. The first holder's comes last. */
export function changeCard(rules: Rules, happened: Happened, extras: Extras = {}): Card {
  const { undoId, lines, before, after } = happened;
  const { notes = [], buttons = [], choices = [], onlyChanged = after.length > 2 } = extras;
  const earlier = new Map(before.map((holder) => [holder.id, holder]));
  const living = after.filter((holder) => isCharacter(holder) && holder.status !== 'dead');
  const loads = living.map((character) => {
    const [was, load] = [earlier.get(character.id), rate(rules, character)];
    return { character, load, callOuts: was ? callOut(character.name, rate(rules, was), load) : [] };
  });
  const mounts = onlyChanged ? [] : after.filter(({ kind }) => kind === 'mount');
  const statuses = [
    ...mounts.map((mount) => `${plain(mount.name)}: ${cargoLine(rules, mount)}`),
    ...(onlyChanged ? loads : loads.toReversed()).flatMap(({ character, load, callOuts }) => {
      if (onlyChanged && callOuts.length === 0) return [];
      const named = callOuts.length === 0 && living.length + mounts.length > 1 ? [`${plain(character.name)}:`] : [];
      return [...named, ...callOuts, statusLine(load)];
    }),
  ];
  const undo: Button[] = undoId ? [{ label: 'Undo', click: ['undo', undoId] }] : [];
  const told = [...lines, ...notes].map(plain);
  return {
    ...(onlyChanged ? { lines: [...told, ...statuses] } : { lines: told, foot: statuses }),
    colour: loads[0] && !onlyChanged ? colourOf(loads[0].load) : undefined,
    buttons: [choices, [...buttons, ...undo]],
  };
}
