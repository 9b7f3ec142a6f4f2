import { addBoard } from '../../features/boards/boards.js';
import { tripDraft } from './board.js';
import './board.css';

addBoard('trip-draft', tripDraft);
