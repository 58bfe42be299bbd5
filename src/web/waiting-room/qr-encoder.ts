/** Loaded on demand, to keep the library out of the page's first load. Naming one export lets the bundler drop the rest. */
export { encode } from 'uqr';
