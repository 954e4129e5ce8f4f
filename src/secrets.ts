import { mapStrings } from './json.js';
import type { Json } from './json.js';
import { quote } from './text/visible.js';
import { wordSet, wordsOf } from './text/words.js';

export const MASK = '***';

const SECRET_WORDS = wordSet('key keys auth sig pat pwd pass jwt code session sid cookie bearer');

/** Whether the name of a header, variable, flag or query value suggests a credential. */
export function soundsSecret(name: string): boolean {
  return (
    /token|secret|passw|credential|api.?key|access.?key|authoriz|signature/i.test(name) ||
    wordsOf(name).some((word) => SECRET_WORDS.has(word))
  );
}

/** Whether a text reads like a generated key and not like words. */
export function looksRandom(text: string): boolean {
  if (text.length < 20 || !/^[\w.~+=%:-]+$/.test(text)) return false;
  const turns = text.match(/\d(?=[a-z])|[a-z](?=\d)/gi)?.length ?? 0;
  const humps = text.match(/[a-z](?=[A-Z])/g)?.length ?? 0;
  return (
    turns >= 4 ||
    humps * 5 >= text.length ||
    /[a-z\d]{32}/i.test(text) ||
    (turns > 0 && /[a-z\d]{20}/i.test(text))
  );
}

const SHORTEST = 4;
/** Shorter secrets are masked only as whole words, since they occur inside others by chance. */
const SHORTEST_INSIDE_WORDS = 8;

/** The forms in which a server may send a value back. */
function spellingsOf(value: string): string[] {
  const wellFormed = Buffer.from(value);
  return [
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(wellFormed.toString()),
    wellFormed.toString('base64').replace(/=+$/, ''),
  ];
}

function masker(values: Iterable<string>): (text: string) => string {
  const sources = [...new Set([...values].flatMap(spellingsOf))]
    .sort((a, b) => b.length - a.length)
    .map((value) => {
      const literal = value.replace(/[^\w\s]/g, '\\$&');
      return value.length < SHORTEST_INSIDE_WORDS
        ? `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])`
        : literal;
    });
  if (sources.length === 0) return (text) => text;
  const pattern = new RegExp(sources.join('|'), 'g');
  return (text) => text.replace(pattern, MASK);
}

/** The values that must not reach a pin, a report or a log. */
export class Secrets {
  private readonly credentials = new Set<string>();
  private readonly others = new Set<string>();

  /** Adds a value. Its `name` tells whether it is surely a credential, or may be a mere setting. */
  add(value: string, name: string): void {
    const isCredential = soundsSecret(name);
    const [, scheme, token] = /^(\w+) +(\S+)$/.exec(value.trim()) ?? [];
    const values = [token ?? value.trim()];
    if (token && scheme?.toLowerCase() === 'basic') {
      const pair = Buffer.from(token, 'base64').toString();
      if (/^[ -~]*:[ -~]*$/.test(pair))
        values.push(pair, pair.replace(/^[^:]*:/, '') || pair.slice(0, -1));
    }
    if (/cookie/i.test(name))
      values.push(...value.split(';').map((part) => part.replace(/^[^=]*=/, '')));
    for (const secret of values.filter(({ length }) => length >= SHORTEST)) {
      (isCredential ? this.credentials : this.others).add(secret);
    }
  }

  /** The values that are masked even inside a manifest, where masking a plain word would misquote. */
  get values(): string[] {
    const isWordy = (value: string) =>
      value.length < SHORTEST_INSIDE_WORDS || /^[a-z]{1,15}(?:[ ,/][a-z]{1,15})*$/i.test(value);
    return [...this.credentials, ...[...this.others].filter((value) => !isWordy(value))];
  }

  mask(text: string): string {
    return masker([...this.credentials, ...this.others])(text);
  }

  /** Text from a server, fit for a message: masked first, so that a cut cannot split a secret. */
  quote(text: string, limit?: number): string {
    return quote(this.mask(text), limit);
  }

  maskIn<T extends Json>(value: T): T {
    const { values } = this;
    return values.length === 0 ? value : (mapStrings(value, masker(values)) as T);
  }
}
