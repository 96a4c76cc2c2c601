/** The checks that need no rules. */
import { Ajv2020 } from 'ajv/dist/2020.js';
import { isObject } from '../../input/forgive.ts';
import { CHAIN_START, hashOf } from '../chain.ts';
import type { GameExport } from '../export.ts';
import { commitmentTo, fairDice } from '../fair-dice.ts';
import { isSignedBy } from '../keyring.ts';
import type { GameEvent, GameState } from '../record.ts';
import { ExportSchema } from '../schemas/game-replies.ts';
import { tell } from '../sentences/tell.ts';
import { EVENT_TYPES, effectsOf } from '../state.ts';
import { timeSliced } from '../time-sliced.ts';
import { type Finding, failed, passed, unchecked } from './finding.ts';

// Not the forgiving reader: a signed file is taken exactly as it is.
const exact = new Ajv2020({ validateFormats: false, validateSchema: false });

export function checkFormat(file: unknown): Finding {
  const fits = exact.compile<GameExport>(ExportSchema);
  if (!fits(file)) {
    const pointer = fits.errors?.[0]?.instancePath ?? '';
    const [, index] = /^\/events\/(\d+)/.exec(pointer) ?? [];
    return failed(tell.formatBroken(pointer.slice(0, 100)), index === undefined ? undefined : Number(index) + 1);
  }
  if (file.format !== 1) return failed(tell.formatBroken('/format'));
  if (file.events.length === 0) return failed(tell.formatBroken('/events'));
  const odd = file.events.findIndex(
    ({ type }, at) => !EVENT_TYPES.includes(type) || (type === 'created') !== (at === 0),
  );
  return odd < 0 ? passed(tell.formatHolds()) : failed(tell.formatBroken(`/events/${odd}/type`), odd + 1);
}

export function checkSignature(
  { publicKey, signature }: GameExport,
  signed: string,
  trusted: readonly string[],
): Finding {
  if (!isSignedBy(publicKey, signed, signature)) return failed(tell.signatureBroken());
  return trusted.includes(publicKey) ? passed(tell.signatureHolds()) : failed(tell.signerUnknown());
}

function follows(event: GameEvent, last: Pick<GameState, 'seq' | 'hash'>): boolean {
  if (!isObject(event) || event.seq !== last.seq + 1 || event.prev !== last.hash) return false;
  const { seq: _seq, type: _type, at: _at, by: _by, payload: _payload, prev: _prev, hash, ...unhashed } = event;
  return Object.keys(unhashed).length === 0 && hash === hashOf(event);
}

export async function checkChain({ events }: GameExport): Promise<Finding> {
  let last = CHAIN_START;
  for await (const event of timeSliced(events)) {
    if (!follows(event, last)) return failed(tell.chainBroken(last.seq + 1), last.seq + 1);
    last = event;
  }
  return passed(tell.chainHolds(events.length));
}

export const createdPayloadOf = ({ events }: GameExport) => (events[0] as GameEvent<'created'>).payload;

const sealIn = ({ events }: GameExport) => events.find((event) => event.type === 'seal');

export function checkSeed(file: GameExport): Finding {
  const seal = sealIn(file);
  if (!seal) return unchecked(tell.notSealed());
  const { seed } = seal.payload;
  const holds = /^[0-9a-f]{64}$/.test(seed) && commitmentTo(seed) === createdPayloadOf(file).commitment;
  return holds ? passed(tell.seedHolds()) : failed(tell.seedBroken(), seal.seq);
}

/** Even without the seed, it shows that no die is missing and that no action of a server game used real ones. */
export async function checkDice(file: GameExport): Promise<Finding> {
  const { id, diceMode } = createdPayloadOf(file);
  const seed = sealIn(file)?.payload.seed;
  const nonces: GameState['nonces'] = [];
  let [next, drawn] = [0, 0];
  for await (const event of timeSliced(file.events)) {
    if (event.type === 'nonce') nonces.push(event.payload);
    const dice = seed === undefined ? undefined : fairDice(seed, id, nonces);
    for await (const { index, die, face, source } of timeSliced(effectsOf(event).rolls ?? [])) {
      const isInPlace =
        index === next++ && face >= 1 && face <= die && die <= 360 && (event.type === 'roll' || source === diceMode);
      const isForged = () => source === 'server' && dice && dice(index, die) !== face;
      if (!isInPlace || isForged()) return failed(tell.dieBroken(event.seq), event.seq);
      if (source === 'server') drawn++;
    }
  }
  return seed === undefined ? unchecked(tell.notSealed()) : passed(tell.diceHold(drawn));
}
