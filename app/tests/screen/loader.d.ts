// What miniquad's gl.js defines, for checking the types in the two pages' scripts.
type Program = Record<string, (...numbers: number[]) => number | void>;

declare const canvas: HTMLCanvasElement;
declare var importObject: { env: Program };
declare var wasm_exports: Program;
declare var wasm_memory: WebAssembly.Memory;
declare var resize: (canvas: HTMLCanvasElement, tellProgram?: (width: number, height: number) => void) => void;
declare function load(address: string): void;
/** build-web.sh adds this one, for the app. */
declare var loaderStamp: string;
