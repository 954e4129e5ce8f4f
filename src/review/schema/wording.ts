import { groupBy, missingFrom, zip } from '../../collections.js';
import { canonical, isObject, isText, sameJson, without } from '../../json.js';
import type { Json, JsonObject } from '../../json.js';
import { otherSide } from '../../schema/comparison.js';
import type { Side } from '../../schema/comparison.js';
import { formatPath, isDefinitions } from '../../schema/document.js';
import { isAnnotation } from '../../schema/keywords.js';
import { wordsOf } from '../../text/words.js';
import { compareField } from '../fields.js';
import type { Ledger } from './ledger.js';
import { both, SIDES } from './pairing.js';
import type { Both } from './pairing.js';
import type { Place } from './place.js';
import { nodesOf } from './variants.js';
import type { Variant } from './variants.js';

/** One thing that a schema tells its reader, as opposed to a validator. */
interface Note {
  node: JsonObject;
  keyword: string;
  value: Json;
}

const SILENT_WHEN_FALSY = new Set(['description', 'deprecated', 'readOnly', 'writeOnly']);

const keyOf = ({ keyword, value }: Note) => `${keyword}:${canonical(value)}`;

function notesIn(nodes: Iterable<JsonObject>): Note[] {
  return [...nodes].flatMap((node) =>
    Object.entries(node)
      .filter(
        ([keyword, value]) => isAnnotation(keyword) && (!SILENT_WHEN_FALSY.has(keyword) || value),
      )
      .map(([keyword, value]) => ({
        node,
        keyword,
        // A discriminator's mapping repeats the union's branches, which are compared themselves.
        value: keyword === 'discriminator' && isObject(value) ? without(value, 'mapping') : value,
      })),
  );
}

/** A title that a generator made from the name of the property, the definition or the tool. */
function isIdle(ledger: Ledger, side: Side, { node, keyword, value }: Note, name: string): boolean {
  if (keyword !== 'title' || !isText(value)) return false;
  const path = ledger.comparison[side].document.sites.get(node)?.path ?? [];
  const isNamed = path.at(-2) === 'properties' || isDefinitions(String(path.at(-2)));
  const letters = (text: string) =>
    /[^\p{L}\p{N} _.-]/u.test(text) ? text : wordsOf(text).join('');
  const title =
    path.length === 0 ? letters(value).replace(/(?:arguments|output)$/, '') : letters(value);
  return title === letters(name) || (isNamed && title === letters(String(path.at(-1))));
}

function report(ledger: Ledger, path: string, name: string, notes: Both<Note | undefined>): void {
  const keyword = (notes.after ?? notes.before)?.keyword ?? '';
  if (SIDES.every((side) => !notes[side] || isIdle(ledger, side, notes[side], name))) return;
  const holders = both((side) => (notes[side] ? [notes[side].node] : []));
  for (const edit of compareField(`${path}.${keyword}`, notes.before?.value, notes.after?.value)) {
    ledger.record(edit, holders, edit.path.slice(path.length));
  }
}

/** Compares what some variants of a place tell their reader. */
export function compareWording(
  ledger: Ledger,
  place: Place,
  variants: Both<Variant[]>,
  path: string,
): void {
  const nodes = both((side) => nodesOf(variants[side]));
  const notes = both((side) => notesIn(nodes[side]));
  for (const side of SIDES) for (const node of nodes[side]) ledger.accounted[side].add(node);

  const isShared = (side: Side, { node }: Note) =>
    place.variants[side].every((v) => v.nodes.includes(node));
  const byKeyword = both((side): Map<string, Note[]> => {
    const missing = missingFrom(notes[side], notes[otherSide(side)], keyOf);
    if (missing.length === 0) return new Map();
    // Text on a whole union may have moved to one of its branches.
    const elsewhere = new Set(notesIn(nodesOf(place.variants[otherSide(side)])).map(keyOf));
    // Text behind a reference that its referrer overrides is lost by inlining, and may stand where it did.
    const isOverridden = (note: Note) =>
      notes[side].some(
        ({ node, keyword }) => '$ref' in node && node !== note.node && keyword === note.keyword,
      );
    const standsElsewhere = (note: Note) =>
      notesIn(ledger.comparison[otherSide(side)].document.sites.keys()).some(
        (other) => keyOf(other) === keyOf(note),
      );
    const changed = missing.filter(
      (note) =>
        !(elsewhere.has(keyOf(note)) && isShared(side, note)) &&
        !(isOverridden(note) && !('$ref' in note.node) && standsElsewhere(note)),
    );
    return groupBy(changed, ({ keyword }) => keyword);
  });
  for (const keyword of new Set([...byKeyword.before.keys(), ...byKeyword.after.keys()])) {
    const lists = both((side) => byKeyword[side].get(keyword) ?? []);
    for (const [before, after] of zip(lists.before, lists.after)) {
      const isOuter =
        (!before || isShared('before', before)) && (!after || isShared('after', after));
      report(ledger, isOuter ? place.path : path, place.name, { before, after });
    }
  }
}

/** Compares the wording that no place led to: unused definitions, conditions, negations. */
export function compareRemainingWording(ledger: Ledger, toolName: string): void {
  const sites = both((side) => ledger.comparison[side].document.sites);
  if (SIDES.every((side) => ledger.accounted[side].size === sites[side].size)) return;
  const all = both((side) => notesIn(sites[side].keys()));
  const pathOf = (side: Side, { node }: Note) =>
    formatPath(ledger.field, sites[side].get(node)?.path ?? []);
  const addressOf = (side: Side) => (note: Note) => `${pathOf(side, note)}\n${note.keyword}`;
  const remaining = both((side) =>
    groupBy(
      all[side].filter(({ node }) => !ledger.accounted[side].has(node)),
      addressOf(side),
    ),
  );
  const known = both((side) => new Set(all[side].map(keyOf)));

  for (const address of new Set([...remaining.before.keys(), ...remaining.after.keys()])) {
    const notes = both((side) => remaining[side].get(address)?.[0]);
    const side = notes.after ? 'after' : 'before';
    const note = notes[side];
    const hasMoved = note && !notes[otherSide(side)] && known[otherSide(side)].has(keyOf(note));
    if (!note || hasMoved || sameJson(notes.before?.value, notes.after?.value)) continue;
    report(ledger, pathOf(side, note), toolName, notes);
  }
}
