import type { Arena } from '../arena';
import { CORE_HEALTH } from '../core';
import { gap, plots } from '../plots';
import { ROAD_RADIUS, roadDistance } from '../road';
import { sounds } from '../sounds';
import { Building, MAX_LEVEL, rangeOf } from './building';
import type { Design } from './designs';

const CORE_REPAIR = 20;

/** What gold would buy on one cell: a new building, an upgrade or a repair. */
export interface Offer {
  title: string;
  does: string;
  price: number;
  range: number;
  /** The building that it would put up, if it is a new one. */
  ghost?: Design;
  /** Why it cannot be had. */
  refusal?: string;
  deliver: () => void;
}

/** Each building costs more than the last of its kind, which rewards a mix. */
export function priceOf(arena: Arena, design: Design): number {
  const owned = arena.buildings.filter((building) => building.design === design).length;
  return snap(design.price * (1 + 0.25 * owned), 5);
}

export function offerAt(arena: Arena, design: Design, cell: Vec2): Offer {
  const building = arena.buildings.find((each) => gap(each, cell) === 0);
  const otherwise = (): Offer =>
    gap(cell, arena.core) === 0 ? coreOffer(arena) : plotOffer(arena, design, cell);
  const offer = building ? buildingOffer(building) : otherwise();
  const short = offer.price - arena.purse.gold;
  if (short > 0) offer.refusal ??= `Need ${short} more gold`;
  return offer;
}

export function buy(arena: Arena, offer: Offer): void {
  arena.purse.spend(offer.price);
  offer.deliver();
  sounds.build();
}

function plotOffer(arena: Arena, design: Design, cell: Vec2): Offer {
  return {
    title: design.name,
    does: design.does,
    price: priceOf(arena, design),
    range: design.range,
    ghost: design,
    refusal: faultOf(design, cell),
    deliver: () => arena.erect(design, cell),
  };
}

function faultOf(design: Design, cell: Vec2): string | undefined {
  const outside = roadDistance(cell);
  if (outside > ROAD_RADIUS) return 'Build inside the loop';
  if (!plots.some((plot) => gap(plot, cell) === 0)) return 'The road is in the way';
  if (design.boost && -outside > design.range - 4) return 'Too far from the road';
  return undefined;
}

function buildingOffer(building: Building): Offer {
  const { design, level, health, maxHealth } = building;
  const deliver = (): void => building.improve();
  if (level < MAX_LEVEL) {
    return {
      title: 'Upgrade',
      does: `Level ${level + 1}: more strength and reach`,
      price: snap(design.price * (0.75 + 0.75 * level), 5),
      range: rangeOf(design, level + 1),
      deliver,
    };
  }
  return {
    title: 'Repair',
    does: health === maxHealth ? design.does : `Mends this ${design.name}`,
    price: 15,
    range: building.range,
    refusal: health === maxHealth ? 'Fully upgraded' : undefined,
    deliver,
  };
}

function coreOffer({ core }: Arena): Offer {
  return {
    title: 'Repair',
    does: `Gives the core ${CORE_REPAIR} health`,
    price: 40,
    range: 0,
    refusal: core.health === CORE_HEALTH ? 'The core is unhurt' : undefined,
    deliver: () => core.repair(CORE_REPAIR),
  };
}
