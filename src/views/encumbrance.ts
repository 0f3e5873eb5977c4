import { breachOf, excessOf, rate } from '../rules/load.ts';
import type { Goods, Holder } from '../rules/model.ts';
import type { Load, Rules, Tally } from '../rules/system.ts';
import { figure, signed } from '../rules/words.ts';
import type { Card } from './card.ts';
import { guessLines, spokenList } from './goods.ts';
import { colourOf, statusLine, titleOf } from './status.ts';
import { plain } from './text.ts';

function tallyLines({ title, terms, total }: Tally): string[] {
  const term = ({ label, amount }: Tally['terms'][number]): string =>
    `• ${plain(label)}: ${amount < 0 ? signed(amount) : figure(amount)}`;
  return [`**${title}: ${figure(total)}**`, ...terms.map(term)];
}

const workingOf = (load: Load): string[] => [
  ...load.warnings(),
  ...load.summary(),
  '',
  ...load.working().flatMap(tallyLines),
];

export function encumbranceCard(rules: Rules, character: Holder): Card {
  const load = rate(rules, character);
  return {
    head: [plain(titleOf(character)), statusLine(load)],
    lines: workingOf(load),
    colour: colourOf(load),
    pager: ['encumbrance', character.id],
  };
}

/** What carrying more would do. */
export function previewCard(rules: Rules, now: Holder, then: Holder, extra: readonly Goods[]): Card {
  const [present, load] = [rate(rules, now), rate(rules, then)];
  const refused = excessOf(rules, then) > excessOf(rules, now) ? [`⛔ ${plain(breachOf(rules, then))}`] : [];
  const unchanged = load.name === present.name && load.penalty === present.penalty;
  return {
    head: [plain(`${now.name}, with ${spokenList(extra)}:`), statusLine(load)],
    lines: [
      ...refused,
      unchanged ? 'The same level as now.' : `Now: ${[present.name, ...present.status()].join(', ')}.`,
      ...guessLines(extra).map(plain),
      ...workingOf(load),
    ],
    foot: ['-# A preview: nothing has changed.'],
    colour: colourOf(load),
  };
}
