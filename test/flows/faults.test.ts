import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { ANSWER_WITHIN } from '../../src/demo/contract.ts';
import { Rejection } from '../../src/demo/loopback.ts';
import { oddments } from '../kit.ts';
import { Game, textOf, useGame } from './table.ts';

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
  expect((await one.do('/undo')).text).toContain('Undone: Elsbeth adds sword');
});

test('but it is kept, and logged, if its rows have changed since', async () => {
  const { one } = await game.party();
  const late = one.member.type('/inventory add item:3 torches');
  game.discord.meddle = async ({ path }) => {
    if (!path.includes(late.interaction.id)) return;
    await one.member.type('/inventory remove item:torch').answered;
    throw new Rejection(404, 10062);
  };
  await expect.poll(() => game.logs.join()).toContain('had to be kept');
  expect(await one.count('torch')).toBe(2);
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
  await expect.poll(() => game.bot.store.posts.boards(), { timeout: 5000 }).toEqual([]);
});

test('a locked database gives an honest reply, and recovers', async () => {
  const { one } = await game.party();
  const other = new Sqlite(game.databasePath).exec('begin immediate');
  expect(await one.refused('/inventory add item:torch')).toMatch(/busy, so that was not done/);
  await one.do('/encumbrance');
  other.close();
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

test('a bug gives a reference that is in the log, and says so if the change was saved', async () => {
  const { one } = await game.party();
  game.expectsBugs = true;
  failCallbacks(1, new Rejection(400, 50035));
  const text = await one.refused('/inventory add item:torch');
  expect(text).toMatch(/^Something went wrong. Your change was saved/);
  expect(game.logs.at(-1)).toContain(text.split(' ').at(-1));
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
