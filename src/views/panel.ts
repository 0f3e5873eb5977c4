import { spoken } from '../catalogue/names.ts';
import { bestToLight, flamesOf } from '../rules/light.ts';
import { atHand, rate, stacksIn } from '../rules/load.ts';
import { sacrifices } from '../rules/malfunction.ts';
import type { Holder } from '../rules/model.ts';
import { ammunitionOf, rationsOf } from '../rules/supplies.ts';
import type { Rules } from '../rules/system.ts';
import { counted } from '../rules/words.ts';
import type { Button, Card } from './card.ts';
import { spokenList } from './goods.ts';
import { colourOf, headingOf, statusLine } from './status.ts';
import { plain } from './text.ts';

/** One tap for each thing that the character can do now. */
export function panelCard(rules: Rules, character: Holder): Card {
  const { system } = rules;
  const { id, packDropped } = character;
  const load = rate(rules, character);
  const [ammunition, rations, flames] = [
    ammunitionOf(system, character),
    rationsOf(system, character),
    flamesOf([character]),
  ];
  const packed = stacksIn(system, character, 'pack').length > 0;
  const supplies = [...ammunition, ...rations];
  const offer = (able: unknown, label: string, click: Button['click']): Button[] => (able ? [{ label, click }] : []);
  return {
    head: [headingOf(character), statusLine(load)],
    lines: [
      ...(supplies.length ? [spokenList(supplies)] : []),
      ...flames.map(({ stack }) => `🔥 ${spoken(stack)}: ${counted(stack.turnsLeft ?? 0, 'turn')} left`),
      ...(packDropped ? ['The pack is dropped.'] : []),
    ].map(plain),
    colour: colourOf(load),
    buttons: [
      [
        ...offer(ammunition.length, 'Shoot', ['tap', id, 'shoot']),
        ...offer(bestToLight(system, character, atHand(system, character)), 'Light', ['tap', id, 'light']),
        ...offer(flames.length, 'Put out', ['tap', id, 'put-out']),
        ...offer(rations.length, 'Eat', ['tap', id, 'eat']),
      ],
      [
        ...offer(packDropped, 'Pick up', ['tap', id, 'pick-up']),
        ...offer(packed && !packDropped, 'Drop pack', ['tap', id, 'drop']),
        ...offer(packed && !packDropped, 'Search pack', ['search', id]),
        ...offer(sacrifices(system, character).length, 'Malfunction', ['malfunction', id]),
        { label: 'Refresh', click: ['panel', id] },
      ],
    ],
  };
}
