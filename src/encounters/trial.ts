import { OutrunError, unknownName } from '../base/errors.js';
import { valueAt } from '../base/objects.js';
import type { Stream } from '../dice/stream.js';
import type { Character } from '../dnd/character.js';
import type { Edition } from '../dnd/exhaustion.js';
import type { Feature } from '../dnd/feature.js';
import { Party } from '../dnd/party.js';
import { PcView } from '../dnd/pc-view.js';
import { DamageSource, type Scene } from '../dnd/scene.js';
import { Story } from '../dnd/story.js';
import type { AnyEncounter } from './encounter.js';
import type { Frame, Shape } from './picture.js';

/** A number from 0 up that an encounter keeps during a trial, such as the peak of Pursuit. It starts at 0. */
export class Measure {
  value = Number.NaN;
}

/** The side of the grid on which places are counted. */
export const PLACE_GRID = 20;

/** Counts where something happens, over all trials, on a grid laid over the encounter's frame. */
export class Place {
  /** Row by row, from the bottom left. */
  readonly counts = new Int32Array(PLACE_GRID * PLACE_GRID);
  /** Only a cell whose report has a map needs them. */
  wanted = false;
  private readonly left: number;
  private readonly bottom: number;
  private readonly perX: number;
  private readonly perY: number;

  constructor({ x, y }: Frame) {
    [this.left] = x.domain;
    [this.bottom] = y.domain;
    this.perX = PLACE_GRID / (x.domain[1] - this.left);
    this.perY = PLACE_GRID / (y.domain[1] - this.bottom);
  }

  mark(x: number, y: number): void {
    if (this.wanted === true) this.count(x, y);
  }

  private count(x: number, y: number): void {
    const column = Math.max(0, Math.min(PLACE_GRID - 1, ((x - this.left) * this.perX) | 0));
    const row = Math.max(0, Math.min(PLACE_GRID - 1, ((y - this.bottom) * this.perY) | 0));
    this.counts[row * PLACE_GRID + column]++;
  }
}

/** A story with a drawing. */
export class IllustratedStory extends Story {
  readonly shapes: Shape[] = [];

  draw(shape: Shape): void {
    if (this.takes(1)) this.shapes.push(shape);
  }
}

export interface Streams {
  /** The map, the drift, the complications. Draw from it in a way that no choice of the party's can change. */
  readonly world: Stream;
  readonly dice: Stream;
  /** Given only for a replay. */
  readonly narration?: Stream;
}

export interface TrialOptions {
  readonly encounter: AnyEncounter;
  readonly rules: unknown;
  readonly party: readonly Character[];
  readonly features: readonly Feature[];
  readonly luck: boolean;
  readonly streams: Streams;
}

/** The state that every encounter has. One object is reused for every trial of a block. */
export class Trial implements Scene {
  /** The encounter counts it up from 0, and its last value is the trial's `rounds`. */
  round = 0;
  /** 0 unless the encounter sets it. */
  captureRound = 0;
  /** The options that the party took: `trial.taken |= trial.option('gallop')`. */
  taken = 0;
  /** The incidents of this trial: `trial.happened |= trial.incident('killed')`. */
  happened = 0;
  readonly world: Stream;
  readonly dice: Stream;
  readonly story: IllustratedStory | undefined;
  readonly party: Party;
  readonly edition: Edition;
  readonly features: readonly Feature[];
  readonly luck: boolean;
  /** These three are in the order that the encounter declares them. */
  readonly sources: readonly DamageSource[];
  readonly measures: readonly Measure[];
  readonly places: readonly Place[];
  private readonly encounter: AnyEncounter;
  private readonly foes: Party[] = [];

  constructor({ encounter, rules, party, features, luck, streams }: TrialOptions) {
    this.encounter = encounter;
    this.world = streams.world;
    this.dice = streams.dice;
    this.edition = valueAt(rules, ['exhaustion']) === '2024' ? '2024' : '2014';
    this.features = features;
    this.luck = luck;
    const story = streams.narration && new IllustratedStory(this, streams.narration);
    this.story = story;
    if (story) this.world.listener = this.dice.listener = (roll, entry, who) => story.tellRoll(roll, entry, who);
    this.party = new Party(party, this);
    this.sources = Object.keys(encounter.damageSources ?? {}).map(() => new DamageSource());
    this.measures = Object.keys(encounter.measures ?? {}).map(() => new Measure());
    const frame = encounter.places && encounter.frame?.(rules, party);
    this.places = frame ? Object.keys(encounter.places ?? {}).map(() => new Place(frame)) : [];
  }

  reset(): void {
    this.round = this.captureRound = this.taken = this.happened = 0;
    this.party.reset();
    for (let i = 0; i < this.foes.length; i++) this.foes[i].reset();
    for (let i = 0; i < this.sources.length; i++) this.sources[i].lost = 0;
    for (let i = 0; i < this.measures.length; i++) this.measures[i].value = 0;
  }

  /** What `Creature.hurt` takes. Mark weapon and trampling damage, which rage halves. */
  damageSource(name: string, { weapon = false } = {}): DamageSource {
    const source = this.sources[this.indexOf('damageSources', name)];
    source.weapon = weapon;
    return source;
  }

  measure(name: string): Measure {
    return this.measures[this.indexOf('measures', name)];
  }

  place(name: string): Place {
    return this.places[this.indexOf('places', name)];
  }

  /** The bit to set in `taken`. */
  option(name: string): number {
    return 1 << this.indexOf('options', name);
  }

  /** The bit to set in `happened`. */
  incident(name: string): number {
    return 1 << this.indexOf('incidents', name);
  }

  /** Creatures on the other side, reset with each trial. Hurt them with a `new DamageSource()`, which is not tallied. */
  enlist(characters: readonly Character[]): Party {
    const foes = new Party(characters, this);
    this.foes.push(foes);
    return foes;
  }

  /** The PCs, as a strategy may see them. */
  pcViews(): readonly PcView[] {
    return Object.freeze(this.party.members.map((pc) => Object.freeze(new PcView(pc, this.features)) as PcView));
  }

  private indexOf(list: 'damageSources' | 'measures' | 'places' | 'options' | 'incidents', name: string): number {
    const names = Object.keys(this.encounter[list] ?? {});
    if (names.includes(name)) return names.indexOf(name);
    throw new OutrunError(`In the \`${list}\` of ${this.encounter.name}, ${unknownName('entry', name, names)}`);
  }
}
