import { addBoard } from '../../features/boards/boards.js';
import { scoreDuel } from './board.js';
import './board.css';

addBoard('score-duel', scoreDuel);
