import type * as Api from "../api";
import { Library, type BundledMaps } from "./library";

/** The build puts the maps here, so that the library reads no file. */
declare const BUNDLED: BundledMaps;

const library = new Library(BUNDLED);

export const newGame: typeof Api.newGame = (options) => library.newGame(options);
export const loadGame: typeof Api.loadGame = (text) => library.loadGame(text);
