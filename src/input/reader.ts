import { Ajv2020, type Options, type ValidateFunction } from 'ajv/dist/2020.js';
import type { Static, TSchema } from 'typebox';
import { explain } from './explain.ts';
import { forgive } from './forgive.ts';
import { invalidFields } from './input-error.ts';
import { ownJsonFault } from './own-json.ts';
import { hoistTitled, type SchemaNode } from './vocabulary.ts';

const NOT_IN_A_LINE = /[\p{Cc}\p{Cs}]/u;
const NOT_IN_TEXT = /(?![\n\r\t])[\p{Cc}\p{Cs}]/u;

function createAjv(options: Options): Ajv2020 {
  return new Ajv2020({ discriminator: true, allowUnionTypes: true, validateSchema: false, ...options })
    .addFormat('single-line', (text: string) => !NOT_IN_A_LINE.test(text))
    .addFormat('multi-line', (text: string) => !NOT_IN_TEXT.test(text))
    .addKeyword({
      keyword: 'x-own-json',
      type: 'object',
      schema: false,
      validate: (value: unknown) => ownJsonFault(value) === undefined,
    });
}

const quick = createAjv({ inlineRefs: false });
const thorough = createAjv({ allErrors: true, verbose: true });

const validators = new WeakMap<TSchema, ValidateFunction>();

/** Each titled part becomes a function of its own: V8 does not optimize one as long as a whole board's. */
function validatorOf(schema: TSchema): ValidateFunction {
  let validator = validators.get(schema);
  if (!validator) {
    const $defs: Record<string, SchemaNode> = {};
    validator = quick.compile({ ...hoistTitled(schema as SchemaNode, $defs, '#/$defs/'), $defs });
    validators.set(schema, validator);
  }
  return validator;
}

/**
 * Gives a value as its schema types it, or throws an `InputError` that names each mistake.
 * Clean input is returned as it is, and pays only for one strict validation. Any other costs far more, and
 * `beforeMending` is told of it first.
 */
export function read<T extends TSchema>(schema: T, value: unknown, beforeMending?: () => void): Static<T> {
  const isValid = validatorOf(schema) as ValidateFunction<Static<T>>;
  if (isValid(value)) return value;
  beforeMending?.();
  const mended = forgive(schema as SchemaNode, value);
  if (isValid(mended)) return mended;
  const findAll = thorough.compile(schema);
  findAll(mended);
  throw invalidFields('invalid-request', explain(findAll.errors ?? []));
}
