// Running shell commands in a pseudo-terminal, which util-linux's `script` provides.
import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { build } from './hangtime.mjs';

const TIMEOUT_MS = 60_000;

/**
 * `hangtime` is on the PATH. `until(pattern)` resolves to what has been printed since its last
 * call, up to the end of the match and without escape sequences. `ended` gives { status, raw }.
 */
export function openTerminal(t, command, { cwd, env = {} }) {
  const child = spawn('script', ['-qec', `stty rows 30 cols 80; ${command}`, '/dev/null'], {
    cwd,
    env: { PATH: `${build}:${process.env.PATH}`, SHELL: '/bin/sh', TERM: 'xterm', ...env },
  });
  t.after(() => child.kill());
  let raw = '';
  let read = 0;
  child.stdout.setEncoding('utf8').on('data', (text) => (raw += text));
  const ended = new Promise((done) => child.once('close', (status) => done({ status, raw })));

  async function until(pattern) {
    for (const deadline = Date.now() + TIMEOUT_MS; ;) {
      const fresh = stripVTControlCharacters(raw).replaceAll('\r', '').slice(read);
      const found = fresh.match(pattern);
      if (found) {
        read += found.index + found[0].length;
        return fresh.slice(0, found.index + found[0].length);
      }
      if (Date.now() > deadline) throw new Error(`No ${pattern} in:\n${fresh}`);
      await new Promise((wake) => setTimeout(wake, 10));
    }
  }
  return { until, ended, press: (keys) => child.stdin.write(keys) };
}
