// Bytes as ASCII that gzip packs almost as well as the bytes themselves. Base64 spells a repeated run in three ways,
// by its position, and so costs a quarter more. Here a byte has one spelling: a letter, or a shift and a letter.

/** From '!' to '|', less what a JavaScript string or an HTML page would have to escape. */
const letters = Array.from({ length: 92 }, (_, i) => String.fromCharCode(33 + i)).filter(
  (c) => !'"\'`\\$<'.includes(c),
);
const spellingsByLength = ['', '}', '~'].flatMap((shift) => letters.map((letter) => shift + letter));

/**
 * Its source is copied into the module, so it refers to nothing outside itself.
 * @type {(text: string, spellings: string[], length: number) => Uint8Array}
 */
function decode(text, spellings, length) {
  const byteOf = new Uint8Array(1 << 14);
  spellings.forEach((spelling, byte) => {
    byteOf[[...spelling].reduce((key, letter) => (key << 7) | letter.charCodeAt(0), 0)] = byte;
  });
  const bytes = new Uint8Array(length);
  for (let i = 0, at = 0; i < length; i++) {
    const code = text.charCodeAt(at++);
    // 125 and 126 are the shifts.
    bytes[i] = byteOf[code < 125 ? code : (code << 7) | text.charCodeAt(at++)];
  }
  return bytes;
}

/**
 * The source of an ES module whose `wasmBytes()` gives `bytes`.
 * @type {(bytes: Uint8Array) => string}
 */
export function moduleOfBytes(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const spellings = counts.map((_, byte) => spellingsByLength[commonestFirst.indexOf(byte)]);
  const text = Array.from(bytes, (byte) => spellings[byte]).join('');
  return `${decode}

export function wasmBytes() {
  return decode("${text}", "${spellings.join(' ')}".split(" "), ${bytes.length});
}
`;
}
