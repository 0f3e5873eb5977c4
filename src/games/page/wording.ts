// A page's lines in words, with numbers. All of it is plain text.

import { soundsLikeAdjective } from '../../catalogue/adjectives.ts';
import { type CatalogueEntry, ENTRIES, entryOf } from '../../catalogue/entries.ts';
import { capitalised, kindOf, spoken } from '../../catalogue/names.ts';
import { BUILT_IN, isKnownNoun } from '../../catalogue/recognise.ts';
import { coinFacts, type Facts } from '../../rules/basics/facts.ts';
import { exactly, labelIn, rounded, type Unit } from '../../rules/basics/units.ts';
import { ANYBODY, labelOfSpeed, ladderOf, termsFor } from '../../rules/load/engine/bands.ts';
import type {
  Burden,
  ClassOfThing,
  CostLine,
  NamedThing,
  Pace,
  Page,
  Room,
  Subject,
  Wearing,
} from '../../rules/load/engine/page.ts';
import { labelOfLimits } from '../../rules/load/engine/page-explanation.ts';
import { pagePricingOf } from '../../rules/load/engine/page-prices.ts';
import { makeGoods, type Stack } from '../../rules/model/stack.ts';
import { counted, cut, figure, listed, someOf } from '../../util/words.ts';
import type { PageLine, PageReading } from './reading.ts';
import type { Statement } from './statements.ts';
import { keyOfSubject } from './things.ts';

const MOST_EXAMPLES = 3;

const CLASS_LABELS: Partial<Record<ClassOfThing, string>> = {
  'worn armour': 'the suit of armour that is worn',
  leather: 'light armour',
  chain: 'medium armour',
  plate: 'heavy armour',
  'two-handed': 'two-handed melee weapons',
};

/** What a GM would think of first comes first. */
const FAMILIAR = [
  'sword',
  'dagger',
  'torch',
  'rope',
  'greatsword',
  'lantern',
  'potion',
  'gem',
  'arrow',
  'cloak',
  '10-pole',
  'tent',
  'statue',
];

const sampleOf = (name: string, facts: Facts): Stack => ({
  ...makeGoods({ name, kind: kindOf(name), facts }),
  id: 0,
  place: 'pack',
});

function samples(): Stack[] {
  const rank = ({ facts }: CatalogueEntry): number => FAMILIAR.indexOf(facts.entry ?? '') + 1 || FAMILIAR.length + 1;
  return [
    sampleOf('gp', coinFacts('gp')),
    ...ENTRIES.toSorted((a, b) => rank(a) - rank(b)).map(({ name, facts }) => sampleOf(name, facts)),
  ];
}

/** `2 stone`, `1/6 stone` */
function labelOfCost(unit: Unit, cost: number): string {
  const below = exactly(1 / cost);
  return cost < 1 && Number.isInteger(below)
    ? `1/${figure(below)} ${unit.one}`
    : labelIn(unit, Number(cost.toFixed(3)));
}

function labelOfRate(unit: Unit, { rate, isByKind, isOfContents }: CostLine): string {
  const [cost, per] = [labelOfCost(unit, rate.cost), figure(rate.per)];
  if (isOfContents) return `${figure(rounded(100 * rate.cost))}% of what is in it`;
  const ways = {
    none: rate.cost ? `${cost} each` : 'free',
    up: `${cost} for each started ${per}`,
    down: `${cost} for each full ${per}`,
    once: `${cost} for any number`,
  };
  return (
    ways[rate.rounding] + (isByKind ? ' of one kind' : '') + (rate.free ? `, past the first ${figure(rate.free)}` : '')
  );
}

function labelOfSubject(subject: Subject): string {
  if (subject.type === 'name') return subject.label;
  return subject.type === 'size' ? `${subject.size} things` : (CLASS_LABELS[subject.name] ?? subject.name);
}

function labelOfPace(page: Page, { type, amount }: Pace): string {
  const speed = labelOfSpeed(page, amount);
  return {
    most: `${speed} at most`,
    less: `${speed} slower`,
    half: 'half speed',
    none: 'unable to move',
    same: 'no slower',
  }[type];
}

const labelOfBurden = (page: Page, { name, pace, effect }: Burden): string =>
  [name, pace && labelOfPace(page, pace), effect].filter(Boolean).join(', ');

