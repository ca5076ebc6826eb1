// Bytes as short text: gzip, and then base64. The engine's code and a shared session both travel so.

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // Only recent browsers have this, and it is ten times as fast.
  const { fromBase64: native } = Uint8Array as { fromBase64?: typeof fromBase64 };
  if (native) return native(text);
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

export const unpacking = (text: string): ReadableStream<Uint8Array> =>
  streamOf(fromBase64(text)).pipeThrough(new DecompressionStream("gzip"));

/** It fails for text that is damaged, or that unpacks to more than `limit` bytes. */
export async function decompress(text: string, limit: number): Promise<BufferSource> {
  const reader = unpacking(text).getReader();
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
