export async function importLogs(files: string[], options: { out?: string }): Promise<void> {
  throw new Error(`${files} ${options.out}`);
}
