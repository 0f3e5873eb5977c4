import { figure } from './words.ts';

export const SIZES = ['tiny', 'light', 'normal', 'heavy', 'oversized'] as const;
export const PLACES = ['person', 'pack'] as const;
export const METALS = ['pp', 'gp', 'ep', 'sp', 'cp'] as const;
/** From the worst to the best. */
export const ARMOURS = ['leather', 'chain', 'plate'] as const;
export const MISSILES = ['arrow', 'bolt', 'stone', 'shot', 'needle'] as const;
export const STATUSES = ['adventuring', 'away', 'dead'] as const;
export const HOLDER_KINDS = ['character', 'mount', 'stash'] as const;
export const ROLES = [
  'weapon',
  'armour',
  'shield',
  'ammunition',
  'quiver',
  'coin',
  'ration',
  'torch',
  'candle',
  'lantern',
  'oil',
  'clothes',
  'backpack',
  'sack',
  'spellbook',
  'tools',
  'animal',
] as const;

export type Size = (typeof SIZES)[number];
export type Place = (typeof PLACES)[number];
export type Metal = (typeof METALS)[number];
export type Armour = (typeof ARMOURS)[number];
export type Missile = (typeof MISSILES)[number];
export type Status = (typeof STATUSES)[number];
export type Role = (typeof ROLES)[number];

/** What a thing is, in no one system's words, so that a campaign can change system and lose nothing. */
export interface Facts {
  readonly size: Size;
  /** The systems, by id, that give it another size. */
  readonly under?: Readonly<Record<string, Size>>;
  /** The catalogue entry it counts as. Only ever used to find it: no load depends on this. */
  readonly type?: string;
  readonly role?: Role;
  readonly die?: number;
  readonly twoHanded?: boolean;
  /** What a weapon shoots, or what ammunition is. */
  readonly missile?: Missile;
  readonly armour?: Armour;
  readonly metal?: Metal;
  /** So many of these travel as one item. */
  readonly bundle?: number;
}

/** So many of one thing, not yet in anybody's hands. */
export interface Goods {
  name: string;
  /** The normalised name. */
  kind: string;
  quantity: number;
  facts: Facts;
  /** The catalogue did not know it, and nobody has given its size. */
  guessed: boolean;
  location: string | null;
  note: string | null;
  /** The GM's price for the whole stack, in place of the system's. */
  slots: number | null;
  lit: boolean;
  /** Set once it has been lit, until it burns out. */
  turnsLeft: number | null;
}

export interface Stack extends Goods {
  /** 0 until it is saved. */
  id: number;
  place: Place;
}

/** Part of a starting kit that a pasted list has not yet accounted for. */
export interface KitItem {
  type: string;
  quantity: number;
}

/** A character, a mount or a stash, without what it holds. */
export interface HolderCard {
  /** 0 until it is saved. */
  id: number;
  kind: (typeof HOLDER_KINDS)[number];
  name: string;
  /** The name without case or accents, unique in its campaign. */
  key: string;
  ownerId: string | null;
  className: string | null;
  strength: number;
  dexterity: number;
  constitution: number;
  retainer: boolean;
  status: Status;
  capacity: number | null;
  packDropped: boolean;
  /** A player's active character is the one with the highest. 0 is never active. */
  activeAt: number;
  kit: readonly KitItem[];
}

export interface Holder extends HolderCard {
  stacks: Stack[];
}

export type SettingValue = number | string;
export type Settings = Readonly<Record<string, SettingValue>>;

export interface Gm {
  kind: 'member' | 'role';
  id: string;
}

export interface Campaign {
  id: number;
  guildId: string;
  name: string;
  /** The server's own campaign, used wherever no other is linked. */
  main: boolean;
  system: string;
  /** Only those that a GM has set. */
  settings: Settings;
  gms: readonly Gm[];
}

/** A GM's own catalogue entry. */
export interface Definition {
  name: string;
  kind: string;
  facts: Facts;
}

export const AVERAGE_SCORE = 10;
export const MOUNT_CAPACITY = 20;

export function makeHolder(given: Pick<Holder, 'kind' | 'name' | 'key'> & Partial<Holder>): Holder {
  return {
    id: 0,
    ownerId: null,
    className: null,
    strength: AVERAGE_SCORE,
    dexterity: AVERAGE_SCORE,
    constitution: AVERAGE_SCORE,
    retainer: false,
    status: 'adventuring',
    capacity: given.kind === 'mount' ? MOUNT_CAPACITY : null,
    packDropped: false,
    activeAt: 0,
    kit: [],
    stacks: [],
    ...given,
  };
}

export function makeGoods(given: Pick<Goods, 'name' | 'kind' | 'facts'> & Partial<Goods>): Goods {
  return {
    quantity: 1,
    guessed: false,
    location: null,
    note: null,
    slots: null,
    lit: false,
    turnsLeft: null,
    ...given,
  };
}

/** A copy that a move may change freely. */
export const draftOf = (holder: Holder): Holder => ({
  ...holder,
  stacks: holder.stacks.map((stack) => ({ ...stack })),
});

export const isCharacter = (holder: HolderCard): boolean => holder.kind === 'character';

/** `rope`, `torch ×3` or `190 sp`. */
export function labelOf({ name, quantity, facts }: Pick<Goods, 'name' | 'quantity' | 'facts'>): string {
  if (facts.metal) return `${figure(quantity)} ${facts.metal}`;
  return quantity === 1 ? name : `${name} ×${figure(quantity)}`;
}
