import { useLoad } from '../../core/hooks.js';
import { language, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';

/** An imported level has only its author's name for it. @param {{name: string | null, turkishName?: string | null}} level */
export const levelName = ({ name, turkishName }) => name && t(name, turkishName ?? name);

/** The name of a game's catalogue level. The game itself carries only the English one. @param {{id: string, name: string | null}} props */
export function LevelName({ id, name }) {
  const turkish = language.get() === 'tr';
  const { value, error } = useLoad(async () => (turkish ? hakem.level(id) : { name }), [id, turkish]);
  return !turkish || error ? name : value && levelName(value);
}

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
  if (!level) return error ? t('A level', 'Bir bölüm') : '…';
  const number = level.number && t(`Level ${level.number}`, `${level.number}. bölüm`);
  return [number, levelName(level)].filter(Boolean).join(': ');
}
