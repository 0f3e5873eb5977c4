// Texts that are a word away from meaning something else. A `zorb` is a thing that the catalogue does not know.

import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/catalogue/recognise.ts';
import { readPrices } from '../../src/reader/prices.ts';
import { readList } from '../../src/reader/read.ts';
import { textFor } from '../../src/rules/model/viewer.ts';
import { labelOfPurse } from '../../src/rules/treasure/money.ts';

/** Whatever is picked out of a sentence is marked, so that is not shown. */
const summary = ({ goods, value, inside, secret, doubtful, isFromSentence, dice }) =>
  [
    inside && '↳',
    doubtful && !isFromSentence && '❔',
    dice ? 'rolled' : goods.quantity,
    goods.name,
    goods.guessed && '(guess)',
    value && `=${labelOfPurse(value.purse)}${value.each ? ' each' : ''}`,
    goods.charges && `⚡${goods.charges.left}`,
    goods.weight !== null && `⚖${goods.weight}`,
    goods.typedSlots !== null && `▣${goods.typedSlots}`,
    goods.note && `📝${goods.note}`,
    secret && `||${textFor('gm', secret)}||`,
  ]
    .filter(Boolean)
    .join(' ');

function read(text, context) {
  const { things, leftOut } = readList(text, BUILT_IN, context);
  return [...things.map(summary), ...leftOut.map(() => '⛔')].join(' | ');
}

