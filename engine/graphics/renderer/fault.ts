/** The renderer cannot use one of the game's resources. The fault is the game's, and ends its run. */
export class ResourceFault extends Error {
  constructor(
    message: string,
    readonly location?: { file: string; line: number },
  ) {
    super(message);
  }
}
