import { TICK_SECONDS } from '../../core/time';
import { PIXELS_PER_METER, type Box2DModule } from '../../physics/box2d';
import { BALLS, MATERIAL, RADIUS, Tally, TICKS_PER_RUN, WALLS } from './arena';
import type { Workload } from './workload';

interface Thing {
  isBall: boolean;
  x: number;
  y: number;
  /** A view into the body's memory, fetched once. */
  position: Box2D.b2Vec2;
}

interface Meeting {
  pair: Thing[];
  x: number;
  y: number;
  normalX: number;
  normalY: number;
}

/** The world of `colliders` on box2d-wasm alone, with the same outcome. It keeps every wrapper for reuse. */
export function direct(box2d: Box2DModule): Workload {
  const scratch = new box2d.b2Vec2(0, 0);
  const metres = (x: number, y: number): Box2D.b2Vec2 => {
    scratch.Set(x / PIXELS_PER_METER, y / PIXELS_PER_METER);
    return scratch;
  };
  const world = new box2d.b2World(metres(0, 0));
  const things = new Map<number, Thing>();
  const meetings: Meeting[] = [];
  const partings: Thing[][] = [];

  const manifold = new box2d.b2WorldManifold();
  const [normal, point] = [manifold.normal, manifold.get_points(0)];
  const wrap = (pointer: number): Box2D.b2Contact => box2d.wrapPointer(pointer, box2d.b2Contact);

  /** A circle touches at only one point. */
  function meetingOf(contact: Box2D.b2Contact): Meeting {
    contact.GetWorldManifold(manifold);
    const x = point.x * PIXELS_PER_METER;
    const y = point.y * PIXELS_PER_METER;
    return { pair: pairOf(contact), x, y, normalX: normal.x, normalY: normal.y };
  }

  function pairOf(contact: Box2D.b2Contact): Thing[] {
    return [
      things.get(box2d.getPointer(contact.GetFixtureA()))!,
      things.get(box2d.getPointer(contact.GetFixtureB()))!,
    ];
  }

  world.SetContactFilter(
    Object.assign(new box2d.JSContactFilter(), {
      ShouldCollide: (a: number, b: number) => things.get(a)!.isBall || things.get(b)!.isBall,
    }),
  );
  world.SetContactListener(
    Object.assign(new box2d.JSContactListener(), {
      BeginContact: (contact: number) => void meetings.push(meetingOf(wrap(contact))),
      EndContact: (contact: number) => void partings.push(pairOf(wrap(contact))),
      PreSolve() {},
      PostSolve() {},
    }),
  );

  const bodyDefinition = new box2d.b2BodyDef();
  const fixtureDefinition = Object.assign(new box2d.b2FixtureDef(), MATERIAL);
  fixtureDefinition.restitutionThreshold = 0;

  function add(isBall: boolean, x: number, y: number, shape: Box2D.b2Shape): Box2D.b2Body {
    bodyDefinition.type = isBall ? box2d.b2_dynamicBody : box2d.b2_staticBody;
    bodyDefinition.position = metres(x, y);
    fixtureDefinition.shape = shape;
    const body = world.CreateBody(bodyDefinition);
    const fixture = body.CreateFixture(fixtureDefinition);
    things.set(box2d.getPointer(fixture), { isBall, x, y, position: body.GetPosition() });
    return body;
  }

  const box = new box2d.b2PolygonShape();
  for (const { x, y, width, height } of WALLS) {
    box.SetAsBox(width / 2 / PIXELS_PER_METER, height / 2 / PIXELS_PER_METER);
    add(false, x, y, box);
  }
  const circle = new box2d.b2CircleShape();
  circle.m_radius = RADIUS / PIXELS_PER_METER;
  for (const { x, y, velocityX, velocityY } of BALLS) {
    add(true, x, y, circle).SetLinearVelocity(metres(velocityX, velocityY));
  }

  const balls = [...things.values()].filter(({ isBall }) => isBall);
  const tally = new Tally();
  return {
    run() {
      for (let tick = 0; tick < TICKS_PER_RUN; tick++) {
        meetings.length = partings.length = 0;
        world.Step(TICK_SECONDS, 8, 3);
        for (const ball of balls) {
          ball.x = ball.position.x * PIXELS_PER_METER;
          ball.y = ball.position.y * PIXELS_PER_METER;
        }
        for (const meeting of meetings) tally.add(meeting);
      }
    },
    outcome: () => tally.with(balls),
  };
}
