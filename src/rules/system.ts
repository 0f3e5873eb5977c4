import type { Roll } from './dice.ts';
import type { Facts, Holder, Settings, Size, Stack } from './model.ts';
import type { Setting } from './settings.ts';

/** One sum in the working. Its terms add up to its total. */
export interface Tally {
  title: string;
  terms: { label: string; amount: number }[];
  total: number;
}

export interface Row {
  stack: Stack;
  /** How many of the section's boxes or numbers it fills. */
  cells: number;
  /** It shows here too, but its line in a list is elsewhere. */
  echo?: boolean;
  tag?: string;
}

/** A part of the inventory, as the system's character sheet would have it. */
export interface Section {
  title: string;
  form: 'boxes' | 'numbered' | 'loose';
  rows: Row[];
  /** Boxes or numbers to draw even when empty. */
  room?: number;
  /** Whatever fills more than `room` is over a limit. */
  limited?: boolean;
  /** Boxes in one rank, and what each rank costs, counting from 0. */
  ranks?: { across: number; label(rank: number): string };
  /** Thick lines, each ruled after so many cells. */
  lines?: { after: number; label: string }[];
  /** Its rows may be on the person or in the pack. */
  mixed?: boolean;
}

export interface Pace {
  /** For comparing: more is faster. */
  speed: number;
  pace: string;
}

/** What a character's load comes to. The words are built on request, as the planner rates thousands of loads. */
export interface Load extends Pace {
  /** An index into the system's `track`. */
  level: number;
  name: string;
  /** The figure that decides the level: the total of the last tally. */
  score: number;
  /** The items or slots carried: finer than the level, so that the planner can tell which way is lighter. */
  bulk: number;
  /** Taken off physical rolls. */
  penalty: number;
  /** How far past a hard limit the load is. A move may not make this grow. */
  excess: number;
  /** What follows the name on the status line. */
  status(): string[];
  /** Effects that a player must not miss. */
  warnings(): string[];
  summary(): string[];
  working(): Tally[];
  layout(): Section[];
  /** Why the excess is not allowed. */
  breach?(): string;
}

export interface Search {
  rounds: number;
  working: string;
}

/** What a new character is given, as lines for the reader. */
export interface Kit {
  carried: string[];
  mount?: { called: string; comesWith: string[]; carrying: string[] };
}

export interface RuleSystem {
  id: string;
  name: string;
  credit: string;
  /** The rules in a few lines, for /help. */
  brief(settings: Settings): string[];
  /** The levels, from the lightest. */
  track: readonly string[];
  /** The players' words for sizes, from the smallest: each names these stored sizes, and stores the first. */
  sizes: Readonly<Record<string, readonly [Size, ...Size[]]>>;
  settings: readonly Setting[];
  /** Turns of light from one flask of oil. */
  lanternTurns: number;
  /** The least size of a thing written with a trailing star. */
  starred?: Size;
  /** Everything on the person should say where it is. */
  wantsLocations?: boolean;
  kit?(character: Holder): Kit;
  /** Everything does, unless a system says otherwise. */
  fitsPack?(facts: Facts): boolean;
  /** The items that these make in a pack, none of them oversized. */
  packItems(stacks: readonly Stack[], settings: Settings): number;
  rate(character: Holder, settings: Settings): Load;
  search(load: Load, settings: Settings, roll: Roll): Search;
}

/** A campaign's system, with a value for each of its settings. */
export interface Rules {
  system: RuleSystem;
  settings: Settings;
}
