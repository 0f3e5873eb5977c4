// The store's last checks, at their edges. In play, something earlier usually refuses first.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { rulesOf } from '../../src/games/index.ts';
import { makeHolder } from '../../src/rules/model/holder.ts';
import { HOME } from '../../src/rules/model/party.ts';
import { dropPack } from '../../src/rules/moves/pack.ts';
import { openStore, type Store } from '../../src/store/store.ts';
import { forgetDeparted, noteMembership } from '../../src/store/upkeep/departures.ts';
import { DAY } from '../../src/util/time.ts';
import { hero, stacksOf } from '../kit.ts';

let folder: string;
let store: Store;
let interactions = 0;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'packmule-test-'));
  store = openStore(join(folder, 'packmule.db'));
});
afterEach(() => {
  store.close();
  rmSync(folder, { recursive: true });
});

function gmOf(guildId) {
  const campaign = store.rows.insert('campaigns', {
    id: 0,
    guildId,
    name: 'Main',
    main: true,
    system: 'ose',
    page: null,
    settings: {},
    gms: [],
  });
  const member = { userId: '1', roleIds: [], managesServer: true };
  return () => ({
    campaign,
    party: HOME,
    rules: rulesOf(campaign),
    member,
    now: 0,
    interactionId: String(++interactions),
  });
}

const change = (actor, move) => store.ledger.change(actor, (tx) => ({ lines: [], made: move(tx) }));
const stash = (name, stacks = []) => makeHolder('stash', { name, key: name, stacks });
const ropes = (count) =>
  Array.from({ length: count }, (_, i) => ({ ...stacksOf('rope', 'pack')[0], id: 0, note: `${i}` }));

test('one interaction makes one change', () => {
  const actor = gmOf('1')();
  change(actor, (tx) => tx.add(stash('a')));
  expect(() => change(actor, (tx) => tx.add(stash('b')))).toThrow('already been done');
});

test('a prompt cannot be answered from another campaign', () => {
  const [here, there] = [gmOf('1'), gmOf('2')];
  const prompt = { name: 'any', again: '' };
  const id = store.pending.open(here(), prompt, 7);
  expect(store.pending.get(here(), prompt, id)).toBe(7);
  expect(() => store.pending.get(there(), prompt, id)).toThrow('expired');
});

test('a campaign takes 1,000 holders, and no more', () => {
  const gm = gmOf('1');
  change(gm(), (tx) => Array.from({ length: 1000 }, (_, i) => tx.add(stash(`${i}`))));
  expect(() => change(gm(), (tx) => tx.add(stash('more')))).toThrow('1,000');
});

test('a campaign takes 10,000 stacks, and no more', () => {
  const gm = gmOf('1');
  for (let i = 0; i < 20; i++) change(gm(), (tx) => tx.add(stash(`${i}`, ropes(500))));
  expect(() => change(gm(), (tx) => tx.add(stash('more', ropes(1))))).toThrow('10,000');
});

test('a dropped pack takes in no more of what it has, but an undo refills it', () => {
  const gm = gmOf('1');
  const stacks = stacksOf('3 torches', 'pack').map((stack) => ({ ...stack, id: 0 }));
  const { made } = change(gm(), (tx) => tx.add({ ...hero(), id: 0, stacks }));
  change(gm(), (tx) => dropPack(tx.open(made, 'change')));
  const dropped = { ...made, packDropped: true };
  const addTorches = (many) =>
    change(gm(), (tx) => {
      tx.open(dropped, 'add').stacks[0].quantity += many;
    });
  expect(() => addTorches(1)).toThrow('takes nothing in');
  const { undoId, campaign } = addTorches(-1);
  const { after } = store.ledger.undo(gm(), store.journal.get(campaign.id, undoId));
  expect(after[0].stacks[0].quantity).toBe(3);
});

test('a character who has never been played as is nobody’s active one', () => {
  const gm = gmOf('1');
  const { campaign } = change(gm(), (tx) => tx.add({ ...hero({ playerId: '1', retainer: true }), id: 0 }));
  expect(store.holders.active(campaign.id, '1')).toBeUndefined();
});

test('a server that the bot is in is never forgotten, whatever was noted of it', () => {
  gmOf('1');
  noteMembership(store, '1', false, 0);
  expect([new Set(['1']), new Set()].map((guildIds) => forgetDeparted(store, guildIds, 31 * DAY))).toEqual([
    false,
    true,
  ]);
});
