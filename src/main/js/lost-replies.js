import { HakemError, isTransient } from './errors.js';

/**
 * A call whose reply was lost is refused when it is made again, because it worked: the name is taken, the old password
 * is wrong, the link is used. So a refusal with that `code` stands only if `done` finds no proof of that.
 * @template T
 * @param {Promise<T>} call
 * @param {string} code
 * @param {() => Promise<T>} done gives what the call would have, or is refused
 */
export async function unlessDone(call, code, done) {
  try {
    return await call;
  } catch (refused) {
    if (!(refused instanceof HakemError) || refused.code !== code) throw refused;
    return done().catch((error) => Promise.reject(isTransient(error) ? error : refused));
  }
}
