/**
 * The cheapest way to send something from each start to an end of its own, along the links.
 *
 * Alike pieces are never in each other's way: one that blocks a route takes it over. So from
 * misplaced pieces to unfilled cells, the cost is the fewest moves, and any legal move along the
 * flow begins a shortest solution. Starts are routed one by one, and a route may cancel a step of
 * an earlier one, which saves a move.
 * @param {number[][]} links
 * @param {number[]} starts
 * @param {number[]} ends no fewer
 * @returns {Work<{steps: number, uses: (move: Move) => boolean}>} Infinity steps if there is no way
 */
function* cheapestFlow(links, starts, ends) {
  const count = links.length;
  const flow = new Int16Array(count * count);
  const open = new Set(ends);
  let steps = 0;
  for (const start of starts) {
    const {cost, previous} = cheapestRoutes(links, flow, start);
    const end = [...open].reduce((a, b) => (cost[b] < cost[a] ? b : a));
    open.delete(end);
    steps += cost[end];
    if (steps === Infinity) {
      return {steps, uses: () => false};
    }
    for (let cell = end; cell !== start; cell = previous[cell]) {
      flow[previous[cell] * count + cell]++;
      flow[cell * count + previous[cell]]--;
    }
    yield;
  }
  return {steps, uses: ({from, to}) => flow[from * count + to] > 0};
}

/**
 * From one cell to every other, by Bellman-Ford, since a step against the flow costs -1.
 * @param {number[][]} links
 * @param {Int16Array} flow for each pair of cells, the net number that go from one to the other
 * @param {number} start
 */
function cheapestRoutes(links, flow, start) {
  const cost = links.map(() => Infinity);
  const previous = links.map(() => 0);
  const isQueued = links.map(() => false);
  cost[start] = 0;
  const queue = [start];
  for (const from of queue) {
    isQueued[from] = false;
    for (const to of links[from]) {
      const offer = cost[from] + (flow[from * links.length + to] < 0 ? -1 : 1);
      if (offer < cost[to]) {
        cost[to] = offer;
        previous[to] = from;
        if (!isQueued[to]) {
          isQueued[to] = true;
          queue.push(to);
        }
      }
    }
  }
  return {cost, previous};
}
