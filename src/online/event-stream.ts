import { createParser } from 'eventsource-parser';

export interface StreamListeners {
  /** An event of the log has no `type`. */
  onMessage(data: string, type?: string): void;
  /** The stream has ended, or never opened. */
  onEnd(): void;
}

/** Reads server-sent events until it is closed. `EventSource` can't be used, because it sends no Authorization header. */
export function openEventStream(url: string, headers: Record<string, string>, listeners: StreamListeners): () => void {
  const closer = new AbortController();
  const { signal } = closer;
  const parser = createParser({ onEvent: ({ data, event }) => signal.aborted || listeners.onMessage(data, event) });

  async function read(): Promise<void> {
    const response = await fetch(url, {
      headers: { ...headers, Accept: 'text/event-stream' },
      cache: 'no-store',
      signal,
    });
    if (!response.ok) return;
    const sink = new WritableStream<string>({ write: (text) => parser.feed(text) });
    await response.body!.pipeThrough(new TextDecoderStream()).pipeTo(sink);
  }

  const end = (): void => void (signal.aborted || listeners.onEnd());
  read().then(end, end);
  return () => closer.abort();
}
