// The features, in order: each may import only from those above it.
import './boards/index.js';
import './notices/index.js';
import './play/index.js';
import './chat/index.js';
import './matchmaking/index.js';
import './lobby/index.js';
import './profiles/index.js';
import './friends/index.js';
import './account/index.js';
import './admin/index.js';
import './tournaments/index.js';
import './screen/index.js';
