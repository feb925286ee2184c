import * as v from "valibot";
import { LIMITS } from "../../support/limits";
import { A_WORD } from "../../support/toml/schemas";
import { MapText, Name, Names, oneOrMore, table } from "../runs/schemas";

const Piece = table({
  name: Name,
  goals: oneOrMore(A_WORD, LIMITS.pile),
  /** The ids of the worlds that use the piece. With an empty list, all worlds do. */
  worlds: Names,
  map: MapText,
});

/** The keys of a quest's file from which its rooms are made. */
export const ROOM_TABLES = {
  piece: v.pipe(oneOrMore(Piece, LIMITS.pieces)),
};
