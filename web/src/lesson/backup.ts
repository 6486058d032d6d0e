// A copy, in this browser, of typing that the server has not acknowledged. Each open lesson has
// its own, so that two tabs without a connection cannot overwrite each other here either.
import { readStored, storedKeys, writeStored } from '../storage';

export interface Backup {
  source: string;
  /** The server's revision that was edited. */
  revision: number;
  /** What was sent without an answer, and so may or may not be on the server. */
  sent?: string;
}

const prefix = (lesson: string) => `draft:${lesson}:`;

export function newBackupKey(lesson: string): string {
  return `${prefix(lesson)}${Date.now()}:${Math.random().toString(36).slice(2)}`;
}

export function writeBackup(key: string, backup: Backup | null): boolean {
  return writeStored(key, backup && JSON.stringify(backup));
}

function readBackup(key: string): Backup | undefined {
  try {
    const backup = JSON.parse(readStored(key) ?? '');
    return typeof backup.source === 'string' && Number.isInteger(backup.revision)
      ? backup
      : undefined;
  } catch {
    return undefined;
  }
}

/** Takes over the newest backup that the server lacks. Older ones wait for a later visit. */
export function takeBackup(lesson: string, onServer?: string): Backup | undefined {
  for (const key of storedKeys(prefix(lesson)).sort().reverse()) {
    const backup = readBackup(key);
    writeBackup(key, null);
    if (backup && backup.source !== onServer) return backup;
  }
  return undefined;
}
