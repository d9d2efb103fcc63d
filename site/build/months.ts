import type { LogEntry } from '../logs/catalogue';
import { formatDate } from '../logs/dates';
import { groupBy } from './group-by';

export interface Month {
  /** Its anchor, such as `2026-03`. */
  id: string;
  /** Such as `March 2026`. */
  title: string;
  /** Empty for the undated. */
  year: string;
  /** What stands for it beside its year. */
  label: string;
  logs: LogEntry[];
}

/** Logs by their month, in the order that they come in. */
export function byMonth(all: LogEntry[]): Month[] {
  return groupBy(all, ({ date }) => date?.slice(0, 7) ?? 'undated').map(([id, logs]) => {
    if (!logs[0].date) return { id, title: 'Undated', year: '', label: 'Undated', logs };
    const [, month, year] = formatDate(logs[0].date).split(' ');
    return { id, title: `${month} ${year}`, year, label: month.slice(0, 3), logs };
  });
}
