/** Something a user may not do. The message is plain text, shown privately, and says what to do instead. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}
