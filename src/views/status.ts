import { cargoOf, rate } from '../rules/load.ts';
import { type Holder, type HolderCard, isCharacter } from '../rules/model.ts';
import type { Load, Rules } from '../rules/system.ts';
import { counted, figure, signed } from '../rules/words.ts';
import { bold, plain } from './text.ts';

const LEVEL_COLOURS = [0x2e8b57, 0xc9a227, 0xd9771f, 0xc0392b, 0x6b1d1d];

export const colourOf = (load: Load): number | undefined => LEVEL_COLOURS[load.level];

export const statusLine = (load: Load): string => [`**${load.name}**`, ...load.status()].join(' · ');

/** `Elsbeth, Fighter`, `Buttercup, mount, away`. */
export function titleOf(holder: HolderCard): string {
  const { name, kind, className, retainer, status } = holder;
  const words = [
    name,
    isCharacter(holder) ? className : kind,
    retainer && 'retainer',
    status !== 'adventuring' && status,
  ];
  return words.filter(Boolean).join(', ');
}

export const headingOf = (holder: HolderCard): string => bold(titleOf(holder));

/** A mount's load against its capacity. */
export function cargoLine(rules: Rules, { stacks, capacity }: Holder): string {
  const items = cargoOf(rules, stacks);
  return capacity === null ? counted(items, 'item') : `${figure(items)} of ${counted(capacity, 'item')}`;
}

/** The status line, or a mount's load. */
export function standingOf(rules: Rules, holder: Holder): string {
  return isCharacter(holder) ? statusLine(rate(rules, holder)) : `Carrying ${cargoLine(rules, holder)}`;
}

export function callOut(name: string, was: Load, now: Load): string[] {
  const lighter = (now.level - was.level || was.speed - now.speed || now.penalty - was.penalty) < 0;
  const sign = lighter ? '✅' : '⚠️';
  const warnings = now.warnings().filter((warning) => !was.warnings().includes(warning));
  if (now.level !== was.level || now.speed !== was.speed)
    return [`${sign} ${plain(name)} is now ${/^\d/.test(now.name) ? 'at ' : ''}${now.name}.`, ...warnings];
  if (now.penalty === was.penalty) return warnings;
  return [
    `${sign} ${plain(name)}’s roll penalty is ${now.penalty ? `now ${signed(-now.penalty)}` : 'gone'}.`,
    ...warnings,
  ];
}
