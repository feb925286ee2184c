/** Lines and columns count from 1. */
export interface Position {
  readonly line: number;
  readonly column?: number;
}

export interface Fault extends Partial<Position> {
  readonly message: string;
}

/** Something is wrong with what the user gave. It is shown as one message, never as a crash. */
export class InputError extends Error {
  constructor(
    readonly fault: Fault,
    public file?: string,
  ) {
    super();
  }

  override get message(): string {
    return describeFault(this.fault, this.file);
  }
}

export function refuse(message: string, position?: Position): never {
  throw new InputError({ message, ...position });
}

/** Formats a fault as `FILE:LINE:COLUMN: message`, with as much of the place as is known. */
export function describeFault({ message, line, column }: Fault, file?: string): string {
  const place = [file, line, column].filter((part) => part !== undefined);
  return place.length > 0 ? `${place.join(":")}: ${message}` : message;
}

/** Runs a reader that knows only a file's text, and adds the file's name to any InputError. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) error.file ??= file;
    throw error;
  }
}
