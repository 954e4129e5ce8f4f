import { PinwatchError } from '../errors.js';
import type { Snapshot } from '../manifest/snapshot.js';
export declare const PIN_VERSION = 1;
export interface Decision {
    by: string;
    /** An ISO 8601 time. */
    at: string;
    reason: string;
    /** The guard made this pin at first use, and nobody asked for it. */
    automatic?: true;
}
/** An approved manifest, with where and how it was read and who approved it. */
export interface Pin extends Snapshot {
    version: typeof PIN_VERSION;
    name: string;
    decision: Decision;
    /** The approval was withdrawn. The pin stays, so that the server is not taken for a new one. */
    revoked?: Decision;
}
/** A pin that exists and cannot be used. The message is the cause, as a clause. */
export declare class DamagedPinError extends PinwatchError {
}
export declare function decide(reason: string, by?: string): Decision;
export declare function createPin(name: string, snapshot: Snapshot, decision: Decision): Pin;
/** Stored cache keys and file names depend on this value: it must never change. */
export declare const serverKey: (name: string) => string;
export declare function pinFileName(name: string): string;
export declare function formatPin({ version, name, digest, decision, revoked, deployment, access, manifest, }: Pin): string;
/** Reads a pin and checks it against its digest. With a `name`, it must be that server's. */
export declare function parsePin(text: string, name?: string): Pin;