function wearingInWords(page: Page, lines: readonly Wearing[]): string {
  const [first] = lines;
  if (!first) return 'Armour slows nobody.';
  const suits = listed(
    lines.map(({ subject, isMagic }) => (isMagic ? 'magic ' : '') + labelOfSubject(subject)),
    'or',
  );
  const who = first.under ? `Someone with less than ${first.under.least} ${capitalised(first.under.score)}` : 'Someone';
  return `${who} who wears ${suits} is ${labelOfPace(page, first.pace)}.`;
}

/** Undefined for a line that needs more than the page to be put in words. */
function plainWords(page: Page, said: Statement): string | undefined {
  const { unit } = page;
  const roomOf = ({ subject, amount }: Room): string =>
    `${subject ? `“${subject.label}”` : 'any other mount'} carries ${labelIn(unit, amount)}`;
  switch (said.type) {
    case 'name':
      return `Replies call these rules ${said.name}.`;
    case 'unit':
      return `Loads are counted in ${unit.many}.`;
    case 'modifiers':
      return said.modifiers === 'd20'
        ? 'A modifier is +1 for each 2 over 10.'
        : 'A modifier is +1 from 13, +2 from 16 and +3 from 18.';
    case 'coin':
      return `Hauls and XP are counted in ${said.metal}.`;
    case 'platinum':
      return `1 pp is worth ${said.gold} gp.`;
    case 'burns':
      return `A ${said.light === 'lantern' ? 'flask of oil' : said.light} burns for ${counted(said.turns, 'turn')}.`;
    case 'setting':
      return `${said.setting.name} is ${said.value}, unless a GM has set it.`;
    case 'mounts':
    case 'bags':
      return `${capitalised(listed(said.rooms.map(roomOf)))}.`;
    case 'kit':
      return `${said.line.subject.label} is added and bought as ${someOf(said.line.contents.map(spoken), 20)}.`;
    case 'costs':
      return `${capitalised(listed(said.lines.map(({ subject }) => labelOfSubject(subject))))}: ${labelOfRate(unit, said.lines[0] as CostLine)}.`;
    case 'for':
      return `For a class that has the word ${listed(
        said.names.map(({ label }) => label),
        'or',
      )}:`;
    case 'speed':
      return `With no load, the speed is ${labelOfSpeed(page, said.speed.amount)}.`;
    case 'carries':
      return `Every limit is multiplied by ${said.times}.`;
    case 'band':
      return `${capitalised(said.limit)}: ${labelOfBurden(page, said.band)}.`;
    case 'more':
      return said.more === 'refused' ? 'Any more is refused.' : `Any more: ${labelOfBurden(page, said.more)}.`;
    case 'wearing':
      return wearingInWords(page, said.lines);
    default:
      return undefined;
  }
}

/** For /help: what decides a load. Single things are left out where there are many. */
export function briefOf({ page, lines, base }: PageReading): string[] {
  const costs = lines.filter(({ statement }) => statement?.type === 'costs');
  const isBroad = ({ statement }: PageLine): boolean =>
    statement?.type === 'costs' && statement.lines.some(({ subject }) => subject.type !== 'name');
  const told: readonly Statement['type'][] = ['for', 'speed', 'carries', 'band', 'more', 'wearing'];
  const words = (line: PageLine): string[] => [(line.statement && plainWords(page, line.statement)) ?? line.text];
  return [
    base ? `It is ${base.name}, but for what follows.` : `Loads are counted in ${page.unit.many}.`,
    ...(costs.length > 12 ? costs.filter(isBroad) : costs).slice(0, 12).flatMap(words),
    ...lines
      .filter(({ statement }) => statement && (told.includes(statement.type) || statement.type === 'table'))
      .slice(0, 24)
      .flatMap(words),
  ];
}

export interface Finding {
  mark: 'sure' | 'unsure' | 'refused';
  words: string;
}

