// The sheet's fonts all come from npm packages, so that it looks the same on a machine that has none.
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const require = createRequire(import.meta.url);

function register(font: string, variant: string): string {
  const family = `${font}-${variant}`;
  GlobalFonts.registerFromPath(require.resolve(`@fontsource/${font}/files/${family}.woff2`), family);
  return `"${family}"`;
}

const SCRIPTS = ['latin', 'latin-ext', 'cyrillic', 'greek', 'vietnamese'];
const alegreya = (style: string): string[] => SCRIPTS.map((script) => register('alegreya', `${script}-${style}`));

/** Unifont is plain, but has nearly every script. */
const LAST_RESORT = [register('noto-emoji', 'emoji-400-normal'), register('unifont', 'latin-400-normal')];
const TEXT = alegreya('500-normal');

const FACES = {
  display: [register('im-fell-english-sc', 'latin-400-normal'), ...TEXT],
  text: TEXT,
  strong: alegreya('700-normal'),
  aside: alegreya('400-italic'),
};

export type Face = keyof typeof FACES;

export const fontOf = (face: Face, size: number): string => `${size}px ${[...FACES[face], ...LAST_RESORT].join(',')}`;
