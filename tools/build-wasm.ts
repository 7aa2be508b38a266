import { compileWasm } from "./wasm.ts";

await compileWasm("release");
await compileWasm("checked");
