const layer = an.layer('ui');
const ui = new Ui(layer);
ui.navigation = true;

const heroes = [
  { name: 'Archer', cost: 1, color: colors.green, does: 'Pierces a whole row' },
  { name: 'Wizard', cost: 3, color: colors.blue, does: 'Chains lightning' },
  { name: 'Rogue', cost: 2, color: colors.red, does: 'Throws three knives' },
  { name: 'Paladin', cost: 9, color: colors.yellow, does: 'Shields the party' },
];
const party = [colors.fg, colors.purple, colors.orange, colors.green];
let gold = 4;
an.timer.every(2, () => gold++);

export function update(): void {
  const screen = Rect.screen().inset(20, 14);
  const footer = screen.cutBottom(18);
  ui.label(screen.cutTop(24, 22), 'Hire a hero', { scale: 2 });
  ui.label(footer, 'Click a card, or use the arrows and Enter');
  ui.label(footer, `${gold} gold`, { scale: 2, align: 'right' });

  const cards = screen.cutTop(130, 14).columns(heroes.length, 12);
  heroes.forEach(({ name, cost, color, does }, i) => {
    const [card, disabled] = [cards[i], gold < cost];
    const { hovered, clicked } = ui.area(card, { disabled });
    ui.tooltip(card, disabled ? `${does}. Too dear for now` : does);
    if (clicked) {
      gold -= cost;
      party.push(color);
    }
    const ink = disabled ? colors.grey : color;
    const back = darken(ink, hovered ? 0.4 : 0.25);
    const { x, y, width, height, centerX } = card;
    const bob = hovered ? 4 * Math.sin(an.time * 8) : 0;
    layer.roundedRectangle(x, y, width, height, 3, back);
    layer.roundedRectangle(centerX - 16, y + 26 + bob, 32, 32, 8, ink);
    ui.label(card.cutBottom(30), `${cost} gold`, { align: 'center' });
    ui.label(card.cutBottom(20), name, {
      align: 'center',
      scale: 2,
      color: ink,
    });
  });

  party.slice(-24).forEach((color, i) => {
    const y = screen.centerY + 6 * Math.sin(an.time * 4 - i * 0.7);
    layer.roundedRectangle(screen.x + i * 18, y - 7, 14, 14, 4, color);
  });
}
