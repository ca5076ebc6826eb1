// One worker with an engine in it, and the messages to and from it.

import { canHaveThreads, gatherTeam } from "./cores";
import { takeWorker } from "./launch";
import {
  type Question,
  REPLIES,
  type Reply,
  type Report,
  type WorkerEvent,
  type WorkerRequest,
} from "./protocol";

const isReply = (event: WorkerEvent): event is Reply => REPLIES.some((type) => type === event.type);

export type Cores = "one core" | "all cores";

export class Connection {
  private readonly worker: Worker;
  private readonly alarm?: BroadcastChannel;
  /** Each question is answered by one event, in the order of asking. */
  private readonly questions: ((reply: Reply) => void)[] = [];
  private isClosed = false;

  constructor(tables: Map<string, Blob>, cores: Cores, onReport: (report: Report) => void) {
    if (cores === "all cores" && canHaveThreads()) {
      this.alarm = new BroadcastChannel(crypto.randomUUID());
      this.alarm.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
    }
    this.worker = takeWorker(this.alarm ? gatherTeam(this.alarm.name) : null);
    this.worker.onmessage = ({ data }: MessageEvent<WorkerEvent | string>) => {
      // The engine's own events come several at a time, as JSON.
      const events: WorkerEvent[] = typeof data === "string" ? JSON.parse(data) : [data];
      for (const event of events) {
        if (this.isClosed) return;
        if (isReply(event)) this.questions.shift()?.(event);
        else onReport(event);
      }
    };
    this.worker.onerror = ({ message }) =>
      onReport({ type: "crashed", reason: message ?? "no worker started" });
    this.post({ type: "start", tables });
  }

  post(request: WorkerRequest): void {
    this.worker.postMessage(request);
  }

  ask(question: Question): Promise<Reply> {
    const reply = new Promise<Reply>((resolve) => this.questions.push(resolve));
    if (this.isClosed) this.close();
    else this.post(question);
    return reply;
  }

  close(): void {
    this.isClosed = true;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.alarm?.close();
    for (const answer of this.questions.splice(0)) answer({ type: "refused", text: "the calculator failed" });
  }
}
