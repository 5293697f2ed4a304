// A* over boards that are kept as bytes.

/**
 * A state has a number below 64 for each of `cells`, and a move exchanges two of those numbers.
 * @typedef {object} Space
 * @property {number[]} cells
 * @property {(cells: string[]) => Uint8Array} encode
 * @property {(state: Uint8Array) => number[]} movesFrom each as two places in the state, end to end
 * @property {(state: Uint8Array) => boolean} isSolved
 */

/** @typedef {(state: Uint8Array) => number} Bound the steps that are left, at least */

/** A search gives up before its boards take more. */
const MOST_SEARCH_BYTES = 256e6;

/** The boards that a search has met, numbered from 0, in a hash table of typed arrays. */
class BoardStore {
  /** @param {number} size of a state */
  constructor(size) {
    this.size = size;
    this.count = 0;
    /** A state's hash is the XOR of one of these for each of its cells. */
    this.codes = Int32Array.from({length: 64 * size}, () => Math.random() * 2 ** 32);
    this.states = new Uint8Array(0);
    this.hashes = this.parents = this.steps = this.moves = this.slots = new Int32Array(0);
    this.grow();
  }

  /** What growing would take. */
  get nextBytes() {
    return 2 * this.hashes.length * (this.size + 24);
  }

  grow() {
    const room = Math.max(2 * this.hashes.length, 256);
    const states = new Uint8Array(room * this.size);
    states.set(this.states);
    this.states = states;
    for (const name of /** @type {const} */ (['hashes', 'parents', 'steps', 'moves'])) {
      const longer = new Int32Array(room);
      longer.set(this[name]);
      this[name] = longer;
    }
    const slots = this.slots = new Int32Array(2 * room).fill(-1);
    for (let id = 0; id < this.count; id++) {
      let slot = this.hashes[id] & (slots.length - 1);
      while (slots[slot] >= 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = id;
    }
  }

  /**
   * Its number. A new board is added, with more steps than any search will find.
   * @param {Uint8Array} state
   * @param {number} hash
   */
  idOf(state, hash) {
    const {slots, states, hashes, size} = this;
    let slot = hash & (slots.length - 1);
    for (; slots[slot] >= 0; slot = (slot + 1) & (slots.length - 1)) {
      const id = slots[slot];
      let same = 0;
      while (hashes[id] === hash && same < size && states[id * size + same] === state[same]) {
        same++;
      }
      if (same === size) {
        return id;
      }
    }
    const id = slots[slot] = this.count++;
    for (let at = 0; at < size; at++) {
      states[id * size + at] = state[at];
    }
    hashes[id] = hash;
    this.steps[id] = 2 ** 30;
    return id;
  }

  /**
   * Exchanges two numbers of a state, and returns what that does to its hash.
   * @param {Uint8Array} state
   * @param {number} a
   * @param {number} b
   */
  exchange(state, a, b) {
    const {codes} = this;
    const first = state[a];
    const second = state[b];
    state[a] = second;
    state[b] = first;
    return codes[64 * a + first] ^ codes[64 * a + second] ^
      codes[64 * b + first] ^ codes[64 * b + second];
  }
}

/** Boards by their promised steps, fewest first. Of equals the newest is first. */
class Frontier {
  constructor() {
    /** @type {number[][]} */
    this.buckets = [];
    this.least = 0;
  }

  /**
   * @param {number} id
   * @param {number} promise
   */
  push(id, promise) {
    while (this.buckets.length <= promise) {
      this.buckets.push([]);
    }
    this.buckets[promise].push(id);
    this.least = Math.min(this.least, promise);
  }

  pop() {
    while (this.least < this.buckets.length - 1 && this.buckets[this.least].length === 0) {
      this.least++;
    }
    return this.buckets[this.least].pop();
  }
}

/**
 * With a weight of 1 the solution is a shortest one, if a move changes the bound by at most 1. A
 * greater weight finds a longer one sooner.
 * @param {Space} space
 * @param {string[]} cells
 * @param {Bound} bound
 * @param {{weight?: number, mostBoards?: number}} options
 * @returns {Work<Move[] | null>} null if it found none within its limits
 */
function* search(space, cells, bound, {weight = 1, mostBoards = Infinity} = {}) {
  const state = space.encode(cells);
  const size = state.length;
  const store = new BoardStore(size);
  const frontier = new Frontier();
  const closed = -1; // in the place of a board's steps
  store.steps[store.idOf(state, 0)] = 0;
  frontier.push(0, 0);
  for (let id; (id = frontier.pop()) !== undefined && store.count < mostBoards; yield) {
    const steps = store.steps[id] + 1;
    if (store.steps[id] === closed) {
      continue;
    }
    store.steps[id] = closed;
    for (let at = 0; at < size; at++) {
      state[at] = store.states[id * size + at];
    }
    if (space.isSolved(state)) {
      return movesTo(id, store, space.cells);
    }
    const moves = space.movesFrom(state);
    while (store.count + moves.length > store.hashes.length) {
      if (store.nextBytes > MOST_SEARCH_BYTES) {
        return null;
      }
      store.grow();
    }
    for (let at = 0; at < moves.length; at += 2) {
      const from = moves[at];
      const to = moves[at + 1];
      const next = store.idOf(state, store.hashes[id] ^ store.exchange(state, from, to));
      const left = steps < store.steps[next] ? bound(state) : Infinity;
      if (left < Infinity) {
        store.steps[next] = steps;
        store.parents[next] = id;
        store.moves[next] = from * size + to;
        frontier.push(next, steps + weight * left);
      }
      store.exchange(state, from, to);
    }
  }
  return null;
}

/**
 * @param {number} last
 * @param {BoardStore} store
 * @param {number[]} cells
 */
function movesTo(last, {parents, moves, size}, cells) {
  const found = [];
  for (let id = last; id !== 0; id = parents[id]) {
    found.push({from: cells[Math.floor(moves[id] / size)], to: cells[moves[id] % size]});
  }
  return found.reverse();
}
