import type { Facts, Size } from './model.ts';
import { refuse } from './refusal.ts';
import type { RuleSystem } from './system.ts';
import { listed } from './words.ts';

export const sizeUnder = (systemId: string, facts: Facts): Size => facts.under?.[systemId] ?? facts.size;

export function sizeWord(system: RuleSystem, facts: Facts): string {
  const size = sizeUnder(system.id, facts);
  return Object.entries(system.sizes).find(([, sizes]) => sizes.includes(size))?.[0] ?? size;
}

export function parseSize(system: RuleSystem, typed: string): Size {
  const plain = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');
  const words = Object.keys(system.sizes);
  const word = words.find((known) => plain(known) === plain(typed)) ?? '';
  return system.sizes[word]?.[0] ?? refuse(`Under ${system.name}, a size is ${listed(words, 'or')}.`);
}

/** A size that somebody chose holds under every system, in place of the catalogue's exceptions. */
export function resized({ under: _, ...facts }: Facts, size: Size): Facts {
  return { ...facts, size };
}
