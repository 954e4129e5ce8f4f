import { unique } from '../collections.js';
import { isText, stringsIn } from '../json.js';
import type { Json } from '../json.js';
import type { Kind } from '../manifest/manifest.js';
import { BUCKET_SEVERITY, BUCKETS, highest, rank } from './grades.js';
import type { Bucket, Severity } from './grades.js';
import { differsOnlyInNumbers, marksOf } from './marks.js';
import type { Mark } from './marks.js';
import { screenText } from './risk/text.js';
import { RULES } from './rules.js';
import type { RuleId } from './rules.js';
import { wordDiff } from './word-diff.js';
import type { WordDiff } from './word-diff.js';

export interface Change {
  rule: RuleId;
  kind: Kind;
  name: string;
  path: string;
  bucket: Bucket;
  risk: Severity;
  /** Text from the server stands between backticks. */
  message: string;
  before?: Json;
  after?: Json;
  /** What came to a plain list, and what went. */
  added?: Json[];
  removed?: Json[];
  words?: WordDiff;
  marks?: Mark[];
  numbersOnly?: true;
  /** Arguments that worked and are now rejected; for output, a result that is now possible. */
  witness?: Json;
  /** Compatibility could be neither shown nor refuted. */
  unproven?: true;
  /** Why the risk is above the rule's own. */
  evidence?: string[];
  renamedTo?: string;
  /** The policy accepts this change: it is shown, and fails nothing. */
  accepted?: { reason: string; expires?: string };
  /** The policy says that the team does not use this tool, so its breaking fails nothing. */
  unused?: true;
}

/** A reason to raise a change's risk. */
export interface Concern {
  risk: Severity;
  evidence: string;
}

/** A difference as it is found, before it is graded. */
export interface Edit extends Pick<
  Change,
  'rule' | 'path' | 'before' | 'after' | 'added' | 'removed' | 'witness' | 'unproven' | 'renamedTo'
> {
  message?: string;
  concerns?: Concern[];
}

export const isTextOrAbsent = (value: Json | undefined) => value === undefined || isText(value);

export function gradeEdit(kind: Kind, name: string, edit: Edit): Change {
  const { rule, path, message, concerns: found = [], ...details } = edit;
  const { before, after } = edit;
  const [was, is] = [stringsIn(before), stringsIn(after)];
  const concerns = [...found, ...screenText(was, is)];
  const change: Change = {
    rule,
    kind,
    name,
    path,
    bucket: RULES[rule].bucket,
    risk: highest(
      concerns.map(({ risk }) => risk),
      RULES[rule].risk,
    ),
    message: message ?? RULES[rule].summary,
    ...details,
  };
  if (rule === 'text-changed') change.words = wordDiff(was.join(''), is.join(''));
  const marks = marksOf(was.join('\n'), is.join('\n'));
  if (marks.length > 0) change.marks = marks;
  if (isNumbersOnly(edit)) change.numbersOnly = true;
  if (concerns.length > 0) change.evidence = unique(concerns.map(({ evidence }) => evidence));
  return change;
}

function isNumbersOnly({ rule, before, after }: Edit): boolean {
  if (typeof before === 'number' && typeof after === 'number') return true;
  return (
    rule === 'text-changed' &&
    isText(before) &&
    isText(after) &&
    differsOnlyInNumbers(before, after)
  );
}

/** How much a change's bucket weighs. */
export const bucketSeverity = ({ bucket, unproven }: Change): Severity =>
  unproven ? 'high' : BUCKET_SEVERITY[bucket];

/** The worse of a change's two grades, as far as the policy lets them count. */
export function weightOf(change: Change): Severity {
  return highest(
    [countedRisk(change), isExcused(change) ? 'info' : bucketSeverity(change)],
    'info',
  );
}

export const isExcused = ({ accepted, unused }: Change) => Boolean(accepted ?? unused);

/** In a tool that the team does not use, a break is no risk; a new power still is. */
export function countedRisk({ accepted, unused, risk }: Change): Severity {
  return accepted || (unused && risk === 'low') ? 'info' : risk;
}

export function worstFirst(a: Change, b: Change): number {
  return (
    rank(weightOf(b)) - rank(weightOf(a)) ||
    rank(b.risk) - rank(a.risk) ||
    BUCKETS.indexOf(a.bucket) - BUCKETS.indexOf(b.bucket)
  );
}
