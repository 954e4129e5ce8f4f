import { missingFrom } from '../collections.js';
import { isObject, sameJson, stringsIn } from '../json.js';
import type { Json } from '../json.js';
import { KIND_LABELS, LISTS } from '../manifest/manifest.js';
import type { EntryKind, Manifest } from '../manifest/manifest.js';
import { quote } from '../text/visible.js';
import { gradeEdit, worstFirst } from './change.js';
import type { Change, Edit } from './change.js';
import { compareField } from './fields.js';
import { highest, rank } from './grades.js';
import { differingByName } from './pair-by-name.js';
import { comparePrompts, compareTemplates } from './prompt.js';
import { probableRenames } from './renames.js';
import { screenText } from './risk/text.js';
import { newToolConcerns } from './risk/tools.js';
import { Allowance } from './schema/compare.js';
import { compareTools } from './tool.js';

const KINDS = {
  tool: { compare: compareTools, noun: 'tool' },
  prompt: { compare: comparePrompts, noun: 'prompt' },
  resourceTemplate: { compare: compareTemplates, noun: 'template' },
} as const;

/** Every change between two manifests, graded, the worst first. */
export function diffManifests(before: Partial<Manifest>, after: Partial<Manifest>): Change[] {
  const allowance = new Allowance();
  const instructions = compareInstructions(before.instructions, after.instructions);
  const entries = LISTS.flatMap(({ list, kind }) => {
    const pairs = differingByName(before[list] ?? [], after[list] ?? []);
    const renames = probableRenames(
      pairs.flatMap((pair) => (pair.after === undefined ? [pair.before ?? null] : [])),
      pairs.flatMap((pair) => (pair.before === undefined ? [pair.after ?? null] : [])),
    );
    return pairs.flatMap(({ name, before: was, after: is }) => {
      if (is === undefined) return gradeEdit(kind, name, removal(kind, renames.get(was ?? null)));
      if (was === undefined) return gradeEdit(kind, name, addition(kind, is));
      const edits =
        isObject(was) && isObject(is)
          ? KINDS[kind].compare(was, is, allowance)
          : compareField('', was, is);
      return gradeEntry(kind, name, edits, was, is);
    });
  });
  return [...instructions, ...entries].sort(worstFirst);
}

const REWRITE: Edit = { rule: 'equivalent-rewrite', path: '' };

function compareInstructions(before: Json | undefined, after: Json | undefined): Change[] {
  if (sameJson(before, after)) return [];
  const edits = before || after ? compareField('instructions', before, after) : [];
  return (edits.length > 0 ? edits : [REWRITE]).map((edit) =>
    gradeEdit('server', 'instructions', edit),
  );
}

function addition(kind: EntryKind, entry: Json): Edit {
  return {
    rule: `${KINDS[kind].noun}-added`,
    path: '',
    message: `The ${KIND_LABELS[kind]} is new.`,
    after: entry,
    concerns: kind === 'tool' ? newToolConcerns(entry) : [],
  };
}

function removal(kind: EntryKind, renamedTo: string | undefined): Edit {
  const edit: Edit = { rule: `${KINDS[kind].noun}-removed`, path: '' };
  const message = `The ${KIND_LABELS[kind]} is gone.`;
  if (!renamedTo) return { ...edit, message };
  return {
    ...edit,
    renamedTo,
    message: `${message} It was probably renamed to ${quote(renamedTo)}.`,
  };
}

/** Grades an entry's edits, and makes sure that no new text has slipped past all of them. */
function gradeEntry(
  kind: EntryKind,
  name: string,
  edits: Edit[],
  before: Json,
  after: Json,
): Change[] {
  const [was, is] = [stringsIn(before), stringsIn(after)];
  const changes = edits.map((edit) => gradeEdit(kind, name, edit));
  const risk = highest(
    changes.map((change) => change.risk),
    'info',
  );
  const concerns = screenText(was, is).filter((concern) => rank(concern.risk) > rank(risk));
  const carrier = edits.findIndex((edit) => edit.before === undefined && edit.after !== undefined);
  const edit = edits[carrier];
  if (concerns.length > 0 && edit) {
    changes[carrier] = gradeEdit(kind, name, {
      ...edit,
      concerns: [...(edit.concerns ?? []), ...concerns],
    });
    return changes;
  }

  // A change of structure brings the text of what it adds, which may stand behind a reference.
  const isStructural = changes.some(
    ({ bucket, numbersOnly }) => bucket !== 'semantic-drift' && !numbersOnly,
  );
  const shown = edits.flatMap((each) => [
    each.path.split('.').at(-1) ?? '',
    ...stringsIn(each.after),
  ]);
  const prose = isStructural
    ? []
    : proseAmong(
        missingFrom(is, [...was, ...shown], (text) => text),
        after,
      );
  if (concerns.length + prose.length > 0) {
    const message = 'New text stands where it has no effect but to be read.';
    changes.push(
      gradeEdit(kind, name, { rule: 'value-changed', path: '', message, added: prose, concerns }),
    );
  }
  return changes.length > 0 ? changes : [gradeEdit(kind, name, REWRITE)];
}

/** The strings of several words. An entry's titles have been judged already. */
function proseAmong(texts: string[], entry: Json): string[] {
  if (texts.length === 0) return texts;
  const judged = new Set<Json | undefined>();
  const collect = (value: Json) => {
    if (isObject(value)) judged.add(value.title);
    if (typeof value === 'object' && value) Object.values(value).forEach(collect);
  };
  collect(entry);
  return texts.filter((text) => /\w \w+ \w/.test(text) && !judged.has(text));
}
