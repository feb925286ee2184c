export interface Label {
  /** The action alone: "Jump onto the wall". */
  readonly action: string;
  /** The odds and costs: "80%, a fall costs 20". */
  readonly terms?: string | undefined;
  /** A short form for the full screen's small cells. */
  readonly brief: string;
}