test.each([
  ['The chest holds a sword +1, rope and a mace.', '1 sword +1 | 1 rope | 1 mace'],
  ['The chest holds a mace in gems and a rope.', '1 mace | 1 gems | 1 rope'],
  ['The chest holds a dagger - old and rusty - and a rope.', '1 dagger | 1 rope'],
  ['The chest holds a small, sharp knife and a flint and steel.', '1 small, sharp knife | 1 flint and steel'],
  ['The chest holds a sword that is old; rope lies beside it.', '1 sword | 1 rope'],
  ['The chest holds a suit of studded leather, shield and helmet.', '1 suit of studded leather | 1 shield | 1 helmet'],
  ['Two suits of armour flank the door here.', '⛔'],
  ['The shelf holds 3 dagger thingies and a rope.', '3 dagger thingy (guess) | 1 rope'],
  ['The shelf holds a can of oil and the hidden key.', '1 can of oil | 1 hidden key'],
  ['The chest holds a ruby worth 50 gp rope and a lantern.', '1 ruby =50 gp | 1 rope | 1 lantern'],
  ['The chest holds a ruby (50 gp), and the merchant pays 20 gp for wolves.', '1 ruby =50 gp | ⛔'],
  ['The chest holds a ruby (50 gp) and the opal (20 gp).', '1 ruby =50 gp | 1 opal =20 gp'],
  ['A dagger lies in a chest.', '1 dagger | 1 chest'],
  ['Beside a barrel is a dagger.', '1 dagger'],
  ['The orc has a sword and snark in his belt.', '1 sword'],
  ["The orc has a sword and a 10' zorb.", "1 sword | 1 10' zorb (guess)"],
  ['The chest holds 2d6 gp and a rope.', 'rolled gp | 1 rope'],
  ['The chest holds a ring set with rubies and pearls.', '1 ring set with rubies and pearls'],
  ['The chest holds a ring with a ruby.', '1 ring | 1 ruby'],
  ['The chest holds a sword decorated with runes.', '1 sword decorated with runes'],
  ['The chest holds a ring with a poison needle.', '1 ring'],
  ['A sword lies on the altar with runes.', '1 sword'],
  ['The floor has a pressure plate and a dagger.', '1 dagger'],
  ['The chest has a hidden trap and a rope.', '1 rope'],
  ['The niche holds a ring. A ring is on the floor.', '1 ring | 1 ring'],
  ['The corpse wears a ring on a chain (50 gp).', '1 ring | 1 chain =50 gp'],
  ['The chest holds a rope and a zorb on a frob (50 gp).', '1 rope | 1 zorb (guess) =50 gp'],
  ['A sword is for sale and costs much, it is said.', '⛔'],
  ['The sword is not on the altar.', '⛔'],
  ['There is not a sword on the altar.', '⛔'],
  ['The chest holds a ruby - 500 gp.', '1 ruby =500 gp'],
  ['Three urns hold 100 gp.', '100 gp'],
  ['A sack lies here, and a wall with a rope.', '1 sack | 1 rope'],
  ['The niche holds two cursed rings of weakness (50 gp).', '2 ring =50 gp ||cursed rings of weakness||'],
  ['The niche holds 200 cursed gold pieces and a rope.', '200 gp ||cursed gold pieces|| | 1 rope'],
  ['The niche holds cursed boots of dancing.', '1 boots ||cursed boots of dancing||'],
  ['The room has a table (a dagger is on it) and a rope.', '1 rope | ⛔'],
  ['- The chest holds a rope and a silver\ndagger.', '1 rope | 1 silver dagger'],
  ['ruby (worth\n50 gp)\nrope\nlantern (old', '1 ruby =50 gp | 1 rope | 1 lantern (old'],
  ['The chest holds a ruby (worth\n50 gp)\nand a rope.', '1 ruby =50 gp | 1 rope'],
  ['the chest holds a big silver\ndagger.', '1 big silver dagger'],
  ['Orc has sword', '1 Orc has sword'],
  ['Very fine old zorb.', '1 Very fine old zorb (guess)'],
  ['Ring: it is cursed and cannot be removed', '❔ 1 Ring ||it is cursed and cannot be removed||'],
  ['The chest holds a hunting trap and a rope.', '1 hunting trap | 1 rope'],
  ['The niche holds a cursed 50 gp ruby.', '1 ruby =50 gp ||cursed ruby||'],
  ['The chest holds a heap of 300 sp and a rope.', '300 sp | 1 rope'],
  ['The chest holds 1000 sp worth 100 gp.', '1000 sp | ⛔'],
  ['The niche holds two cursed rings (50 gp each).', '2 ring =100 gp ||cursed rings||'],
  ['Barrels stand here, and a rope lies beside them.', '1 rope'],
  ['The chest holds a sword +1, +3 and a mace.', '1 sword +1, +3 | 1 mace'],
  ['The niche holds a ring glowing with light.', '1 ring glowing with light (guess)'],
  ['The chest holds a zorb of a sword.', '1 zorb (guess) | 1 sword'],
  ['The orc has a sword and a big.', '1 sword'],
  ['The chest holds a rope and a total value of 300 gp.', '1 rope | 300 gp'],
  ['Desk: The drawer holds a dagger.', '1 dagger'],
  ['Inside: a zorb, a rope and a frob.', '1 zorb (guess) | 1 rope | 1 frob (guess)'],
  ['Ring: it glows when orcs are near', '1 Ring 📝it glows when orcs are near'],
  ['Rope\nlantern\nThe orc has a sword.', '1 Rope | 1 lantern | 1 sword'],
  ['rope\nlantern\nThe orc has a sword.', '1 rope | 1 lantern | 1 sword'],
  ['The orc has a sword\n\nrope', '1 sword | 1 rope'],
  ['Big old oak chest: The lid hides a dagger', '1 dagger'],
  ['ruby (worth\n- mace\n50 gp)', '1 ruby (worth | 1 mace | 50 gp'],
  ['ruby (a gift from\nHild)', '1 ruby (a gift from Hild)'],
  ['The chest holds a +1-dagger and a rope.', '1 +1-dagger | 1 rope'],
  ['A sword zorb lies on the altar here.', '⛔'],
  ['The orc has a painting of a big knight.', '1 painting of a big knight'],
  ['The orc has his scroll zorb and 5 gp.', '1 scroll zorb | 5 gp'],
  ['rope,\nThe orc has a lute\nShield.', '1 rope | 1 lute | 1 Shield'],
  ['Goblin loot\nrope\nmace\nThe orc has a lute.', '1 rope | 1 mace | 1 lute'],
  ['The chest holds 200 gp +1 sword.', '200 gp | 1 +1 sword'],
  ['The chest holds a rope and the hoard, worth 50 gp.', '1 rope | ⛔'],
])('in a room, %j', (text, things) => expect(read(text, { purpose: 'loot', hasSecrets: true })).toBe(things));

