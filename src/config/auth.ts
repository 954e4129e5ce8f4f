import { UsageError } from '../errors.js';

/** One `auth` value. `value` is empty where a workflow's secret was. */
export interface AuthEntry {
  /** The one server that it is for. */
  server?: string;
  header: string;
  value: string;
}

export function parseAuth(line: string): AuthEntry {
  const [, server, rest = ''] = /^(?:\[(.+?)\](?:\s+|$))?(.*)$/s.exec(line.trim()) ?? [];
  // Without a space, `id:secret` is more likely a token than a header.
  const named =
    /^([\w-]+):(?:\s+(.*))?$/s.exec(rest) ??
    /^(x-[\w-]+|authorization|cookie|api-?key):(.*)$/is.exec(rest);
  const [header, given] = named ? [named[1] ?? '', named[2] ?? ''] : ['authorization', rest];
  const isEmpty = /^(?:bearer|basic|token)?$/i.test(given);
  const value = named || /^[a-z][\w-]* \S/i.test(given) ? given : `Bearer ${given}`;
  if (/[\r\n]/.test(value))
    throw new UsageError('An auth value spans lines. Give each header as a value of its own.');
  return { server, header: header.toLowerCase(), value: isEmpty ? '' : value };
}
