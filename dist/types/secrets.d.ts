import type { Json } from './json.js';
export declare const MASK = "***";
/** Whether the name of a header, variable, flag or query value suggests a credential. */
export declare function soundsSecret(name: string): boolean;
/** Whether a text reads like a generated key and not like words. */
export declare function looksRandom(text: string): boolean;
/** The values that must not reach a pin, a report or a log. */
export declare class Secrets {
    private readonly credentials;
    private readonly others;
    /** Adds a value. Its `names` tell whether it is surely a credential, or may be a mere setting. */
    add(value: string, ...names: string[]): void;
    /** The values that are masked even inside a manifest, where masking a plain word would misquote. */
    get values(): string[];
    mask(text: string): string;
    /** Text from a server, fit for a message: masked first, so that a cut cannot split a secret. */
    quote(text: string, limit?: number): string;
    maskIn<T extends Json>(value: T): T;
}
