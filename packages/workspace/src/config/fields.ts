import * as v from "valibot";

/** An optional key, with the description that editors show. */
export function key<Schema extends v.GenericSchema>(description: string, schema: Schema) {
  return v.optional(v.pipe(schema, v.description<v.InferOutput<Schema>, string>(description)));
}

export const count = (minimum = 0) => v.pipe(v.number(), v.integer(), v.minValue(minimum));

export const names = () => v.array(v.pipe(v.string(), v.minLength(1)));
