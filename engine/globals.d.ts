// Makes everything in api.ts global, as it is inside a run. Only scripts are checked against this.
import * as api from './api';

declare global {
  export import Action = api.Action;
  export import ActionArguments = api.ActionArguments;
  export import ActionOrControl = api.ActionOrControl;
  export import an = api.an;
  export import angle = api.angle;
  export import angleDelta = api.angleDelta;
  export import angleToPoint = api.angleToPoint;
  export import BlendMode = api.BlendMode;
  export import BodyType = api.BodyType;
  export import clamp = api.clamp;
  export import Collider = api.Collider;
  export import ColliderOptions = api.ColliderOptions;
  export import ColliderShape = api.ColliderShape;
  export import CollisionEvent = api.CollisionEvent;
  export import color = api.color;
  export import Color = api.Color;
  export import colors = api.colors;
  export import ContactEvent = api.ContactEvent;
  export import Control = api.Control;
  export import CooldownOptions = api.CooldownOptions;
  export import damping = api.damping;
  export import darken = api.darken;
  export import Delay = api.Delay;
  export import direction = api.direction;
  export import distance = api.distance;
  export import ease = api.ease;
  export import EaseFamily = api.EaseFamily;
  export import EaseForm = api.EaseForm;
  export import EaseName = api.EaseName;
  export import EaseOptions = api.EaseOptions;
  export import Easing = api.Easing;
  export import EndOptions = api.EndOptions;
  export import Engine = api.Engine;
  export import Font = api.Font;
  export import GameObject = api.GameObject;
  export import Hsl = api.Hsl;
  export import hsl = api.hsl;
  export import Input = api.Input;
  export import invert = api.invert;
  export import KeyName = api.KeyName;
  export import Layer = api.Layer;
  export import length = api.length;
  export import lerp = api.lerp;
  export import lerpAngle = api.lerpAngle;
  export import lerpAngleDt = api.lerpAngleDt;
  export import lerpDt = api.lerpDt;
  export import lighten = api.lighten;
  export import limit = api.limit;
  export import LineOptions = api.LineOptions;
  export import loop = api.loop;
  export import mix = api.mix;
  export import Named = api.Named;
  export import normalize = api.normalize;
  export import ObjectArguments = api.ObjectArguments;
  export import ObjectClass = api.ObjectClass;
  export import ObjectInit = api.ObjectInit;
  export import Physics = api.Physics;
  export import pixelFont = api.pixelFont;
  export import Points = api.Points;
  export import Random = api.Random;
  export import readout = api.readout;
  export import reflect = api.reflect;
  export import remap = api.remap;
  export import RepeatOptions = api.RepeatOptions;
  export import Rgba = api.Rgba;
  export import rgba = api.rgba;
  export import rotate = api.rotate;
  export import Screen = api.Screen;
  export import Selected = api.Selected;
  export import Selector = api.Selector;
  export import sign = api.sign;
  export import snap = api.snap;
  export import TextOptions = api.TextOptions;
  export import Timer = api.Timer;
  export import toHsl = api.toHsl;
  export import toRgba = api.toRgba;
  export import tune = api.tune;
  export import Tuned = api.Tuned;
  export import TuneSpec = api.TuneSpec;
  export import Vec2 = api.Vec2;
  export import withAlpha = api.withAlpha;

  /** Prints to the player's console, or to the terminal under `anchor run`. */
  const console: Record<
    'log' | 'info' | 'debug' | 'warn' | 'error',
    (...values: unknown[]) => void
  >;
  /** Milliseconds of game time. */
  const performance: { now(): number };
}
