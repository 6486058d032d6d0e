// A tuned jump as text that fits in an address's fragment, which never reaches a server.
import type { Value } from '../api';

export interface Tuning {
  preset: string;
  source: string;
  values: Record<string, Value>;
  fps: number;
}

const PREFIX = 'jump=';

export function encodeTuning(tuning: Tuning): string {
  const bytes = new TextEncoder().encode(JSON.stringify(tuning));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export const isTuningLink = (fragment: string): boolean => fragment.startsWith(PREFIX);

const isValue = (value: unknown): boolean =>
  Number.isFinite(value) ||
  (Array.isArray(value) && [2, 3].includes(value.length) && value.every(Number.isFinite));

function isTuning(data: Partial<Tuning>): data is Tuning {
  const { preset, source, values, fps } = data;
  const hasValues = values?.constructor === Object && Object.values(values).every(isValue);
  return (
    typeof preset === 'string' && typeof source === 'string' && hasValues && Number.isInteger(fps)
  );
}

/** Null for anything but a whole, well-formed link. */
export function decodeTuning(fragment: string): Tuning | null {
  try {
    const binary = atob(fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const data: Partial<Tuning> = JSON.parse(new TextDecoder().decode(bytes));
    return isTuning(data) ? data : null;
  } catch {
    return null;
  }
}
