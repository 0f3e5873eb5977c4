import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { persist } from '../../../src/discord/persist.ts';
import { ANSWER_WITHIN } from '../../../src/loopback/contract.ts';
import { Rejection } from '../../../src/loopback/loopback.ts';
import { LIMITS } from '../../../src/rules/basics/limits.ts';
import { oddments } from '../../kit.ts';
import { Game, textOf, useGame } from '../table.ts';

const game = useGame();

const redeliver = async ({ interaction }, player) => {
  game.discord.gateway.dispatch(interaction.guild_id, 'INTERACTION_CREATE', interaction);
  await player.run('/help');
};

/** Discord gives up on the interaction before its answer arrives. */
async function tooLate(delivery, player) {
  delivery.sentAt -= ANSWER_WITHIN + 1;
  await player.run('/help');
  expect(delivery.acknowledged).toBeUndefined();
  return delivery;
}

function failCallbacks(times, failure) {
  let left = times;
  game.discord.meddle = ({ path }) => {
    if (path.startsWith('/interactions/') && left-- > 0) throw failure;
  };
}

test('an interaction delivered twice happens once, even after a restart and too late to answer', async () => {
  const { one } = await game.party();
  const { delivery } = await one.add('torch');
  await redeliver(delivery, one);
  await game.restart();
  Object.assign(delivery, { acknowledged: false, sentAt: 0 });
  await redeliver(delivery, one);
  expect(await one.count('torch')).toBe(1);
});

test('a change whose reply came too late is taken back, and stays so if it is delivered again', async () => {
  const { one } = await game.party();
  const delivery = await tooLate(one.member.type('/inventory add item:torch'), one);
  await game.restart();
  await redeliver(delivery, one);
  expect(await one.count('torch')).toBe(0);
});

test('so is an undo, and a step of a Malfunction', async () => {
  const { one } = await game.party();
  await one.add('sword');
  await tooLate(one.member.type('/undo'), one);
  const prompt = await one.do('/wardrobe-malfunction');
  await tooLate(one.member.press(prompt.message, prompt.buttons[0].custom_id), one);
  expect(await one.count('sword')).toBe(1);
  expect((await one.press(prompt, 'Take the hit')).text).toContain('The hit lands');
  expect(await one.refused('/undo')).toMatch(/cannot be undone.*again tries the change before/);
  expect((await one.do('/undo')).text).toContain('Undone: Elsbeth adds sword');
});

/** Holds a command's answer while `meanwhile` runs, and then refuses it. */
async function overtaken(player, line, meanwhile) {
  const late = player.member.type(line);
  game.discord.meddle = async ({ path }) => {
    if (!path.includes(late.interaction.id)) return;
    await player.member.type(meanwhile).answered;
    throw new Rejection(404, 10062);
  };
  await expect.poll(() => game.logs.join(), { timeout: 5000 }).toContain('A reply was not shown');
  await game.bot.settled();
}

test('three tries that all failed cost nothing', async () => {
  const { one } = await game.party();
  await one.add('100 sp');
  const tries = [1, 2, 3].map(() => one.member.type('/coins spend amount:10 sp'));
  for (const delivery of tries) delivery.sentAt = 0;
  await one.run('/help');
  expect(await one.count('sp')).toBe(100);
});

test('a failed change is taken back from under one that was shown', async () => {
  const { one } = await game.party();
  await one.add('100 sp');
  await overtaken(one, '/inventory add item:rope price:10 sp', '/coins spend amount:5 sp');
  expect([await one.count('sp'), await one.count('rope')]).toEqual([95, 0]);
});

test('if what was shown since depends on it, the table is told of it instead', async () => {
  const { one } = await game.party();
  await overtaken(one, '/inventory add item:3 torches', '/inventory remove item:torch');
  expect(textOf([...game.discord.messages.values()].at(-1))).toMatch(/did happen:\nElsbeth adds 3 torches/);
  expect(await one.count('torch')).toBe(2);
});

test.each([
  ['is refused', () => Promise.reject(new Rejection(400, 50083))],
  ['meets an outage', () => Promise.reject(new Rejection(503))],
  ['hangs', () => new Promise(() => {})],
])('a change whose reply %s does not stand', async (_, spoil) => {
  const { one } = await game.party();
  game.expectsBugs = true;
  const { interaction } = one.member.type('/inventory add item:torch');
  game.discord.meddle = ({ path }) => (path.includes(interaction.token) ? spoil() : undefined);
  await expect.poll(() => game.logs.join(), { timeout: 6000 }).toContain('its change was taken back');
  expect(await one.count('torch')).toBe(0);
});

