import { addBoard } from '../../features/boards/boards.js';
import { chess } from './board.js';
import './board.css';

addBoard('chess', chess);
