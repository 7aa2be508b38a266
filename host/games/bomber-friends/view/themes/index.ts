import type { ArenaId } from "../../rules/arenas.ts";
import { cove } from "./cove.ts";
import { garden } from "./garden.ts";
import { hollow } from "./hollow.ts";
import { pond } from "./pond.ts";
import type { Theme } from "./theme.ts";
import { works } from "./works.ts";

export const THEMES: Readonly<Record<ArenaId, Theme>> = { garden, works, pond, hollow, cove };
