// Runs a program that was compiled for WASI.
import {readFile} from "node:fs/promises";
import {WASI} from "node:wasi";

const options = {version: "preview1", args: process.argv.slice(2), returnOnExit: true};
const wasi = new WASI(options);
const wasm = await WebAssembly.compile(new Uint8Array(await readFile(process.argv[2])));
process.exitCode = wasi.start(await WebAssembly.instantiate(wasm, {wasi_snapshot_preview1: wasi.wasiImport}));
