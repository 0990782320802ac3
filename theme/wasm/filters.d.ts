/* tslint:disable */
/* eslint-disable */

export class Filters {
    free(): void;
    [Symbol.dispose](): void;
    complete(typed: string, book: string): any;
    interpret(typed: string, book: string): Interpretation;
    constructor(file: string);
}

export class Interpretation {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    namesBooks: boolean;
    notes: any;
    /**
     * Absent if the query holds no filter.
     */
    get pages(): Uint8Array | undefined;
    /**
     * Absent if the query holds no filter.
     */
    set pages(value: Uint8Array | number[] | null | undefined);
    problem: any;
    text: string;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_filters_free: (a: number, b: number) => void;
    readonly __wbg_get_interpretation_namesBooks: (a: number) => number;
    readonly __wbg_get_interpretation_notes: (a: number) => any;
    readonly __wbg_get_interpretation_pages: (a: number) => [number, number];
    readonly __wbg_get_interpretation_problem: (a: number) => any;
    readonly __wbg_get_interpretation_text: (a: number) => [number, number];
    readonly __wbg_interpretation_free: (a: number, b: number) => void;
    readonly __wbg_set_interpretation_namesBooks: (a: number, b: number) => void;
    readonly __wbg_set_interpretation_notes: (a: number, b: any) => void;
    readonly __wbg_set_interpretation_pages: (a: number, b: number, c: number) => void;
    readonly __wbg_set_interpretation_problem: (a: number, b: any) => void;
    readonly __wbg_set_interpretation_text: (a: number, b: number, c: number) => void;
    readonly filters_complete: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly filters_interpret: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly filters_new: (a: number, b: number) => number;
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
