import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

export const VERSION: string = require('packmule/package.json').version;

export const MIGRATIONS = join(dirname(require.resolve('packmule/package.json')), 'migrations');