test('a change that was shown stands, though its retry is told that the interaction is unknown', async () => {
  const { one } = await game.party();
  game.discord.meddleAfter = ({ path }) => {
    if (!path.startsWith('/interactions/')) return;
    game.discord.meddleAfter = undefined;
    failCallbacks(1, new Rejection(404, 10062));
    throw new Rejection(502);
  };
  await one.add('torch');
  expect(await one.count('torch')).toBe(1);
});

test('being beaten to a first answer means a second process, and the log says so', async () => {
  const { one } = await game.party();
  one.member.type('/inventory add item:torch').acknowledged = true;
  await expect.poll(() => game.logs.join()).toContain('second Packmule');
  expect(await one.count('torch')).toBe(0);
});

test('a campaign is not deleted by a click that Discord gave up on', async () => {
  const { gm, one } = await game.party();
  const prompt = await gm.run('/campaign delete');
  await tooLate(gm.member.press(prompt.message, prompt.buttons[0].custom_id), gm);
  expect(await one.listing()).toContain('Elsbeth');
});

test('what was sent while the gateway was down is answered once it resumes', async () => {
  const { one } = await game.party();
  game.discord.gateway.drop();
  await one.add('torch');
  expect(await one.count('torch')).toBe(1);
});

test.each([
  [429, 2],
  [502, 6],
])('a reply gets through %i errors, and the log holds no token', async (status, times) => {
  const { one } = await game.party();
  failCallbacks(times, new Rejection(status));
  await one.add('torch');
  failCallbacks(2, new Rejection(403, 50001));
  const { interaction } = one.member.type('/party');
  await expect.poll(() => game.logs.join()).toContain('Discord did not take an answer');
  expect(await one.count('torch')).toBe(1);
  for (const token of [interaction.token, game.discord.token]) expect(game.logs.join()).not.toContain(token);
});

test('a click on a deleted message, or a deleted channel, harms nothing', async () => {
  const { server, gm, one } = await game.party();
  const doomed = server.channel();
  await gm.in(doomed).do('/party live:true');
  const added = await one.in(doomed).add('rope');
  for (const [id, { channel_id }] of game.discord.messages)
    if (channel_id === doomed.id) game.discord.messages.delete(id);
  game.discord.gateway.dispatch(server.id, 'CHANNEL_DELETE', doomed);
  expect((await one.press(added, 'Undo')).text).toContain('Undone');
  await one.add('900 sp');
  await expect.poll(() => game.bot.store.posts.live(), { timeout: 5000 }).toEqual([]);
});

test('a locked database gives an honest reply, and recovers', async () => {
  const { one } = await game.party();
  const other = new Sqlite(game.databasePath).exec('begin immediate');
  const refusals = await Promise.all(Array.from({ length: 40 }, () => one.refused('/inventory add item:torch')));
  expect([...new Set(refusals)]).toEqual([expect.stringMatching(/busy, so that was not done/)]);
  await one.do('/encumbrance');
  setTimeout(() => other.close(), 200);
  await one.add('torch');
  expect(await one.count('torch')).toBe(1);
});

test('a full database gives an honest reply, saves no part of the change, and recovers', async () => {
  const { one } = await game.party();
  const sqlite = game.bot.store.db.$client;
  sqlite.pragma(`max_page_count = ${sqlite.pragma('page_count', { simple: true })}`);
  expect(await one.refused(`/inventory add item:${oddments(300)}`)).toMatch(/disk is full, so that was not done/);
  sqlite.pragma('max_page_count = 1000000');
  expect(await one.count('relic')).toBe(0);
  await one.add(oddments(300));
});

test('a bug gives a reference that is in the log, and changes nothing', async () => {
  const { one } = await game.party();
  game.expectsBugs = true;
  failCallbacks(1, new Rejection(400, 50035));
  const text = await one.refused('/inventory add item:torch');
  expect(text).toMatch(/^Something went wrong. That was not done/);
  expect(game.logs.at(-1)).toContain(text.split(' ').at(-1));
  expect(await one.count('torch')).toBe(0);
});

