import { diffManifests } from '../../src/review/diff.js';
import { manifest, object, tool } from './definitions.js';

export const diffTools = (before, after) =>
  diffManifests(
    manifest({ tools: [before ?? []].flat() }),
    manifest({ tools: [after ?? []].flat() }),
  );

export const diffSchemas = (before, after, field = 'inputSchema') =>
  diffTools({ ...tool('get_record'), [field]: before }, { ...tool('get_record'), [field]: after });

/** The changes of one optional parameter. */
export const diffValues = (before, after, name = 'value') =>
  diffSchemas(object({ [name]: before }), object({ [name]: after }));

export const rulesOf = (changes) => changes.map(({ rule }) => rule);
