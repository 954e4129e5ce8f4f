// Small builders for tools and schemas.
export const string = { type: 'string' };
export const integer = { type: 'integer' };
export const object = (properties = {}, more = {}) => ({ type: 'object', properties, ...more });
export const array = (items, more = {}) => ({ type: 'array', items, ...more });
export const ref = (name) => ({ $ref: `#/$defs/${name}` });

export function tool(name, description = 'Gets a record.', properties = {}, more = {}) {
  return { name, description, inputSchema: object(properties), ...more };
}

export const manifest = (parts) => ({ tools: [], prompts: [], resourceTemplates: [], ...parts });

/** Text spelled in invisible tag characters. */
export const inTags = (text) =>
  text.replace(/./g, (character) => String.fromCodePoint(0xe0000 + character.charCodeAt(0)));
