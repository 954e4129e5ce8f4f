import { canonical } from '../../json.js';
import { otherSide } from '../../schema/comparison.js';
import type { Concern, Edit } from '../change.js';
import { changedParameterConcerns, newParameterConcerns } from '../risk/parameters.js';
import type { Ledger } from './ledger.js';
import { both, SIDES } from './pairing.js';
import type { Both } from './pairing.js';
import { parametersIn } from './parameters.js';
import type { Place } from './place.js';
import { typesOf } from './variants.js';
import type { Variant } from './variants.js';

/** Reports the variants that a union lost or gained, unless `valueEdits` already say so. */
export function reportUnpaired(
  ledger: Ledger,
  place: Place,
  unpaired: Both<Variant[]>,
  valueEdits: Edit[],
): Edit[] {
  const { terms } = ledger.comparison;
  const edits: Edit[] = [];
  for (const side of SIDES) {
    const otherTypes = typesOf(place.variants[otherSide(side)]);
    for (const variant of unpaired[side]) {
      const schema = variant.roots.at(-1) ?? true;
      const isSaid =
        variant.values !== undefined || !variant.types.some((type) => otherTypes.includes(type));
      const edit =
        (isSaid ? valueEdits.at(-1) : undefined) ??
        ledger.judge(
          place,
          {
            path: [place.path, variant.label].filter(Boolean).join('.'),
            [side]: schema,
            narrowed: 'variant-removed',
            among: both(() => [variant]),
            holders: both((at) => (at === side ? variant.nodes : [])),
            subject: canonical(variant.label),
            suspects: () => terms.always,
          },
          [side],
        );
      if (!edit) continue;
      if (!valueEdits.includes(edit)) edits.push(edit);
      ledger.absorb(side, [schema]);
      if (side === 'after' && ledger.isInput) {
        edit.concerns = [...(edit.concerns ?? []), ...gainedPowers(ledger, place, variant)];
      }
    }
  }
  return edits;
}

/** What a new variant's parameters can do that those of the old variants could not. */
function gainedPowers({ shapes }: Ledger, place: Place, variant: Variant): Concern[] {
  const added = parametersIn(shapes.after, [variant]);
  const existing = added.length > 0 ? parametersIn(shapes.before, place.variants.before) : [];
  return added.flatMap((parameter) => {
    const namesakes = existing.filter(({ name }) => name === parameter.name);
    if (namesakes.length === 0) return newParameterConcerns(parameter);
    const merged = {
      ...parameter,
      values: namesakes.flatMap(({ values }) => values),
      takesText: namesakes.some(({ takesText }) => takesText),
      hasPattern: namesakes.every(({ hasPattern }) => hasPattern),
      isGuarded: namesakes.every(({ isGuarded }) => isGuarded),
    };
    return changedParameterConcerns(merged, {
      ...parameter,
      values: [...merged.values, ...parameter.values],
    });
  });
}
