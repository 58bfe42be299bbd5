export const MAX_JSON_DEPTH = 16;

/** JSON text that is known to hold a `Value`. */
export type JsonText<Value> = string & { readonly parsed?: Value };

/** Where JSON text first nests past the limit, if it does. Validators recurse, so this is checked before them. */
export function tooDeepAt(json: string): number | undefined {
  let depth = 0;
  let inString = false;
  for (let offset = 0; offset < json.length; offset++) {
    const character = json[offset];
    if (character === '"') inString = !inString;
    else if (inString) offset += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') depth = Math.max(depth - 1, 0);
    else if ((character === '{' || character === '[') && ++depth > MAX_JSON_DEPTH) return offset;
  }
  return undefined;
}
