import type { Input, Recipe } from "../core/case.ts";
import type { FormedCode } from "../core/conventions/convention.ts";
import { Random } from "../core/random.ts";
import { ChildChannel } from "../runner/child-channel.ts";
import type { HuntReply, HuntRequest } from "../runner/hunter-protocol.ts";
import type { OracleSetup } from "../runner/oracle-protocol.ts";
import { GUARD_FLAGS } from "../runner/processes.ts";

export interface Effort {
  work: number;
  /** Work inside built-ins is not counted, so the clock has the last word. */
  mostMs: number;
  /** Ends early once it has long found nothing new. */
  endsWhenStale: boolean;
}

/** About what one core does in a second. */
export const WORK_PER_SECOND = 40_000_000;

/** Room to follow a recursion well past a site's stack, so that the deepest input is found and the judge can try it. */
const STACK_MB = 48;
const LIMITS = { timeMs: 2500, memoryMb: 1536 };

/** The process that hunts for inputs. It runs code with probes in it and conditions flipped, so it may well die. */
export class Hunter {
  private readonly channel: ChildChannel;
  private readonly setup: OracleSetup;
  private readonly seeds: Random;
  private readonly known: Recipe[] = [];
  private flips = true;

  constructor(root: string, setup: OracleSetup, seed: number) {
    this.channel = new ChildChannel("hunter", { flags: GUARD_FLAGS, cwd: root, stackMb: STACK_MB });
    this.setup = setup;
    this.seeds = new Random(seed);
  }

  start(): void {
    this.channel.start();
  }

  /** Hunts on `base` alone, or for where `answer` differs from it. Each hunt goes on from what the earlier ones found. */
  async hunt(base: FormedCode, answer: FormedCode | undefined, listed: Input[], effort: Effort): Promise<HuntReply> {
    const { terms, generator, checker } = this.setup;
    const { known, flips } = this;
    const request: HuntRequest = {
      terms,
      generator,
      checker,
      base,
      answer,
      listed,
      known,
      flips,
      ...effort,
      seed: this.seeds.below(2 ** 31),
    };
    const response = await this.channel.request<HuntReply>(() => request, LIMITS);
    if ("reply" in response) {
      const { reply } = response;
      if ("recipes" in reply)
        known.unshift(...(answer === undefined ? reply.recipes : reply.recipes.slice(0, reply.suspects)));
      return reply;
    }
    if (!flips) return { problem: `its process was stopped (${response.stopped.reason})` };
    this.flips = false;
    return this.hunt(base, answer, listed, effort);
  }

  close(): void {
    this.channel.close();
  }
}
