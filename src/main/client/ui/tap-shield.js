/**
 * Call it when controls come unasked: for a moment, tap-guard.js ignores a tap that was aimed at what used to be there.
 * @param {Element | null} [arrived]
 */
export const shieldTaps = (arrived) => void arrived?.dispatchEvent(new Event('arrived', { bubbles: true }));