test('a failure after a public deferral is still private', async () => {
  const { gm } = await game.party();
  game.expectsBugs = true;
  vi.spyOn(game.bot.store.pending, 'open').mockImplementationOnce(() => {
    throw new Error('a bug');
  });
  const { message, followUps } = (await gm.run('/balance loot:rope')).delivery;
  expect([followUps, message.flags, textOf(message)]).toEqual([
    [message],
    64,
    expect.stringContaining('Something went wrong'),
  ]);
});

test('a flood of large changes keeps to the history’s budget, and pushes no small change’s Undo out', async () => {
  const { gm, one, two } = await game.party();
  const small = await two.add('rope');
  await one.do('/stash add name:Heap');
  await one.add(oddments(300), `note:${'n'.repeat(300)}`);
  for (let i = 0; i < 18; i++) {
    await one.do('/inventory give item:everything to:Heap', '/inventory take item:everything from:Heap');
  }
  const stored = game.bot.store.db.$client.prepare(
    'select max(bytes) from (select sum(size) as bytes from journal group by campaign_id)',
  );
  expect(stored.pluck().get()).toBeLessThanOrEqual(LIMITS.undoBytes);
  expect(stored.pluck().get()).toBeGreaterThan(LIMITS.undoBytes * 0.9);
  expect((await gm.press(small, 'Undo')).text).toContain('Undone');
  await one.do('/undo');
});

test('each opening of a form has its own id, and a name must have something to see', async () => {
  const { one } = await game.party();
  const [first, second] = [await one.run('/inventory paste'), await one.run('/inventory paste')];
  expect(first.delivery.modal.custom_id).not.toBe(second.delivery.modal.custom_id);
  for (const name of ['\u3164', '\u2800\u200d', '\ufe0f\u0301']) {
    await one.refused(`/character create name:${name}`);
    await one.refused(`/inventory add item:3 ${name}`);
  }
});

test('it runs as many shards as Discord asks for, in one process', async () => {
  const sharded = await new Game().open();
  sharded.discord.gateway.shards = 2;
  const tables = [sharded.table(String(2n << 60n)), sharded.table(String((2n << 60n) + (1n << 22n)))];
  await sharded.start();
  await sleep(100);
  for (const { one } of tables) await one.do('/character create name:Elsbeth');
  expect(tables.map(({ server }) => sharded.discord.gateway.shardOf(server.id))).toEqual([0, 1]);
  await sharded.close();
});

test('the table is told of a change that had to stand, once Discord takes posts again', async () => {
  const { one, posted } = await game.party();
  const late = one.member.type('/inventory add item:3 torches');
  let failedPosts = 0;
  game.discord.meddle = async ({ path }) => {
    if (path.startsWith('/channels/') && failedPosts++ === 0) throw new Rejection(503);
    if (!path.includes(late.interaction.id)) return;
    await one.member.type('/inventory remove item:torch').answered;
    throw new Rejection(404, 10062);
  };
  await expect.poll(() => posted().join(), { timeout: 8000 }).toContain('did happen');
});

test('a change that has been undone already is not taken back as well', async () => {
  const { one } = await game.party();
  await one.add('5 torches');
  await overtaken(one, '/inventory add item:3 torches', '/undo');
  expect(await one.count('torch')).toBe(5);
});

test('replies are struck off as soon as a lock allows, and that is no error', async () => {
  const { one } = await game.party();
  await one.add('rope');
  const other = new Sqlite(game.databasePath);
  other.exec('begin immediate');
  await sleep(1200);
  other.exec('rollback').close();
  await expect.poll(() => game.bot.store.journal.unconfirmed(), { timeout: 3000 }).toEqual([]);
  expect(game.logs.join()).not.toContain('could not be confirmed');
});

test('a request is not tried again once its time is up', async () => {
  const request = vi.fn(() => Promise.reject(new Error('down')));
  await expect(persist(10, request)).rejects.toThrow('in time');
  await sleep(60);
  expect(request).toHaveBeenCalledTimes(1);
});

test('nothing is asked of Discord that cannot work: an edit of no message, or a file that is too long', async () => {
  const { gm, one } = await game.party();
  await one.add('rope');
  const asked = [];
  game.discord.meddle = ({ method, path }) => void asked.push(`${method} ${path}`);
  await one.press(await one.run('/me'), 'Drop pack');
  const file = game.discord.attach('message.txt', Buffer.alloc(12_001, 'x'));
  await gm.apps('Make loot', '', { attachments: [file] });
  expect(asked.filter((request) => /^(?:PATCH \/channels|GET)/.test(request))).toEqual([]);
});
