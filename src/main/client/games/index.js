// The built-in games. Nothing else names one.
import './number-sort/index.js';
import './chess/index.js';
import './trip-draft/index.js';
import './score-duel/index.js';
