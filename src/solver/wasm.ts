/** Starts a WebAssembly kernel that is written in hex, and gives its exports. Rejects where WebAssembly or SIMD is blocked. */
export async function instantiate<Exports>(hex: string): Promise<Exports> {
  const binary = new Uint8Array(hex.length / 2).map((_, at) => parseInt(hex.slice(2 * at, 2 * at + 2), 16));
  return (await WebAssembly.instantiate(binary)).instance.exports as Exports;
}
