// Shows the time that is left until a release. A live update brings its services.

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

function tick(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('[data-countdown]')) {
    let left = Math.max(0, Math.round((Date.parse(time.dateTime) - Date.now()) / 1000));
    const parts = Object.entries(UNITS).flatMap(([unit, seconds]) => {
      const count = Math.floor(left / seconds);
      left %= seconds;
      const style = { style: 'unit', unit, unitDisplay: 'narrow' } as const;
      return unit === 'day' && count === 0 ? [] : count.toLocaleString(document.documentElement.lang, style);
    });
    time.textContent = parts.slice(0, 3).join(' ');
  }
}

tick();
setInterval(tick, 1000);
