import { ENTRIES } from '../catalogue/entries.ts';
import { kindOf } from '../catalogue/names.ts';
import type { Definition } from '../rules/model.ts';
import { sizeWord } from '../rules/sizes.ts';
import type { RuleSystem } from '../rules/system.ts';
import type { Card } from './card.ts';
import { plain } from './text.ts';

export const describeDefinition = (system: RuleSystem, { name, kind, facts }: Definition): string =>
  `${name}: ${sizeWord(system, facts)}${facts.type && kindOf(facts.type) !== kind ? `, counts as ${facts.type}` : ''}`;

export const catalogueCard = (system: RuleSystem, definitions: readonly Definition[]): Card => ({
  head: ['**This campaign’s own things**'],
  lines: definitions.length
    ? definitions.map((definition) => `• ${plain(describeDefinition(system, definition))}`)
    : ['None yet. A GM adds one with /catalogue define.'],
  foot: [`-# They come ahead of the ${ENTRIES.length} built in.`],
  pager: ['catalogue'],
});
