import { createHash } from 'node:crypto';

/** A short stand-in for some data, to tell later whether it has changed. */
export const fingerprintOf = (data: unknown): string =>
  createHash('sha256').update(JSON.stringify(data)).digest('base64url').slice(0, 16);
