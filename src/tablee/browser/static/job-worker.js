// @ts-check
// A worker for the bots, or for the coach: it answers one pickled call at a time.

import { serve } from "./python.js";

serve(async (python) => {
  const { answer } = python.pyimport("tablee.browser.job_worker");
  return ({ call }) => postMessage({ type: "answer", answer: answer(call) });
});
