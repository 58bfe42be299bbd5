/** Loads the WebAssembly kernel, which the build compiles from `assembly/`. */
import { endianness } from 'node:os';
import { readPackageFile } from '../../util/package-path';

/** Node's types leave WebAssembly out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** Each function is described where `assembly/` defines it. */
export interface Kernel {
  /** It never grows, so views of it stay valid. */
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly indexSubsets: (whole: number, rackSize: number, bingoBonus: number) => void;
  readonly setFloor: (floor: number) => void;
  readonly clearSpans: () => void;
  readonly listSpans: (first: number, count: number, length: number) => void;
  readonly listOpening: (start: number) => void;
  readonly sortSpans: () => void;
  readonly takeSpan: () => number;
  readonly takenBound: () => number;
  readonly fillSpans: (batch: number) => 0 | 1;
  readonly probeCount: () => number;
  readonly openProbeCount: () => number;
}

/** Undefined on a machine that cannot run it: one without SIMD, a big-endian one, or one that limits address space. */
export function loadKernel(): Kernel | undefined {
  const bytes = readPackageFile('dist', 'engine', 'kernel', 'kernel.wasm');
  if (endianness() === 'BE') return undefined;
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as Kernel;
  } catch {
    return undefined;
  }
}
