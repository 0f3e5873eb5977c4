import { capitalised } from '../catalogue/names.ts';
import { rate } from '../rules/load.ts';
import { canRecover, type Malfunction, sacrifices, stageAt } from '../rules/malfunction.ts';
import type { Holder } from '../rules/model.ts';
import type { Rules } from '../rules/system.ts';
import { type Button, type Card, COLOUR, pageButtons } from './card.ts';
import { spokenList } from './goods.ts';
import { statusLine } from './status.ts';
import { plain, timestamp } from './text.ts';

/** Four rows of five, which leaves one for paging and `Take the hit`. */
const CHOICES_A_PAGE = 20;

function choices(rules: Rules, { id }: Malfunction, character: Holder, wanted: number): Button[][] {
  const stacks = sacrifices(rules.system, character);
  const page = wanted > 0 && wanted * CHOICES_A_PAGE < stacks.length ? wanted : 0;
  const things = stacks.slice(page * CHOICES_A_PAGE, (page + 1) * CHOICES_A_PAGE).map((stack): Button => {
    const twinned = stacks.some((other) => other !== stack && other.kind === stack.kind);
    const which = twinned && (stack.lit ? 'lit' : (stack.location ?? stack.note));
    return { label: capitalised(stack.name) + (which ? ` (${which})` : ''), click: ['sacrifice', id, stack.id] };
  });
  const paging = pageButtons(['sacrifices', id], page, (page + 1) * CHOICES_A_PAGE < stacks.length);
  return [things, [...paging, { label: 'Take the hit', click: ['take-hit', id], style: 'Danger' }]];
}

export function malfunctionCard(
  rules: Rules,
  malfunction: Malfunction,
  character: Holder,
  now: number,
  page = 0,
): Card {
  const { id, attack, lost, deadline, explanation, recovered } = malfunction;
  const story = [
    '**Wardrobe Malfunction**',
    plain(`${character.name} is hit${attack ? `: ${attack}` : '.'}`),
    ...(lost.length ? [plain(`${recovered ? 'Knocked away, and recovered' : 'Lost'}: ${spokenList(lost)}.`)] : []),
    ...(explanation ? [`> ${plain(explanation)}`] : []),
  ];
  const rulings: Button[] = [
    { label: 'It happened', click: ['ruling', id, 'saved'], style: 'Success' },
    { label: 'Still stabbed', click: ['ruling', id, 'stabbed'], style: 'Danger' },
  ];
  const open = (line: string, buttons: Button[][]): Card => ({ lines: [story.join('\n')], foot: [line], buttons });
  const ended = (line: string, colour: number, buttons: Button[] = []): Card => ({
    lines: [story.join('\n')],
    foot: [line, statusLine(rate(rules, character))],
    colour,
    buttons: [canRecover(malfunction, now) ? [...buttons, { label: 'Recovered', click: ['recovered', id] }] : buttons],
  });

  switch (stageAt(malfunction, now)) {
    case 'choosing':
      return open('Give something up? It is lost either way.', choices(rules, malfunction, character, page));
    case 'explaining':
      return open(
        `How did it take the blow? Say it aloud or write it. ${deadline ? `Time is up ${timestamp(deadline)}.` : ''}`.trim(),
        [[{ label: 'Explain', click: ['explain', id], style: 'Primary' }], rulings],
      );
    case 'judging':
      return open('The GM decides.', [rulings]);
    case 'late':
      return ended('**Too slow. The hit lands.**', COLOUR.danger, [{ label: 'Allow it anyway', click: ['allow', id] }]);
    case 'saved':
      return ended('**No damage.** It happened.', COLOUR.relief);
    case 'stabbed':
      return ended('**The hit lands.** Still stabbed.', COLOUR.danger);
    case 'declined':
      return ended('**The hit lands.** Nothing is lost.', COLOUR.danger);
    case 'closed':
      return open('Closed: there is a newer one.', []);
  }
}
