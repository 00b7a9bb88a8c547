// What each kernel costs: its lines, each with a bar for its share of the instructions.

function resourceSummary(needs) {
  if (!needs) return "in a library";
  const parts = [
    counted(needs.vector_registers, "register"),
    needs.vector_spills > 0 && counted(needs.vector_spills, "spill"),
    needs.scratch_bytes > 0 && `${number(needs.scratch_bytes)} B of scratch`,
    needs.shared_bytes > 0 && `${number(needs.shared_bytes)} B shared`,
    needs.occupancy && `occupancy ${needs.occupancy}`,
  ];
  return parts.filter(Boolean).join(", ");
}

function wasteOf(counts) {
  const idle = counts.lanes && Math.round((100 * counts.idle_lanes) / counts.lanes);
  return [
    idle > 0 && badge("neutral", `${idle}% idle lanes`),
    counts.uncoalesced_accesses > 0 &&
      badge("review", `${number(counts.uncoalesced_accesses)} uncoalesced`),
    counts.bank_conflicts > 0 && badge("review", counted(counts.bank_conflicts, "bank conflict")),
  ];
}

function costLine({ file, line, text, counts, advice }, most) {
  const share = element("span", advice.length ? "review" : "neutral");
  share.style.width = `${(100 * counts.instructions) / most}%`;
  const count = counts.instructions > 0 && number(counts.instructions);
  return element(
    "div",
    "cost",
    element("div", "bar", count && share),
    element("span", "count", count),
    element(
      "div",
      "",
      element("div", "title", element("code", "", text), placeLink(file, line), wasteOf(counts)),
      advice.map((message) => element("p", "", badge("review", "Advice: "), message)),
    ),
  );
}

function kernelCost(kernel, index) {
  const most = Math.max(1, ...kernel.lines.map((line) => line.counts.instructions));
  const hasAdvice = kernel.lines.some((line) => line.advice.length);
  const heading = element(
    "span",
    "title",
    element("code", "", kernel.name),
    kernel.launches > 0 && counted(kernel.instructions, "instruction"),
    hasAdvice && badge("review", "advice"),
    quiet(`${kernel.program}, ${kernel.architecture}: ${resourceSummary(kernel.resources)}`),
  );
  const lines = () => paged(`cost lines ${index}`, kernel.lines, (line) => costLine(line, most));
  return disclosure(`cost ${index}`, heading, lines, index === 0);
}

function showCosts({ kernels, caveat }) {
  const parts = [paged("costs", kernels, kernelCost, 10), element("p", "quiet caveat", caveat)];
  fill("costs", kernels.length > 0 && parts);
}
