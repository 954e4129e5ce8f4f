import type { Change } from './change.js';
import type { Bucket, Severity } from './grades.js';
export type FindingId = 'MANIFEST-001' | 'MANIFEST-002' | 'PIN-001' | 'PIN-002' | 'PIN-003' | 'PIN-004';
export interface Finding {
    id: FindingId;
    bucket?: Bucket;
    severity: Severity;
    title: string;
}
/** MANIFEST-001 at the highest risk, then a MANIFEST-002 for each bucket that matters. */
export declare function findingsOf(changes: Change[]): Finding[];
