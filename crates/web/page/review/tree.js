// A game as a tree: the main line, the author's side lines, the engine's lines and the reader's tries.

/**
 * @typedef {object} Links
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {string} key Its move, made unique among its siblings, for addresses.
 * @property {number} ply That of the main line's position from which it branches, or its own.
 * @property {boolean} isMain
 * @property {boolean} isListed The engine's lines stay out of the move list, until they are built on.
 * @property {Judgement} [judgement]
 * @property {TreeNode[]} [better] The engine's lines on a marked move.
 * @property {TreeNode[]} [refutation]
 * @property {TreeNode} [about] The marked move to whose lines it belongs.
 */
/** @typedef {Omit<Entry, "parent"> & Links} TreeNode */

const NULL_MOVE = "--";

/** @type {(parent: TreeNode, step: Omit<Entry, "parent">, isListed: boolean) => TreeNode} */
function addChild(parent, step, isListed) {
  const namesakes = parent.children.filter(({ move }) => move === step.move).length;
  const key = namesakes > 0 ? `${step.move}~${namesakes}` : step.move;
  const child = { ...step, parent, children: [], key, ply: parent.ply, isMain: false, isListed };
  parent.children.push(child);
  return child;
}

/** @type {(start: TreeNode, steps: Step[], about: TreeNode) => TreeNode[]} */
function addEngineLine(start, steps, about) {
  let end = start;
  return steps.map((step) => {
    end = Object.assign(addChild(end, step, false), { about });
    return end;
  });
}

/** The node after a move that the reader tries. @type {(node: TreeNode, step: Step) => TreeNode} */
export function tryStep(node, step) {
  const known = node.children.filter(({ move }) => move === step.move);
  const child = known.find(({ isListed }) => isListed) ?? known[0] ?? addChild(node, step, false);
  for (let each = child; each.parent && !each.isListed; each = each.parent) each.isListed = true;
  return child;
}

/** The nodes up to this one, after the last that `isStart` accepts. @type {(node: TreeNode, isStart: (node: TreeNode) => boolean) => [TreeNode, TreeNode[]]} */
function traceBack(node, isStart) {
  const nodes = [];
  let start = node;
  for (; start.parent && !isStart(start); start = start.parent) nodes.push(start);
  return [start, nodes.reverse()];
}

/** The keys that lead from the main line to a node. @type {(node: TreeNode) => string[]} */
export const keysTo = (node) => traceBack(node, ({ isMain }) => isMain)[1].map(({ key }) => key);

export class Tree {
  /** The start, then the position after each move that was played. @type {TreeNode[]} */
  main;
  /** @type {Review | null} */
  review = null;
  tags;
  mainland;

  /** @param {Game} game */
  constructor({ tags, mainland, entries, review }) {
    /** @type {TreeNode[]} */
    const nodes = [
      { ...entries[0], parent: null, children: [], key: "", ply: 0, isMain: true, isListed: true },
    ];
    for (const entry of entries.slice(1)) nodes.push(addChild(nodes[entry.parent], entry, true));
    this.main = [];
    for (let node = nodes[0]; node; node = node.children[0])
      this.main.push(Object.assign(node, { isMain: true, ply: this.main.length }));
    for (const node of nodes) if (node.parent && !node.isMain) node.ply = node.parent.ply;
    this.tags = tags;
    this.mainland = mainland;
    if (review) this.judge(review);
  }

  /** @param {Review} review */
  judge(review) {
    this.review = review;
    for (const [ply, judgement] of review.judgements.entries()) {
      const node = Object.assign(this.main[ply], { judgement });
      if (!judgement.mark || !node.parent) continue;
      node.better = addEngineLine(node.parent, judgement.mark.better, node);
      node.refutation = addEngineLine(node, judgement.mark.refutation, node);
    }
  }

  /** The marked moves, in the order of the game. */
  marked() {
    return this.main.filter(({ judgement }) => judgement?.mark);
  }

  /** A node's history as the engine takes it, which starts after any null move. @type {(node: TreeNode) => Path} */
  pathTo(node) {
    const [start, nodes] = traceBack(node, ({ move }) => move === NULL_MOVE);
    return { fen: start.fen, moves: nodes.map(({ move }) => move), mainland: this.mainland };
  }

  /** Where Forward leads. @type {(node: TreeNode) => TreeNode | undefined} */
  after(node) {
    return node.isMain
      ? (this.main[node.ply + 1] ?? node.children.find(({ isListed }) => isListed))
      : node.children[0];
  }
}
