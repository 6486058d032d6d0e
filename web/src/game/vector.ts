export type Vec = readonly [number, number, number];

export const AXES = [0, 1, 2] as const;

export const add = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const sub = (a: Vec, b: Vec): Vec => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (v: Vec, s: number): Vec => [v[0] * s, v[1] * s, v[2] * s];
export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const isFinitePoint = (v: Vec): boolean => v.every(Number.isFinite);

export const toVec = (parts: readonly number[]): Vec => [
  parts[0] ?? 0,
  parts[1] ?? 0,
  parts[2] ?? 0,
];

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
