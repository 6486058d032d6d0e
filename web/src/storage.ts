// This browser's own storage. It may be full or switched off, and the page works without it.

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(`hangtime:${key}`);
  } catch {
    return null;
  }
}

/** Stores a value, or removes it when given null. Tells whether that worked. */
export function writeStored(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(`hangtime:${key}`);
    else localStorage.setItem(`hangtime:${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(`hangtime:${prefix}`))
      .map((key) => key.slice('hangtime:'.length));
  } catch {
    return [];
  }
}
