/** A row-major matrix of signed bytes, in base64. A weight is its byte times `scale`. */
export interface Quantised {
  scale: number;
  bytes: string;
}

export function quantise(values: Float32Array): Quantised {
  const scale = values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / 127;
  const bytes = Uint8Array.from(values, (value) => Math.round(value / scale));
  return { scale, bytes: btoa(String.fromCharCode(...bytes)) };
}

export function dequantise({ scale, bytes }: Quantised): Float32Array {
  const signed = Int8Array.from(atob(bytes), (character) => character.charCodeAt(0));
  return Float32Array.from(signed, (byte) => byte * scale);
}
