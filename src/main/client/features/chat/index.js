import { fieldNames } from '../../core/slots.js';
import { t } from '../../core/language.js';
import { tableTalk } from '../play/talk.js';
import { Chat } from './chat.js';
import './chat.css';

tableTalk.add(Chat);
fieldNames.add(['text', () => t('Message')]);
