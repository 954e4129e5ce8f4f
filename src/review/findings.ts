import { groupBy } from '../collections.js';
import { count } from '../text/words.js';
import { bucketSeverity, countedRisk, isExcused } from './change.js';
import type { Change } from './change.js';
import { BUCKETS, highest } from './grades.js';
import type { Bucket, Severity } from './grades.js';

export type FindingId =
  'MANIFEST-001' | 'MANIFEST-002' | 'PIN-001' | 'PIN-002' | 'PIN-003' | 'PIN-004';

export interface Finding {
  id: FindingId;
  bucket?: Bucket;
  severity: Severity;
  title: string;
}

const TITLES: Record<Bucket, (amount: number) => string> = {
  breaking: (amount) => count(amount, 'breaking change'),
  removed: (amount) => count(amount, 'removal'),
  'semantic-drift': (amount) => `${count(amount, 'change')} to what the model reads`,
  additive: (amount) => count(amount, 'addition'),
  equivalent: (amount) => count(amount, 'equivalent rewrite'),
};

/** MANIFEST-001 at the highest risk, then a MANIFEST-002 for each bucket that matters. */
export function findingsOf(changes: Change[]): Finding[] {
  if (changes.length === 0) return [];
  const risk = highest(changes.map(countedRisk), 'info');
  const byBucket = groupBy(changes, ({ bucket }) => bucket);
  const details = BUCKETS.flatMap((bucket): Finding | [] => {
    const all = byBucket.get(bucket);
    if (!all || bucket === 'equivalent') return [];
    const counted = all.filter((change) => !isExcused(change));
    const excused = all.length - counted.length;
    return {
      id: 'MANIFEST-002',
      bucket,
      severity: highest(counted.map(bucketSeverity), 'info'),
      title:
        TITLES[bucket](all.length) + (excused > 0 ? ` (${excused} excused by the policy)` : ''),
    };
  });
  const title =
    details.length > 0
      ? `The manifest changed; the highest risk is ${risk}`
      : 'The manifest was rewritten; its meaning is the same';
  return [{ id: 'MANIFEST-001', severity: risk, title }, ...details];
}
