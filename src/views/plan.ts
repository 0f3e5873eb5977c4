import { rate } from '../rules/load.ts';
import { draftOf, type Goods, type Holder, isCharacter } from '../rules/model.ts';
import { applyPlan, type Handover, type Plan } from '../rules/planner/plan.ts';
import type { Load, Rules } from '../rules/system.ts';
import { tidy } from '../rules/tidy.ts';
import { counted } from '../rules/words.ts';
import type { Card } from './card.ts';
import { guessLines, spokenList } from './goods.ts';
import { cargoLine } from './status.ts';
import { plain } from './text.ts';

const slowest = (rules: Rules, party: readonly Holder[]): Load | undefined =>
  party
    .filter(isCharacter)
    .map((character) => rate(rules, character))
    .sort((a, b) => a.speed - b.speed)[0];

/** One plain line for each pair of giver and taker. */
export function handoverLines(party: readonly Holder[], moves: readonly Handover[], moved: readonly Goods[]): string[] {
  const name = (id?: number): string | undefined => party.find((holder) => holder.id === id)?.name;
  const pairs = new Map<string, Goods[]>();
  moves.forEach(({ from, to }, i) => {
    const who = from === undefined ? `${name(to)} takes` : `${name(from)} gives ${name(to)}`;
    pairs.set(who, [...(pairs.get(who) ?? []), ...moved.slice(i, i + 1)]);
  });
  const FEW = 8;
  return [...pairs].flatMap(([who, goods]) =>
    Array.from(
      { length: Math.ceil(goods.length / FEW) },
      (_, i) => `• ${who} ${spokenList(goods.slice(i * FEW, (i + 1) * FEW))}.`,
    ),
  );
}

function loadOf(rules: Rules, holder: Holder): string {
  if (!isCharacter(holder)) return cargoLine(rules, holder);
  const load = rate(rules, holder);
  return [load.name, ...load.status().filter((part) => !part.startsWith('no '))].join(', ');
}

export function planCard(
  rules: Rules,
  party: readonly Holder[],
  loot: readonly Goods[],
  plan: Plan,
  pendingId?: number,
): Card {
  const { moves, stoppedEarly, atPresentSpeed } = plan;
  const present = slowest(rules, party)?.pace;
  const caveats = [
    ...(atPresentSpeed
      ? [`At its present speed (${present}) the party could take ${spokenList(atPresentSpeed) || 'none of it'}.`]
      : []),
    ...guessLines(loot),
    ...(stoppedEarly ? ['The search stopped early, so there may be a better plan.'] : []),
  ].map(plain);
  if (!moves) return { lines: [plain(`I found no room for all of ${spokenList(loot)}.`), ...caveats] };
  if (moves.length === 0)
    return { lines: ['Nothing to move: I found no handover that helps.', `**Party speed ${present}**`, ...caveats] };

  const after = party.map(draftOf);
  const moved = applyPlan(rules.system, after, loot, moves);
  after.forEach(tidy);
  const loads = party.flatMap((holder, i) => {
    if (!moves.some(({ from, to }) => from === holder.id || to === holder.id)) return [];
    const [was, then] = [loadOf(rules, holder), loadOf(rules, after[i] ?? holder)];
    return [plain(`${holder.name}: ${was === then ? `still ${was}` : `${was} → ${then}`}`)];
  });
  const speed = slowest(rules, after)?.pace;
  return {
    head: [
      `**Party speed ${speed}** after ${counted(moves.length, 'move')}${speed === present ? '' : `, from ${present}`}`,
    ],
    lines: [...caveats, ...handoverLines(party, moves, moved).map(plain), '', ...loads],
    foot: ['-# Nothing changes until Apply.'],
    buttons: [pendingId ? [{ label: 'Apply', click: ['apply', pendingId], style: 'Primary' }] : []],
  };
}
