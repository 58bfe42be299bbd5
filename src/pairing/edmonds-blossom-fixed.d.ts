declare module 'edmonds-blossom-fixed' {
  /** Takes edges as `[vertex, vertex, weight]`. Gives each vertex's mate, or -1. */
  function blossom(edges: readonly (readonly [number, number, number])[], maxCardinality?: boolean): number[];
  export = blossom;
}
