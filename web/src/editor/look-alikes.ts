// Finds characters that look like C but are not: what an IME, a word processor or a chat leaves.

export interface LookAlike {
  from: number;
  to: number;
  /** What was meant; empty when the text should go. */
  plain: string;
}

const STAND_INS: [RegExp, string][] = [
  [/\p{Z}/u, ' '],
  [/\p{Cf}/u, ''],
  [/[“”„‟″〝〟]/, '"'],
  [/[‘’‚‛′´]/, "'"],
  [/[−‐‑‒–—―]/, '-'],
  [/[×∗·]/, '*'],
  [/¥/, '\\'],
  [/[÷∕⁄]/, '/'],
  [/[≤≦]/, '<='],
  [/[≥≧]/, '>='],
  [/≠/, '!='],
  [/\u037e/, ';'],
  // What the keys , . [ ] give while a Japanese IME is on.
  [/[、､]/, ','],
  [/[。｡]/, '.'],
  [/[「｢]/, '['],
  [/[」｣]/, ']'],
];
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
const FENCE = /[ \t]*(```|~~~).*\n?/y;

/** The ASCII that the character at `at` stands for, or the character itself. */
function plainAt(text: string, at: number): string {
  const character = text.charAt(at);
  if (character < '\x80') return character;
  if (/[！-～]/.test(character)) return character.normalize('NFKC');
  // These come from the - and / keys, but after kana they belong to a Japanese word.
  if (/[ーｰ・]/.test(character) && !KANA.test(text.charAt(at - 1))) {
    return character === '・' ? '/' : '-';
  }
  return STAND_INS.find(([pattern]) => pattern.test(character))?.[1] ?? character;
}

/** Walks the text as C will read it once mended, so “a string” and ／／ a comment keep their insides. */
class Scanner {
  readonly found: LookAlike[] = [];
  private at = 0;

  constructor(private readonly text: string) {
    while (this.at < text.length) this.step();
  }

  private step(): void {
    if (this.takeFence()) return;
    const first = this.take();
    const second = plainAt(this.text, this.at);
    if (first === '"' || first === "'") this.skipLiteral(first);
    else if (first === '/' && second === '/') this.skipLineComment();
    else if (first === '/' && second === '*') this.skipBlockComment();
  }

  /** Reads one character of code. */
  private take(): string {
    const from = this.at++;
    const plain = plainAt(this.text, from);
    if (plain !== this.text.charAt(from)) this.found.push({ from, to: this.at, plain });
    return plain;
  }

  private takeFence(): boolean {
    if (this.at > 0 && this.text[this.at - 1] !== '\n') return false;
    FENCE.lastIndex = this.at;
    if (!FENCE.test(this.text)) return false;
    this.found.push({ from: this.at, to: FENCE.lastIndex, plain: '' });
    this.at = FENCE.lastIndex;
    return true;
  }

  /** Where a line ends. A backslash joins the next line to it. */
  private lineEnd(): number {
    let end = this.text.indexOf('\n', this.at);
    while (end > 0 && this.text[end - 1] === '\\') end = this.text.indexOf('\n', end + 1);
    return end < 0 ? this.text.length : end;
  }

  private skipLineComment(): void {
    this.take();
    this.at = this.lineEnd();
  }

  private skipBlockComment(): void {
    const openedPlainly = this.text.startsWith('/*', this.at - 1);
    this.take();
    const close = openedPlainly ? /\*\//g : /[*＊][/／]/g;
    close.lastIndex = this.at;
    this.at = close.exec(this.text)?.index ?? this.text.length;
    this.take();
    this.take();
  }

  private skipLiteral(quote: string): void {
    const end = this.lineEnd();
    const closers: number[] = [];
    for (let at = this.at; at < end; at += this.text[at] === '\\' ? 2 : 1) {
      if (plainAt(this.text, at) === quote) closers.push(at);
      if (this.text[at] === quote) break;
    }
    // Between two plain quotes, a curly one is only text.
    const openedPlainly = this.text[this.at - 1] === quote;
    this.at = (openedPlainly ? closers.at(-1) : closers[0]) ?? end;
    this.take();
  }
}

export function findLookAlikes(text: string): LookAlike[] {
  return new Scanner(text).found;
}
