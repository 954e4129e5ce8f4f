import { asList, asObject, asText, isObject, own, without } from '../json.js';
import type { Json } from '../json.js';
import { nameOf } from '../manifest/manifest.js';
import type { Change } from '../review/change.js';
import type { WordDiff } from '../review/word-diff.js';
import { quote, shorten, visible } from '../text/visible.js';
import { listed } from '../text/words.js';
import type { Item } from './layout.js';

/** What is shown of one change, in any format. All server text in it is already made visible. */
export interface Details {
  /** The grades and marks. */
  labels: string[];
  /** `before → after` or what came and went, for values that fit on a line. */
  inline?: string;
  /** Text or a larger value, as unchanged, removed and added pieces. */
  pieces: WordDiff;
  /** Whether the pieces run on as one text, or are a line each. */
  isProse: boolean;
  /** Sentences, with server text between backticks. */
  notes: string[];
  witness?: { claim: string; value: string };
}

const CONTEXT = 60;
const LONGEST_INLINE = 60;
const LONGEST_VALUE = 1200;

const show = (value: Json | undefined, limit = LONGEST_VALUE) =>
  value === undefined ? 'none' : visible(shorten(JSON.stringify(value), limit));

/** Keeps the words next to a change, and marks where unchanged text is left out. */
function trimContext(words: WordDiff): WordDiff {
  return words.map(([mark, text], i) => {
    if (mark !== '=' || text.length <= 2.5 * CONTEXT) return [mark, text];
    const head = i === 0 ? '' : text.slice(0, CONTEXT).replace(/\s\S{0,20}$|[\uD800-\uDBFF]$/, '');
    const tail =
      i === words.length - 1
        ? ''
        : text.slice(-CONTEXT).replace(/^\S{0,20}\s|^[\uDC00-\uDFFF]/, '');
    return [mark, [head, '[…]', tail].filter(Boolean).join(' ')];
  });
}

/** A new entry in brief: its text whole, and its parameters by name. */
function outlineOf(entry: Json): string[] {
  if (!isObject(entry)) return [show(entry)];
  const parameters = [
    ...Object.keys(asObject(own(entry.inputSchema, 'properties'))),
    ...asList(entry.arguments).map(nameOf),
  ];
  const hints = without(asObject(entry.annotations), 'title');
  return [
    visible(asText(entry.description)),
    visible(asText(entry.uriTemplate)),
    parameters.length > 0 ? `parameters: ${visible(listed(parameters, 50))}` : '',
    Object.keys(hints).length > 0 ? `hints: ${show(hints)}` : '',
  ].filter(Boolean);
}

function valuesOf(change: Change): Pick<Details, 'inline' | 'pieces'> {
  const { words, added = [], removed = [], before, after, path } = change;
  if (words) return { pieces: trimContext(words).map(([mark, text]) => [mark, visible(text)]) };
  if (path.endsWith('.required') && added.length + removed.length > 0) return { pieces: [] };
  if (added.length + removed.length > 0) {
    const line = (mark: '-' | '+', values: Json[]): WordDiff =>
      values.length > 0
        ? [
            [
              mark,
              listed(
                values.map((value) => show(value)),
                100,
              ),
            ],
          ]
        : [];
    return { pieces: [...line('-', removed), ...line('+', added)] };
  }
  if (path === '' && before === undefined) {
    return { pieces: after === undefined ? [] : outlineOf(after).map((line) => ['+', line]) };
  }
  if (before === undefined && after === undefined) return { pieces: [] };
  // What is gone needs no second reading.
  if (change.rule.endsWith('-removed') && change.rule !== 'variant-removed') return { pieces: [] };
  const [was, is] = [show(before), show(after, 4 * LONGEST_VALUE)];
  if (was.length + is.length <= LONGEST_INLINE && !change.rule.endsWith('-added')) {
    return { inline: `${was} → ${is}`, pieces: [] };
  }
  const pieces: WordDiff = [];
  if (before !== undefined) pieces.push(['-', was]);
  if (after !== undefined) pieces.push(['+', is]);
  return { pieces };
}

export const bucketLabel = ({ bucket }: Pick<Change, 'bucket'>) => bucket.replace('-', ' ');

export function detailsOf({ change, alsoAt }: Item, isShared: boolean): Details {
  const { risk, marks = [], evidence = [], accepted, witness } = change;
  const isOutput = change.path.startsWith('outputSchema');
  const tool = isShared ? ` ${isOutput ? 'of' : 'to'} ${quote(change.name)}` : '';
  return {
    labels: [
      `risk ${risk}`,
      change.rule,
      ...(change.numbersOnly ? ['numbers only'] : []),
      ...marks.map((mark) => `phrase: ${mark}`),
    ],
    ...valuesOf(change),
    isProse: change.words !== undefined,
    notes: [
      alsoAt.length > 0 &&
        `Also at ${listed(
          alsoAt.map((path) => quote(path)),
          4,
        )}.`,
      ...evidence.map((reason) => `Why: ${reason}.`),
      change.unproven && 'Unproven: it could be neither shown nor ruled out that this breaks.',
      accepted &&
        `Accepted by the policy${accepted.expires ? ` until ${accepted.expires}` : ''}: ${quote(accepted.reason)}.`,
      change.unused && 'The policy does not list this tool as used, so its breaking does not fail.',
    ].filter((note) => typeof note === 'string'),
    ...(witness !== undefined && {
      witness: {
        claim: isOutput
          ? `This result${tool} was impossible, and is now allowed:`
          : `This call${tool} worked, and is now rejected:`,
        value: show(witness, Infinity),
      },
    }),
  };
}
