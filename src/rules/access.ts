import { type Campaign, type HolderCard, isCharacter } from './model.ts';
import { refuse } from './refusal.ts';

export interface Member {
  userId: string;
  roleIds: readonly string[];
  managesServer: boolean;
}

/** `change`: alter a holder or what it holds. `take`: take from it. `gm` and `admin` are about no one holder. */
export type Right = 'change' | 'take' | 'gm' | 'admin';

/** Until a campaign names a GM, those who manage the server are its GMs. After that, an admin may be a player. */
export function isGm({ gms }: Campaign, { userId, roleIds, managesServer }: Member): boolean {
  if (gms.length === 0) return managesServer;
  return gms.some(({ kind, id }) => (kind === 'member' ? id === userId : roleIds.includes(id)));
}

export function demand(campaign: Campaign, member: Member, right: Right, holder?: HolderCard): void {
  if (right === 'admin') {
    if (!member.managesServer) refuse('That needs the Manage Server permission. Ask someone who has it.');
    return;
  }
  if (isGm(campaign, member)) return;
  if (right === 'gm' || !holder) refuse('Only a GM can do that. /campaign show says who they are.');
  if (!isCharacter(holder) || holder.ownerId === member.userId) return;
  if (right === 'change') refuse(`Only ${holder.name}’s player or a GM can do that. Ask one of them.`);
  if (!holder.retainer && holder.status !== 'dead') {
    refuse(`You cannot take from ${holder.name}. Ask their player to use /inventory give.`);
  }
}
