import type { Command } from '../src/discord/command.ts';
import { campaign } from './campaign/index.ts';
import { catalogue } from './catalogue.ts';
import { character } from './character/index.ts';
import { encumbrance } from './encumbrance.ts';
import { expedition } from './expedition/index.ts';
import { help } from './help.ts';
import { inventory } from './inventory/index.ts';
import { mount } from './mount.ts';
import { me } from './panel/me.ts';
import { party } from './party.ts';
import { camp } from './play/camp.ts';
import { pack } from './play/pack.ts';
import { searchPack } from './play/search-pack.ts';
import { turn } from './play/turn.ts';
import { use } from './play/use.ts';
import { wardrobeMalfunction } from './play/wardrobe-malfunction.ts';
import { privacy } from './privacy.ts';
import { sheet } from './sheet.ts';
import { stash } from './stash.ts';
import { shop } from './town/shop.ts';
import { xp } from './town/xp.ts';
import { balance } from './treasure/balance.ts';
import { coins } from './treasure/coins.ts';
import { find } from './treasure/find.ts';
import { haul } from './treasure/haul/index.ts';
import { loot } from './treasure/loot.ts';
import { recap } from './treasure/recap.ts';
import { undo } from './undo.ts';

export const COMMANDS: readonly Command[] = [
  help,
  character,
  inventory,
  encumbrance,
  searchPack,
  wardrobeMalfunction,
  party,
  expedition,
  pack,
  coins,
  mount,
  stash,
  undo,
  use,
  turn,
  camp,
  me,
  sheet,
  balance,
  loot,
  haul,
  shop,
  xp,
  find,
  recap,
  catalogue,
  campaign,
  privacy,
];
