// A learner's routes of docs/http-classes.md.
import type { Membership } from '../api';
import { request } from '../api/request';

export const classApi = {
  join: (code: string, name: string) =>
    request<{ card: string; class: Membership }>('POST', 'class/join', { json: { code, name } }),
  signIn: (card: string, keep: boolean) =>
    request<object>('POST', 'class/sign-in', { json: { card, keep } }),
  signOut: () => request<object>('POST', 'class/sign-out'),
};
