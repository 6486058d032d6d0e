const HANG = 2;
const MOST_COLUMNS = 18;

/** Where the rest of a wrapped line of code starts, as a CSS length. */
export function hangingIndent(line: string): string {
  // Shifting a line would shift its tab stops too.
  return `${line.includes('\t') ? 0 : Math.min(line.search(/[^ ]|$/) + HANG, MOST_COLUMNS)}ch`;
}