/** For a draft: what each line reaches and replaces. */
export function findingsOn({ page, lines, faults, base }: PageReading): Finding[] {
  const [things, pricing] = [samples(), pagePricingOf(page)];
  const priceOf = pricing.pricerFor([], ANYBODY);
  const reaching = new Map(things.map((thing) => [thing, priceOf(thing, false).line]));
  const baseKnows = new Set(
    [...page.costs.slice(1), ...page.mounts.slice(1)].flat().map(({ subject }) => subject && keyOfSubject(subject)),
  );

  function isUnknown(subject: Subject | undefined): subject is NamedThing {
    if (
      subject?.type !== 'name' ||
      baseKnows.has(keyOfSubject(subject)) ||
      subject.isFirstName ||
      BUILT_IN.exactly(subject.label)
    )
      return false;
    return !subject.facts || !subject.words.every((word) => soundsLikeAdjective(word) || isKnownNoun(word));
  }

  function reachOfCosts(own: readonly CostLine[]): string {
    const named = own.flatMap(({ subject }) =>
      subject.type === 'name' && subject.facts ? [sampleOf(subject.label, subject.facts)] : [],
    );
    const others = things.filter(
      (thing) => own.includes(reaching.get(thing) as CostLine) && !named.some(({ kind }) => kind === thing.kind),
    );
    const aliases = own.flatMap(({ subject }) =>
      subject.type === 'name' && subject.isFirstName ? (entryOf(subject.facts ?? {})?.aliases ?? []) : [],
    );
    const reached = [...others.map(({ name }) => name), ...aliases.map((alias) => alias.replace('=', ''))];
    const [sample] = [...named, ...others];
    const was =
      sample &&
      base &&
      `Under ${base.name}, one ${sample.name} is ${labelOfCost(page.unit, base.packItems([sample], {}))}.`;
    const isPooled = own.length > 1 && own[0]?.rate.rounding !== 'none';
    const pooling =
      isPooled &&
      (own[0]?.pool === own[1]?.pool ? 'They are counted together.' : 'Each of those is counted by itself.');
    const hasReach = reached.length > 0 && !sample?.facts.metal;
    return [pooling, hasReach && `That reaches ${someOf(reached, MOST_EXAMPLES)}.`, was].filter(Boolean).join(' ');
  }

  function moreOn({ people }: PageLine, said: Statement): string {
    const className = people?.names[0]?.label ?? null;
    if (said.type === 'costs') return reachOfCosts(said.lines);
    if (said.type === 'base') return `It is ${base?.name} in all that it does not say.`;
    if (said.type === 'table') {
      const value = termsFor(
        page,
        { tables: new Map([[said.name, said.table]]) },
        ANYBODY,
      )({ type: 'table', name: said.name });
      return `${capitalised(said.name)} goes by ${capitalised(said.table.score)}, and is ${value} for a score of 10.`;
    }
    const own = people?.bearing ?? page.everyone.at(-1);
    const replaces = (what: string): string =>
      base || people ? `These replace ${people ? 'everyone else’s' : 'the base’s'} ${what}.` : '';
    if (said.type === 'wearing') return own?.wearing?.[0] === said.lines[0] ? replaces('lines for armour') : '';
    const at = said.type === 'band' ? (own?.bands?.indexOf(said.band) ?? 0) : -1;
    const rung = ladderOf({ ...page, peoples: people ? [people] : [] }, { ...ANYBODY, className }).rungs[at];
    return rung
      ? `For scores of 10, that is ${listed(labelOfLimits(page.unit, rung))}. ${at ? '' : replaces('bands')}`
      : '';
  }

  function doubtOf(said: Statement): string | undefined {
    const subjects = said.type === 'costs' ? said.lines : said.type === 'mounts' ? said.rooms : [];
    const unknown = subjects.map(({ subject }) => subject).find(isUnknown);
    if (unknown)
      return `Packmule does not know “${unknown.label}”, so it reaches only what is called that. Check the spelling.`;
    const guessed = said.type === 'kit' && said.line.contents.find((goods) => goods.guessed);
    if (guessed) return `Packmule does not know “${guessed.name}”.`;
    const burden =
      said.type === 'band' ? said.band : said.type === 'more' && said.more !== 'refused' ? said.more : undefined;
    const soundsSlow =
      burden &&
      !burden.pace &&
      /\b(?:speed|mov\w+|slow\w*|immobil\w+|refused?)\b|\d ?(?:['’′"”″]|ft\b|feet)/i.test(
        `${burden.name} ${burden.effect}`,
      );
    return soundsSlow
      ? 'Those words are only shown. A speed stands alone between commas, such as “half speed”, “90′”, “12”, “-10′” or “cannot move”.'
      : undefined;
  }

  return [
    ...faults.map((words): Finding => ({ mark: 'refused', words })),
    ...lines.map((line): Finding => {
      const { text, fault, statement: said } = line;
      if (fault || !said) return { mark: 'refused', words: `“${cut(text, 200)}”: ${fault}` };
      const doubt = doubtOf(said);
      return {
        mark: doubt ? 'unsure' : 'sure',
        words: [plainWords(page, said), moreOn(line, said).trim(), doubt].filter(Boolean).join(' '),
      };
    }),
  ];
}
