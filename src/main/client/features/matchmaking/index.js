import { notices } from '../../core/slots.js';
import { followSearch } from './quick-match.js';
import { SearchNotice } from './search-notice.js';
import './search-notice.css';

notices.add({ View: SearchNotice }, 30);

followSearch();
