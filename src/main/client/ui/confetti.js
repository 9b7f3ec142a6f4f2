import { useLayoutEffect, useRef } from 'preact/hooks';
import { html, prefersStill } from '../core/html.js';

const COLOURS = ['#F2A25C', '#F75F3B', '#EDC850', '#78C06E', '#3FB8B0', '#EDE0C8'];

export function Confetti() {
  const sky = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (prefersStill()) return;
    for (let n = 0; n < 70; n++) {
      const scrap = document.createElement('i');
      scrap.style.background = COLOURS[n % COLOURS.length];
      scrap.style.left = `${Math.random() * 100}%`;
      sky.current?.append(scrap);
      const fall = `translate(${Math.random() * 30 - 15}vw, 110vh) rotate3d(1, ${Math.random()}, 1, ${2 + Math.random() * 3}turn)`;
      const timing = { duration: 1800 + Math.random() * 1500, delay: Math.random() * 600, easing: 'ease-in' };
      scrap.animate({ transform: ['none', fall] }, timing).onfinish = () => scrap.remove();
    }
  }, []);
  return html`<div class="confetti" ref=${sky} aria-hidden="true"></div>`;
}
