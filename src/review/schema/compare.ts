import { missingFrom } from '../../collections.js';
import { isObject } from '../../json.js';
import type { Json } from '../../json.js';
import { otherSide, STEPS_A_COMPARISON } from '../../schema/comparison.js';
import { formatPath } from '../../schema/document.js';
import type { Edit } from '../change.js';
import { newParameterConcerns } from '../risk/parameters.js';
import { RULES } from '../rules.js';
import { Ledger, proofOf } from './ledger.js';
import type { SchemaField } from './ledger.js';
import { both, SIDES } from './pairing.js';
import type { Both } from './pairing.js';
import { roughParameter } from './parameters.js';
import { propertyEdit } from './properties.js';
import { pruneUnchanged } from './prune.js';
import { compareUsability } from './usability.js';
import { Walk } from './walk.js';
import { compareRemainingWording } from './wording.js';

/** Steps for one review. Once hard schemas have used them up, each further one gets a small share. */
export class Allowance {
  private left = 20 * STEPS_A_COMPARISON;

  get share(): number {
    return this.left > 0 ? STEPS_A_COMPARISON : STEPS_A_COMPARISON / 200;
  }

  charge(steps: number): void {
    // Ordinary schemas are free, so that a large server is graded as well as a small one.
    if (steps > STEPS_A_COMPARISON / 50) this.left -= steps;
  }
}

export function compareSchemas(
  field: SchemaField,
  schemas: Both<Json>,
  toolName: string,
  allowance: Allowance,
): Edit[] {
  const ledger = new Ledger(field, pruneUnchanged(schemas), allowance.share);
  const { budget } = ledger.comparison;
  const isWalked = budget.attempt(Infinity, () => {
    new Walk(ledger).run(toolName);
    return true;
  });
  allowance.charge(budget.spent);

  // These need no budget, so they also cover whatever the walk could not reach.
  const undeclared = remainingProperties(ledger);
  compareRemainingWording(ledger, toolName);
  const usability = compareUsability(ledger);
  const isExplained = (edit: Edit) =>
    edit.path.endsWith('.x-mcp-header') && usability.some(({ path }) => path === edit.path);
  const edits = [...usability, ...ledger.edits.filter((edit) => !isExplained(edit)), ...undeclared];

  const breaks = edits.filter(({ rule }) => RULES[rule].bucket === 'breaking');
  const { overall } = ledger;
  const isUnderstated =
    overall.answer === 'no'
      ? breaks.every(({ unproven }) => unproven)
      : breaks.length === 0 && (!isWalked || (overall.answer === 'unproven' && !isRepair(edits)));
  if (isUnderstated) {
    const proof = proofOf(overall.answer === 'no' ? overall : { answer: 'unproven' });
    edits.push({
      rule: ledger.isInput ? 'input-narrowed' : 'output-widened',
      path: field,
      ...proof,
    });
  }
  return edits;
}

const isRepair = (edits: Edit[]) => edits.some(({ rule }) => rule === 'schema-repaired');

/** Properties that the walk did not come by, and whose name the other side declares nowhere. */
function remainingProperties(ledger: Ledger): Edit[] {
  const declared = both((side) => ledger.comparison[side].document.declarations());
  return SIDES.flatMap((side) => {
    const { sites } = ledger.comparison[side].document;
    return missingFrom(declared[side], declared[otherSide(side)], ({ name }) => name)
      .filter(({ owner, schema }) => !ledger.accounted[side].has(isObject(schema) ? schema : owner))
      .map(({ owner, name, schema }) => {
        const path = formatPath(ledger.field, [
          ...(sites.get(owner)?.path ?? []),
          'properties',
          name,
        ]);
        if (isObject(schema)) ledger.accounted[side].add(schema);
        const isNewInput = side === 'after' && ledger.isInput;
        const concerns = isNewInput ? newParameterConcerns(roughParameter(name, schema)) : [];
        return { ...propertyEdit(ledger.isInput, side, name, path, schema), concerns };
      });
  });
}
