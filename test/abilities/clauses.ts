/** Short ways to write a definition. */
export const define = (id, ...clauses) => ({ id, clauses });
export const standing = (fields) => ({ type: 'standing', ...fields });
export const on = (moment, fields, ...effects) => ({ type: 'trigger', on: moment, ...fields, do: effects });
export const action = (fields, ...effects) => ({
  type: 'action',
  ...fields,
  ...(effects.length > 0 && { do: effects }),
});
export const having = (...abilities) => ({ abilities });
