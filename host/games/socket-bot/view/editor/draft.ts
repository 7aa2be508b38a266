import * as v from "valibot";
import type { Format } from "../../../../contract/storage.ts";
import { levelTextSchema } from "../../rules/state.ts";

export const BLANK = String.raw`socket-bot: 1
title: My room

########################################^^##
##                                    ##^^##
##                                    ##^^##
##                                    ##^^##
##                                    ##^^##
##                                    ##^^##
##                                      ^^##
##    @@                                ^^##
############################################
`;

/** The level on the editor's bench, as its text. */
export const DRAFT: Format<{ readonly text: string }> = {
  key: "socket-bot/draft",
  title: "Socket Bot room",
  migrations: [],
  schema: v.object({ text: levelTextSchema }),
  initial: { text: BLANK },
};
