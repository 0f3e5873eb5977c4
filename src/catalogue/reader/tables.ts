// Rows of a Markdown table or a spreadsheet, rewritten as the lines that someone would have typed.
import { MARK } from './marks.ts';

const COLUMNS = {
  name: /^(?:items?|item name|name|gear|equipment|thing|object|weapon|armou?r)$/i,
  count: /^(?:qty\.?|quantity|count|amount|amt\.?|number|num\.?|how many|x)$/i,
  place: /^(?:location|where|place|carried|container)$/i,
  note: /^(?:notes?|description|details?|comments?)$/i,
  other:
    /^(?:#|no\.?|slots?|cost|price|value|weight|wt\.?|enc\.?|encumbrance|damage|type|size|ac|total)(?: ?\(.*\))?$/i,
};

type Column = keyof typeof COLUMNS;

interface Header {
  delimiter: string;
  columns: (Column | undefined)[];
}

const plain = (cell: string): string => cell.replace(/^[\s*_"]+|(?<![\s*_"])[\s*_"]+$/g, '');

function cellsOf(line: string, delimiter: string): string[] {
  if (delimiter === '|')
    return line
      .trim()
      .replace(/^\||\|$/g, '')
      .split('|')
      .map(plain);
  // A delimiter inside a quoted cell is part of the cell.
  const mask = line.replace(/(?<=^|[,;\t])"[^"]*"/g, (quoted) => ' '.repeat(quoted.length));
  let from = 0;
  return mask.split(delimiter).map(({ length }) => {
    from += length + 1;
    return plain(line.slice(from - length - 1, from - 1));
  });
}

function headerOf(line: string): Header | undefined {
  for (const delimiter of ['|', '\t', ';', ',']) {
    if (!line.includes(delimiter)) continue;
    const kinds = Object.keys(COLUMNS) as Column[];
    const columns = cellsOf(line, delimiter).map((cell) => kinds.find((kind) => COLUMNS[kind].test(cell)));
    const alone = delimiter === '|' && columns.length === 1;
    if (columns.includes('name') && (alone || columns.some((kind) => kind && kind !== 'name')))
      return { delimiter, columns };
  }
  return undefined;
}

function lineOf(name = '', count = '', place = '', note = ''): string {
  const blank = (cell: string): boolean => /^[-–—]?$/.test(cell);
  const where = /pack|stowed|sack/i.test(place)
    ? MARK.packed
    : MARK.location + (/^(?:on )?person$|^worn$/i.test(place) ? '' : place);
  const many = /^[x×]? ?[-\d.,d]+$/i.test(count) ? `×${count.replace(/^[x×] ?/i, '')}` : `(${count})`;
  return blank(name)
    ? ''
    : [name, blank(count) ? '' : many, blank(place) ? '' : where, blank(note) ? '' : MARK.note + note].join(' ');
}

/** With no header, the first cell with a word in it is the thing, and the first whole number its count. */
function guessRow(cells: readonly string[]): string {
  const words = cells.filter(
    (cell) => /^\P{L}*\p{L}{2}/u.test(cell) && !/^[\d.,]+ ?(?:[cgsep]p|lbs?\.?|kg|slots?)$/i.test(cell),
  );
  const count = cells.find((cell) => /^[x×]?\d[\d,]*[x×]?$/i.test(cell))?.replace(/[x×]/i, '');
  if (words.length === 0) return cells.join(' ');
  return count ? lineOf(words[0], count) : words.join('; ');
}

export function withoutTables(lines: readonly string[]): string[] {
  let header: Header | undefined;
  return lines.map((line) => {
    const found = lines.length > 1 ? headerOf(line) : undefined;
    header = found ?? header;
    if (found || /^[\s|:+,;-]*$/.test(line)) return '';
    if (header && line.includes(header.delimiter)) {
      const { columns, delimiter } = header;
      const cells = cellsOf(line, delimiter);
      const cell = (kind: Column): string | undefined => cells[columns.indexOf(kind)];
      return lineOf(cell('name'), cell('count'), cell('place'), cell('note'));
    }
    if (/^\s*\|[^|]/.test(line)) return guessRow(cellsOf(line, '|'));
    const tabbed = /[^\s]\t/.test(line) && !/^\s*(?:[^\p{L}\d\s]|\d+[.)])\t/u.test(line);
    return tabbed ? guessRow(cellsOf(line, '\t')) : line;
  });
}
