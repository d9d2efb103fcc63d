/** What should be sounding at one moment. Plain data, so it can cross threads. */
export interface Mix {
  voices: never[];
}
