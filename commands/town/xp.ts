import type { Action, Call } from '../../src/discord/command.ts';
import { LIMITS } from '../../src/rules/basics/limits.ts';
import { demand } from '../../src/rules/model/access.ts';
import { isCharacter } from '../../src/rules/model/holder.ts';
import { addXp, withBonus } from '../../src/rules/treasure/experience.ts';
import { divideXp, shareOf } from '../../src/rules/treasure/haul.ts';
import type { Transaction } from '../../src/store/ledger/transaction.ts';
import { refuse } from '../../src/util/refusal.ts';
import { figure, signed } from '../../src/util/words.ts';
import { CHARACTER, characterOf } from '../shared/holders.ts';
import { adventurersOf } from '../shared/parties.ts';
import { perform } from '../shared/replies.ts';

function award(call: Call, tx: Transaction): string[] {
  const { options, rules } = call;
  const amount = options.integer('amount') || refuse('Give an amount other than 0.');
  const isForOne = options.text('character') !== undefined;
  const cards = isForOne ? [characterOf(call)] : adventurersOf(call).filter(isCharacter);
  const isForEach = isForOne || (options.flag('each') ?? rules.system.xpGoesToEach);
  const parts = isForEach
    ? cards.map(() => amount)
    : divideXp(rules, cards, Math.abs(amount)).map((part) => part * Math.sign(amount));
  const lines = cards.map((card, i) => {
    const character = tx.open(card, 'gm');
    const part = parts[i] ?? 0;
    // A correction for one character is of just so many points.
    const isExact = isForOne && part < 0;
    const gained = addXp(character, isExact ? part : withBonus(character, part));
    if (gained === 0)
      return `${character.name} stays at ${figure(character.xp)} XP${shareOf(character) === 'none' && !isForEach ? ', having no share' : ''}.`;
    const bonus = character.xpBonus && !isExact ? ` with ${signed(character.xpBonus)}%` : '';
    return `${character.name} ${gained < 0 ? 'loses' : 'gains'} ${figure(Math.abs(gained))}${bonus}, and has ${figure(character.xp)} XP.`;
  });
  return [`⭐ ${figure(amount)} XP${isForOne ? '' : isForEach ? ' each' : ', divided'}.`, ...lines];
}

export const xp: Action = {
  name: 'xp',
  about: 'GM: give experience for monsters and deeds',
  options: [
    {
      name: 'amount',
      about: 'How much. A negative amount corrects a slip',
      type: 'integer',
      range: [-LIMITS.xp, LIMITS.xp],
      required: true,
    },
    { ...CHARACTER, about: 'Who gets it, if not the whole party' },
    { name: 'each', about: 'Everyone gets the whole amount', type: 'flag' },
  ],
  run(call) {
    demand(call, 'gm');
    return perform(call, (tx) => award(call, tx), { onlyChanged: true });
  },
};
