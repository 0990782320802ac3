/* tslint:disable */
/* eslint-disable */

export class Builder {
    free(): void;
    [Symbol.dispose](): void;
    complete(choices: any, step: number | null | undefined, seed: bigint): any;
    constructor(sheet: any, conventions: any);
    randomise(choices: any, step: number | null | undefined, seed: bigint): any;
    show(choices: any): any;
}

/**
 * Gives the cells of each result, from `[name, text]` inputs and the totals rolled.
 */
export function results(formulas: any, conventions: any, inputs: any, rolls: Float64Array | number[]): any;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_builder_free: (a: number, b: number) => void;
    readonly builder_complete: (a: number, b: any, c: number, d: bigint) => [number, number, number];
    readonly builder_new: (a: any, b: any) => [number, number, number];
    readonly builder_randomise: (a: number, b: any, c: number, d: bigint) => [number, number, number];
    readonly builder_show: (a: number, b: any) => [number, number, number];
    readonly results: (a: any, b: any, c: any, d: number, e: number) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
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