test.each([
  ['1 gp\n2 sp\n3 cp', '1 gp | 2 sp | 3 cp'],
  ['Mace, lantern. Total 25 gp', '1 Mace | 1 lantern'],
  ['Bone key: opens any door, once 📝old', '1 Bone key 📝old'],
  ['ruby\nworth 50 gp', '1 ruby =50 gp'],
  ['rope (old, lantern', '1 rope (old | 1 lantern'],
  ['wand (1/2)', '1 wand ⚡1'],
  ['zorb (1/4)', '❔ 1 zorb (1/4) (guess)'],
  ['gems (100, 50)', '❔ 1 gems (100, 50)'],
  ['sword (10, 20 gp)', '❔ 1 sword (10) =20 gp'],
  ["Explorer's pack (rope, lantern)", "1 Explorer's pack | 1 rope | 1 lantern"],
  ['chest full of rope', '1 chest | ↳ 1 rope'],
  ['barrel (10 gallons)', '1 barrel (10 gallons)'],
  ['waterskin (1 day)', '1 waterskin'],
  ["Pole, 10' wooden", "1 Pole, 10' wooden"],
  ['Chalk, small bag of pieces', '❔ 1 Chalk, small bag of pieces'],
  ['oil for lamps and rope', '1 oil for lamps | 1 rope'],
  ['idol, 150gp, bulky', '1 idol =150 gp'],
  ['ruby 50 gp, 20 sp', '1 ruby =50 gp | 20 sp'],
  ['sword a rope', '❔ 1 sword a rope'],
  ['idol (999999999 cn)', '1 idol ⚖999999999'],
  ['2 idols (600000000 cn each)', '⛔'],
  ['idol (99 slots)', '1 idol ▣99'],
  [
    '1 rope\n2 lantern\n3 crowbar\n50 feet of chain\n10 gp',
    '1 rope | 1 lantern | 1 crowbar | 1 50 feet of chain | 10 gp',
  ],
  ['Bone key: opens any door, once 📝old', '1 Bone key 📝old'],
  ['2 x 12 iron spikes', '❔ 24 iron spike'],
  ['Goblet, crystal, old', '1 Goblet, crystal, old'],
  ['Bone key - opens any door but once', '1 Bone key 📝opens any door but once'],
  ['sling of 20 stones', '❔ 1 sling of 20 stones'],
  ['ruby\nCost: 5 gp', '1 ruby'],
  ['~~rope~~\nlantern', '1 lantern'],
  ['old~~ish~~ rope', '1 old~~ish~~ rope'],
])('in a kit, %j', (text, things) => expect(read(text, { purpose: 'kit' })).toBe(things));

test.each([
  ['Axe | zorb | 3 gp', 'Axe =3 gp'],
  ['Axe | - | zorb | 2 gp', 'zorb =2 gp | ⛔ It has no price.'],
  ['Axe | 3', 'Axe =3 gp'],
  ['Axe 3 gp | heavy', 'Axe =3 gp'],
  ['Horse\nZorb 75 gp', '❔ Horse, Zorb =75 gp | ⛔ It has no price.'],
  ['Rope 1 gp\nrope 2 gp', 'Rope =1 gp | ⛔ It is on the list already.'],
  ['Case, map or scroll 1 gp', 'Case, map or scroll =1 gp'],
  ['Rope, lantern 5 gp', '❔ Rope, lantern =5 gp'],
  ['1d6 torches 1 gp', '⛔ Coins and dice cannot be sold.'],
  ['"" | 9 gp', '⛔ It has no price.'],
  ['Mule (6 slots) 30 gp', 'Mule (6 slots) =30 gp carries 6'],
  ['Quiver with 0 arrows | 5 gp', '⛔ A quantity is a whole number from 1 to 999,999,999.'],
])('in a price list, %j', (text, expected) => {
  const { wares, leftOut } = readPrices(text, BUILT_IN, { coin: 'gp' });
  const lineOf = ({ doubtful, label, price, capacity }) =>
    `${doubtful ? '❔ ' : ''}${label} =${labelOfPurse(price)}${capacity ? ` carries ${capacity}` : ''}`;
  expect([...wares.map(lineOf), ...leftOut.map(({ cause }) => `⛔ ${cause}`)].join(' | ')).toBe(expected);
});

test.each([
  ['case, map or scroll', 'scroll-case normal'],
  ['Boots high soft', 'boots tiny'],
  ['old bag of holding', 'bag-of-holding normal'],
  ['Wagon, spare wheel', 'cart-wheel heavy'],
  ['sword zorb', 'none'],
  ['Grief: Bane: Doom: greatsword', 'none'],
])('%j is known as %s', (name, expected) => {
  const facts = BUILT_IN.recognise(name);
  expect(facts ? `${facts.entry} ${facts.size}` : 'none').toBe(expected);
});

test('part of a coin is refused, with the way to write a thousand', () =>
  expect(readList('1.5 gp', BUILT_IN).leftOut[0].cause).toContain('no decimal point'));

test('a service’s name is no longer than a thing’s', () =>
  expect(readPrices(`Services\n${'n'.repeat(101)} | 5 gp`, BUILT_IN, {}).wares).toEqual([]));
