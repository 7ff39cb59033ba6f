import { h } from "../ui/dom.ts";
import { type Actor, type Effect, host, isV14, type TokenDoc } from "../ui/host.ts";
import { atPoint, canvas } from "./canvas.ts";
import type { Token } from "./token.ts";

const SHOW_ICON = { conditional: 1, always: 2 };
const DISPLAY = { control: 10, ownerHover: 20, hover: 30, owner: 40, always: 50 };

export function shownEffects(actor: Actor | null): Effect[] {
  return (actor?.appliedEffects ?? []).filter((effect) => {
    if (!isV14()) return effect.isTemporary;
    return effect.showIcon === SHOW_ICON.always || (effect.showIcon === SHOW_ICON.conditional && effect.isTemporary);
  });
}

function showsBars({ displayBars, isOwner }: TokenDoc, controlled: boolean, hovered: boolean): boolean {
  const byMode = {
    [DISPLAY.control]: controlled,
    [DISPLAY.ownerHover]: isOwner && hovered,
    [DISPLAY.hover]: hovered,
    [DISPLAY.owner]: isOwner,
    [DISPLAY.always]: true,
  };
  return byMode[displayBars] ?? false;
}

function barFill(token: TokenDoc, name: string): number | null {
  const bar = token.getBarAttribute(name);
  return bar?.max ? (100 * bar.value) / bar.max : null;
}

export interface TokenView {
  name: string;
  image: string;
  style: string;
  disposition: number;
  elevation: number;
  rotation: number;
  states: Record<"controlled" | "targeted" | "concealed" | "defeated", boolean>;
  effects: { img: string; name: string }[];
  bars: (number | null)[];
}

/** All that decides how a token looks, as plain data, so that an unchanged token is not drawn again. */
export function describeToken({ document, controlled, isTargeted, hover, actor }: Token): TokenView {
  const defeated = actor?.statuses.has(host.CONFIG.specialStatusEffects.DEFEATED) ?? false;
  return {
    name: document.name,
    image: document.texture.src ?? "",
    style: `${atPoint(document)} --width: ${document.width}; --height: ${document.height};`,
    disposition: document.disposition,
    elevation: document.elevation,
    rotation: document.lockRotation ? 0 : document.rotation,
    states: { controlled, targeted: isTargeted, concealed: document.hidden, defeated },
    effects: shownEffects(actor).map(({ img, name }) => ({ img, name })),
    bars: showsBars(document, controlled, hover) ? [barFill(document, "bar1"), barFill(document, "bar2")] : [],
  };
}

export function drawOverlays({ name, effects, bars, elevation }: TokenView): HTMLElement[] {
  const fills = bars.map(
    (fill, index) => fill !== null && h("span", { class: `bar bar${index + 1}`, style: `--filled: ${fill}%` }),
  );
  return [
    h("span", { class: "effects" }, ...effects.map((effect) => h("img", { src: effect.img, alt: effect.name }))),
    h("span", { class: "bars" }, ...fills),
    h("span", { class: "height" }, elevation !== 0 && `${elevation > 0 ? "+" : ""}${elevation} ${canvas.grid?.units}`),
    h("span", { class: "nameplate", "aria-hidden": "true" }, name),
  ];
}
