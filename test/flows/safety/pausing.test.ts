// A change to thousands of rows is reckoned first, and saved after a pause. Anything may happen in that pause.

import Sqlite from 'better-sqlite3';
import { afterEach, expect, test, vi } from 'vitest';
import { stacksOf, wordFor } from '../../../bench/seed.ts';
import { makeHolder } from '../../../src/rules/model/holder.ts';
import { whenFree } from '../../../src/store/database/database.ts';
import { useGame } from '../table.ts';

const game = useGame();
afterEach(() => vi.restoreAllMocks());

const GEM = { ...stacksOf('gem')[0], value: { metal: 'sp', coins: 1, coppers: 0 } };

/** Elsbeth has 5 rations, and six porters have 400 gems each. */
async function crowd(note = null) {
  const table = await game.party();
  await table.one.add('5 rations');
  const { store } = game.bot;
  const [{ id }] = store.campaigns.ofServer(table.server.id);
  const stacks = Array.from({ length: 400 }, (_, nth) => ({ ...GEM, kind: wordFor(nth), loot: true, note }));
  await whenFree(() =>
    store.atomically(() => {
      for (const name of 'abcdef')
        store.rows.insertHolder(id, makeHolder('character', { name, key: name, share: 'none', stacks }));
    }),
  );
  return table;
}

/** Runs once the next change has been reckoned, with a connection such as the other thread has. */
function inThePause(meddle) {
  const { ledger } = game.bot.store;
  const begin = ledger.begin.bind(ledger);
  vi.spyOn(ledger, 'begin').mockImplementationOnce((actor) => {
    setImmediate(() => meddle(new Sqlite(game.databasePath)));
    return begin(actor);
  });
}

test('another server is answered in the pause', async () => {
  const [{ gm }, other] = [await crowd(), game.table()];
  const order = [];
  await Promise.all(
    [gm.member.type('/camp'), other.one.member.type('/help')].map(({ answered }, nth) =>
      answered.then(() => order.push(nth)),
    ),
  );
  expect(order).toEqual([1, 0]);
});

test('a small party’s camp does not pause, so what is typed next comes after it', async () => {
  const { gm, one } = await game.party();
  await one.add('5 rations');
  const [, undone] = await Promise.all([gm.do('/camp'), gm.do('/undo')]);
  expect(undone.text).toContain('Undone');
  expect(await one.count('rations?')).toBe(5);
});

test('what a player does in the pause is not written over', async () => {
  const { gm, one } = await crowd();
  await Promise.all([gm.do('/camp'), one.add('3 rations')]);
  expect(await one.count('rations?')).toBe(5 + 3 - 1);
});

test('nor is what the other thread does, which may be in no journal', async () => {
  const { gm, one } = await crowd();
  inThePause((db) => db.exec("update stacks set quantity = 9 where kind = 'ration'").close());
  await gm.do('/camp');
  expect(await one.count('rations?')).toBe(9 - 1);
});

test('a lock that is met after the pause is waited for, and the haul is paid once', async () => {
  const { gm, state } = await crowd();
  const haul = await gm.run('/haul');
  inThePause((db) => {
    db.exec('begin immediate');
    setTimeout(() => db.exec('rollback').close(), 400);
  });
  expect((await gm.press(haul, 'Divide')).text).toContain('divided');
  const silver = state().holders.flatMap(({ stacks }) => stacks.filter(({ facts }) => facts.metal));
  const coppers = silver.reduce((all, { kind, quantity }) => all + quantity * { gp: 500, sp: 10, cp: 1 }[kind], 0);
  expect(coppers).toBe(6 * 400 * 10);
});

test('two presses of Divide at once pay once', async () => {
  const { gm } = await crowd();
  const haul = await gm.run('/haul');
  const replies = await Promise.all([gm.press(haul, 'Divide'), gm.press(haul, 'Divide')]);
  expect(replies.map(({ text }) => text.includes('divided')).sort()).toEqual([false, true]);
});

test('Camp on a GM’s panel leaves the panel there', async () => {
  const { gm } = await crowd();
  const panel = await gm.press(await gm.run('/me'), 'Camp');
  expect(panel.labels).toContain('Camp');
  expect(panel.told.text).toContain('Day 1');
});

test('an Undo that was too large to keep beside its change, and is taken back, leaves no Undo that does nothing', async () => {
  const { gm, state } = await crowd('n'.repeat(2500));
  const divided = await gm.press(await gm.run('/haul'), 'Divide');
  expect(divided.text).toContain('divided');
  const after = state().holders;
  const { custom_id } = divided.buttons.find(({ label }) => label === 'Undo');
  await gm.lose(gm.member.press(divided.message, custom_id));
  expect(state().holders).toEqual(after);
  expect((await gm.press(divided, 'Undo')).text).toContain('cannot be undone');
});
