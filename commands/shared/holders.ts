// Options that name a character, mount or stash, and finding the one that was meant.
import { matchName } from '../../src/catalogue/match.ts';
import { fold } from '../../src/catalogue/names.ts';
import { rankedNames } from '../../src/catalogue/offers.ts';
import type { Call, Option } from '../../src/discord/command.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { type Holder, type HolderCard, isCharacter, STATUSES } from '../../src/rules/model.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { cut, someOf } from '../../src/rules/words.ts';

type Kind = HolderCard['kind'];

const cardsOf = ({ store, campaign }: Call, kind?: Kind): HolderCard[] =>
  store.holders.cards(campaign.id).filter((holder) => !kind || holder.kind === kind);

export function holderOption(name: string, about: string, kind?: Kind, required = false): Option {
  return {
    name,
    about,
    required,
    suggest(call, typed) {
      const later = ({ status }: HolderCard): number => STATUSES.indexOf(status);
      const holders = cardsOf(call, kind).sort((a, b) => later(a) - later(b));
      return rankedNames(holders, typed);
    },
  };
}

export const CHARACTER = holderOption('character', 'Who, if not your own character', 'character');
export const ANY_HOLDER = holderOption('character', 'A character, mount or stash, if not your own character');
export const PRIVATE: Option = { name: 'private', about: 'Show it only to you', type: 'flag' };
export const STATUS: Option = { name: 'status', about: 'Only the adventuring count in the party', choices: STATUSES };

export const nameOption = (about: string): Option => ({ name: 'name', about, required: true, longest: LIMITS.name });

export const named = (name: string): Pick<HolderCard, 'name' | 'key'> => ({ name, key: fold(name) });

function findHolder(call: Call, typed: string, kind?: Kind): HolderCard {
  const exact = call.store.holders.named(call.campaign.id, fold(typed));
  if (exact && kind && exact.kind !== kind) refuse(`${exact.name} is a ${exact.kind}. Name a ${kind}.`);
  if (exact) return exact;
  const holders = cardsOf(call, kind);
  const there = holders.length
    ? `Try ${someOf(
        holders.map(({ name }) => name),
        8,
        'or',
      )}.`
    : 'See /character list.';
  return (
    matchName(holders, typed) ?? refuse(`This campaign has no ${kind ?? 'one'} called “${cut(typed, 100)}”. ${there}`)
  );
}

export const holderIn = (call: Call, option: string, kind?: Kind): HolderCard =>
  findHolder(call, call.options.needed(option), kind);

/** Whoever the `character` option names, or else the caller's active character. */
export function subjectIfAny(call: Call, kind?: Kind): HolderCard | undefined {
  if (call.options.text('character')) return holderIn(call, 'character', kind);
  return call.store.holders.active(call.campaign.id, call.member.userId);
}

export function subjectOf(call: Call, kind?: Kind): HolderCard {
  return (
    subjectIfAny(call, kind) ??
    refuse(
      'You have no active character here. Make one with /character create, choose one with /character switch, or add the character option.',
    )
  );
}

export const characterOf = (call: Call): HolderCard => subjectOf(call, 'character');

/** From a button, whose id is user input. */
export const holderById = ({ store, campaign }: Call, id: string | number): Holder =>
  store.holders.whole(campaign.id, Number(id)) ?? refuse('They are no longer here. See /character list.');

export function characterById(call: Call, id: string | number): Holder {
  const holder = holderById(call, id);
  return isCharacter(holder) ? holder : refuse(`${holder.name} is a ${holder.kind}. Name a character.`);
}

/** The adventuring characters and mounts, if there is a character among them. */
export function partyOf({ store, campaign }: Call): HolderCard[] {
  const party = store.holders.party(campaign.id);
  return party.some(isCharacter) ? party : refuse('Nobody is adventuring. Start with /character create.');
}

/** `Temur's horse`, or `Temur's horse 2` if that is taken. */
export function nameForBelonging({ store, campaign }: Call, owner: HolderCard, what: string): string {
  for (let nth = 1; ; nth++) {
    const ending = `'s ${what}${nth > 1 ? ` ${nth}` : ''}`;
    const name = cut(owner.name, LIMITS.name - ending.length) + ending;
    if (!store.holders.named(campaign.id, fold(name))) return name;
  }
}
