import { useState } from "preact/hooks";
import type { Store } from "../../contract/storage.ts";
import { useLoaded } from "../hooks/loading.ts";
import type { Drafts, Edit } from "./drafts.ts";

/** An editor's drafts, joined to the store and to the component that shows them. */
export interface Editing<Draft> {
  readonly store: Store;
  readonly drafts: Drafts<Draft>;
  readonly edit: (next: Draft, edit?: Edit) => void;
  readonly undoOrRedo: (way: "undo" | "redo") => void;
}

/** Undefined until the stored draft has been read. */
export function useDrafts<Draft>(store: Store, drafts: Drafts<Draft>): Editing<Draft> | undefined {
  const isLoaded = useLoaded(() => drafts.load(store).then(() => true), []);
  const [, setChanges] = useState(0);
  const render = (): void => setChanges((count) => count + 1);
  // The change shows at once, and whatever storing it finds shows after.
  const show = (storing: Promise<void>): void => {
    render();
    void storing.then(render);
  };
  if (!isLoaded) return undefined;
  return {
    store,
    drafts,
    edit: (next, edit) => show(drafts.edit(store, next, edit)),
    undoOrRedo: (way) => show(drafts.undoOrRedo(store, way)),
  };
}
