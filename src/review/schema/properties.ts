import { unique } from '../../collections.js';
import { isObject } from '../../json.js';
import type { Json } from '../../json.js';
import { otherSide } from '../../schema/comparison.js';
import type { Side } from '../../schema/comparison.js';
import { quote } from '../../text/visible.js';
import type { Edit } from '../change.js';
import { newParameterConcerns } from '../risk/parameters.js';
import { proofOf } from './ledger.js';
import type { Ledger } from './ledger.js';
import { both } from './pairing.js';
import type { Both } from './pairing.js';
import { parameterAt, parametersIn } from './parameters.js';
import { markExplained } from './place.js';
import type { Place } from './place.js';
import { holding } from './values.js';
import { extrasOf, nodesOf, requiredOf } from './variants.js';
import type { Location, Variant } from './variants.js';

/** Variants that stand for each other, with the properties that they declare. */
export interface Group {
  place: Place;
  path: string;
  variants: Both<Variant[]>;
  properties: Both<Map<string, Location>>;
}

/** The edit for a property that only one side declares. */
export function propertyEdit(
  isInput: boolean,
  side: Side,
  name: string,
  path: string,
  schema: Json,
): Edit {
  const noun = isInput ? 'parameter' : 'output-field';
  const subject = `The ${isInput ? 'parameter' : 'result field'} ${quote(name)}`;
  return side === 'before'
    ? { rule: `${noun}-removed`, path, message: `${subject} is gone.`, before: schema }
    : { rule: `${noun}-added`, path, message: `${subject} is new.`, after: schema };
}

/** Reports the properties that came and went, and those that became required or optional. */
export function compareProperties(ledger: Ledger, group: Group): void {
  const { variants, properties } = group;
  const only = both((side) =>
    [...properties[side]].filter(([name]) => !properties[otherSide(side)].has(name)),
  );
  for (const [name, location] of only.before)
    reportProperty(ledger, group, 'before', name, location);
  for (const [name, location] of only.after) reportProperty(ledger, group, 'after', name, location);

  const required = both((side) => variants[side].map(requiredOf));
  const isRequired = (side: Side, name: string) => required[side].every((names) => names.has(name));
  for (const name of unique(
    [...required.before, ...required.after].flatMap((names) => [...names]),
  )) {
    const isReported = properties.before.has(name) !== properties.after.has(name);
    if (isReported || isRequired('before', name) === isRequired('after', name)) continue;
    const edit = ledger.judge(group.place, {
      path: `${group.path}.required`,
      [isRequired('after', name) ? 'added' : 'removed']: [name],
      narrowed: 'parameter-now-required',
      among: variants,
      holders: both((side) => holding(nodesOf(variants[side]), ['required', 'properties'])),
      subject: name,
      suspects: (source) =>
        isRequired(source, name) ? ledger.comparison.terms.never : lacking(ledger, name),
    });
    if (edit) {
      const subject = `The ${ledger.isInput ? 'parameter' : 'result field'} ${quote(name)}`;
      edit.message = `${subject} is ${isRequired('after', name) ? 'now' : 'no longer'} required.`;
    }
  }
}

function lacking({ comparison: { terms } }: Ledger, name: string) {
  return terms.not(terms.atom({ op: 'required', on: 'object', name }));
}

function reportProperty(
  ledger: Ledger,
  group: Group,
  side: Side,
  name: string,
  location: Location,
) {
  const { place, variants } = group;
  const { terms } = ledger.comparison;
  const shapes = ledger.shapes[side];
  const schema = location[0]?.[0] ?? true;
  const edit = propertyEdit(ledger.isInput, side, name, `${group.path}.properties.${name}`, schema);

  if (side === 'after' && ledger.isInput) {
    const parameters = [
      parameterAt(shapes, name, location),
      ...parametersIn(shapes, shapes.variantsAt(location)),
    ];
    edit.concerns = parameters.flatMap(newParameterConcerns).slice(0, 10);
  }
  if (side === 'after') {
    // A new property breaks if it is required, or if it takes a name that a map left free.
    const isRequired = ledger.isInput && variants.after.some((v) => requiredOf(v).has(name));
    const verdict = ledger.leak(place, ledger.strict, variants[ledger.strict], (_, judge) => {
      if (!ledger.isInput)
        return terms.having(name, terms.not(ledger.termOf(judge, mapValuesOf(variants.before))));
      const misfit = terms.having(name, terms.not(ledger.termOf(judge, location)));
      return isRequired ? terms.or([lacking(ledger, name), misfit]) : misfit;
    });
    if (verdict.answer !== 'yes') {
      Object.assign(edit, proofOf(verdict), breakBy(ledger.isInput, isRequired, name));
      markExplained(place, ledger.strict);
    }
    markExplained(place, otherSide(ledger.strict));
  } else {
    markExplained(place, 'before');
    markExplained(place, 'after');
  }
  ledger.absorb(side, location.flat());
  const owners = both((at) => holding(nodesOf(variants[at]), ['properties']));
  ledger.record(edit, owners, name);
}

function breakBy(
  isInput: boolean,
  isRequired: boolean,
  name: string,
): Pick<Edit, 'rule' | 'message'> {
  if (isRequired) {
    return {
      rule: 'required-parameter-added',
      message: `The parameter ${quote(name)} is new and required.`,
    };
  }
  return isInput
    ? {
        rule: 'map-narrowed',
        message: `The key ${quote(name)} now has a schema of its own, which refuses values that the map took.`,
      }
    : {
        rule: 'output-widened',
        message: `The new field ${quote(name)} may hold what the map's values could not.`,
      };
}

const isRealSchema = (schema: Json) => isObject(schema) && Object.keys(schema).length > 0;
const mapValuesOf = (variants: Variant[]): Location =>
  extrasOf(variants).map((all) => all.filter(isRealSchema));
export const hasMapValues = (variants: Variant[]) => mapValuesOf(variants).flat().length > 0;
export const isClosed = (variants: Variant[]) =>
  extrasOf(variants).every((all) => all.includes(false));

/** Reports an object that became a map, or stopped being one. */
export function compareOpenness(
  ledger: Ledger,
  { place, path, variants, properties }: Group,
): void {
  const { terms } = ledger.comparison;
  const closed = both((side) => isClosed(variants[side]));
  const holders = both((side) => holding(nodesOf(variants[side]), ['additionalProperties']));
  const details = {
    path: `${path}.additionalProperties`,
    ...both((side) => holders[side][0]?.additionalProperties),
  };
  let edit: Edit | undefined;
  if (closed.before !== closed.after) {
    const keys = terms.not(terms.enum([...properties.before.keys(), ...properties.after.keys()]));
    const noExtras = terms.atom({
      op: 'each',
      on: 'object',
      keys,
      schema: terms.never,
      opens: false,
    });
    edit = ledger.judge(place, {
      ...details,
      narrowed: 'map-narrowed',
      among: variants,
      holders,
      suspects: (source) => (closed[source] ? terms.never : terms.not(noExtras)),
    });
  } else if (ledger.isInput && !hasMapValues(variants.before) && hasMapValues(variants.after)) {
    const wasMap = !place.isRoot && properties.before.size === 0;
    if (!wasMap) edit = ledger.record({ rule: 'map-widened', ...details }, holders, 'map');
  }
  if (!edit) return;
  ledger.absorb('before', extrasOf(variants.before).flat());
  ledger.absorb('after', extrasOf(variants.after).flat());
  if (ledger.isInput) {
    const { after } = ledger.shapes;
    edit.concerns = parametersIn(after, after.variantsAt(extrasOf(variants.after))).flatMap(
      newParameterConcerns,
    );
  }
}
