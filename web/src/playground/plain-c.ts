// A script as one C file that needs nothing of Hangtime: it brings a flat floor and a frame loop.
import type { DemoStep, Value } from '../api';

export interface PlainProgram {
  source: string;
  /** The values that differ from the script's own. */
  values: Record<string, Value>;
  fps: number;
  demo: readonly DemoStep[];
  seconds: number;
}

const PRELUDE = `// A jump tuned in Hangtime. It prints its path as time, x and y:
//     cc jump.c -lm && ./a.out
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

// ---- A tiny engine with a flat floor. In your game, its own calls take the place of these. ----

typedef struct { float x, y, z; } Vec3;
typedef enum { AXIS_HORIZONTAL, AXIS_VERTICAL } Axis;
typedef enum { BUTTON_JUMP, BUTTON_ACTION } Button;
typedef enum {
    COLLISION_NONE = 0, COLLISION_SIDES = 1, COLLISION_ABOVE = 2, COLLISION_BELOW = 4
} CollisionFlags;

#define TINY_FLOOR 0.01f
static struct {
    Vec3 feet;
    bool grounded, left, right, jump, jumpBefore;
} tinyEngine = {.feet = {0, TINY_FLOOR, 0}};

Vec3 vec3(float x, float y, float z) { return (Vec3){x, y, z}; }
Vec3 vec3Add(Vec3 a, Vec3 b) { return vec3(a.x + b.x, a.y + b.y, a.z + b.z); }
Vec3 vec3Sub(Vec3 a, Vec3 b) { return vec3(a.x - b.x, a.y - b.y, a.z - b.z); }
Vec3 vec3Scale(Vec3 v, float s) { return vec3(v.x * s, v.y * s, v.z * s); }
float vec3Dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
float vec3Length(Vec3 v) { return sqrtf(vec3Dot(v, v)); }
Vec3 vec3Normalize(Vec3 v) { return vec3Length(v) > 0 ? vec3Scale(v, 1 / vec3Length(v)) : v; }

float inputAxis(Axis a) { return a == AXIS_HORIZONTAL ? tinyEngine.right - tinyEngine.left : 0; }
bool buttonHeld(Button b) { return b == BUTTON_JUMP && tinyEngine.jump; }
bool buttonPressed(Button b) { return buttonHeld(b) && !tinyEngine.jumpBefore; }
bool buttonReleased(Button b) { return b == BUTTON_JUMP && !tinyEngine.jump && tinyEngine.jumpBefore; }

Vec3 getPosition(void) { return tinyEngine.feet; }
void setPosition(Vec3 position) { tinyEngine.feet = position; }
bool isGrounded(void) { return tinyEngine.grounded; }

CollisionFlags controllerMove(Vec3 motion)
{
    tinyEngine.feet = vec3Add(tinyEngine.feet, motion);
    tinyEngine.grounded = motion.y < 0 && tinyEngine.feet.y <= TINY_FLOOR;
    if (tinyEngine.grounded) tinyEngine.feet.y = TINY_FLOOR;
    return tinyEngine.grounded ? COLLISION_BELOW : COLLISION_NONE;
}

// ---- Your jump. ----

`;

export function floatLiteral(value: number): string {
  const text = String(value);
  return /[.e]/.test(text) ? `${text}f` : text;
}

const literal = (value: Value): string =>
  Array.isArray(value) ? `{${value.map(floatLiteral).join(', ')}}` : floatLiteral(value);

/** Hides comments, strings and the inside of functions, and keeps every other character's place. */
function fileScope(source: string): string {
  const blank = (text: string) => text.replace(/[^\n]/g, ' ');
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, blank);
  let depth = 0;
  return code.replace(/[^]/g, (character) => {
    if (character === '}') depth--;
    const shown = depth > 0 ? blank(character) : character;
    if (character === '{') depth++;
    return shown;
  });
}

/** Writes a value into a plain `name = value` declaration, or returns null if there is none. */
function redeclare(source: string, name: string, value: Value): string | null {
  const declaration = new RegExp(`(\\b${name}\\s*=\\s*)(\\{\\s*\\}|[-+\\w.]+)(?=\\s*[,;])`);
  const found = declaration.exec(fileScope(source));
  if (!found) return null;
  const start = found.index + (found[1]?.length ?? 0);
  return source.slice(0, start) + literal(value) + source.slice(found.index + found[0].length);
}

function mainFunction({ source, fps, demo, seconds }: PlainProgram, settings: string[]): string {
  const defines = (name: string) =>
    new RegExp(`\\b${name}\\s*\\([^)]*\\)\\s*\\{`).test(fileScope(source));
  const fixed = defines('fixedUpdate');
  const press = ({ time, key, down }: DemoStep) =>
    `    if (frame == ${Math.round(time * fps)}) tinyEngine.${key} = ${down};`;
  const lines = [
    ...settings,
    defines('start') && 'start();',
    fixed && 'int stepsDone = 0;',
    `for (int frame = 0; frame < ${Math.round(seconds * fps)}; frame++) {`,
    '    tinyEngine.jumpBefore = tinyEngine.jump;',
    ...demo.map(press),
    fixed && `    for (; stepsDone < (frame + 1) * 50 / ${fps}; stepsDone++) fixedUpdate(0.02f);`,
    defines('update') && `    update(1.0f / ${fps});`,
    `    printf("%.4f,%.4f,%.4f\\n", (frame + 1.0) / ${fps}, tinyEngine.feet.x, tinyEngine.feet.y);`,
    '}',
    'return 0;',
  ];
  const body = lines.flatMap((line) => (line ? [`    ${line}\n`] : [])).join('');
  return `// ---- The playground's demo, at ${fps} frames a second. ----\n\nint main(void)\n{\n${body}}\n`;
}

export function plainC(program: PlainProgram): string {
  let source = program.source.replace(/^[ \t]*#\s*include\s*["<]hangtime\.h[">].*\n*/gm, '');
  const settings: string[] = [];
  for (const [name, value] of Object.entries(program.values)) {
    const rewritten = redeclare(source, name, value);
    const cast = Array.isArray(value) ? '(Vec3)' : '';
    if (rewritten === null) settings.push(`${name} = ${cast}${literal(value)};`);
    source = rewritten ?? source;
  }
  return `${PRELUDE}${source.trim()}\n\n${mainFunction(program, settings)}`;
}
