import { readAll } from '../src/catalogue/reader/read.ts';
import type { Action, Call } from '../src/discord/command.ts';
import { draftOf, type Holder } from '../src/rules/model.ts';
import { put } from '../src/rules/moves.ts';
import { tidy } from '../src/rules/tidy.ts';
import type { Card } from '../src/views/card.ts';
import { encumbranceCard, previewCard } from '../src/views/encumbrance.ts';
import { CHARACTER, characterById, characterOf, PRIVATE } from './shared/holders.ts';
import { catalogueIn, goodsOf, newThingsOption } from './shared/things.ts';

/** Each thing lands where /inventory add would put it. */
function preview(call: Call, character: Holder, text: string): Card {
  const laden = draftOf(character);
  const extra = readAll(text, catalogueIn(call)).map((thing) =>
    put(call.rules.system, laden, goodsOf(call, thing, laden), { place: thing.place, mayWear: true }),
  );
  tidy(laden);
  return previewCard(call.rules, character, laden, extra);
}

export const encumbrance: Action = {
  name: 'encumbrance',
  about: 'A character’s load, with the working',
  options: [newThingsOption('with', 'Preview carrying this too. Nothing changes'), CHARACTER, PRIVATE],
  run(call) {
    const character = call.store.holders.fill(characterOf(call));
    const text = call.options.text('with');
    return {
      card: text ? preview(call, character, text) : encumbranceCard(call.rules, character),
      private: call.options.flag('private'),
    };
  },
  clicks: {
    encumbrance: (call, id, page) => ({
      update: true,
      card: { ...encumbranceCard(call.rules, characterById(call, id)), page: Number(page) },
    }),
  },
};
