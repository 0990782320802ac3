/* tslint:disable */
/* eslint-disable */

/**
 * Takes `[roller, conventions, inputs]`, and gives each outcome as `[name, probability, percent]`.
 */
export function chances(setting: any): any;

/**
 * Rolls `text`, with its dice `times` over.
 */
export function roll(text: string, conventions: any, times: number, seed: bigint): any;

/**
 * Whether `text` is an expression with dice in it.
 */
export function rolls(text: string, conventions: any): boolean;

/**
 * Takes `[roller, conventions, inputs]`.
 */
export function throws(setting: any, seed: bigint): any;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly chances: (a: any) => [number, number, number];
    readonly roll: (a: number, b: number, c: any, d: number, e: bigint) => [number, number, number];
    readonly rolls: (a: number, b: number, c: any) => [number, number, number];
    readonly throws: (a: any, b: bigint) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
