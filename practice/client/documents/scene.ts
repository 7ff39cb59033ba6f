import { game } from "../core/globals.ts";
import { strict } from "../core/strict.ts";
import { type Schema, SchemaField } from "../data/container-fields.ts";
import { BooleanField } from "../data/scalar-fields.ts";
import { Document } from "./document.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { directoryFields, EmbeddedCollectionField, numberField, textField } from "./fields.ts";
import type { TokenDocument } from "./token.ts";

export interface Grid {
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals: number;
  getCenterPoint(offset: { i: number; j: number }): { x: number; y: number };
}

/** Of row `i` and column `j`. The types from 2 on are hexagons: odd and even rows, then odd and even columns. */
function centerPoint({ type, size }: Grid, i: number, j: number): { x: number; y: number } {
  if (type < 2) return { x: (j + 0.5) * size, y: (i + 0.5) * size };
  const [line, place] = type < 4 ? [i, j] : [j, i];
  const along = (place + (Math.abs(line % 2) === type % 2 ? 0 : 0.5)) * size;
  const across = ((0.75 * line + 0.5) * size * 2) / Math.sqrt(3);
  return type < 4 ? { x: along, y: across } : { x: across, y: along };
}

export class Scene extends Document {
  static override documentName = "Scene" as const;

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare dimensions: { width: number; height: number };
  declare grid: Grid;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "" } = (game.system.grid ?? {}) as Partial<Grid>;
    return {
      ...directoryFields(),
      active: new BooleanField(),
      navigation: new BooleanField({ initial: true }),
      tokenVision: new BooleanField({ initial: true }),
      width: numberField(4000),
      height: numberField(3000),
      padding: numberField(),
      grid: new SchemaField({
        type: numberField(type),
        size: numberField(100, { min: 20 }),
        distance: numberField(distance, { positive: true }),
        units: textField(units),
      }),
      tokens: new EmbeddedCollectionField(),
    };
  }

  get isView(): boolean {
    return this.active;
  }

  override prepareBaseData(): void {
    this.grid.diagonals = Number(game.system.grid?.diagonals ?? 0);
    const { grid } = this;
    Object.defineProperty(grid, "getCenterPoint", {
      configurable: true,
      value: ({ i, j }: { i: number; j: number }) => centerPoint(grid, i, j),
    });
    const padded = (length: number): number => length + 2 * Math.ceil((length * this.padding) / grid.size) * grid.size;
    this.dimensions = strict("Scene#dimensions", { width: padded(this.width), height: padded(this.height) });
  }

  async activate(): Promise<unknown> {
    return this.update({ active: true });
  }
}
