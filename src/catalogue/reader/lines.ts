// Turns text into its lines that say something, without their bullets, numbering or Markdown.
import { clean, isPlural } from '../names.ts';
import { LONGEST_PIECE } from './pieces.ts';
import { withoutTables } from './tables.ts';

export interface Line {
  text: string;
  /** It had a bullet or a number, or was indented. */
  listed: boolean;
  /** It was a Markdown heading, or all in bold. */
  stressed: boolean;
  beforeGap?: boolean;
}

const BULLET =
  /^(?:[>•◦▪▫‣⁃●○■□◆◇►▸▶→➤✓✔☐☑☒✅·~]\ufe0f? ?|[-–—+*] |[-–—](?=\p{L})|\*(?=[^*]*$|[^*]+\*$(?<=\* .*))|o (?=\S)|\p{Extended_Pictographic}\ufe0f? ?(?=\d)|\[[ xX✓]?\] ?)+/u;
const NUMBERING =
  /^(?:#?\d{1,3}(?:[–-]\d{1,9})?(?:\.\)|\.(?!\d)|\)|: )|#\d{1,3} |(?:slot|item) \d{1,3} ?[:.-] |[a-z][.)] |[ivx]{2,4}[.)] ) ?(?=\S)/i;
const RULED_LINE = /(?<![_─])[_─]*\s?\[?(?:unburdened|burdened|limit|\d{1,3}['′]) line\]?[^”]{0,20}$/i;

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

export function linesOf(text: string): Line[] {
  const raw = withoutTables(text.split(/\r\n|[\n\r\u2028\u2029\u0085]/));
  const dashed = raw.filter((line) => /^\s*[-–—]/.test(line)).length > 1;
  const margin = raw.reduce((least, line) => (line.trim() ? Math.min(least, indentOf(line)) : least), text.length);
  const lines = withoutBareNumbers(raw.map((line) => lineOf(line, { pasted: raw.length > 1, dashed, margin })));
  const saysSomething = (line: Line): boolean => /[\p{L}\p{N}\p{So}]/u.test(line.text.replace(/[─↳]/g, ''));
  return lines.map((line, i) => ({ ...line, beforeGap: !lines[i + 1]?.text })).filter(saysSomething);
}
