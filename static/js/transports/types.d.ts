export type State = "online" | "offline" | "not_allowed";

/** What a transport tells its owner. After `closed`, or its own `close()`, it says nothing more. */
export interface Receiver {
  frame(frame: any): void;
  closed(code?: number): void;
}

/** One attempt to reach the server. It is never reopened. */
export interface Transport {
  send(text: string): void;
  close(): void;
}
