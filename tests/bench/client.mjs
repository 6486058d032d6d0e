// A keep-alive HTTP client on a bare socket. It shares the cores with the server, so it does little.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { lessonFile } from '../support/hangtime.mjs';

export async function openClient(port) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true });
  await once(socket, 'connect');
  let received = '';
  let answered;
  socket.setEncoding('latin1').on('data', (text) => {
    received += text;
    const start = received.indexOf('\r\n\r\n') + 4;
    if (start < 4 || received.length < start + Number(received.match(/content-length: (\d+)/i)[1]))
      return;
    const reply = { code: Number(received.slice(9, 12)), body: received.slice(start) };
    received = '';
    answered(reply);
  });

  /** Resolves to { code, body, ms }. */
  async function post(path, body) {
    const head = `POST ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: ${Buffer.byteLength(body)}`;
    const started = performance.now();
    socket.write(`${head}\r\n\r\n${body}`);
    const reply = await new Promise((done) => (answered = done));
    return { ...reply, ms: performance.now() - started };
  }

  /** The milliseconds for a check, whose verdict must be `status`. */
  async function check(lesson, source = freshSolution(lesson), status = 'passed') {
    const { body, ms } = await post(`/api/lessons/${lesson}/check`, source);
    assert.equal(body.match(/"status":"([a-z-]+)"/)?.[1], status, body);
    return ms;
  }

  return { post, check, close: () => socket.destroy() };
}

export const openClients = (port, count) =>
  Promise.all(Array.from({ length: count }, () => openClient(port)));

const solutions = new Map();
let serial = 0;

/** The lesson's solution, as code that has not been seen before. */
export function freshSolution(lesson) {
  if (!solutions.has(lesson)) solutions.set(lesson, lessonFile(lesson, 'solution.c'));
  return `${solutions.get(lesson)}\nint serial${++serial} = ${serial};\n`;
}

export function percentile(times, fraction) {
  return [...times].sort((a, b) => a - b)[Math.ceil(times.length * fraction) - 1];
}

export const median = (times) => percentile(times, 0.5);
export const ms = (time) => `${time.toFixed(2)} ms`;
