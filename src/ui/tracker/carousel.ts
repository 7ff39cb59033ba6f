// Carousel Combat Tracker shows on each portrait the attributes that it knows for a system, and lets a system add its own.
import { localize } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

interface CarouselConfig {
  defaultAttributesConfig: () => Record<string, { attr: string; icon: string; units: string }[]>;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "combat-tracker-dock-init": (config: CarouselConfig) => void;
    }
  }
}

export function describeToCarousel(): void {
  Hooks.once("combat-tracker-dock-init", (config) => {
    const known = config.defaultAttributesConfig;
    config.defaultAttributesConfig = () => ({
      [SYSTEM_ID]: [
        { attr: "hp.value", icon: "fa-solid fa-heart", units: localize(statKey("hp")) },
        { attr: "sp.value", icon: "fa-solid fa-fire", units: localize(statKey("sp")) },
      ],
      ...known(),
    });
  });
}
