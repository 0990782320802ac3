// Times exact odds beside icepool, which `pip install icepool` gives. Our time is the whole command's.
//
//     node scripts/bench/odds.js

import { execFileSync } from "node:child_process";
import { BROWNBOOK, percentile } from "./peers.js";

const POOLS = {
  "100d100": "100 @ d(100)",
  "20d20kh5": "d(20).highest(20, 5)",
  "50d10kh10": "d(10).highest(50, 10)",
};

for (const [ours, theirs] of Object.entries(POOLS)) {
  let output = "";
  const times = Array.from({ length: 15 }, () => {
    const started = performance.now();
    output = execFileSync(BROWNBOOK, ["odds", ours, "--json"], { encoding: "utf8", maxBuffer: Infinity });
    return performance.now() - started;
  });
  const script = `from icepool import d; from time import perf_counter as now; t = now(); r = ${theirs}; print((now() - t) * 1000, float(r.mean()))`;
  const [time, mean] = execFileSync("python3", ["-c", script], { encoding: "utf8" }).split(" ").map(Number);
  const difference = Math.abs(mean - JSON.parse(output).mean).toExponential(0);
  console.log(
    `${ours}: ${percentile(times, 0.5).toFixed(1)} ms; icepool ${time.toFixed(0)} ms; the means differ by ${difference}`,
  );
}
