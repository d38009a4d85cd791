declare module "ndarray" {
  export default function ndarray(data: Uint8Array, shape: readonly number[]): object;
}

declare module "l1-path-finder" {
  interface Planner {
    search(fromRow: number, fromColumn: number, toRow: number, toColumn: number, path: number[]): number;
  }
  export default function createPlanner(grid: object): Planner;
}
