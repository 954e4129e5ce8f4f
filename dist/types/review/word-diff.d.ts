/** `=` and `-` spell the old text exactly; `=` and `+` spell the new. */
export type WordDiff = ['=' | '-' | '+', string][];
export declare function wordDiff(before: string, after: string): WordDiff;
