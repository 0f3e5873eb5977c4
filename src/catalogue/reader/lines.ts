// Turns a pasted list into lines of things: no bullets, numbering, Markdown or titles, and each with its place.
import type { Place } from '../../rules/model.ts';
import { clean, fold, isPlural } from '../names.ts';
import type { Catalogue } from '../recognise.ts';
import { LETTER, pattern } from './amounts.ts';
import { type Marked, takeMarks } from './marks.ts';
import { LONGEST_PIECE, piecesOf } from './pieces.ts';
import { withoutTables } from './tables.ts';

const r = String.raw;

interface Line {
  text: string;
  /** It had a bullet or a number, or was indented. */
  listed: boolean;
  /** It was a Markdown heading, or all in bold. */
  stressed: boolean;
}

const BULLET =
  /^(?:[>•◦▪▫‣⁃●○■□◆◇►▸▶→➤✓✔☐☑☒✅·~]\ufe0f? ?|[-–—+*] |[-–—](?=\p{L})|\*(?=[^*]*$|[^*]+\*$(?<=\* .*))|o (?=\S)|\p{Extended_Pictographic}\ufe0f? ?(?=\d)|\[[ xX✓]?\] ?)+/u;
const NUMBERING =
  /^(?:#?\d{1,3}(?:[–-]\d{1,9})?(?:\.\)|\.(?!\d)|\)|: )|#\d{1,3} |(?:slot|item) \d{1,3} ?[:.-] |[a-z][.)] |[ivx]{2,4}[.)] ) ?(?=\S)/i;
const RULED_LINE = /(?<![_─])[_─]*\s?\[?(?:unburdened|burdened|limit|\d{1,3}['′]) line\]?[^”]{0,20}$/i;

const PERSON =
  /^(?:on (?:the |my |your |his |her |their )?(?:person|body|me)|person|body|worn|wearing|equipped|wielded|wielding|readied|ready|held|(?:in|at|on) hands?|hands|(?:in)?significant|free weapon)(?: (?:items|gear|equipment))?(?: ?(?:\/|and|&) ?\w+)?$/;
const PACK =
  /^(?:(?:in|inside) (?:the |my |your |his |her |their )?(?:dropped )?)?(?:back ?pack|pack|rucksack|knapsack|haversack|sack|bag|packed|stowed|stored)(?: (?:items|gear|contents|contains|containing|with))?$/;
const LOCATION =
  /^(?:(?:on|in|around|at) (?:the |my )?)?(?:belt(?: pouch)?|back|pockets?|neck|head|hip|waist|shoulder|(?:left|right|main|off)[ -]?hand)$/;
const TOPIC =
  '(?:equipment|inventory|gear|items?|possessions|belongings|loot|treasure|stuff|things|weapons?|armou?r|ammo|ammunition|money|coins|cash|wealth|funds|currency|supplies|consumables|valuables|misc|miscellaneous|other|carried|carrying|holding|loadout|goods|clothing|list)';
const TITLE = pattern`^(?:(?:my|the|starting|starter|basic|standard|other|misc\.?|additional|extra|adventuring|general|current|character|class|magic|personal|shopping|melee|ranged|missile) )*${TOPIC}(?:(?:,| and| &| ?/) ?${TOPIC})*(?: list)?$`;
const OWNED_TITLE = pattern`\b(?:equipment|inventory|possessions|belongings|loadout|character sheet)\b|'s? (?:starting )?(?:${TOPIC}|kit|pack)$|^(?:starting|starter|fast|my|the) (?:\S+ )?(?:kit|pack|gear|stuff)\b|^(?:kit|pack|${TOPIC}) (?:for |from |list$|\S$)|^(?:kit|gear) of |^\S+ pack$|\bcarr(?:y|ies|ied|ying)\b|\b(?:level|lvl) \d|\b(?:fighter|cleric|thief|specialist|magic.user|maleficar|dwarf|elf|halfling)(?: \d+)?$`;
const STAT = r`(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|hp|hit points|ac|armou?r class|xp|level|thac0|encumbrance|total(?: weight| cost)?|weight|movement|speed)`;
const NOT_A_THING = pattern`^${STAT}(?: ?[:=] ?| )[+\-]?\d|^(?:name|character|class|race|alignment|player|background|languages|spells?|saves|skills|encumbrance|total) ?:|^(?:(?:${LETTER}+ |un)?(?:en)?(?:cumbered|burdened)|overloaded|\d+ of 6 containers) ·|^page \d+ of \d+$|^(?:none|nothing(?: yet)?|empty|n/a|\(empty\)|no armou?r|unarmou?red)\.?$`;

const FULL_WIDTH = /[\uff01-\uff5e]/g;

/** In a pasted list these are Markdown: an escape, an underline, or a thing struck out. Typed alone, they are a name. */
const PASTED_MARKS = /\\(?=[^\p{L}\p{N}\s])|~~[^~]*~~|(?<!_)__(?!_)/gu;

/** Without emphasis, or a phone keyboard's full-width forms. What is in “quotes” is left alone. */
function unformatted(text: string, pasted: boolean): string {
  const plain = (part: string): string =>
    (pasted ? part.replace(PASTED_MARKS, '') : part)
      .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
      .replace(/\*\*|`(?<!\d`)/g, '');
  return clean(
    text
      .split(/(“[^“”]*”)/)
      .map((part, i) => (i % 2 ? part : plain(part)))
      .join(''),
  );
}

/** What a line's meaning takes from the lines around it. */
interface Page {
  pasted: boolean;
  /** Several lines start with a dash, so `-3 torches` has a bullet and not a minus. */
  dashed: boolean;
  margin: number;
}

const indentOf = (raw: string): number => raw.search(/[^ \t]|$/);

function lineOf(raw: string, { pasted, dashed, margin }: Page): Line {
  const spaced = clean(raw);
  const stressed = /^#{1,6} ?\p{L}|^(\*\*|__)[^*_]+\1:?$|^(?:={2,}|-{2,}) ?\p{L}.*[=-]$/u.test(spaced);
  const plain = unformatted(spaced, pasted).replace(
    /^#{1,6}(?: |(?=\p{L}))|^(?:={2,}|-{2,}) ?(?=\p{L})| ?(?<![=-])[=-]{2,}$/gu,
    '',
  );
  const text = (dashed ? plain.replace(/^[-–—](?=\d)/, '') : plain)
    .replace(BULLET, '')
    .replace(NUMBERING, '')
    .replace(BULLET, '');
  return { text: text.replace(RULED_LINE, '').trim(), listed: text !== plain || indentOf(raw) > margin, stressed };
}

/** `1 Sword`, `2 Shield`, `3 Rope` are numbered; `1 sword`, `2 daggers`, `3 torches` are counted. */
function withoutBareNumbers(lines: readonly Line[]): readonly Line[] {
  const BARE_NUMBER = /^(\d{1,3})(?: [-–—])? (?=\S)/;
  const numbered = lines.filter(({ text }) => BARE_NUMBER.test(text));
  const inOrder = numbered.length >= 3 && numbered.every(({ text }, i) => Number.parseInt(text, 10) === i + 1);
  const singular = ({ text }: Line): boolean => !isPlural(text.slice(0, LONGEST_PIECE));
  if (!inOrder || numbered.slice(1).filter(singular).length * 2 < numbered.length - 1) return lines;
  return lines.map((line) => ({ ...line, text: line.text.replace(BARE_NUMBER, '') }));
}

type Setting = Pick<Marked, 'place' | 'location'>;

function headingOf(label: string): Setting | undefined {
  const plain = fold(label)
    .replace(/ ?[([][^()[\]]*[)\]]$/, '')
    .replace(/^[^\p{L}\d]+|^also /u, '');
  const place: Place | undefined = PERSON.test(plain) ? 'person' : PACK.test(plain) ? 'pack' : undefined;
  if (place) return { place };
  if (LOCATION.test(plain)) return { place: 'person', location: label.toLowerCase() };
  return TITLE.test(plain) ? {} : undefined;
}

export interface Sheet {
  lines: Marked[];
  /** Titles, and what else is not a thing. */
  skipped: string[];
}

/** `owner` is whose list it is, as their name may be its title. */
export function linesOf(text: string, catalogue: Catalogue, owner?: string): Sheet {
  const raw = withoutTables(text.split(/\r\n|[\n\r\u2028\u2029\u0085]/));
  const dashed = raw.filter((line) => /^\s*[-–—]/.test(line)).length > 1;
  const margin = raw.reduce((least, line) => (line.trim() ? Math.min(least, indentOf(line)) : least), text.length);
  const read = withoutBareNumbers(raw.map((line) => lineOf(line, { pasted: raw.length > 1, dashed, margin })));
  const filled = read.flatMap((line, i) =>
    /[\p{L}\p{N}\p{So}]/u.test(line.text.replace(/[─↳]/g, '')) ? [{ ...line, beforeGap: !read[i + 1]?.text }] : [],
  );
  const sheet: Sheet = { lines: [], skipped: [] };
  let setting: Setting = {};

  /** A heading with no colon, or a title: only a list of several lines has them. */
  function bareHeading(
    { text: label, listed, stressed, beforeGap }: (typeof filled)[number],
    i: number,
  ): Setting | undefined {
    const next = filled[i + 1];
    if (filled.length === 1 || label.length > LONGEST_PIECE) return undefined;
    const aboveList = !listed && next?.listed === true;
    const heading = headingOf(label);
    const known = catalogue.recognise(label) !== undefined || /^\P{L}*\d|^(?:gold|silver|copper|.p)\W*\d/iu.test(label);
    if (heading) return !known || stressed || aboveList || (!heading.place && !listed) ? heading : undefined;
    if (!next || catalogue.exactly(label)) return undefined;
    const first = sheet.lines.length === 0;
    const titled =
      OWNED_TITLE.test(fold(label)) ||
      (owner !== undefined && fold(label).startsWith(fold(owner)) && !/'s /.test(fold(label)));
    if (first && titled && (!known || /\b(?:kit|pack)\b/i.test(label))) return {};
    if (listed) return undefined;
    const spacedOut = next.beforeGap && filled.length > 2;
    const leads =
      aboveList || (first && ((beforeGap && !spacedOut) || NOT_A_THING.test(next.text) || /:$/.test(next.text)));
    return !known && !/, .*, /.test(label) && (stressed || leads) ? {} : undefined;
  }

  filled.forEach((line, i) => {
    const [, label = '', rest] = /^([^:“]{1,60}):(?: |$)(.*)$/.exec(line.text) ?? [];
    const introduces = (list: string): boolean => OWNED_TITLE.test(fold(label)) || piecesOf(list, catalogue).length > 2;
    const isTitle = rest ? !catalogue.recognise(label) && introduces(rest) : filled.length > 1;
    const labelled = rest === undefined ? undefined : (headingOf(label) ?? (isTitle ? {} : undefined));
    const heading = NOT_A_THING.test(line.text)
      ? undefined
      : (labelled ?? (rest === undefined ? bareHeading(line, i) : undefined));
    if (!heading) {
      if (NOT_A_THING.test(line.text)) sheet.skipped.push(line.text);
      else add(line.text, setting);
      return;
    }
    // `Weapons: sword, bow` speaks for its own line. A place, or a heading on a line of its own, holds until the next.
    const ownLine = rest && (!heading.place || heading.location);
    if (!ownLine) setting = heading.place || !line.listed ? heading : setting;
    if (rest && !NOT_A_THING.test(rest)) add(rest, heading.place ? heading : ownLine && line.listed ? setting : {});
    else if (!heading.place) sheet.skipped.push(line.text);
  });
  return sheet;

  function add(line: string, { place, location }: Setting): void {
    const marked = takeMarks(line);
    sheet.lines.push({ ...marked, place: marked.place ?? place, location: marked.place ? marked.location : location });
  }
}
