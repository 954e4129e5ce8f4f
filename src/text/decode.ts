/** The text of a file as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
    const swapped = bytes.map((_, i) => bytes[i ^ 1] ?? 0);
    return new TextDecoder('utf-16le').decode(Uint8Array.from(swapped));
  }
  const isLittleEndian = (first === 0xff && second === 0xfe) || (first && second === 0);
  return new TextDecoder(isLittleEndian ? 'utf-16le' : 'utf-8').decode(bytes);
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
