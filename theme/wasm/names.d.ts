/* tslint:disable */
/* eslint-disable */

export class Answer {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    hits: any;
    text: string;
    total: number;
    get weights(): Uint8Array;
    set weights(value: Uint8Array | number[]);
}

export class Names {
    free(): void;
    [Symbol.dispose](): void;
    groups(): any;
    hit(record: number, text: string): any;
    constructor(list: string);
    /**
     * `pages`, `text` and `names_books` come from the filters. With no `pages`, the query has none.
     */
    search(typed: string, book: string, limit: number, pages: Uint8Array | number[] | null | undefined, text: string, names_books: boolean): Answer[];
}

/**
 * The words of `text` as search compares them, with one space between them.
 */
export function fold(text: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_answer_free: (a: number, b: number) => void;
    readonly __wbg_get_answer_hits: (a: number) => any;
    readonly __wbg_get_answer_text: (a: number) => [number, number];
    readonly __wbg_get_answer_total: (a: number) => number;
    readonly __wbg_get_answer_weights: (a: number) => [number, number];
    readonly __wbg_names_free: (a: number, b: number) => void;
    readonly __wbg_set_answer_hits: (a: number, b: any) => void;
    readonly __wbg_set_answer_text: (a: number, b: number, c: number) => void;
    readonly __wbg_set_answer_total: (a: number, b: number) => void;
    readonly __wbg_set_answer_weights: (a: number, b: number, c: number) => void;
    readonly fold: (a: number, b: number) => [number, number];
    readonly names_groups: (a: number) => [number, number, number];
    readonly names_hit: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly names_new: (a: number, b: number) => number;
    readonly names_search: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number, k: number) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
