import './seats.css';
import './generic.css';
