declare module "*/stateless.wasm" {
  const exports: import("../host/kernels/wasm.ts").StatelessExports;
  export = exports;
}
