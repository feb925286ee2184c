export interface Weapon {
  readonly verb: string;
  readonly damage: number;
  readonly hitChance: number;
}
