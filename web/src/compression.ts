// Bytes as short text: gzip, and then base64. A shared session travels so.

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  return bytes;
}

/** A blob's stream would be shorter to write, but WebKit's workers cannot always read a blob. */
const streamOf = (bytes: BufferSource): ReadableStream<BufferSource> =>
  new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });

export async function compress(bytes: BufferSource): Promise<string> {
  const packed = streamOf(bytes).pipeThrough(new CompressionStream("gzip"));
  return toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** It fails for text that is damaged, or that unpacks to more than `limit` bytes. */
export async function decompress(text: string, limit: number): Promise<BufferSource> {
  const reader = streamOf(fromBase64(text)).pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces: Uint8Array[] = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > limit) throw new RangeError("it is too large");
    pieces.push(piece.value);
  }
  const whole = new Uint8Array(size);
  for (const piece of pieces.reverse()) {
    size -= piece.length;
    whole.set(piece, size);
  }
  return whole;
}
