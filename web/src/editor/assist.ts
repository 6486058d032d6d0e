// Completion and hover help for the part of the script API that a lesson offers.
import { autocompletion, type Completion, type CompletionContext } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { ApiEntry } from 'hangtime.h';
import { el, withCode } from '../dom';
import { apiGroups } from '../reference/entries';
import { highlighted } from './highlight';

const MATHS = 'fabsf fminf fmaxf fmodf sqrtf powf sinf cosf acosf atan2f floorf ceilf roundf';
const KEYWORDS =
  'bool break case char const do double else false float for if int return true void';

function helpCard({ declaration, help }: ApiEntry): HTMLElement {
  return el(
    'div',
    { class: 'api-help' },
    el('pre', {}, ...highlighted(declaration)),
    el('p', {}, ...withCode(help)),
  );
}

function inCode(state: EditorState, position: number, side: -1 | 1): boolean {
  return !/Comment|String|CharLiteral/.test(syntaxTree(state).resolveInner(position, side).name);
}

/** The names that the script uses, apart from the one being typed at `typedAt`. */
function ownNames(state: EditorState, typedAt: number): string[] {
  const names: string[] = [];
  syntaxTree(state).iterate({
    enter({ name, from, to }) {
      if (name === 'Identifier' && from !== typedAt) names.push(state.sliceDoc(from, to));
    },
  });
  return names;
}

function complete(context: CompletionContext, entries: Map<string, ApiEntry>) {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(/[\w.]*/);
  if (!word || /^\d|\./.test(word.text) || !inCode(state, pos, -1)) return null;
  const names = new Set([...entries.keys(), ...ownNames(state, word.from), ...MATHS.split(' ')]);
  // After a whole word, Enter must start a new line rather than pick a longer name.
  const whole = names.has(word.text) || KEYWORDS.split(' ').includes(word.text);
  if (!explicit && (whole || word.text.length < 2)) return null;
  const place = (name: string) => name.toLowerCase().indexOf(word.text.toLowerCase());
  const options = [...names]
    .filter((name) => place(name) === 0 || (place(name) > 0 && word.text.length > 3))
    .sort((a, b) => place(a) - place(b))
    .map((label): Completion => {
      const entry = entries.get(label);
      return { label, info: entry && (() => helpCard(entry)) };
    });
  return { from: word.from, options, filter: false };
}

export function assistance(groups: string[]): Extension {
  const entries = new Map(
    apiGroups(groups)
      .flatMap((group) => group.entries)
      .flatMap((entry) => [entry.name, ...entry.constants].map((name) => [name, entry] as const)),
  );
  return [
    autocompletion({ icons: false, override: [(context) => complete(context, entries)] }),
    hoverTooltip(({ state }, position, side) => {
      const word = state.wordAt(position);
      const entry = word && entries.get(state.sliceDoc(word.from, word.to));
      if (!entry || !inCode(state, position, side)) return null;
      return {
        pos: word.from,
        end: word.to,
        above: true,
        create: () => ({ dom: helpCard(entry) }),
      };
    }),
  ];
}
