/** Jest cannot import an ES module without an experimental flag, so Node.js loads this one, outside the sandbox. */
import { runInThisContext } from 'node:vm';

export async function loadWebPush() {
  return runInThisContext('process').getBuiltinModule('module').createRequire(__filename)('web-push');
}
