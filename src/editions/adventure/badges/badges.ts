import type { KindDefinition } from "../../../game/content/kind";
import { bunkerBadge } from "./bomb/bunker";
import { clusterBadge } from "./bomb/cluster";
import { crossBadge } from "./bomb/cross";
import { dropperBadge } from "./bomb/dropper";
import { flashBadge } from "./bomb/flash";
import { fuseBadge } from "./bomb/fuse";
import { grenadeBadge } from "./bomb/grenade";
import { powderBadge } from "./bomb/powder";
import { sapperBadge } from "./bomb/sapper";
import { shockwaveBadge } from "./bomb/shockwave";
import { arcBadge } from "./power/arc";
import { dynamoBadge } from "./power/dynamo";
import { emberBadge } from "./power/ember";
import { frostBadge } from "./power/frost";
import { guardBadge } from "./power/guard";
import { gustBadge } from "./power/gust";
import { magnetBadge } from "./power/magnet";
import { quickdrawBadge } from "./power/quickdraw";
import { ransomBadge } from "./power/ransom";
import { staticBadge } from "./power/static";
import { tridentBadge } from "./power/trident";
import { zapBadge } from "./power/zap";
import { boomerangBadge } from "./shell/boomerang";
import { huskBadge } from "./shell/husk";
import { puntBadge } from "./shell/punt";
import { ricochetBadge } from "./shell/ricochet";
import { shedBadge } from "./shell/shed";
import { splashBadge } from "./shell/splash";
import { volleyBadge } from "./shell/volley";
import { wakeBadge } from "./shell/wake";
import { billiardBadge } from "./shove/billiard";
import { crushBadge } from "./shove/crush";
import { dominoBadge } from "./shove/domino";
import { fanBadge } from "./shove/fan";
import { launchBadge } from "./shove/launch";
import { quakeBadge } from "./shove/quake";
import { ramBadge } from "./shove/ram";
import { tempoBadge } from "./shove/tempo";
import { thornBadge } from "./shove/thorn";
import { bootsBadge } from "./stomp/boots";
import { encoreBadge } from "./stomp/encore";
import { heartBadge } from "./stomp/heart";
import { hoverBadge } from "./stomp/hover";
import { lassoBadge } from "./stomp/lasso";
import { meteorBadge } from "./stomp/meteor";
import { pounceBadge } from "./stomp/pounce";
import { skewerBadge } from "./stomp/skewer";
import { trampleBadge } from "./stomp/trample";
import { tremorBadge } from "./stomp/tremor";
import { vaultBadge } from "./stomp/vault";
import { luigiTalent, marioTalent, warioTalent } from "./talents";

/** Every badge and talent, grouped by what it answers. When several answer one thing, they act in this order. */
export const BADGES: readonly KindDefinition[] = [
  // A leap
  ...[
    vaultBadge,
    dynamoBadge,
    skewerBadge,
    trampleBadge,
    sapperBadge,
    dropperBadge,
    puntBadge,
    quakeBadge,
    meteorBadge,
    tremorBadge,
    lassoBadge,
    encoreBadge,
    bootsBadge,
    pounceBadge,
    hoverBadge,
  ],

  // A shove, and what it sets sliding
  ...[
    dominoBadge,
    launchBadge,
    ricochetBadge,
    wakeBadge,
    crushBadge,
    billiardBadge,
    splashBadge,
    boomerangBadge,
    huskBadge,
    shedBadge,
    fuseBadge,
    fanBadge,
    staticBadge,
    tempoBadge,
  ],

  // A throw
  ...[tridentBadge, arcBadge, grenadeBadge, frostBadge, gustBadge, volleyBadge, quickdrawBadge],

  // A blast
  ...[crossBadge, clusterBadge, shockwaveBadge, flashBadge],

  // A chain, or a blow at Mario
  ...[heartBadge, emberBadge, bunkerBadge, guardBadge, ransomBadge, thornBadge],

  // The end of his move
  ...[ramBadge, zapBadge, powderBadge, magnetBadge],

  ...[marioTalent, luigiTalent, warioTalent],
];
