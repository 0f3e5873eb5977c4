import { matchName } from '../src/catalogue/match.ts';
import { kindOf } from '../src/catalogue/names.ts';
import { rankedNames } from '../src/catalogue/offers.ts';
import { parseCoins } from '../src/catalogue/reader/coins.ts';
import { BUILT_IN } from '../src/catalogue/recognise.ts';
import type { Action, Call, Group } from '../src/discord/command.ts';
import { checkLength } from '../src/rules/checks.ts';
import { LIMITS } from '../src/rules/limits.ts';
import { refuse } from '../src/rules/refusal.ts';
import { parseSize, resized } from '../src/rules/sizes.ts';
import type { Card } from '../src/views/card.ts';
import { catalogueCard, describeDefinition } from '../src/views/catalogue.ts';
import { changeCard } from '../src/views/change.ts';
import { nameOption } from './shared/holders.ts';
import { definitionsOf, SIZE, TYPE, typeIn } from './shared/things.ts';

const LATER_ONLY = 'What is carried already stays as it is.';

const define: Action = {
  name: 'define',
  about: 'GM: teach the bot a thing of your own, or overrule one of its',
  options: [nameOption('What players will call it'), { ...SIZE, required: true }, TYPE],
  run(call) {
    const { options, rules, campaign } = call;
    const change = call.store.ledger.change(call, [], (_, table) => {
      table.need('gm');
      const name = options.needed('name');
      checkLength('name', name, LIMITS.name);
      if (parseCoins(name)) refuse('Coins cannot be redefined. See /campaign set for how they are counted.');
      const size = parseSize(rules.system, options.needed('size'));
      const facts = resized(typeIn(call) ?? BUILT_IN.recognise(name) ?? { size, type: name }, size);
      const defined = definitionsOf(call);
      const before = defined.find(({ kind }) => kind === kindOf(name));
      if (!before && defined.length >= LIMITS.definitionsPerCampaign) {
        refuse(`A campaign defines ${LIMITS.definitionsPerCampaign} things at most. Use /catalogue forget first.`);
      }
      const definition = table.write('definitions', before, {
        id: before?.id ?? 0,
        campaignId: campaign.id,
        name,
        kind: kindOf(name),
        facts,
      });
      return `Defined ${describeDefinition(rules.system, definition)}.`;
    });
    return { card: changeCard(rules, change, { notes: [LATER_ONLY] }) };
  },
};

const forget: Action = {
  name: 'forget',
  about: 'GM: remove one of your own things',
  options: [
    {
      name: 'name',
      about: 'The thing',
      required: true,
      suggest: (call, typed) => rankedNames(definitionsOf(call), typed),
    },
  ],
  run(call) {
    const change = call.store.ledger.change(call, [], (_, table) => {
      table.need('gm');
      const definition =
        matchName(definitionsOf(call), call.options.needed('name')) ??
        refuse('That is not one of yours. See /catalogue list.');
      table.erase('definitions', definition);
      return `Forgot ${definition.name}.`;
    });
    return { card: changeCard(call.rules, change, { notes: [LATER_ONLY] }) };
  },
};

const listing = (call: Call): Card => catalogueCard(call.rules.system, definitionsOf(call));

const list: Action = {
  name: 'list',
  about: 'This campaign’s own things',
  run: (call) => ({ card: listing(call) }),
  clicks: { catalogue: (call, page) => ({ update: true, card: { ...listing(call), page: Number(page) } }) },
};

export const catalogue: Group = { name: 'catalogue', about: 'A GM’s own things', actions: [define, forget, list] };
