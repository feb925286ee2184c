import type * as Api from "../api";
import { INTENTS } from "../game/intents";
import { EVENT_TYPES } from "../ui/wording/events/messages";
import { Library, type BundledMaps } from "./library";

/** The build puts the maps here, so that the library reads no file. */
declare const BUNDLED: BundledMaps;

const library = new Library(BUNDLED);

export const newGame: typeof Api.newGame = (options) => library.newGame(options);
export const loadGame: typeof Api.loadGame = (text) => library.loadGame(text);
export const intents: typeof Api.intents = Object.keys(INTENTS) as Api.Intent[];
export const eventTypes: typeof Api.eventTypes = [...EVENT_TYPES] as Api.EventType[];
