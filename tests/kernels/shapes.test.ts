import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as reference from "../../bench/reference/shapes.ts";
import { outsideData } from "../support/data.ts";
import { BUILDS } from "../support/kernels.ts";

const vectors = JSON.parse(outsideData("shapes/vectors.json"));

const piece = fc.oneof(
  fc.constant("--"),
  fc.tuple(fc.constantFrom(..."CRSW"), fc.constantFrom(..."urgbypcw")).map((it) => it.join("")),
);
const layer = fc
  .array(piece, { minLength: 4, maxLength: 4 })
  .map((pieces) => pieces.join(""))
  .filter((it) => it !== "--------");
const anyKey = fc.array(layer, { minLength: 1, maxLength: 4 }).map((layers) => layers.join(":"));

describe.each(BUILDS)("shapes, $name build", ({ kernels, stateless }) => {
  const { isValid, cut, quarter, rotate, stack, drop, paint, mix } = kernels.shapes;

  test.skipIf(!vectors)("every outside vector matches", () => {
    const check = (rows, answer) => {
      expect(rows.length).toBeGreaterThan(50);
      expect(rows.map((row) => ({ ...row, ...answer(row) }))).toEqual(rows);
    };
    check(vectors.unary, ({ key }) => {
      const [left, right] = cut(key);
      const [cw, r180, ccw] = [1, 2, -1].map((turns) => rotate(key, turns));
      return { left, right, quads: quarter(key), cw, r180, ccw };
    });
    check(vectors.drop, ({ bottom, top }) => ({ result: drop(bottom, top) }));
    check(vectors.paint, ({ key, color }) => ({ result: paint(key, color) }));
    check(vectors.mix, ({ a, b }) => ({ result: mix(a, b) }));
    check(vectors.validity, ({ key }) => ({ valid: isValid(key) }));
  });

  test.each([
    ["pieces that miss each other merge", "CuCu----", "----RrRr", "CuCuRrRr"],
    ["every layer merges", "Cu------:--Cu----", "--Rr----:Rr------", "CuRr----:RrCu----"],
    ["a taller shape merges too", "Cu------", "--Rr----:SgSgSgSg", "CuRr----:SgSgSgSg"],
    ["one overlap puts it on top", "CuCu----", "--RrRr--", "CuCu----:--RrRr--"],
    [
      "an overlap higher up puts it wholly on top",
      "Cu------:Cu------",
      "--Rr----:Rr------",
      "Cu------:Cu------:--Rr----:Rr------",
    ],
    ["it does not sink into a gap", "CuCu----:Cu------", "--Rr----", "CuCu----:Cu------:--Rr----"],
    ["it slides under an overhang", "Cu------:CuCu----", "--Rr----", "CuRr----:CuCu----"],
    [
      "layers above the fourth are lost",
      "Cu------:Cr------:Cg------",
      "Ru------:Rr------",
      "Cu------:Cr------:Cg------:Ru------",
    ],
  ])("stack: %s", (_rule, bottom, top, result) => expect(stack(bottom, top)).toBe(result));

  test("a drop sinks into a gap, and rests on an overhang", () => {
    expect(drop("CuCu----:Cu------", "--Rr----")).toBe("CuCu----:CuRr----");
    expect(drop("Cu------:CuCu----", "--Rr----")).toBe("Cu------:CuCu----:--Rr----");
  });

  test("every operation agrees with the reference", () => {
    const property = fc.property(anyKey, anyKey, fc.integer({ min: -9, max: 9 }), (a, b, turns) => {
      expect(stack(a, b)).toBe(reference.stack(a, b));
      expect(drop(a, b)).toBe(reference.drop(a, b));
      expect(rotate(a, turns)).toBe(reference.rotate(a, (turns + 12) % 4));
      expect(paint(a, "c")).toBe(reference.paint(a, "c"));
      expect(cut(a)).toEqual([
        reference.keep(a, [2, 3]) || null,
        reference.keep(a, [0, 1]) || null,
      ]);
      expect(quarter(a)).toEqual([0, 1, 2, 3].map((at) => reference.keep(a, [at]) || null));
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  test.each([
    [() => cut("CuCu"), RangeError, /^key/],
    [() => cut(7), TypeError, /^key/],
    [() => stack("CuCuCuCu", "--------"), RangeError, /^top/],
    [() => drop(null, "CuCuCuCu"), TypeError, /^bottom/],
    [() => rotate("CuCuCuCu", 0.5), RangeError, /^quarterTurns/],
    [() => paint("CuCuCuCu", "rg"), RangeError, /^colour/],
    [() => mix("r", ""), RangeError, /^other/],
  ])("a bad argument is named: %s", (call, kind, name) => {
    expect(call).toThrow(kind);
    expect(call).toThrow(name);
    expect(rotate("Cu------")).toBe("--Cu----");
  });

  test("the raw exports work on sixteen bytes, a quadrant each", () => {
    const wasm = stateless();
    const bytes = new Uint8Array(wasm.memory.buffer, wasm.shapeAddress(), 32);
    bytes.set([8, 0, 0, 0, 0, 0, 17, 0]);
    wasm.shapeRotate(1);
    wasm.shapeKeep(0b1100);
    wasm.shapePaint(6);
    expect([...bytes.subarray(0, 8)]).toEqual([0, 0, 0, 22, 0, 0, 0, 0]);
  });
});
