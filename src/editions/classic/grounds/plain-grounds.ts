import { defineKind } from "../../../game/content/kind";
import { Dirt, DIRT } from "../../../game/grounds/dirt";
import { Sign, SIGN } from "../../../game/grounds/sign";

export const dirt = defineKind(Dirt, { ...DIRT, about: "trees take root in it" });

export const sign = defineKind(Sign, { ...SIGN, about: "step on it to read it" });
