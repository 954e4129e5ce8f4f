/** A tool of about 1.4 KB, as real ones are. From release 2 on, each has one of four changes. */
export function benchTool(index, release) {
  const change = release > 1 ? index % 4 : -1;
  const text = (description) => ({
    type: 'string',
    description: `${description} of resource ${index}.`,
  });
  return {
    name: `list_resource_${index}`,
    description:
      `Lists the entries of resource ${index} in a workspace, the newest first. Results come in pages; ` +
      'pass the cursor of one page to get the next. Entries that were archived are left out unless the ' +
      `filter asks for them. ${change === 0 ? 'Always check the state before using an entry.' : 'Check the state if it matters.'}`,
    inputSchema: {
      type: 'object',
      properties: {
        workspace: { ...text('The name of the workspace'), pattern: '^[a-z0-9-]+$' },
        cursor: { anyOf: [text('Where to go on in the list'), { type: 'null' }], default: null },
        limit: {
          type: 'integer',
          minimum: 1,
          maximum: change === 1 ? 50 : 100,
          description: 'The size of a page.',
        },
        state: {
          ...text('Only entries in this state'),
          enum: ['open', 'closed', ...(change === 2 ? ['draft'] : [])],
        },
        filter: { $ref: '#/$defs/Filter' },
        ...(change === 3 && { sort: text('The order of the entries') }),
      },
      required: ['workspace'],
      $defs: {
        Filter: {
          type: 'object',
          properties: {
            labels: { type: 'array', items: text('A label that each entry has'), maxItems: 20 },
            since: { ...text('The earliest change'), format: 'date-time' },
            archived: {
              type: 'boolean',
              default: false,
              description: 'Whether to list archived entries too.',
            },
            any: {
              type: 'array',
              items: { $ref: '#/$defs/Filter' },
              description: 'Filters of which one must match.',
            },
          },
        },
      },
    },
    annotations: { readOnlyHint: true, title: `List resource ${index}` },
  };
}

export const benchTools = (count, release) =>
  Array.from({ length: count }, (_, i) => benchTool(i, release));
