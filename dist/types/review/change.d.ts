import type { Json } from '../json.js';
import type { Kind } from '../manifest/manifest.js';
import type { Bucket, Severity } from './grades.js';
import type { Mark } from './marks.js';
import type { RuleId } from './rules.js';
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
    accepted?: {
        reason: string;
        expires?: string;
    };
    /** The policy says that the team does not use this tool, so its breaking fails nothing. */
    unused?: true;
}
/** A reason to raise a change's risk. */
export interface Concern {
    risk: Severity;
    evidence: string;
}
/** A difference as it is found, before it is graded. */
export interface Edit extends Pick<Change, 'rule' | 'path' | 'before' | 'after' | 'added' | 'removed' | 'witness' | 'unproven' | 'renamedTo'> {
    message?: string;
    concerns?: Concern[];
}
export declare const isTextOrAbsent: (value: Json | undefined) => value is string | undefined;
export declare function gradeEdit(kind: Kind, name: string, edit: Edit): Change;
/** How much a change's bucket weighs. */
export declare const bucketSeverity: ({ bucket, unproven }: Change) => Severity;
/** The worse of a change's two grades, as far as the policy lets them count. */
export declare function weightOf(change: Change): Severity;
export declare const isExcused: ({ accepted, unused }: Change) => boolean;
/** In a tool that the team does not use, a break is no risk; a new power still is. */
export declare function countedRisk({ accepted, unused, risk }: Change): Severity;
export declare function worstFirst(a: Change, b: Change): number;
