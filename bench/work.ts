// The heavier work, timed in this process: pictures, plans, reading and erasure.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { readAll, readList } from '../src/catalogue/reader/read.ts';
import { BUILT_IN } from '../src/catalogue/recognise.ts';
import { type Holder, makeHolder, type Stack } from '../src/rules/model.ts';
import { makePlan } from '../src/rules/planner/plan.ts';
import { rulesOf, SYSTEMS } from '../src/rules/systems/index.ts';
import { erasePerson } from '../src/store/privacy.ts';
import { openStore } from '../src/store/store.ts';
import { drawSheet } from '../src/views/sheet/sheet.ts';
import { median, millisecondsOf, report } from './figures.ts';
import { KIT, seedCrowd, seedFullCampaign, stacksOf } from './seed.ts';

const ALL_RULES = SYSTEMS.map(({ id }) => rulesOf({ system: id, settings: {} }));
const range = (times: readonly number[]): string =>
  `${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)} ms, by system`;

export async function benchSheet(): Promise<void> {
  const character = makeHolder({
    kind: 'character',
    name: 'Elsbeth',
    key: '',
    className: 'Fighter',
    stacks: stacksOf(KIT),
  });
  const [whole, blocking]: [number[], number[]] = [[], []];
  for (const rules of ALL_RULES) {
    const times: number[] = [];
    whole.push(
      await millisecondsOf(15, () => {
        const start = performance.now();
        const encoding = drawSheet(rules, character);
        times.push(performance.now() - start);
        return encoding;
      }),
    );
    blocking.push(median(times));
  }
  report('A sheet of 30 stacks', range(whole), 'under 100 ms');
  report('  of that, on the main thread', range(blocking));
}

/** Eight characters and two mules with 15 stacks each, all of which could move. */
function ladenParty(): Holder[] {
  const common = stacksOf(KIT).slice(10);
  return Array.from({ length: 10 }, (_, nth) => {
    const own = stacksOf(Array.from({ length: 2 + (nth % 5) }, (_, i) => `relic ${nth} no. ${i}`).join('\n'));
    const shared = [...common, ...common].slice(2 * nth, 2 * nth + 15 - own.length);
    const stacks = [...own, ...shared].map((stack, i): Stack => ({ ...stack, id: 100 * nth + i, place: 'pack' }));
    return makeHolder({
      kind: nth < 8 ? 'character' : 'mount',
      id: nth + 1,
      name: `${nth}`,
      key: '',
      strength: 8 + nth,
      stacks,
    });
  });
}

export async function benchPlan(): Promise<void> {
  const [party, loot] = [ladenParty(), readAll('2,400 sp, statue', BUILT_IN).map(({ goods }) => goods)];
  const [whole, stretches]: [number[], number[]] = [[], []];
  for (const rules of ALL_RULES) {
    const longest: number[] = [];
    whole.push(
      await millisecondsOf(9, async () => {
        let [since, most] = [performance.now(), 0];
        await makePlan(rules, party, loot, async () => {
          most = Math.max(most, performance.now() - since);
          await setImmediate();
          since = performance.now();
        });
        longest.push(most);
      }),
    );
    stretches.push(median(longest));
  }
  report('A plan for 8 characters, 2 mules and 150 stacks', range(whole), 'under 200 ms');
  report('  the longest that other commands wait', range(stretches));
}

export async function benchReader(): Promise<void> {
  const awkward = [
    `${KIT}\n`,
    '(',
    '1,',
    'a and ',
    'small, ',
    ' ',
    '*',
    '_',
    '“',
    '|',
    '\t',
    '9',
    'one hundred ',
    '- ',
  ];
  const growths: number[] = [];
  for (const unit of awkward) {
    const time = (length: number): Promise<number> =>
      millisecondsOf(5, () => readList(`${unit.repeat(length / unit.length)}x`, BUILT_IN));
    const [short, long] = [await time(4000), await time(40_000)];
    if (unit === awkward[0]) report('Reading a paste of 4,000 characters', `${short.toFixed(1)} ms`);
    growths.push(long / short);
  }
  report(
    `  ten times the text, the worst of ${awkward.length} shapes`,
    `${Math.max(...growths).toFixed(1)}× the time`,
    'about 10×',
  );
}

export async function benchErasure(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'packmule-bench-'));
  const path = join(folder, 'packmule.db');
  const times: string[] = [];
  for (const seed of [seedFullCampaign, seedCrowd]) {
    await seed(path);
    const store = await openStore(path);
    const milliseconds = await millisecondsOf(1, () => erasePerson(store, '1', () => {}));
    times.push(`${milliseconds.toFixed(0)} ms at ${(statSync(path).size / 2 ** 20).toFixed(0)} MB`);
    store.close();
  }
  rmSync(folder, { recursive: true });
  report('/privacy delete, by the size of the database', times.join(', '));
}
