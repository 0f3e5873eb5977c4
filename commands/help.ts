import { matchName } from '../src/catalogue/match.ts';
import { rankedWords } from '../src/catalogue/offers.ts';
import type { Action, Call } from '../src/discord/command.ts';
import { refuse } from '../src/rules/refusal.ts';
import { rulesOf, SYSTEMS } from '../src/rules/systems/index.ts';
import { listed } from '../src/rules/words.ts';
import type { Card } from '../src/views/card.ts';
import { helpCard, rulesLines, startLines, TOPICS } from '../src/views/help.ts';

const NAMES = ['start', ...Object.keys(TOPICS), 'rules', ...SYSTEMS.map(({ id }) => id)];

function cardOn({ rules, campaign }: Call, typed: string): Card {
  const topic =
    matchName(
      NAMES.map((name) => ({ name })),
      typed,
    )?.name ?? refuse(`The topics are ${listed(NAMES)}.`);
  if (topic === 'start') return helpCard(startLines(rules));
  return helpCard(TOPICS[topic] ?? rulesLines(topic === 'rules' ? rules : rulesOf({ ...campaign, system: topic })));
}

export const help: Action = {
  name: 'help',
  about: 'Getting started, and this campaign’s rules in brief',
  options: [
    { name: 'topic', about: 'Part of the game, or a rule system', suggest: (_, typed) => rankedWords(NAMES, typed) },
  ],
  run: (call) => ({ private: true, card: cardOn(call, call.options.text('topic') ?? 'start') }),
  clicks: { help: (call, topic) => ({ update: true, card: cardOn(call, topic) }) },
};
