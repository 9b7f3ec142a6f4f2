import { useLoad } from '../../core/hooks.js';
import { t, wordFor } from '../../core/language.js';
import { hakem } from '../../core/session.js';

/** Languages name the built-in levels, and an imported one has only its author's name. @param {{name?: string | null}} level */
export const levelName = ({ name }) => (name ? (wordFor(`${name} [level]`) ?? name) : null);

/** A list may have many games of one level. @type {Map<string, ReturnType<typeof hakem.level>>} */
const asked = new Map();

/** @param {string} id */
function askOnce(id) {
  const level = asked.get(id) ?? hakem.level(id);
  asked.set(id, level);
  // Not for long, since an admin may rename or move it.
  level.catch(() => {}).then(() => setTimeout(() => asked.delete(id), 1000));
  return level;
}

/** A catalogue level by its number and name, for lists, whose games have only its id. @param {{id: string}} props */
export function LevelTitle({ id }) {
  const { value: level, error } = useLoad(() => askOnce(id), [id]);
  if (!level) return error ? t('A level [unnamed]') : '…';
  const number = level.number && t('Level {number}', { number: level.number });
  return [number, levelName(level)].filter(Boolean).join(': ');
}
