import type { Task } from "../findings.ts";
import type { Job } from "../job.ts";
import { walkAuto } from "./auto.ts";

export const walkGit = (job: Job, start: Task[]): Promise<void> => walkAuto(job, start);
