import { createParser } from 'eventsource-parser';
import type { ParserCallbacks } from 'eventsource-parser';
import { JsonMeter } from '../../manifest/meter.js';
import type { Tally } from '../../manifest/meter.js';
import type { WireResponse } from './wire.js';

export const EVENT_STREAM = 'text/event-stream';

export const mediaTypeOf = ({ header }: WireResponse) =>
  header('content-type')?.split(';')[0]?.trim().toLowerCase() ?? '';

/** A body's chunks, held to the limits if there is a tally. */
export async function* metered(
  { body }: WireResponse,
  tally: Tally | undefined,
): AsyncGenerator<Buffer> {
  const meter = tally && new JsonMeter(tally);
  for await (const chunk of body as AsyncIterable<Buffer>) {
    meter?.scanReply(chunk);
    yield chunk;
  }
}

export async function readWhole(response: WireResponse, tally: Tally | undefined): Promise<string> {
  const chunks: Buffer[] = [];
  for await (const chunk of metered(response, tally)) chunks.push(chunk);
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export async function readEvents(
  response: WireResponse,
  tally: Tally | undefined,
  callbacks: ParserCallbacks,
): Promise<void> {
  const [parser, decoder] = [createParser(callbacks), new TextDecoder()];
  for await (const chunk of metered(response, tally))
    parser.feed(decoder.decode(chunk, { stream: true }));
}
