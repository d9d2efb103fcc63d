import { colourWhenNear } from './colour';
import { keepPlaceOnToggle } from './conversation';
import { landOnLinks } from './landing';
import { followReader } from './outline';

const log = document.querySelector<HTMLElement>('.log')!;

landOnLinks(log);
followReader(log);
keepPlaceOnToggle(log);
colourWhenNear(log);
