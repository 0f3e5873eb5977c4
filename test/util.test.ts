import { expect, test, vi } from 'vitest';
import { memoize } from '../src/util/memoize.ts';
import { letOthersIn } from '../src/util/turn-taking.ts';

test('a memo holds so many texts, and then starts afresh', () => {
  const compute = vi.fn((text) => text);
  const memo = memoize(compute, 2);
  for (const text of 'ababca') memo(text);
  expect(compute.mock.calls.join('')).toBe('abca');
});

test.each([
  [[24], 1],
  [[25, 24], 2],
  [[99, 99, 99, 99, 99], 4],
])('pauses that take %j ms let others in after %i of them', async (lengths, pauses) => {
  const readings = lengths.flatMap((length) => [0, length]);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => readings.shift());
  await letOthersIn();
  clock.mockRestore();
  expect(lengths.length - readings.length / 2).toBe(pauses);
});
