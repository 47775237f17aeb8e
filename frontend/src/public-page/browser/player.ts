import { togglePlayer } from '../toggle-player';

document.addEventListener('click', togglePlayer);
